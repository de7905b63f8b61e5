"""Pencil-and-paper price formulas, each with one number to fit, tried against measured prices."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from bogey.lab.prices.inquiry import Inquiry
from bogey.lab.trials.stats import Estimate


@dataclass(frozen=True)
class Measured:
    """The fair points of a suite on ships of one mass."""

    level: int
    suite_mass: float
    ship_mass: float
    list_points: float
    points: Estimate


SHAPES: Final[dict[str, Callable[[Measured], float]]] = {
    "{} x the suite's mass": lambda it: it.suite_mass,
    "{} x the class": lambda it: it.level,
    "{}% of the ship's mass": lambda it: it.ship_mass / 100,
    "{}% of the ship's mass for each class": lambda it: it.ship_mass * it.level / 100,
    "{}% of the ship's mass x (class + 1)": lambda it: it.ship_mass * (it.level + 1) / 100,
    "{}% of the ship's mass x (class + 3)": lambda it: it.ship_mass * (it.level + 3) / 100,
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
    prices = [each for inquiry in inquiries if (each := _measured(inquiry))]
    if len(prices) < FEWEST_PRICES:
        return []
    fitted = []
    for words, shape in SHAPES.items():
        weights = [shape(each) / each.points.error() ** 2 for each in prices]
        top = sum(weight * each.points.value for weight, each in zip(weights, prices, strict=True))
        bottom = sum(weight * shape(each) for weight, each in zip(weights, prices, strict=True))
        rate = round(top / bottom)
        fitted.append(_judged(words.format(rate), [rate * shape(each) for each in prices], prices))
    listed = _judged("the list price", [each.list_points for each in prices], prices)
    return [listed, *sorted(fitted, key=lambda formula: formula.misfit)]


def _measured(inquiry: Inquiry) -> Measured | None:
    question, points = inquiry.question, inquiry.fair_points()
    if points is None or not question.of_suite or not question.bill.mass:
        return None
    ship_mass = sum(ship.design.mass for ship in question.fitted) / len(question.fitted)
    return Measured(
        question.system.level, question.bill.mass, ship_mass, question.bill.points, points
    )


def _judged(words: str, asked: list[float], prices: list[Measured]) -> Formula:
    pairs = [(points, each.points) for points, each in zip(asked, prices, strict=True)]
    squares = sum(((points - fair.value) / fair.error()) ** 2 for points, fair in pairs)
    inside = sum(fair.holds(points) for points, fair in pairs)
    return Formula(words, math.sqrt(squares / len(pairs)), inside, len(pairs))
