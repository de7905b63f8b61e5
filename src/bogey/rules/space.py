"""Lines of sight: the one question that all sensing and fire ask about two places."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import FAR
from bogey.rules.record import Spec
from bogey.rules.terrain.features import Feature

BLOCKED: Final = FAR
"""The range along a line that is not clear. It is beyond every sensor and weapon."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Space(Spec):
    """What lies between the units. It is public: the referee and every side's picture share it.

    This one is empty. `Terrain` is the one that has something in it.
    """

    saved_as = "Space"

    def sight(self, x: float, y: float, to_x: float, to_y: float) -> float:
        """The inches from one place to another, or `BLOCKED`. Empty space blocks nothing."""
        dx, dy = to_x - x, to_y - y
        return math.sqrt(dx * dx + dy * dy)

    def is_clear(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        """As `sight`, for a caller that has found the range, and asks only if that is in reach."""
        return True

    def obstacle(self, x: float, y: float, to_x: float, to_y: float) -> Feature | None:
        """The first body that a line crosses."""
        return None

    def in_the_way(self, x: float, y: float, to_x: float, to_y: float) -> str:
        """Why a line is not clear, as in "Ceres is in the way"; empty if it is."""
        body = self.obstacle(x, y, to_x, to_y)
        return "" if body is None else f"{body} is in the way"

    def body_at(self, x: float, y: float) -> Feature | None:
        return None

    def is_dusty(self, x: float, y: float) -> bool:
        return False

    def features(self) -> list[Feature]:
        """Every piece of terrain, where it now is."""
        return []

    def features_near(self, x: float, y: float, inches: float) -> list[Feature]:
        """Those that come within so many inches of a place, and perhaps a few more."""
        return []

    def on_turn(self, turn: int) -> "Space":
        """As it will be once that turn's drift is over, and ships move."""
        return self


EMPTY_SPACE: Final = Space()
