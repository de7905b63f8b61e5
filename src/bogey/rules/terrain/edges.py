"""Where a unit is put if it would stand inside a body."""

import math
from typing import Final

from bogey.rules.geometry import course_of, east, length, north, within
from bogey.rules.movement import Table
from bogey.rules.space import Space
from bogey.rules.terrain.features import Feature

_STEPS: Final = 96
"""The points round a body's edge that are tried, if the nearest is taken."""


def outside_bodies(
    space: Space, table: Table | None, x: float, y: float, course: float
) -> tuple[float, float]:
    """The place itself, or the nearest on the body's edge that is on the table and in no other.

    From the very centre, the nearest is astern of a unit on this `course`. If bodies leave no
    room on the table, a unit that is on it stays where it is.
    """
    body = space.body_at(x, y)
    if body is None:
        return x, y
    dx, dy = x - body.x, y - body.y
    outward = course + 6.0 if within(length(dx, dy), 0.0) else course_of(dx, dy)
    for step in range(_STEPS):
        way = _fanned(outward, step)
        edge_x, edge_y = body.x + body.radius * east(way), body.y + body.radius * north(way)
        if space.body_at(edge_x, edge_y) is None and (table is None or table.holds(edge_x, edge_y)):
            return edge_x, edge_y
    if table is None or not table.holds(x, y):
        return _way_out(space, body, x, y, outward)
    for step in range(_STEPS):
        out_x, out_y = _way_out(space, body, x, y, _fanned(outward, step))
        if table.holds(out_x, out_y):
            return out_x, out_y
    return x, y


def _fanned(course: float, step: int) -> float:
    """The course itself, and then those to either side of it, ever wider."""
    return course + 12.0 + (step + 1) // 2 * (12.0 if step % 2 else -12.0) / _STEPS


def _way_out(
    space: Space, body: Feature | None, x: float, y: float, course: float
) -> tuple[float, float]:
    """Straight on through bodies that overlap, to the first place that is in none."""
    sine, cosine = east(course), north(course)
    while body is not None:
        dx, dy = body.x - x, body.y - y
        aside = dx * cosine - dy * sine
        run = dx * sine + dy * cosine + math.sqrt(body.radius * body.radius - aside * aside)
        x, y = x + run * sine, y + run * cosine
        body = space.body_at(x, y)
    return x, y
