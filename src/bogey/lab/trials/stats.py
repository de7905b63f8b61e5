"""Sums that workers can add in any order, and the 95% intervals that come from them.

The unit of evidence is a *luck*: one seed, on which a battle may be played twice with the sides
swapped. Such battles are not independent, so every interval is worked out from whole lucks.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul
from typing import Final

Z: Final = 1.959964
FEWEST_LUCKS: Final = 12
"""A break-even point from fewer than this is not given."""


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def holds(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def error(self) -> float:
        """The standard error that the interval's width implies."""
        return (self.high - self.low) / (2 * Z)

    def differs_from(self, other: "Estimate", z: float = Z) -> bool:
        """Whether two independent estimates are further apart than chance would put them."""
        return abs(self.value - other.value) > z * math.hypot(self.error(), other.error())


@dataclass(slots=True)
class Ratio:
    """So much out of so many, luck by luck: wins out of battles, or turns out of ships.

    It holds whole numbers only, so a total never depends on who added what, or in which order.
    """

    lucks: int = 0
    top: int = 0
    bottom: int = 0
    top_squares: int = 0
    products: int = 0
    bottom_squares: int = 0

    @classmethod
    def of(cls, tops: Sequence[int], bottoms: Sequence[int]) -> "Ratio":
        """From each luck's top and bottom. A luck with nothing to count is not one of them."""
        products = (
            sum(map(mul, *pair)) for pair in ((tops, tops), (tops, bottoms), (bottoms, bottoms))
        )
        return cls(len(bottoms) - bottoms.count(0), sum(tops), sum(bottoms), *products)

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(
            self.lucks + other.lucks,
            self.top + other.top,
            self.bottom + other.bottom,
            self.top_squares + other.top_squares,
            self.products + other.products,
            self.bottom_squares + other.bottom_squares,
        )

    def value(self) -> float:
        return self.top / self.bottom

    def scatter(self, about: float) -> float:
        """The sum over lucks of the squared gap between the top and `about` times the bottom."""
        squares = self.top_squares - 2 * about * self.products + about**2 * self.bottom_squares
        return max(0.0, squares)

    def mean(self) -> Estimate | None:
        """The ratio as an average, such as turns a battle; None with fewer than two lucks."""
        if self.lucks < 2:
            return None
        value = self.value()
        variance = self.scatter(value) / self.bottom**2 * self.lucks / (self.lucks - 1)
        reach = student(self.lucks - 1) * math.sqrt(variance)
        return Estimate(value, value - reach, value + reach)

    def share(self) -> Estimate | None:
        """The ratio as a proportion: Wilson's interval, on as many trials as the lucks are worth.

        Where each luck is one trial this is Wilson's own. Otherwise two lucks' worth of doubt is
        added, so that a run of identical results never passes for certainty.
        """
        if not self.lucks:
            return None
        value = self.value()
        trials = float(self.lucks)
        if self.bottom > self.lucks and 0 < value < 1:
            size = self.bottom / self.lucks
            binomial = value * (1 - value)
            observed = (self.scatter(value) / size**2 + 2 * binomial) / (self.lucks + 2)
            trials *= binomial / observed
        return wilson(value, trials)

    def gap(self) -> Estimate | None:
        """The ratio as a difference of two shares, padded with half a luck at each extreme."""
        if not self.lucks:
            return None
        value, size = self.value(), self.bottom / self.lucks
        reach = Z * math.sqrt(self.scatter(value) / size**2 + 1) / self.lucks
        return Estimate(value, max(-1.0, value - reach), min(1.0, value + reach))


class Sums(dict[str, Ratio]):
    """Ratios by name. One that was never added to is empty."""

    def __missing__(self, name: str) -> Ratio:
        return Ratio()

    def __add__(self, other: "Sums") -> "Sums":
        return Sums({name: self[name] + other[name] for name in {**self, **other}})

    def under(self, prefix: str) -> dict[str, Ratio]:
        """Those whose names start with `prefix`, by the rest of the name, in order."""
        names = sorted(name for name in self if name.startswith(prefix))
        return {name.removeprefix(prefix): self[name] for name in names}


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: tabled for 1 and 2 degrees of freedom, then by series."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def wilson(share: float, trials: float) -> Estimate:
    pull = Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * math.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    low, high = max(0.0, centre - reach), min(1.0, centre + reach)
    return Estimate(share, min(low, share), max(high, share))


@dataclass(frozen=True)
class Curve:
    """A share that follows `1 / (1 + exp(-(level + slope * x)))`, and the fit's covariance."""

    level: float
    slope: float
    level_variance: float
    covariance: float
    slope_variance: float
    lucks: int

    def break_even(self) -> Estimate | None:
        """Where a falling share passes one half, with Fieller's interval.

        None if the fall itself is in doubt, for then the interval has no ends.
        """
        if self.lucks < FEWEST_LUCKS:
            return None
        t2 = student(self.lucks - 2) ** 2
        a = self.slope**2 - t2 * self.slope_variance
        b = self.level * self.slope - t2 * self.covariance
        c = self.level**2 - t2 * self.level_variance
        if self.slope >= 0 or a <= 0:
            return None
        reach = math.sqrt(max(0.0, b * b - a * c))
        return Estimate(-self.level / self.slope, (-b - reach) / a, (-b + reach) / a)


def fit_curve(points: Sequence[tuple[float, Ratio]]) -> Curve | None:
    """Logistic regression of shares on x, with errors taken from the scatter between lucks.

    Each x is given one more luck, half won and half lost, which keeps a clean sweep finite.
    """
    padded = [(x, _padded(ratio), ratio.bottom / ratio.lucks) for x, ratio in points if ratio.lucks]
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
            sandwich = [
                sum(rows[i][j] * noise[j + k] * rows[n][k] for j in (0, 1) for k in (0, 1))
                for i, n in ((0, 0), (0, 1), (1, 1))
            ]
            lucks, rough = sum(ratio.lucks for _, ratio in points), _roughness(padded, level, slope)
            sandwich = [variance * rough for variance in sandwich]
            return Curve(level, slope, sandwich[0], sandwich[1], sandwich[2], lucks)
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
    size = max(2, round(ratio.bottom / ratio.lucks / 2) * 2)
    return ratio + Ratio.of([size // 2], [size])
