"""What lies under the units: the table or open space, its grid, and the side's own zone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bogey.draw.svg import NOTHING, Point, el, join, number, path, pin, text
from bogey.referee.view import REFEREE, View
from bogey.rules.orders import DEPLOY, MUSTER

_LEAST_SPAN = (34.0, 22.0)
_LEAST_MARGIN = 7.0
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

    def gap(self, x: float, y: float) -> float:
        """How far outside it a point lies."""
        across, up = max(self.left - x, 0, x - self.right), max(self.bottom - y, 0, y - self.top)
        return math.hypot(across, up)

    def view_box(self) -> str:
        return " ".join(map(number, (self.left, -self.top, self.width, self.height)))


def around(points: Sequence[Point]) -> Extent:
    """Room for some points, with a margin."""
    xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
    box = Extent(min(xs), min(ys), max(xs), max(ys))
    return box.grown(
        max(_LEAST_MARGIN, box.width / 10, (_LEAST_SPAN[0] - box.width) / 2),
        max(_LEAST_MARGIN * 0.7, box.height / 10, (_LEAST_SPAN[1] - box.height) / 2),
    )


def whole_table(view: View) -> Extent | None:
    table = view.book.table
    return None if table is None else Extent(0.0, 0.0, table.width, table.height)


def extent_of(view: View, points: Sequence[Point]) -> Extent:
    """What to show first: the action, once there is any. Nothing unseen may move its edges."""
    table, zone, seen = whole_table(view), view.zone, view.picture
    met = seen.contacts or seen.markers or view.side == REFEREE
    if table is not None and (_deploying(view) or not met or not points):
        return table
    if zone is not None and _deploying(view):
        points = [*points, (zone.left, zone.bottom), (zone.right, zone.top)]
    return around(points)


def ground(view: View, extent: Extent) -> Markup:
    """The numbers run along the table's edges, or those of `extent` if they are further in."""
    table = whole_table(view)
    span = max((table or extent).width, (table or extent).height)
    step = _FINEST_GRID
    while span / step > _MOST_LINES:
        step *= 2
    area = table or extent.grown(2 * span, 2 * span)
    left, bottom = max(area.left, extent.left), max(area.bottom, extent.bottom)
    across = (pin(x, 0, _figure(x, left, 0, 15)) for x in _steps(area.left, area.right, 2 * step))
    up = (pin(0, y, _figure(y, bottom, -6, 4)) for y in _steps(area.bottom, area.top, 2 * step))
    return join(
        [
            rectangle("table" if table else "space", area),
            path("grid", _grid(area, step)),
            path("grid", _grid(area, 2 * step)),
            _zone(view),
            el("g", "axis-x", *across, transform=f"translate(0 {number(-bottom)})"),
            el("g", "axis-y", *up, transform=f"translate({number(left)} 0)"),
        ]
    )


def _figure(inches: float, least: float, x: float, y: float) -> Markup:
    return text("axis passed" if inches < least else "axis", x, y, number(inches))


def _deploying(view: View) -> bool:
    return view.decision_kind in (MUSTER, DEPLOY)


def _zone(view: View) -> Markup:
    zone = view.zone
    if zone is None or not _deploying(view):
        return NOTHING
    area = rectangle("zone", Extent(zone.left, zone.bottom, zone.right, zone.top))
    return area + pin(zone.left, zone.top, text("zone-name start", 6, 15, "Your zone"))


def rectangle(classes: str, area: Extent) -> Markup:
    return el("rect", classes, x=area.left, y=-area.top, width=area.width, height=area.height)


def _steps(low: float, high: float, step: float) -> list[float]:
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _grid(area: Extent, step: float) -> str:
    left, top, width, height = area.view_box().split()
    down = (f"M{number(x)} {top}v{height}" for x in _steps(area.left, area.right, step))
    across = (f"M{left} {number(-y)}h{width}" for y in _steps(area.bottom, area.top, step))
    return "".join([*down, *across])
