"""The end of a ship's turn: damage control, and what its lost core systems do to it."""

from bogey.referee.battle import Battle
from bogey.referee.casualties import destroy
from bogey.referee.cloaking import check_cloak
from bogey.rules.events import CoreCheck, Happening
from bogey.rules.orders import counted
from bogey.rules.repair import damage_control
from bogey.rules.units import FOR_GOOD, WORKING, Ship
from bogey.sensors.umpire import NOBODY


def upkeep(battle: Battle, ship: Ship) -> None:
    if ship.cloak:
        check_cloak(battle, ship, True)
    changes = ship.changes
    damage_control(battle.field, ship)
    if battle.field.rules.core_systems:
        _bridge(battle, ship)
        _power_core(battle, ship)
        _life_support(battle, ship)
    if ship.flying and ship.changes != changes:
        battle.umpire.changed(ship)


def _drift(battle: Battle, ship: Ship, why: Happening) -> None:
    battle.field.fleets[ship.side].retire(ship, "drifting")
    battle.field.happened(ship, "destroyed", why)
    battle.umpire.gone(ship, "goes dark, and drifts out of the battle", NOBODY)


def _bridge(battle: Battle, ship: Ship) -> None:
    if 0 < ship.out_of_control < FOR_GOOD:
        ship.out_of_control -= 1
        if not ship.out_of_control:
            ship.set_status(ship.design.fitted("bridge")[0], WORKING)
            battle.field.happened(ship, "repair", "back in control")


def _life_support(battle: Battle, ship: Ship) -> None:
    if ship.air_left and ship.flying:
        ship.air_left -= 1
        if not ship.air_left:
            _drift(battle, ship, "out of air")


def _power_core(battle: Battle, ship: Ship) -> None:
    """A damaged core explodes on 5 or 6, and on one less for each turn that it is untended."""
    if ship.count("power-core"):
        for clause in ship.clauses:
            if clause.verb in ("dump", "abandon"):
                battle.field.skipped(ship, clause, "its power core is sound")
        return
    if counted(ship.clauses, "dump") and not ship.abandoned:
        _drift(battle, ship, "core dumped")
        return
    needs = 5 - ship.abandoned
    if ship.abandoned or counted(ship.clauses, "abandon"):
        ship.abandoned += 1
    die = battle.field.dice.cup(ship.roller, "core").roll()
    if battle.field.log.kept:
        battle.field.log.record(ship.side, "repair", CoreCheck(die, needs), ship.name)
    if die >= needs:
        destroy(battle, ship)
