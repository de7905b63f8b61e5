"""Flying to a place, round whatever is in the way."""

from typing import Final

from bogey.bots.detours import DIRECT, detour
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, length
from bogey.rules.movement import stopping_distance
from bogey.rules.orders import Move
from bogey.rules.units import Ship

CRUISE: Final = 10
_ROUNDING: Final = 6
"""The speed that a ship keeps up on its way round a body, if it has the thrust."""


def fly_to(view: View, ship: Ship, x: float, y: float, speed: int) -> Move:
    book, space = view.book, view.space.on_turn(view.turn)
    course = ship.course_to(x, y)
    way_round = detour(space, book.table, ship, x, y)
    if way_round != DIRECT:
        course, speed = way_round, max(speed, min(_ROUNDING, ship.thrust + 2))
    return keep_safe(book, space, ship, book.movement.towards(ship, course, speed, course))


def stop_at(view: View, ship: Ship, x: float, y: float, face: float) -> Move:
    """Fly to a place, come to rest there, and turn to `face`."""
    gap, braking = length(x - ship.x, y - ship.y) + TOLERANCE, max(1, ship.thrust - 1)
    if gap < 3.0:
        book = view.book
        move = book.movement.towards(ship, ship.course if ship.speed else face, 0, face)
        return keep_safe(book, view.space.on_turn(view.turn), ship, move)
    speed = min(CRUISE, int(gap))
    while speed + stopping_distance(speed, braking) > gap:
        speed -= 1
    return fly_to(view, ship, x, y, speed)
