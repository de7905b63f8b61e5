"""The exact odds of EW dice, read as the umpire reads its rolls."""

from fractions import Fraction
from itertools import pairwise

from bogey.rules.spreads import MOST_DICE, first_chances, spread
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.system import Suites


def ew_steps(dice: int, system: Suites) -> list[tuple[int, Fraction]]:
    """The fewest hits for each step of effect, from none up, and its chance (S17, S19-S21)."""
    steps = sorted({0, *system.rulings.series("hit_steps")})
    if steps[-1] <= 2 * MOST_DICE:
        chances = first_chances([(max(0, dice), EW_DIE)], steps[-1])
    else:  # A house rule that no throw will meet must not cost a million terms.
        chances = spread(max(0, dice), EW_DIE).chances
    found = [(least, sum(chances[least:more], Fraction(0))) for least, more in pairwise(steps)]
    return [*found, (steps[-1], 1 - sum((chance for _, chance in found), Fraction(0)))]
