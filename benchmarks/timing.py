"""Timing a call or a command by the wall clock, or in CPU time."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from resource import struct_rusage
from tempfile import TemporaryDirectory
from typing import NamedTuple

_MOST_RUNS = 9
_PATIENCE_MS = 400


class Spent(NamedTuple):
    """`megabytes` are those of the largest process, at its peak."""

    ms: float
    megabytes: float
    cpu_ms: float


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder. Set TMPDIR to choose the disk."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


def once_ms(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def cpu_ms(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def median_ms(work: Callable[[], object], effort: int = 1) -> float:
    """Quick work is done several times, and slow work once."""
    times: list[float] = []
    while len(times) < _MOST_RUNS * effort and sum(times) < _PATIENCE_MS * effort:
        times.append(once_ms(work))
    return statistics.median(times)


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def peak_megabytes(used: struct_rusage) -> float:
    return used.ru_maxrss * 1024 / 1e6


@cache
def _bytecode() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


def bogey(*arguments: object) -> Spent:
    """Run the command. Its bytecode is cached from its second run on, as an install's is."""
    caching = {"PYTHONPYCACHEPREFIX": _bytecode().name, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "bogey", *map(str, arguments)]
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=os.environ | caching, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        assert process.stderr is not None
        complaint = process.stderr.read()
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}\n{complaint.decode()}")
    seconds, cpu_seconds = time.perf_counter() - started, used.ru_utime + used.ru_stime
    return Spent(1000 * seconds, peak_megabytes(used), 1000 * cpu_seconds)


def command_ms(*arguments: object, effort: int = 1) -> float:
    """For a command that can be run again and again."""
    bogey(*arguments)
    return median_ms(lambda: bogey(*arguments), effort)
