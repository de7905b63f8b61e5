"""The few moves that are worth weighing, out of all that a ship may make."""

from functools import cache
from typing import Final

from bogey.rules.cinematic import turn_limit
from bogey.rules.geometry import TOLERANCE, course_of, east, length, nearest_point, north
from bogey.rules.movement import Movement
from bogey.rules.orders import Move
from bogey.rules.units import Ship

COAST: Final = Move()
MOST_TURN: Final = 5
_RETRO: Final = (("PR", 1),)
_PIVOTS: Final = [Move(turn) for turn in (1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]


def turns(ship: Ship) -> list[Move]:
    """Cinematic moves, the gentlest first. The list is shared."""
    return _turns(ship.thrust, min(MOST_TURN, turn_limit(ship)), min(ship.speed, ship.thrust))


@cache
def _turns(thrust: int, limit: int, brakes: int) -> list[Move]:
    moves = []
    for points in range(limit + 1):
        spare = thrust - points
        halves = (0, -2, 2, -1, 1) if spare > 3 else (0, -2, 2)
        for accel in dict.fromkeys([max(-brakes, int(spare * half / 2)) for half in halves]):
            moves += [Move(turn, accel) for turn in dict.fromkeys([points, -points])]
    if thrust and not brakes:
        moves += [move for move in _PIVOTS if abs(move.turn) > limit]
    return moves


def burns(movement: Movement, ship: Ship, x: float, y: float, aim: int) -> list[Move]:
    """Vector moves, most of which end with (x, y) so many points to starboard of the bow."""
    dx, dy = ship.speed * east(ship.course), ship.speed * north(ship.course)
    bearing = float(nearest_point(ship.course_to(x - dx, y - dy)))
    rotation = movement.towards(ship, ship.course, ship.speed, bearing - aim)
    moves = [COAST, rotation]
    if not ship.thrust:
        return moves
    retro = Move(steps=rotation.steps + _RETRO)
    if not movement.fault(ship, retro):
        moves.append(retro)
    full, astern = float(ship.thrust), ship.course + 6.0
    wishes = [(bearing + points, full, True) for points in (0.0, 2.0, 10.0, 4.0, 8.0, 6.0)]
    wishes += [(float(ship.facing), full, True), (astern, min(full, float(ship.speed)), True)]
    wishes += [(bearing + 6.0, full, False), (astern, min(full, float(ship.speed)), False)]
    if ship.thrust > 3:
        wishes += [(bearing, 2.0, True), (bearing + 6.0, 2.0, True)]
    for way, inches, aims in wishes:
        to_x, to_y = dx + inches * east(way), dy + inches * north(way)
        speed = length(to_x, to_y)
        course = course_of(to_x, to_y) if speed > TOLERANCE else ship.course
        face = ship.course_to(x - to_x, y - to_y) - aim if aims else way
        moves.append(movement.towards(ship, course, int(speed + 0.5 + TOLERANCE), face))
    return moves
