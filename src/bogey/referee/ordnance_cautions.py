"""Warnings of a side's own bolts and of the mines that it has plotted, read from a rehearsal."""

from collections.abc import Callable
from fractions import Fraction

from bogey.referee.minefield import MET, is_sweeping
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.view import View
from bogey.referee.warheads import CAUGHT
from bogey.rules.bolts import BOLT
from bogey.rules.geometry import length, within
from bogey.rules.log import joined, plural
from bogey.rules.mines import SETS_OFF
from bogey.rules.orders import UnitOrders
from bogey.rules.rulings import GameRules
from bogey.rules.scoring import beam_table
from bogey.rules.spreads import die_mean
from bogey.rules.units import Ship, Unit


def mine_mean(rules: GameRules, screen: int) -> Fraction:
    """What a mine that goes off scores on average."""
    return rules.mine_dice * die_mean(beam_table(screen, 0, rules.rerolls))


def caught_by(rehearsal: Rehearsal, bolt: Unit) -> list[Unit]:
    """All that will be in a bolt's blast."""
    actions = rehearsal.trace.by_unit.get(bolt.roller) or []
    return [each.target for each in actions if each.clause is CAUGHT and each.target is not None]


def ordnance_cautions(
    view: View, ship: Ship, line: UnitOrders, rehearsal_of: Callable[[Unit], Rehearsal]
) -> list[str]:
    """For a ship whose orders are being written."""
    warnings = []
    if any(clause.verb == BOLT.name for clause in [*line.clauses, *(line.always or ship.standing)]):
        warnings += _friendly_fire(rehearsal_of(ship), ship.name)
    reach = ship.speed + 2 * ship.thrust + view.book.rules.mine_radius
    if any(within(length(m.x - ship.x, m.y - ship.y), reach) for m in view.picture.mines):
        warnings += _mines(rehearsal_of(ship), ship.name)
    return warnings


def _friendly_fire(rehearsal: Rehearsal, name: str) -> list[str]:
    ship, warnings = rehearsal.copy_of(name), []
    for action in rehearsal.trace.by_unit.get(ship.roller) or []:
        bolt = action.target
        if action.clause.verb == BOLT.name and bolt is not None:
            friends = [unit.name for unit in caught_by(rehearsal, bolt) if unit.side == ship.side]
            if friends:
                warnings.append(f"{bolt.name} will catch your own {joined(friends)} in its blast.")
    return warnings


def _mines(rehearsal: Rehearsal, name: str) -> list[str]:
    ship, rules = rehearsal.copy_of(name), rehearsal.view.book.rules
    met = len([a for a in rehearsal.trace.by_unit.get(ship.roller) or [] if a.clause is MET])
    if not met or not isinstance(ship, Ship):
        return []
    sweeps = is_sweeping(ship)
    mean = met * mine_mean(rules, ship.screen_level()) * Fraction(SETS_OFF if sweeps else 6, 6)
    meets = f"{name} will {'sweep' if sweeps else 'set off'} {plural(met, 'plotted mine')}"
    return [f"{meets}: {float(mean):.1f} damage on average."]
