"""The odds beside an order for a bolt, a heavy missile, a shroud or a mine, from its rehearsal."""

from fractions import Fraction

from bogey.planner import damage
from bogey.referee.ordnance_cautions import caught_by, mine_mean
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.view import View
from bogey.referee.warheads import screens_met
from bogey.rules.bolts import Bolt, blast_mean, strength_odds
from bogey.rules.geometry import inches
from bogey.rules.heavy_missiles import (
    EMP,
    NEEDLE,
    Missile,
    chance_through,
    damage_mean,
    failure_chance,
)
from bogey.rules.log import joined, plural
from bogey.rules.mines import SETS_OFF, SWEEP, SWEEPS
from bogey.rules.orders import Clause
from bogey.rules.scoring import DieTable, beam_table
from bogey.rules.shrouds import SHROUD
from bogey.rules.spreads import die_mean, per_cent
from bogey.rules.trace import Action
from bogey.rules.units import MOST_SCREENS, Ship, Unit
from bogey.rules.weapon import DEFAULT_AIM
from bogey.sensors.choice import Choice
from bogey.sensors.suites.system import Suites

_MOST_NAMED = 3

Defence = list[tuple[int, DieTable]]


def of_switch(view: View, unit: Unit, clause: Clause) -> str:
    """For `shroud` and `sweep`."""
    if clause.verb == SWEEP.name:
        removed, set_off = per_cent(Fraction(7 - SWEEPS, 6)), per_cent(Fraction(SETS_OFF, 6))
        return f"for each mine, {removed} to remove it and {set_off} to set it off"
    if clause.verb == SHROUD.name and isinstance(unit, Ship):
        under, bare = (
            float(die_mean(beam_table(screen, 0, view.book.rules.rerolls)))
            for screen in (MOST_SCREENS, unit.screens)
        )
        return f"a beam die at it averages {under:.2f}, against {bare:.2f} without"
    return ""


def _defence(rehearsal: Rehearsal, marker: Unit) -> Defence:
    return [(1, table) for table in damage.defence_tables(rehearsal, marker)]


def _screens(rehearsal: Rehearsal, marker: Unit, victim: Ship) -> list[tuple[int, Fraction]]:
    """Each level that a marker may meet, with its chance: EW dice may be yet to fall."""
    contact, battle = rehearsal.plot.contact_of(victim), rehearsal.battle
    if contact is None or not isinstance(rehearsal.view.book.sensors, Suites):
        return [(screens_met(battle, marker.side, victim), Fraction(1))]
    cases = damage.sensor_cases(rehearsal, marker, victim, contact)
    return [(screens_met(battle, marker.side, victim), chance) for _, chance in cases]


def _provided(rehearsal: Rehearsal, victim: Ship, screened: bool) -> str:
    """What had to be guessed of a ship of unknown design."""
    known = rehearsal.known_as(victim)
    if known is not None and known.design is not None:
        return ""
    screen = f"screen {victim.screens} and " if screened and victim.screens else ""
    return f", if it has {screen}no point defence"


def _label(rehearsal: Rehearsal, unit: Unit) -> str:
    if unit.side == rehearsal.side:
        return f"your own {unit.name}"
    known = rehearsal.known_as(unit)
    return "a ship under the marker" if known is None else known.label


def bolt(rehearsal: Rehearsal, launch: Action) -> str:
    """The mean damage to each ship that will be in the blast, friends first."""
    marker, mount = launch.target, launch.mount
    assert marker is not None
    assert mount is not None
    caught = sorted(caught_by(rehearsal, marker), key=lambda unit: unit.side != rehearsal.side)
    if not caught:
        return f'as things stand, nothing will be within {rehearsal.view.book.rules.bolt_radius:g}"'
    ships = [unit for unit in caught if isinstance(unit, Ship)]
    defence, items = _defence(rehearsal, marker), []
    for ship in ships[:_MOST_NAMED]:
        cases = _screens(rehearsal, marker, ship)
        mean = sum(chance * blast_mean(mount.level, screen, defence) for screen, chance in cases)
        guess = "" if ship.side == rehearsal.side else _provided(rehearsal, ship, True)
        items.append(f"{float(mean):.1f} damage to {_label(rehearsal, ship)}{guess}")
    own = sum(1 for unit in caught if unit.side == rehearsal.side and unit not in ships)
    counts = {
        "more of the ships": len(ships) - _MOST_NAMED,
        "of your own small craft": own,
        "enemy small craft": len(caught) - len(ships) - own,
    }
    items += [f"it catches {count} {what}" for what, count in counts.items() if count > 0]
    through = f", through {plural(len(defence), 'die', 'dice')} of defence" if defence else ""
    return "; ".join(items) + through


