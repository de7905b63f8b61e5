"""Pencil-and-paper price formulas, each with one number to fit, tried against measured prices."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from bogey.lab.prices.inquiry import Inquiry
from bogey.lab.prices.questions import Question
from bogey.lab.trials.stats import Estimate

SHAPES: Final[dict[str, Callable[[Question], float]]] = {
    "{} x the suite's mass": lambda it: it.bill.mass,
    "{} x the class": lambda it: it.system.level,
    "{}% of the ship's mass": lambda it: it.ship_mass / 100,
    "{}% of the ship's mass for each class": lambda it: it.ship_mass * it.system.level / 100,
    "{}% of the ship's mass x (class + 1)": lambda it: it.ship_mass * (it.system.level + 1) / 100,
    "{}% of the ship's mass x (class + 3)": lambda it: it.ship_mass * (it.system.level + 3) / 100,
}
FEWEST_PRICES: Final = 3


@dataclass(frozen=True)
class Formula:
    """`inside` of `of` measured intervals hold the formula's price.

    `misfit` is its typical error in standard errors: about 1 for a formula that is right.
    """

    words: str
    misfit: float
    inside: int
    of: int

    def fits(self) -> bool:
        """Whether it passes a chi-squared test at 5%, by Wilson and Hilferty's approximation."""
        freedom = self.of - 1
        wobble = 2 / (9 * freedom)
        return self.misfit**2 * self.of <= freedom * (1 - wobble + 1.645 * math.sqrt(wobble)) ** 3


def formulas(inquiries: Sequence[Inquiry]) -> list[Formula]:
    """The list price and then each shape, best first; none if too few prices were found."""
    suites = [it for it in inquiries if it.question.of_suite and it.question.bill.mass]
    prices = [(it.question, fair) for it in suites if (fair := it.fair_points())]
    if len(prices) < FEWEST_PRICES:
        return []
    fitted = []
    for words, shape in SHAPES.items():
        sized = [(shape(question), fair) for question, fair in prices]
        top = sum(size / fair.error() ** 2 * fair.value for size, fair in sized)
        bottom = sum(size / fair.error() ** 2 * size for size, fair in sized)
        rate = round(top / bottom)
        fitted.append(_judged(words.format(rate), [(rate * size, fair) for size, fair in sized]))
    listed = _judged("the list price", [(question.bill.points, fair) for question, fair in prices])
    return [listed, *sorted(fitted, key=lambda formula: formula.misfit)]


def _judged(words: str, pairs: list[tuple[float, Estimate]]) -> Formula:
    """Each pair is the formula's price and the measured one."""
    squares = sum(((points - fair.value) / fair.error()) ** 2 for points, fair in pairs)
    inside = sum(fair.holds(points) for points, fair in pairs)
    return Formula(words, math.sqrt(squares / len(pairs)), inside, len(pairs))
