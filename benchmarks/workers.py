"""How `bogey playtest` scales with workers, and whether its memory grows with the battles."""

from collections.abc import Iterator

from benchmarks.figures import Figure, Options, Target
from benchmarks.timing import Spent, bogey

BATTLES = 2000


def playtest(scenario: str, battles: int, workers: int) -> Spent:
    options = ["--battles", battles, "--workers", workers, "--seed", "workers", "--json"]
    return bogey("playtest", scenario, *options)


def figures(options: Options) -> Iterator[Figure]:
    battles = BATTLES * options.effort
    playtest("first-suites", 100, 2)  # To cache its bytecode.
    one, two = (playtest("line-suites", 3 * battles, workers).ms for workers in (1, 2))
    for case, ms in (("one worker", one), ("two workers", two)):
        yield Figure(f"{3 * battles:,} battles of 6 v 6", case, ms / 1000, "s")
    yield Figure("A playtest's speed-up", "two workers", one / two, "x", Target("at least", 1.8))
    for count in (battles, 10 * battles):
        peak = playtest("first-suites", count, 2).megabytes
        yield Figure(f"Peak memory in {count:,} small battles", "two workers", peak, "MB")
