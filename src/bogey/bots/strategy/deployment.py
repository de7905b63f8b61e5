"""Placing a fleet in its zone before the first turn."""

from typing import Final

from bogey.bots.strategy.aims import Aims
from bogey.bots.strategy.ambush import hiding_place
from bogey.bots.strategy.routes import EDGE_COURSES
from bogey.bots.strategy.threats import punch_of
from bogey.referee.scenario import Zone
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, course_of, east, length, nearest_point, north, within
from bogey.rules.orders import Clause, Orders, UnitOrders
from bogey.rules.terrain.features import DUST
from bogey.rules.units import Ship

_SPACING: Final = 4.0
"""Near enough for ships to fire together and to lend point defence."""
_RANK: Final = 7
_INSET: Final = 1.0


def deploy(view: View, zone: Zone) -> Orders:
    """Line abreast, facing where the enemy should be, with the heaviest ships in the middle.

    Runners start as near to their edge as they may, and ships that must not fight at the back. A
    side whose enemy must come to it starts in cover. A ship with no good place keeps its own.
    """
    aims, ships = Aims(view), sorted(view.line, key=_lightness)
    if not ships:
        return Orders(auto=True)
    course = _way_forward(view, zone, aims, ships[0])
    (x, y), dx, dy = zone.centre(), east(course), north(course)
    depth = abs(dx) * (zone.right - zone.left) / 2 + abs(dy) * (zone.top - zone.bottom) / 2 - _INSET
    waits = aims.enemy_must_come and not (aims.runners or aims.scouting or aims.their_exit)
    taken, lines = [0, 0], []
    for ship in ships:
        stays_back = ship.name not in aims.runners and _is_sheltered(aims, ship)
        rank, file = divmod(taken[stays_back], _RANK)
        taken[stays_back] += 1
        abeam = _SPACING * ((file + 1) // 2) * (1 if file % 2 else -1)
        ahead = _SPACING * rank - depth if stays_back else depth - _SPACING * rank
        place = x + ahead * dx + abeam * dy, y + ahead * dy - abeam * dx
        if waits and not ship.speed:
            place = _in_cover(view, zone, place, course, abeam) or place
        place = max(zone.left, min(zone.right, place[0])), max(zone.bottom, min(zone.top, place[1]))
        if abs(ahead) <= depth + TOLERANCE and _is_open(view, ship, place, course):
            heading = Clause("course", number=nearest_point(course))
            lines.append(UnitOrders(ship.name, None, [Clause("place", place=place), heading]))
    return Orders(lines)


def _lightness(ship: Ship) -> int:
    return -ship.design.mass


def _way_forward(view: View, zone: Zone, aims: Aims, leader: Ship) -> float:
    edges = [edge for edge in aims.runners.values() if edge]
    if edges:
        return EDGE_COURSES[edges[0]]
    table, (x, y) = view.book.table, zone.centre()
    if table is None or within(length(table.width / 2 - x, table.height / 2 - y), _SPACING):
        return float(nearest_point(leader.course))
    return float(nearest_point(course_of(table.width / 2 - x, table.height / 2 - y)))


def _is_sheltered(aims: Aims, ship: Ship) -> bool:
    unarmed = not ship.design.decoy and not punch_of(ship).close
    return unarmed or aims.wards.get(ship.name) == 0


def _in_cover(
    view: View, zone: Zone, place: tuple[float, float], course: float, abeam: float
) -> tuple[float, float] | None:
    dx, dy = east(course), north(course)
    x, y = place[0] - abeam * dy, place[1] + abeam * dx
    cover = hiding_place(view, x, y, course, x + 200.0 * dx, y + 200.0 * dy)
    if cover is None or not zone.holds(cover[0], cover[1]):
        return None
    return cover[0] + 0.25 * abeam * dy, cover[1] - 0.25 * abeam * dx


def _is_open(view: View, ship: Ship, place: tuple[float, float], course: float) -> bool:
    """Whether it is on the table, and neither in a body or debris nor about to run into one."""
    (x, y), table = place, view.book.table
    to_x, to_y = x + ship.speed * east(course), y + ship.speed * north(course)
    near = view.space.features_near(x, y, 0.0)
    fouled = any(each.kind != DUST and each.holds(x, y) for each in near)
    return (
        (table is None or table.holds(x, y))
        and not fouled
        and view.space.is_clear(x, y, to_x, to_y)
    )
