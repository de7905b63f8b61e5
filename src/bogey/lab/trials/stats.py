"""Sums that workers can add in any order, and the 95% intervals that come from them.

The unit of evidence is one seed, on which a battle may be played twice with the sides
swapped. Such battles are not independent, so every interval is worked out from whole seeds.
"""

import math
from collections.abc import Sequence
from operator import add, mul
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

Z: Final = 1.959964


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def holds(self, truth: float) -> bool:
        return self.low <= truth <= self.high

    def error(self) -> float:
        """The standard error that the interval's width implies."""
        return (self.high - self.low) / (2 * Z)

    def differs_from(self, other: "Estimate", comparisons: int = 1) -> bool:
        """Whether two independent estimates are further apart than chance would put them.

        The more `comparisons` are made, the further chance may go in one of them (Bonferroni).
        """
        z = NormalDist().inv_cdf(1 - 0.025 / comparisons)
        return abs(self.value - other.value) > z * math.hypot(self.error(), other.error())


ZERO: Final = Estimate(0.0, 0.0, 0.0)


def average(estimates: Sequence[Estimate]) -> Estimate:
    """The mean of independent estimates, each counting alike however sure it is."""
    value = fmean(it.value for it in estimates)
    down = math.hypot(*(it.value - it.low for it in estimates)) / len(estimates)
    up = math.hypot(*(it.high - it.value for it in estimates)) / len(estimates)
    return Estimate(value, value - down, value + up)


class Ratio(NamedTuple):
    """So much out of so many, seed by seed: wins out of battles, or turns out of ships.

    It holds whole numbers only, so a total never depends on who added what, or in which order.
    """

    seeds: int = 0
    top: int = 0
    bottom: int = 0
    top_squares: int = 0
    products: int = 0
    bottom_squares: int = 0

    @classmethod
    def of(cls, tops: Sequence[int], bottoms: Sequence[int]) -> "Ratio":
        """From each seed's top and bottom. A seed with nothing to count is not one of them."""
        pairs = (tops, tops), (tops, bottoms), (bottoms, bottoms)
        products = (sum(map(mul, *pair)) for pair in pairs)
        return cls(len(bottoms) - bottoms.count(0), sum(tops), sum(bottoms), *products)

    def __add__(self, other: "Ratio") -> "Ratio":  # type: ignore[override]
        return Ratio(*map(add, self, other))

    def value(self) -> float:
        return self.top / self.bottom

    def scatter(self, about: float) -> float:
        """The sum over seeds of the squared gap between the top and `about` times the bottom."""
        squares = self.top_squares - 2 * about * self.products + about**2 * self.bottom_squares
        return max(0.0, squares)

    def mean(self) -> Estimate | None:
        """The ratio as an average, such as turns a battle; None with fewer than two seeds."""
        if self.seeds < 2:
            return None
        value = self.value()
        variance = self.scatter(value) / self.bottom**2 * self.seeds / (self.seeds - 1)
        reach = student(self.seeds - 1) * math.sqrt(variance)
        return Estimate(value, value - reach, value + reach)

    def share(self) -> Estimate | None:
        """The ratio as a proportion: Wilson's interval, on as many trials as the seeds are worth.

        Where each seed is one trial this is Wilson's own. Otherwise two seeds' worth of doubt is
        added, so that a run of identical results never passes for certainty.
        """
        if not self.seeds:
            return None
        value = self.value()
        trials = float(self.seeds)
        if self.bottom > self.seeds and 0 < value < 1:
            size = self.bottom / self.seeds
            binomial = value * (1 - value)
            observed = (self.scatter(value) / size**2 + 2 * binomial) / (self.seeds + 2)
            trials *= binomial / observed
        return wilson(value, trials)

    def gap(self) -> Estimate | None:
        """The ratio as a difference of two shares, padded with half a seed at each extreme."""
        if not self.seeds:
            return None
        value, size = self.value(), self.bottom / self.seeds
        reach = Z * math.sqrt(self.scatter(value) / size**2 + 1) / self.seeds
        return Estimate(value, max(-1.0, value - reach), min(1.0, value + reach))


class Sums(dict[str, Ratio]):
    """Ratios by name. One that was never added to is empty."""

    def __missing__(self, name: str) -> Ratio:
        return Ratio()

    def __add__(self, other: "Sums") -> "Sums":
        return Sums({name: self[name] + other[name] for name in {**self, **other}})

    def under(self, prefix: str) -> "Sums":
        """Those whose names start with `prefix`, by the rest of the name, in order."""
        names = sorted(name for name in self if name.startswith(prefix))
        return Sums({name.removeprefix(prefix): self[name] for name in names})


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
