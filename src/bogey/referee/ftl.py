"""Leaving and arriving by FTL. Places are settled with movement, and the damage just after it."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.casualties import destroy, kill_fighters, mishap
from bogey.referee.rulebook import Rulebook
from bogey.referee.ship_movement import leave, move_ship
from bogey.rules.dice import Cup
from bogey.rules.events import Arrived, Happened, JumpBlast
from bogey.rules.geometry import clock, east, nearest_point, north, within
from bogey.rules.orders import Clause, counted
from bogey.rules.units import Ship, Unit
from bogey.sensors.system import AFTER_INITIATIVE, PASSIVE
from bogey.sensors.umpire import NOBODY

DANGER: Final = 6.0
"""How near another ship makes a jump dangerous."""

NOT_ARRIVED: Final = "it arrives too late in the turn for that"
_BEFORE_ARRIVAL: Final = (
    "jump", "launch", "salvo", "bolt", "missile", "mine", "sweep", "shroud", "unstealth"
)  # fmt: skip
"""The verbs that are acted on before ships arrive, at the end of movement."""

Transit = tuple[Ship, int]
"""A ship whose jump is under way, and its mishap roll: 0 if nothing is near."""


def warm_up(battle: Battle, ship: Ship) -> None:
    """Count the two turns of an exit. Losing the drive, or the bridge, ends it."""
    if not ship.jumping and not counted(ship.clauses, "jump"):
        return
    if ship.cloak:
        for clause in [clause for clause in ship.clauses if clause.verb == "jump"]:
            battle.field.skipped(ship, clause, "it is cloaked")
        return
    able = ship.count("ftl") and ship.in_command()
    ship.jumping = ship.jumping + 1 if able else 0
    if not able:
        battle.field.happened(ship, "skipped", "cannot jump")
    elif ship.jumping == 1:
        battle.field.happened(ship, "move", "warming up")


def _near(battle: Battle, ship: Ship, other: Unit) -> bool:
    return other is not ship and other.flying and within(battle.field.range(ship, other), DANGER)


def _neighbours(battle: Battle, ship: Ship) -> list[Ship]:
    fleets = battle.field.fleets
    return [other for fleet in fleets for other in fleet.line if _near(battle, ship, other)]


def _cup(battle: Battle, ship: Ship) -> Cup:
    return battle.field.dice.cup(ship.roller, "ftl")


def _mishap_die(battle: Battle, ship: Ship) -> int:
    return _cup(battle, ship).roll() if _neighbours(battle, ship) else 0


def _depart(battle: Battle, ship: Ship) -> Transit | None:
    """Go half the move and jump. Near another ship, a 1 means no jump, and the move is finished."""
    x, y, half = ship.x, ship.y, ship.speed / 2
    ship.x, ship.y = x + half * east(ship.course), y + half * north(ship.course)
    die = _mishap_die(battle, ship)
    if die != 1:
        return ship, die
    ship.x, ship.y = x, y
    battle.field.happened(ship, "skipped", "jump failed")
    move_ship(battle, ship)
    ship.jumping = 0
    return None


def missed_by_arrival(book: Rulebook, clauses: list[Clause]) -> list[Clause]:
    """Those of an arriving ship's clauses whose time will have passed."""
    verbs = list(_BEFORE_ARRIVAL)
    if book.sensors.timing == AFTER_INITIATIVE:
        verbs += [verb.name for verb in type(book.sensors).verbs if verb.name != PASSIVE.name]
    return [clause for clause in clauses if clause.verb in verbs]


def _arrive(battle: Battle, ship: Ship) -> None:
    """Come in a die's inches from the point written, in a direction rolled from its course."""
    cup, table = _cup(battle, ship), battle.scenario.book.table
    direction, scatter = float(clock(cup.roll(12) + nearest_point(ship.course))), cup.roll()
    if scatter == 6 and battle.field.rules.ftl_wild_scatter:
        scatter *= cup.roll()
    ship.x += scatter * east(direction)
    ship.y += scatter * north(direction)
    if table is not None:
        ship.x, ship.y = table.nearest_point(ship.x, ship.y)
    ship.become("flying")
    battle.field.fleets[ship.side].line = [*battle.field.fleets[ship.side].line, ship]
    battle.umpire.enter(ship)
    if battle.field.log.kept:
        arrival = Arrived(scatter, direction)
        battle.field.log.record(ship.side, "move", arrival, ship.name, "", [(ship.x, ship.y)])
    for clause in missed_by_arrival(battle.scenario.book, ship.clauses):
        battle.field.skipped(ship, clause, NOT_ARRIVED)


def set_out(battle: Battle, jumping: list[Ship], arriving: list[Ship]) -> list[Transit]:
    """Put each ship where its jump ends or begins, once all the others have moved."""
    departures = [_depart(battle, ship) for ship in jumping]
    for ship in arriving:
        _arrive(battle, ship)
    arrivals = [(ship, _mishap_die(battle, ship)) for ship in arriving]
    return [transit for transit in departures if transit is not None] + arrivals


def complete(battle: Battle, ship: Ship, die: int) -> None:
    """Finish a jump: roll the damage of being too near another ship, and let a leaver go."""
    if not ship.flying:
        return
    cup = _cup(battle, ship)
    if not ship.jumping:  # It has just arrived.
        if die:
            _blast(battle, ship)
            mishap(battle, ship, die * cup.roll() if die == 6 else die, "arrival")
        return
    if die >= 5:
        if battle.field.log.kept:
            battle.field.log.record(ship.side, "hit", JumpBlast(die), ship.name)
        _blast(battle, ship)
        destroy(battle, ship)
        return
    if die:
        mishap(battle, ship, cup.roll(), "jump")
    if ship.flying:
        leave(battle, ship, "ftl", "jumps out")
        battle.umpire.gone(ship, "jumps out", NOBODY)


def _blast(battle: Battle, ship: Ship) -> None:
    """Ships nearby take two dice, and fighters and salvoes there are lost."""
    for other in _neighbours(battle, ship):
        cup = _cup(battle, other)
        mishap(battle, other, cup.roll() + cup.roll(), "nearby jump")
    for fleet in battle.field.fleets:
        for group in fleet.groups:
            if _near(battle, ship, group):
                kill_fighters(battle, group, group.strength, "nearby jump")
        for salvo in fleet.salvoes:
            if _near(battle, ship, salvo):
                salvo.become("destroyed")
                if battle.field.log.kept:
                    loss = Happened("salvo lost", salvo.name)
                    battle.field.log.record(salvo.side, "destroyed", loss)
                battle.umpire.gone(salvo, "is destroyed", NOBODY)
