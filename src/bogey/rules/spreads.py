"""Exact distributions of dice totals, as fractions, with re-rolls unlimited.

A die that re-rolls for ever has a generating function that is a ratio of two small polynomials.
Its nth power obeys a short recurrence, so each further total costs a few integer operations
however many dice are thrown.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count, repeat, zip_longest
from typing import Final

from bogey.rules.scoring import DieTable

MOST_DICE: Final = 1000
FACES: Final = range(1, 7)
SIXTH: Final = Fraction(1, 6)
CUT_OFF: Final = 10**9
"""A spread lists totals until less than one chance in this many is left."""

Polynomial = list[int]


class Spread:
    """The chance of each total from 0 up, the `tail` beyond the last listed, and the `mean`."""

    def __init__(self, chances: list[Fraction], tail: Fraction, mean: Fraction) -> None:
        self.chances = chances
        self.tail = tail
        self.mean = mean

    def at_least(self, total: int) -> Fraction:
        """The chance of `total` or more, for any total up to the first of the tail."""
        return 1 - sum(self.chances[:total], Fraction(0))


def die_mean(table: DieTable) -> Fraction:
    """What one die scores on average, with its re-rolls."""
    return Fraction(table.thirtieths, 30)


def spread(dice: int, table: DieTable) -> Spread:
    """The total of `scoring.throw(cup, dice, table)`."""
    chances = []
    scale = left = 36**dice
    for weight in _weights(dice, table):
        chances.append(Fraction(weight, scale))
        left -= weight
        if left * CUT_OFF < scale:
            break
        scale *= 6
        left *= 6
    return Spread(chances, Fraction(left, scale), dice * die_mean(table))


def compounded(hits: Spread, table: DieTable) -> Spread:
    """The total of one die for each hit."""
    chances: list[Fraction] = []
    for dice, chance in enumerate(hits.chances):
        totals = spread(dice, table).chances if chance else []
        chances += [Fraction(0)] * (len(totals) - len(chances))
        for total, share in enumerate(totals):
            chances[total] += chance * share
    return Spread(chances, 1 - sum(chances, Fraction(0)), hits.mean * die_mean(table))


def first_chances(throws: list[tuple[int, DieTable]], totals: int) -> list[Fraction]:
    """The chances of 0 up to `totals`, when several numbers of dice and tables are added up."""
    weights = [1] + [0] * (totals - 1)
    for dice, table in throws:
        these = [weight for _, weight in zip(range(totals), _weights(dice, table), strict=False)]
        weights = _times(weights, these)[:totals]
    scale = 36 ** sum(dice for dice, _ in throws)
    return [Fraction(weight, scale * 6**total) for total, weight in enumerate(weights)]


def per_cent(chance: Fraction) -> str:
    """A chance to the nearest 1%, which is never rounded to never or always."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return "over 99%" if rounded else "under 1%"
    return f"{rounded}%"


def _weights(dice: int, table: DieTable) -> Iterator[int]:
    """For each total k in turn, its chance times `36**dice * 6**k`, which is a whole number.

    These are the coefficients of H = (top / bottom) ** dice, and differentiating gives
    H' * top * bottom = H * dice * (top' * bottom - top * bottom').
    """
    top, bottom = _generating_function(table)
    least = next(score for score, weight in enumerate(top) if weight)
    top = top[least:]
    yield from repeat(0, least * dice)
    left = _times(top, bottom)
    right = _plus(_times(_slope(top), bottom), _times([-1], _times(top, _slope(bottom))))
    terms = [(back, left[back], dice * right[back - 1]) for back in range(1, len(left))]
    weights = [top[0] ** dice]
    for total in count(1):
        yield weights[-1]
        weight = 0
        for back, on_left, on_right in terms[:total]:
            weight += (on_right - on_left * (total - back)) * weights[-back]
        weights.append(weight // (left[0] * total))


def _generating_function(table: DieTable) -> tuple[Polynomial, Polynomial]:
    """36 times one die's function, as top and bottom, in a variable scaled to keep them whole."""
    if table.reroll is None or not any(table.reroll.scores):
        return _times([6], _faces(table.scores)), [1]
    again = table.reroll.scores
    bottom = [1] + [0] * (again[5] - 1) + [-(6 ** (again[5] - 1))]
    stops = _times([6], _times(_faces(table.scores[:5]), bottom))
    goes_on = _times(_faces(table.scores[5:]), _faces(again[:5]))
    return _plus(stops, goes_on), bottom


def _faces(scores: list[int]) -> Polynomial:
    return [scores.count(score) * 6**score for score in range(max(scores) + 1)]


def _slope(terms: Polynomial) -> Polynomial:
    return [power * term for power, term in enumerate(terms)][1:] or [0]


def _plus(one: Polynomial, other: Polynomial) -> Polynomial:
    return [term + other_term for term, other_term in zip_longest(one, other, fillvalue=0)]


def _times(one: Polynomial, other: Polynomial) -> Polynomial:
    product = [0] * (len(one) + len(other) - 1)
    for power, term in enumerate(one):
        for other_power, other_term in enumerate(other):
            product[power + other_power] += term * other_term
    return product
