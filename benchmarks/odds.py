"""Exact beam odds against icepool's, to the same cut-off."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from importlib import import_module
from itertools import zip_longest

from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import once_ms
from bogey.lab.odds import beam_odds
from bogey.rules.spreads import CUT_OFF

RUNS = 3


def icepool_beams(dice: int) -> list[Fraction]:
    """Unscreened dice, re-rolled just deep enough that what is left out is under the cut-off."""
    icepool = import_module("icepool")
    depth = next(depth for depth in range(99) if dice * CUT_OFF < 6 ** (depth + 1))
    die = icepool.Die([0, 0, 0, 1, 1, 2 + icepool.Again], again_depth=depth)
    return list((dice @ die).probabilities())


def figures(options: Options) -> Iterator[Figure]:
    for dice in (20, 100):
        case = f"{dice} dice"
        pairs = zip_longest(beam_odds(dice).chances, icepool_beams(dice), fillvalue=Fraction(0))
        if any(abs(one - other) * CUT_OFF > 1 for one, other in pairs):
            raise SystemExit(f"the odds of {case} differ from icepool's")
        ours, theirs = (
            min(once_ms(partial(odds, dice)) for _ in range(RUNS * options.effort))
            for odds in (beam_odds, icepool_beams)
        )
        yield Figure("Bogey", case, ours, "ms")
        yield Figure("icepool", case, theirs, "ms")
        yield Figure("Beam odds against icepool", case, theirs / ours, "x", Target("at least", 10))
