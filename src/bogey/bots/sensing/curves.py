"""Temporary."""

from functools import lru_cache
from typing import Final

from bogey.rules.design import Design
from bogey.rules.geometry import FP, FS, F
from bogey.rules.weapon import Shot, guns_of, longest_reach, volley_worth

_STEP: Final = 6.0


class Curve:
    """A design's damage by range and screens, smoothed over the doubt in a forecast range."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.rows = rows
        self.reach = _STEP * (len(rows[0]) - 1)

    def at(self, distance: float, screens: int) -> float:
        row, place = self.rows[screens], max(0.0, distance / _STEP - 0.5)
        index = int(place)
        if index + 1 >= len(row):
            return 0.0
        return row[index] + (row[index + 1] - row[index]) * (place - index)


@lru_cache(maxsize=512)
def curve_of(design: Design) -> Curve:
    guns, steps = guns_of(design), int(longest_reach(design) / _STEP + 0.5)
    return Curve(
        [
            [
                max([volley_worth(guns, a, Shot(_STEP * (n + 0.5), screens)) for a in (F, FP, FS)])
                for n in range(steps + 1)
            ]
            for screens in range(3)
        ]
    )


PER_MASS: Final = Curve(
    [[0.8 * f * each for each in (0.2, 0.2, 0.1, 0.1, 0.015, 0.015, 0.0)] for f in (1, 0.8, 0.6)]
)
