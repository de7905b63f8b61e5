"""The exact odds of EW dice, read as the umpire reads its rolls."""

from fractions import Fraction
from itertools import pairwise

from bogey.rules.spreads import MOST_DICE, first_chances, spread
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.state import Effect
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


def effect_odds(system: Suites, verb: str, allocations: list[int]) -> list[tuple[Effect, Fraction]]:
    """What one side's allocations of so many dice each may do to a ship, from nothing up (S22)."""
    if not allocations:
        return [(Effect(0, verb, 0), Fraction(1))]
    pooled = system.rulings.word("stacking") == "pool"
    throws = [ew_steps(dice, system) for dice in ([sum(allocations)] if pooled else allocations)]
    effects, below = [], Fraction(0)
    for step, (hits, _) in enumerate(throws[0]):
        at_most = Fraction(1)
        for steps in throws:
            at_most *= sum([chance for _, chance in steps[: step + 1]], Fraction(0))
        effect = Effect(0, verb, 0)
        effect.add(hits, system)
        effects.append((effect, at_most - below))
        below = at_most
    return effects
