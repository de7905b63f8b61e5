"""The engine's ship-turns a second on a 6 v 6: `python -m benchmarks.engine [YARDSTICK.py]`.

Each figure is of CPU time, on one core, with the default bot on both sides. "As a playtest" adds
the lab's statistics. A yardstick is a script with a function `ship_turns_per_second()`; it is run
between the engine's rounds, and the ratio to it holds from one machine to another.
"""

import argparse
import runpy
import time
from collections.abc import Callable
from functools import partial

from bogey.formats.scenarios import load_scenario
from bogey.lab.matchups import Matchup
from bogey.lab.playtest import playtest
from bogey.referee import sequence
from bogey.referee.scenario import Scenario

LINES = {
    "suites": "line-suites",
    "locks": "line-locks",
    "classic": "line-locks",
    "open": "line-locks",
}
ROUNDS = 3


def bare(scenario: Scenario, battles: int) -> int:
    matchup = Matchup(scenario, ["default"] * len(scenario.sides))
    return sum(matchup.fight(f"benchmark/{n + 1}").ship_turns for n in range(battles))


def watched(scenario: Scenario, battles: int) -> int:
    return playtest(scenario, battles, "benchmark").ship_turns


def rate(work: Callable[[], int]) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", nargs="?")
    parser.add_argument("--battles", type=int, default=200, help="in each round")
    asked = parser.parse_args()
    works: dict[str, Callable[[], float]] = {}
    for sensors, name in LINES.items():
        scenario = load_scenario(name).varied(sensors=sensors)
        works[sensors] = partial(rate, partial(bare, scenario, asked.battles))
        works[f"{sensors}, as a playtest"] = partial(
            rate, partial(watched, scenario, asked.battles)
        )
    if asked.yardstick:
        works["yardstick"] = runpy.run_path(asked.yardstick)["ship_turns_per_second"]
    rounds = [{name: work() for name, work in works.items()} for _ in range(ROUNDS)]
    best = {name: max(each[name] for each in rounds) for name in works}
    core = "interpreted" if sequence.__file__.endswith(".py") else "compiled"
    print(f"Ship-turns a second, {core}; the best of {ROUNDS} rounds")
    for name, speed in best.items():
        ratio = f"  {speed / best['yardstick']:.2f} x yardstick" if asked.yardstick else ""
        print(f"{name:<24}{speed:>9,.0f}{ratio}")


if __name__ == "__main__":
    main()
