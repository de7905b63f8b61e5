"""The way round a body that stands between a ship and where it is going."""

import math
from typing import Final

from bogey.rules.geometry import POINT, TOLERANCE, course_of, east, length, north
from bogey.rules.movement import Table
from bogey.rules.space import Space
from bogey.rules.units import Ship

DIRECT: Final = 0.0
_BERTH: Final = 1.0
_SLACK: Final = 0.4
"""Points, so that the nearest course that can be steered is not into the body."""


def detour(space: Space, table: Table | None, ship: Ship, x: float, y: float) -> float:
    """The course past the nearer side of the first body in the way, or `DIRECT` if there is none.

    Where neither side is nearer, every other fleet goes to port, so that two of them meet, and do
    not chase each other round for ever. It does not take a side that is off the `table`.
    """
    if space.is_clear(ship.x, ship.y, x, y):
        return DIRECT
    body = space.obstacle(ship.x, ship.y, x, y)
    if body is None:
        return DIRECT
    dx, dy = body.x - ship.x, body.y - ship.y
    to_port = (x - ship.x) * dy - (y - ship.y) * dx
    starboard = to_port > 0.0 if abs(to_port) > TOLERANCE else ship.side % 2 == 0
    reach = body.radius + _BERTH
    spread = math.asin(reach / max(reach, length(dx, dy))) / POINT + _SLACK
    bearing, hand = course_of(dx, dy) + 12.0, 1.0 if starboard else -1.0
    abeam = bearing + 3.0 * hand
    if table is not None and not table.holds(
        body.x + reach * east(abeam), body.y + reach * north(abeam)
    ):
        hand = -hand
    return bearing + hand * spread
