"""The line that a ship's centre follows in one move, and where that first comes near a point."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import length
from bogey.rules.movement import Path

NEVER: Final = -1.0
"""In place of the inches along a route, where it does not come so near."""


@mypyc_attr(acyclic=True)
class Route:
    """From (x, y) along a path: both legs, or if it is `straight`, from start to end alone.

    Under vector movement it is straight, since the corner is only a way of working out the end.
    """

    def __init__(self, x: float, y: float, path: Path, straight: bool) -> None:
        self.x = x
        self.y = y
        self.corner_x = x if straight else path.corner_x
        self.corner_y = y if straight else path.corner_y
        self.end_x = path.x
        self.end_y = path.y

    def box(self) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of the rectangle that holds it."""
        x, y = self.corner_x, self.corner_y
        left, right = min(self.x, min(x, self.end_x)), max(self.x, max(x, self.end_x))
        return left, min(self.y, min(y, self.end_y)), right, max(self.y, max(y, self.end_y))

    def first_leg(self) -> float:
        return length(self.corner_x - self.x, self.corner_y - self.y)

    def length(self) -> float:
        return self.first_leg() + length(self.end_x - self.corner_x, self.end_y - self.corner_y)

    def entry(self, x: float, y: float, inches: float) -> float:
        """How far along it first comes nearer than `inches` to a point, or `NEVER`."""
        from_x, from_y = self.corner_x, self.corner_y
        along = entry(from_x - self.x, from_y - self.y, x - self.x, y - self.y, inches)
        if along != NEVER:
            return along
        along = entry(self.end_x - from_x, self.end_y - from_y, x - from_x, y - from_y, inches)
        return along if along == NEVER else self.first_leg() + along

    def point(self, along: float) -> tuple[float, float]:
        """The place that is so many inches along it."""
        first, whole = self.first_leg(), self.length()
        if along >= whole:
            return self.end_x, self.end_y
        x, y = self.corner_x, self.corner_y
        if along < first:
            share = 1.0 - along / first
            return x + (self.x - x) * share, y + (self.y - y) * share
        share = (along - first) / (whole - first)
        return x + (self.end_x - x) * share, y + (self.end_y - y) * share


def passes_within(dx: float, dy: float, x: float, y: float, inches: float) -> bool:
    """Whether the line from the origin to (dx, dy) comes nearer than `inches` to (x, y)."""
    along, whole = x * dx + y * dy, dx * dx + dy * dy
    if along >= whole:
        x, y = x - dx, y - dy
    elif along > 0.0:
        aside = x * dy - y * dx
        return aside * aside < inches * inches * whole
    return x * x + y * y < inches * inches


def entry(dx: float, dy: float, x: float, y: float, inches: float) -> float:
    """How far along that line it first does so, or `NEVER`."""
    if not passes_within(dx, dy, x, y, inches):
        return NEVER
    outside = x * x + y * y - inches * inches
    if outside <= 0.0:
        return 0.0
    abreast = (x * dx + y * dy) / length(dx, dy)
    return max(0.0, abreast - math.sqrt(max(0.0, abreast * abreast - outside)))
