"""Standing orders do not turn a ship back from an edge that its side wants it to leave by."""

import math

from bogey.referee.pilot import Pilot
from bogey.referee.rulebook import Rulebook
from bogey.referee.scenario import Goal
from bogey.rules.geometry import FAR, TOLERANCE, east, north
from bogey.rules.movement import Path, Table
from bogey.rules.orders import Move
from bogey.rules.space import Space
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship


def run_for_exit(
    book: Rulebook, space: Space, ship: Ship, goals: tuple[Goal, ...], coast: Move
) -> tuple[Move, str] | None:
    """The move of a ship that is on course for its exit, and any terrain that it avoids.

    A decoy runs too, since one that turned back would show which ship is real.
    """
    edges = [
        goal.edge
        for goal in goals
        if goal.kind == "exit" and (not goal.ships or ship.name in goal.ships or ship.design.decoy)
    ]
    if not edges or book.table is None:
        return None
    move, avoids = coast, ""
    if isinstance(space, Terrain):
        pilot = Pilot(book, space, None, ship)
        move = pilot.safest(coast)
        avoids = "" if move is coast else str(pilot.danger)
    edge = _edge_ahead(book.table, book.movement.path(ship, move))
    return (move, avoids) if edge and (edge in edges or "" in edges) else None


def _edge_ahead(table: Table, path: Path) -> str:
    """The edge by which a ship will leave if it flies straight on after this move, if any."""
    if not table.holds(path.x, path.y):
        return table.edge_beyond(path.x, path.y)
    if not path.speed:
        return ""
    dx, dy = path.speed * east(path.course), path.speed * north(path.course)
    room = min(_turns_within(table.width, path.x, dx), _turns_within(table.height, path.y, dy))
    turns = math.floor(room) + 1
    return table.edge_beyond(path.x + turns * dx, path.y + turns * dy)


def _turns_within(size: float, at: float, step: float) -> float:
    if abs(step) < TOLERANCE:
        return FAR
    return ((size - at if step > 0 else at) + TOLERANCE) / abs(step)
