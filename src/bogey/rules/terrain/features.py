"""One piece of terrain: a disc, which stands still or drifts on a fixed course."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import TOLERANCE, east, north
from bogey.rules.record import Spec

BODY: Final = "body"
DUST: Final = "dust"
DEBRIS: Final = "debris"
KINDS: Final = {BODY: "body", DUST: "dust cloud", DEBRIS: "debris field"}
"""Each kind, as a scenario gives it and as a sentence calls it."""

MOST_TERRAIN: Final = 1000


@mypyc_attr(allow_interpreted_subclasses=True)
class Feature(Spec):
    """A body, a dust cloud or a debris field. It drifts `speed` inches a turn."""

    saved_as = "Feature"
    kind: str
    x: float
    y: float
    radius: float
    name: str = ""
    course: int = 12
    speed: float = 0.0

    def __init__(self, kind: str, x: float, y: float, radius: float, **fields: Any) -> None:
        self.kind = kind
        self.x = x
        self.y = y
        self.radius = radius
        if fields:
            self.fill(fields)

    def __str__(self) -> str:
        return self.name or f"the {KINDS[self.kind]} at ({self.x:.1f}, {self.y:.1f})"

    def after(self, turns: int) -> "Feature":
        """Where so many turns of drift leave it."""
        if not self.speed:
            return self
        run, course = self.speed * turns, float(self.course)
        x, y = self.x + run * east(course), self.y + run * north(course)
        moved = Feature(self.kind, x, y, self.radius)
        moved.name, moved.course, moved.speed = self.name, self.course, self.speed
        return moved

    def bound(self) -> float:
        """How near its centre counts as inside. A body's edge is outside it, and any other's in."""
        return self.radius - TOLERANCE if self.kind == BODY else self.radius + TOLERANCE

    def holds(self, x: float, y: float) -> bool:
        dx, dy, bound = x - self.x, y - self.y, self.bound()
        return dx * dx + dy * dy < bound * bound
