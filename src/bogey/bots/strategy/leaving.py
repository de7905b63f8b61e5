"""Getting a ship out of the battle, over an edge or by FTL."""

from typing import Final

from bogey.bots.strategy.routes import EDGE_COURSES, FLAT_OUT, turns_to_edge
from bogey.bots.strategy.task import Task, jumping, running
from bogey.referee.ftl import DANGER
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE, east, length, nearest_point, north, within
from bogey.rules.orders import Move
from bogey.rules.units import Ship

_CLEARANCE: Final = DANGER + 0.5
_EDGES_BY_COURSE: Final = {int(course) % 12: edge for edge, course in EDGE_COURSES.items()}


def can_jump(view: View, ship: Ship) -> bool:
    """Whether it has the drive, and the two turns that a jump takes."""
    return not ship.cloak and ship.count("ftl") > 0 and view.turn < view.turns


def leave_now(view: View, ship: Ship) -> Task | None:
    """Over an edge before anyone can fire, or else by a jump if that is safe."""
    move = _move_off(view, ship)
    if move is not None:
        return running(ship, move)
    return jumping() if can_jump(view, ship) and is_clear_to_jump(view, ship) else None


def nearest_exit(view: View, ship: Ship, edge: str) -> tuple[str, float]:
    """The edge given, or else that which a ship can cross soonest, and the turns that it takes."""
    table, best, least = view.book.table, "", FAR
    if table is None:
        return best, least
    ahead = nearest_point(ship.course)
    for step in range(12):
        way = _EDGES_BY_COURSE.get((ahead + step) % 12, "")
        if way and edge in ("", way):
            turns = turns_to_edge(table, way, ship)
            if turns < least - TOLERANCE:
                best, least = way, turns
    return best, least


def is_clear_to_jump(view: View, ship: Ship) -> bool:
    """Whether it would meet no body, and then be far enough from ships that fly straight on."""
    if not view.space.on_turn(view.turn).is_clear(ship.x, ship.y, ship.next_x(), ship.next_y()):
        return False
    x, y = ship.next_x(1.5), ship.next_y(1.5)
    for friend in view.line:
        for turns in (1.5, 2.0) if friend is not ship else ():  # It may be jumping too.
            if _ends_near(friend.x - x, friend.y - y, friend.course, turns * friend.speed):
                return False
    for each in view.picture.contacts:
        if each.is_ship and _ends_near(each.x - x, each.y - y, each.course, 2.0 * each.speed):
            return False
    return True


def _ends_near(x: float, y: float, course: float, run: float) -> bool:
    return within(length(x + run * east(course), y + run * north(course)), _CLEARANCE)


def _move_off(view: View, ship: Ship) -> Move | None:
    table, movement = view.book.table, view.book.movement
    if table is None or table.margin(ship.x, ship.y) > ship.speed + ship.thrust + TOLERANCE:
        return None
    ahead, space = nearest_point(ship.course) + 12, view.space.on_turn(view.turn)
    for turn in (0, 1, -1, 2, -2, 3, -3):
        move = movement.towards(ship, float(ahead + turn), FLAT_OUT, float(ahead + turn))
        path = movement.path(ship, move)
        if not table.holds(path.x, path.y) and space.is_clear(ship.x, ship.y, path.x, path.y):
            return move
    return None
