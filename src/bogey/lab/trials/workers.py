"""Playing battles in this process, on a pool of processes, or on a Dask cluster.

A trial is cut into batches, whose sums are added in order as they come back. So memory stays flat,
the figures never depend on the workers, and an interrupted run is a whole run of fewer battles.
"""

import json
import os
import secrets
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, redirect_stdout
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any, Final

from bogey.formats.plugins import load_plugins
from bogey.lab import guest_code
from bogey.lab.trials.stats import Sums
from bogey.referee.codec import decode, encode
from bogey.referee.rulebook import RULES_VERSION
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal

BATCH_SECONDS: Final = 0.15
BATCHES_A_WORKER: Final = 4
MOST_LOSSES: Final = 4
"""A batch that has been in flight when this many workers died is taken to be the killer."""

MOST_WORKERS: Final = 256
_MOST_ON_WINDOWS: Final = 61
_TICK: Final = 1e-4
"""No batch is taken to have been quicker than this."""

Play = Callable[[Any, range], Sums]


@dataclass(frozen=True)
class Trial:
    """Work for the lab: `play(brief, seeds)` gives the sums for any part of its numbered seeds.

    `play` is a module's function and `brief` is sent as JSON, so a trial can cross to any worker.
    Each seed is `battles` battles.
    """

    play: Play
    brief: Record
    seeds: range
    battles: int

    @cached_property
    def sent(self) -> str:
        """The brief, and all that a worker must agree on in order to play it."""
        brief = json.dumps(encode(self.brief))
        return json.dumps([RULES_VERSION, guest_code.digests(brief), brief])


@dataclass
class _Batch:
    place: int
    trial: Trial
    seeds: range
    future: "Future[tuple[Sums, float]] | None" = None


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerPool(AbstractContextManager["WorkerPool"]):
    """The processes that play a study's battles. Use it in a `with` block.

    One worker plays in this process. `scheduler` is the address of a Dask cluster. `progress` is
    told of each further number of battles. After Ctrl-C, `interrupted` is set and play stops.
    """

    def __init__(
        self, workers: int = 1, scheduler: str = "", progress: Callable[[int], None] | None = None
    ) -> None:
        if not 1 <= workers <= MOST_WORKERS:
            raise Illegal(f"workers: {workers} will not do; give 1 to {MOST_WORKERS}")
        guest_code.reload_changed()
        self.workers = min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers
        self._run_id = secrets.token_hex()
        self.scheduler = scheduler
        self.progress = progress
        self.interrupted = False
        self._executor: Executor | None = None
        self._battle_seconds = BATCH_SECONDS

    def __exit__(self, *_: object) -> None:
        self._stop()

    def run(self, trials: Sequence[Trial]) -> list[Sums]:
        """Each trial's sums: all of it, or as far as it had got when it was interrupted."""
        totals = [Sums() for _ in trials]
        if self.interrupted:
            return totals
        try:
            for batch, (sums, seconds) in self._results(self._batches(trials)):
                totals[batch.place] += sums
                battles = len(batch.seeds) * batch.trial.battles
                self._battle_seconds = max(seconds, _TICK) / battles
                if self.progress is not None:
                    self.progress(battles)
        except KeyboardInterrupt:
            self.interrupted = True
        return totals

    def _batches(self, trials: Sequence[Trial]) -> Iterator[_Batch]:
        """Trials take turns, so that all have got somewhere if the run is cut short."""
        waiting = deque((place, trial.seeds) for place, trial in enumerate(trials) if trial.seeds)
        while waiting:
            place, seeds = waiting.popleft()
            trial = trials[place]
            size = max(1, int(BATCH_SECONDS / self._battle_seconds / trial.battles))
            yield _Batch(place, trial, seeds[:size])
            if seeds[size:]:
                waiting.append((place, seeds[size:]))

    def _results(self, batches: Iterator[_Batch]) -> Iterator[tuple[_Batch, tuple[Sums, float]]]:
        if self.workers == 1 and not self.scheduler:
            for batch in batches:
                yield batch, _play(batch.trial.play, batch.trial.brief, batch.seeds)
            return
        pending: deque[_Batch] = deque()
        for batch in batches:
            pending.append(batch)
            if len(pending) >= self.workers * BATCHES_A_WORKER:
                yield self._oldest_result(pending)
        while pending:
            yield self._oldest_result(pending)

    def _oldest_result(self, pending: deque[_Batch]) -> tuple[_Batch, tuple[Sums, float]]:
        """Wait for the oldest batch. If a worker dies, all in flight go to a new pool."""
        oldest = pending[0]
        for _ in range(MOST_LOSSES):
            try:
                for batch in pending:
                    if batch.future is None:
                        work = (batch.trial.play, batch.trial.sent, batch.seeds, self._run_id)
                        batch.future = self._started().submit(_play_sent, *work)
                assert oldest.future is not None
                result = oldest.future.result()
                return pending.popleft(), result
            except BrokenExecutor:
                self._stop()
                for batch in pending:
                    batch.future = None
        cure = "check that no bot ends its process or runs out of memory, or try one worker"
        raise Illegal(f"the workers keep dying; {cure}")

    def _started(self) -> Executor:
        if self._executor is None and self.scheduler:
            from bogey.lab.trials.cluster import Cluster

            self._executor = cluster = Cluster(self.scheduler)
            self.workers = cluster.threads
        elif self._executor is None:
            from bogey.concurrency.process_pool import ProcessPool

            self._executor = ProcessPool(self.workers)
        return self._executor

    def _stop(self) -> None:
        executor, self._executor = self._executor, None
        if executor is not None:
            executor.shutdown()


def _play(play: Play, brief: Record, seeds: range) -> tuple[Sums, float]:
    """The sums, and the seconds that they took."""
    started = time.perf_counter()
    with redirect_stdout(sys.stderr):  # A bot's prints must not spoil the results.
        sums = play(brief, seeds)
    return sums, time.perf_counter() - started


def _play_sent(play: Play, sent: str, seeds: range, run_id: str) -> tuple[Sums, float]:
    return _play(play, _received(sent, run_id), seeds)


@lru_cache(maxsize=128)
def _received(sent: str, run_id: str) -> Record:
    """A brief is read once for each run, since a guest may have been edited between two."""
    rules_version, guests, brief = json.loads(sent)
    if rules_version != RULES_VERSION:
        raise Illegal("a worker plays other rules; install the same Bogey on every machine")
    load_plugins()
    with redirect_stdout(sys.stderr):
        guest_code.adopt(guests)
    stored = json.loads(brief)
    for kind in stored["types"]:
        if kind.startswith("bogey.lab."):  # Only a class that is imported can be decoded.
            import_module(kind.rpartition(".")[0])
    return decode(stored, Record)
