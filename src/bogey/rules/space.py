"""Lines of sight: the one question that all sensing and fire ask about two places."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import FAR
from bogey.rules.record import Record

BLOCKED: Final = FAR
"""The range along a line that is not clear. It is beyond every sensor and weapon."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Space(Record):
    """What lies between the units. It is public: the referee and every side's picture share it."""

    saved_as = "Space"

    def sight(self, x: float, y: float, to_x: float, to_y: float) -> float:
        """The inches from one place to another, or `BLOCKED`. Empty space blocks nothing."""
        dx, dy = to_x - x, to_y - y
        return math.sqrt(dx * dx + dy * dy)


EMPTY_SPACE: Final = Space()
