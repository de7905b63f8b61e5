"""Exact beam odds against icepool's, to the same cut-off: `python -m benchmarks.odds`."""

import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from importlib import import_module

from bogey.lab.odds import beam_odds
from bogey.lab.spreads import CUT_OFF

REPEATS = 5


def icepool_beams(dice: int) -> list[Fraction]:
    """Unscreened dice, re-rolled just deep enough that what is left out is under the cut-off."""
    icepool = import_module("icepool")
    depth = next(depth for depth in range(99) if dice * CUT_OFF < 6 ** (depth + 1))
    die = icepool.Die([0, 0, 0, 1, 1, 2 + icepool.Again], again_depth=depth)
    return list((dice @ die).probabilities())


def least_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def main() -> None:
    print("Dice  Bogey, ms  icepool, ms  Times as fast")
    for dice in (20, 100):
        ours = least_seconds(partial(beam_odds, dice))
        theirs = least_seconds(partial(icepool_beams, dice))
        print(f"{dice:>4}  {ours * 1000:>9.2f}  {theirs * 1000:>11.1f}  {theirs / ours:>13.0f}")


if __name__ == "__main__":
    main()
