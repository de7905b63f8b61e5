"""Where a falling share of wins passes one half, from a logistic curve through a few points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from bogey.lab.trials.stats import Estimate, Ratio, student

FEWEST_SEEDS: Final = 12
"""A break-even point from fewer than this is not given."""


@dataclass(frozen=True)
class Curve:
    """A share that follows `1 / (1 + exp(-(level + slope * x)))`, and the fit's covariance."""

    level: float
    slope: float
    level_variance: float
    covariance: float
    slope_variance: float
    seeds: int

    def break_even(self) -> Estimate | None:
        """Where a falling share passes one half, with Fieller's interval.

        None if the fall itself is in doubt, for then the interval has no ends.
        """
        if self.seeds < FEWEST_SEEDS:
            return None
        t2 = student(self.seeds - 2) ** 2
        a = self.slope**2 - t2 * self.slope_variance
        b = self.level * self.slope - t2 * self.covariance
        c = self.level**2 - t2 * self.level_variance
        if self.slope >= 0 or a <= 0:
            return None
        reach = math.sqrt(max(0.0, b * b - a * c))
        return Estimate(-self.level / self.slope, (-b - reach) / a, (-b + reach) / a)


def fit_curve(points: Sequence[tuple[float, Ratio]]) -> Curve | None:
    """Logistic regression of shares on x, with errors taken from the scatter between seeds.

    Each x is given one more seed, half won and half lost, which keeps a clean sweep finite.
    """
    padded = [(x, _padded(ratio), ratio.bottom / ratio.seeds) for x, ratio in points if ratio.seeds]
    if len({x for x, _, _ in padded}) < 2:
        return None
    level = slope = 0.0
    for _ in range(50):
        pull, weight, noise = [0.0] * 2, [0.0] * 3, [0.0] * 3
        for x, ratio, size in padded:
            share = _logistic(level + slope * x)
            for power in range(3):
                weight[power] += ratio.bottom * share * (1 - share) * x**power
                noise[power] += (ratio.scatter(share) + size**2 / 16) * x**power
            for power in range(2):
                pull[power] += (ratio.top - share * ratio.bottom) * x**power
        determinant = weight[0] * weight[2] - weight[1] ** 2
        if determinant <= 1e-12:
            return None
        rows = (
            (weight[2] / determinant, -weight[1] / determinant),
            (-weight[1] / determinant, weight[0] / determinant),
        )
        steps = [row[0] * pull[0] + row[1] * pull[1] for row in rows]
        level, slope = level + steps[0], slope + steps[1]
        if abs(steps[0]) + abs(steps[1]) < 1e-9:
            seeds, rough = sum(ratio.seeds for _, ratio in points), _roughness(padded, level, slope)
            sandwich = [
                rough * sum(rows[i][j] * noise[j + k] * rows[n][k] for j in (0, 1) for k in (0, 1))
                for i, n in ((0, 0), (0, 1), (1, 1))
            ]
            return Curve(level, slope, sandwich[0], sandwich[1], sandwich[2], seeds)
    return None


def _logistic(log_odds: float) -> float:
    return 0.5 + math.tanh(log_odds / 2) / 2


def _roughness(points: Sequence[tuple[float, Ratio, float]], level: float, slope: float) -> float:
    """How many times too far the shares lie from the curve, if chance would not put them there.

    The true curve need not be logistic: a purchase can change which ship the bots fire at.
    """
    misfit, freedom = 0.0, len(points) - 2
    for x, ratio, size in points:
        gap = ratio.top - _logistic(level + slope * x) * ratio.bottom
        misfit += gap**2 / (ratio.scatter(ratio.value()) + size**2 / 4)
    return misfit / freedom if freedom and misfit > freedom + math.sqrt(2 * freedom) else 1.0


def _padded(ratio: Ratio) -> Ratio:
    size = max(2, round(ratio.bottom / ratio.seeds / 2) * 2)
    return ratio + Ratio.of([size // 2], [size])
