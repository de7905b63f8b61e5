"""Moving ships as they were ordered, and taking off those that leave the battle."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.exits import run_for_exit
from bogey.referee.hazards import Hazard, run_hazards, terrain_hazards
from bogey.referee.pilot import danger_ahead, keep_safe
from bogey.referee.rulebook import Rulebook
from bogey.referee.scenario import Goal
from bogey.rules.events import Gone, Moved, Skipped
from bogey.rules.movement import Path
from bogey.rules.orders import Clause, Move, counted
from bogey.rules.space import Space
from bogey.rules.terrain.route import Route
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

COAST: Final = Move()


def move_of(battle: Battle, ship: Ship) -> Move:
    """The move that a ship will make under its present orders."""
    space = battle.field.space.on_turn(battle.field.turn)
    goals = battle.scenario.forces[ship.side].goals
    return move_under(battle.scenario.book, space, goals, ship, ship.move, ship.clauses)


def move_under(
    book: Rulebook,
    space: Space,
    goals: tuple[Goal, ...],
    ship: Ship,
    move: Move | None,
    clauses: list[Clause],
) -> Move:
    """With no `move`, it is straight on, unless the ship must keep off an edge or terrain."""
    if not ship.in_command() or ship.jumping or counted(clauses, "jump"):
        return COAST
    if move is not None:
        return move
    run = run_for_exit(book, space, ship, goals, COAST) if goals else None
    return keep_safe(book, space, ship, COAST) if run is None else run[0]


def _avoided(battle: Battle, ship: Ship) -> str:
    """The terrain for which standing orders are steering a ship, if any."""
    book, space = battle.scenario.book, battle.field.space
    run = run_for_exit(book, space, ship, battle.scenario.forces[ship.side].goals, COAST)
    return danger_ahead(book, space, ship, COAST) if run is None else run[1]


def path_of(battle: Battle, ship: Ship) -> Path:
    """Where `move_ship` will take a ship."""
    book = battle.scenario.book
    move = move_of(battle, ship)
    return book.movement.path(ship, COAST if book.movement.fault(ship, move) else move)


def move_ship(battle: Battle, ship: Ship, mines: list[Hazard] | None = None) -> None:
    """Make a ship's move. If damage has made its order illegal, it flies straight on."""
    book, log, space = battle.scenario.book, battle.field.log, battle.field.space
    move = move_of(battle, ship)
    fault = book.movement.fault(ship, move) if move is ship.move else ""
    if fault:
        if log.kept:
            log.record(ship.side, "skipped", Skipped("move", fault), ship.name)
        move = COAST
    path = book.movement.path(ship, move)
    if log.kept:
        steered = ship.move is None and move is not COAST
        written = "" if move.is_coasting() else str(move)
        facing = path.facing if book.vector else None
        moved = Moved(written, steered, path.course, path.speed, facing)
        moved.avoids = _avoided(battle, ship) if steered else ""
        corners = [(ship.x, ship.y), (path.corner_x, path.corner_y), (path.x, path.y)]
        log.record(ship.side, "move", moved, ship.name, "", corners)
    route = (
        Route(ship.x, ship.y, path, book.vector) if mines or isinstance(space, Terrain) else None
    )
    ship.x, ship.y = path.x, path.y
    ship.course, ship.speed, ship.facing = path.course, path.speed, path.facing
    ship.rolled = ship.rolled != move.roll
    ship.has_burned = book.movement.burns(move)
    ship.move = move
    if route is not None:
        met = (
            terrain_hazards(battle, space, route, ship.speed) if isinstance(space, Terrain) else []
        )
        run_hazards(battle, ship, route, met + (mines or []))
    if ship.flying and book.table is not None and not book.table.holds(ship.x, ship.y):
        edge = book.table.edge_beyond(ship.x, ship.y)
        leave(battle, ship, edge, "leaves the table")
        battle.umpire.slips_away(ship, "leaves the table")


def leave(battle: Battle, ship: Ship, way: str, how: str) -> None:
    """Take a ship out of play. `way` is what an exit goal counts: an edge, `ftl`, or nothing."""
    battle.field.fleets[ship.side].retire(ship, "left")
    battle.exits[ship.roller] = way
    if battle.field.log.kept:
        edge = way if how == "leaves the table" else ""
        battle.field.log.record(ship.side, "move", Gone(how, edge), ship.name)