def missiles(rehearsal: Rehearsal, last: Action) -> str:
    """For all the missiles that one clause launches or guides, by the ship that each will find."""
    found: dict[Ship, list[Missile]] = {}
    searching = []
    for action in rehearsal.trace.of(last.unit, last.clause):
        if isinstance(missile := action.target, Missile):
            victims = [each.target for each in rehearsal.trace.by_unit.get(missile.roller, [])]
            if victims and isinstance(victims[0], Ship):
                found.setdefault(victims[0], []).append(missile)
            else:
                searching.append(missile)
    words = [_strike(rehearsal, victim, each) for victim, each in found.items()]
    return "; ".join(words) or _short(rehearsal, searching[0])


def _strike(rehearsal: Rehearsal, victim: Ship, salvo: list[Missile]) -> str:
    mean, spared = Fraction(0), dict[str, Fraction]()
    for missile in salvo:
        through = chance_through(_defence(rehearsal, missile))
        mean += through * damage_mean(missile.warhead, victim.advanced_screens())
        if missile.warhead == NEEDLE:
            what = f"to wreck its {missile.aim or DEFAULT_AIM}"
            spared[what] = spared.get(what, Fraction(1)) * (1 - through * failure_chance(NEEDLE, 0))
    pulses = [chance_through(_defence(rehearsal, m)) for m in salvo if m.warhead == EMP]
    if pulses:
        cases = _screens(rehearsal, salvo[0], victim)
        spared["for each system to fail"] = sum(
            (chance * _outlasts(pulses, screen) for screen, chance in cases), Fraction(0)
        )
    items = [f"{float(mean):.1f} damage"] if len(pulses) < len(salvo) else []
    items += [f"{per_cent(1 - chance)} {what}" for what, chance in spared.items()]
    locked = ", if it is locked" if rehearsal.view.book.sensors.salvo_needs_lock else ""
    guess = _provided(rehearsal, victim, bool(pulses))
    return f"{_label(rehearsal, victim)}: {joined(items)}{guess}{locked}"


def _outlasts(pulses: list[Fraction], screen: int) -> Fraction:
    """That a system outlasts EMP missiles, each of which has its chance to get through."""
    chance = Fraction(1)
    for through in pulses:
        chance *= 1 - through * failure_chance(EMP, screen)
    return chance


def _short(rehearsal: Rehearsal, missile: Missile) -> str:
    left = f"with {plural(missile.turns, 'turn')} left to fly"
    contact = Choice(missile, rehearsal.plot.picture).first(missile.targets)
    if contact is None or rehearsal.view.picture.contact(contact.label) is None:
        return f"it ends at ({missile.x:.1f}, {missile.y:.1f}), {left}"
    gap = inches(contact.range_from(missile.x, missile.y))
    return f"no attack this turn: it ends {gap} from {contact.label}, {left}"


def mine(rehearsal: Rehearsal, lay: Action) -> str:
    assert lay.target is not None
    mean = float(mine_mean(rehearsal.view.book.rules, 0))
    place = f"({lay.target.x:.1f}, {lay.target.y:.1f})"
    return f"it will lie at {place}, and averages {mean:.1f} damage on an unscreened ship"


def against(marker: Bolt | Missile, strength: int | None, dice: tuple[DieTable, ...]) -> str:
    """What dice of defence do to an enemy bolt, whose `strength` may be unknown, or a missile."""
    defence = [(1, table) for table in dice]
    if isinstance(marker, Missile):
        return f"{per_cent(1 - chance_through(defence))} to shoot it down"
    if strength is None:
        return f"takes up to {float(sum(map(die_mean, dice))):.1f} off its strength on average"
    left = strength_odds(strength, defence)
    return f"leaves strength {float(left.mean):.1f} on average, {per_cent(left.chances[0])} none"
