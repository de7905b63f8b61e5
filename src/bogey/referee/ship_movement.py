"""Moving ships as they were ordered, and taking off those that leave the battle."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.rulebook import Rulebook
from bogey.rules.events import Gone, Moved, Skipped
from bogey.rules.movement import Path
from bogey.rules.orders import Clause, Move, counted
from bogey.rules.units import Ship

COAST: Final = Move()


def move_of(book: Rulebook, ship: Ship) -> Move:
    """The move that a ship will make under its present orders."""
    return move_under(book, ship, ship.move, ship.clauses)


def move_under(book: Rulebook, ship: Ship, move: Move | None, clauses: list[Clause]) -> Move:
    """With no `move`, it is straight on, unless the ship must turn to stay on the table."""
    if not ship.in_command() or ship.jumping or counted(clauses, "jump"):
        return COAST
    if move is None and book.table is not None:
        return book.movement.keep_on(book.table, ship, COAST)
    return move or COAST


def path_of(battle: Battle, ship: Ship) -> Path:
    """Where `move_ship` will take a ship."""
    book = battle.scenario.book
    move = move_of(book, ship)
    return book.movement.path(ship, COAST if book.movement.fault(ship, move) else move)


def move_ship(battle: Battle, ship: Ship) -> None:
    """Make a ship's move. If damage has made its order illegal, it flies straight on."""
    book, log = battle.scenario.book, battle.field.log
    move = move_of(book, ship)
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
        corners = [(ship.x, ship.y), (path.corner_x, path.corner_y), (path.x, path.y)]
        log.record(ship.side, "move", moved, ship.name, "", corners)
    ship.x, ship.y = path.x, path.y
    ship.course, ship.speed, ship.facing = path.course, path.speed, path.facing
    ship.rolled = ship.rolled != move.roll
    ship.has_burned = book.movement.burns(move)
    ship.move = move
    if book.table is not None and not book.table.holds(ship.x, ship.y):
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
