"""Studies of many steps, in which each step depends on the results of the last.

A plan is a generator. It yields the tasks of one step, and goes on once they have been played.
After Ctrl-C its last tasks are given what was played of them, and it goes no further.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, zip_longest

from bogey.lab.trials.stats import Sums
from bogey.lab.trials.workers import Trial, WorkerPool

Task = tuple[Trial, Callable[[Sums], None]]
"""Battles to play, and what to do with their sums."""

Plan = Iterator[list[Task]]


def together(plans: Iterable[Plan]) -> Plan:
    """The plans in step with each other, which keeps every worker busy."""
    idle: list[Task] = []
    for steps in zip_longest(*plans, fillvalue=idle):
        yield list(chain.from_iterable(steps))


def carry_out(plan: Plan, pool: WorkerPool) -> None:
    try:
        while not pool.interrupted and (tasks := next(plan, None)) is not None:
            played = pool.run([trial for trial, _ in tasks])
            for (_, record), sums in zip(tasks, played, strict=True):
                record(sums)
    except KeyboardInterrupt:
        pool.interrupted = True
