"""What lies under the units: the table or open space, its grid, and the side's own zone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bogey.draw.svg import NOTHING, Point, el, join, number, path, pin, text
from bogey.referee.view import View

_LEAST_SPAN = (48.0, 32.0)
_FINEST_GRID = 6.0
_MOST_LINES = 24


class Extent(NamedTuple):
    """A rectangle of the table, in inches."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def grown(self, across: float, up: float) -> "Extent":
        return Extent(self.left - across, self.bottom - up, self.right + across, self.top + up)

    def view_box(self) -> str:
        return " ".join(map(number, (self.left, -self.top, self.width, self.height)))


def extent_of(view: View, points: Sequence[Point]) -> Extent:
    """The table, or in open space what holds `points`. Nothing unseen may move its edges."""
    table, zone = view.book.table, view.zone
    if table is not None:
        return Extent(0.0, 0.0, table.width, table.height)
    if zone is not None and _deploying(view):
        points = [*points, (zone.left, zone.bottom), (zone.right, zone.top)]
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    box = Extent(min(xs), min(ys), max(xs), max(ys))
    margin = max(box.width, box.height) / 10
    return box.grown(
        max(margin, (_LEAST_SPAN[0] - box.width) / 2),
        max(margin, (_LEAST_SPAN[1] - box.height) / 2),
    )


def ground(view: View, extent: Extent) -> Markup:
    step = _FINEST_GRID
    while max(extent.width, extent.height) / step > _MOST_LINES:
        step *= 2
    if view.book.table is None:
        beyond = 2 * max(extent.width, extent.height)
        area, surface = extent.grown(beyond, beyond), "space"
    else:
        area, surface = extent, "table"
    return join(
        [
            _rectangle(surface, area),
            path("grid", _grid(area, step)),
            path("grid", _grid(area, 2 * step)),
            _zone(view),
            *(pin(x, extent.bottom, text("axis", 0, 15, number(x)))
              for x in _steps(extent.left, extent.right, 2 * step)),
            *(pin(extent.left, y, text("axis up", -6, 4, number(y)))
              for y in _steps(extent.bottom, extent.top, 2 * step)),
        ]
    )  # fmt: skip


def _deploying(view: View) -> bool:
    return view.decision is not None and view.decision.kind == "deploy"


def _zone(view: View) -> Markup:
    zone = view.zone
    if zone is None or not _deploying(view):
        return NOTHING
    area = _rectangle("zone", Extent(zone.left, zone.bottom, zone.right, zone.top))
    return area + pin(zone.left, zone.top, text("zone-name", 6, 15, "Your zone"))


def _rectangle(classes: str, area: Extent) -> Markup:
    return el("rect", classes, x=area.left, y=-area.top, width=area.width, height=area.height)


def _steps(low: float, high: float, step: float) -> list[float]:
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _grid(area: Extent, step: float) -> str:
    left, top, width, height = area.view_box().split()
    down = (f"M{number(x)} {top}v{height}" for x in _steps(area.left, area.right, step))
    across = (f"M{left} {number(-y)}h{width}" for y in _steps(area.bottom, area.top, step))
    return "".join([*down, *across])
