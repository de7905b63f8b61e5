"""How `bogey playtest` scales: `python -m benchmarks.workers [speed|memory]`. Not for Windows."""

import argparse
import os
import subprocess
import sys
import time


def playtest(scenario: str, battles: int, workers: int) -> tuple[float, float]:
    """The command's seconds, start-up included, and the megabytes of its largest process."""
    options = ["--battles", str(battles), "--workers", str(workers), "--seed", "workers", "--json"]
    started = time.perf_counter()
    command = [sys.executable, "-m", "bogey", "playtest", scenario, *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the playtest failed")
    megabytes = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return time.perf_counter() - started, megabytes


def speed(battles: int) -> None:
    one, two = (playtest("line-suites", battles, workers)[0] for workers in (1, 2))
    print(f"{battles:,} battles: {one:.1f} s on one worker, {two:.1f} s on two; {one / two:.2f}x")


def memory(battles: int) -> None:
    for count in (battles, battles * 10):
        print(f"{count:,} battles on two workers: {playtest('first-suites', count, 2)[1]:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=("speed", "memory"))
    parser.add_argument("--battles", type=int, default=10_000)
    asked = parser.parse_args()
    for measure in (speed, memory):
        if asked.what in (None, measure.__name__):
            measure(asked.battles)


if __name__ == "__main__":
    main()
