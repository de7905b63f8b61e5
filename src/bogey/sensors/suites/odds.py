"""The exact odds of EW dice, read from the tables that the umpire rolls on."""

from fractions import Fraction
from itertools import pairwise

from bogey.rules.spreads import MOST_DICE, first_chances, spread
from bogey.sensors.suites.tables import EW_DIE, SuiteTables


def ew_steps(dice: int, tables: SuiteTables) -> list[tuple[int, Fraction]]:
    """S17, S19-S21: the fewest hits for each step of effect, from none up, and its chance."""
    steps = sorted({0, *tables.hit_steps})
    if steps[-1] <= 2 * MOST_DICE:
        chances = first_chances([(max(0, dice), EW_DIE)], steps[-1])
    else:  # A house rule that no throw will meet must not cost a million terms.
        chances = spread(max(0, dice), EW_DIE).chances
    found = [(least, sum(chances[least:more], Fraction(0))) for least, more in pairwise(steps)]
    return [*found, (steps[-1], 1 - sum((chance for _, chance in found), Fraction(0)))]
