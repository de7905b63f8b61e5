"""The whole engine, with the same bot on both sides: `default`, unless another is named.

A yardstick is run between the engine's rounds, so the ratio to it holds from one machine to the
next. "As a playtest" adds the lab's statistics.
"""

import runpy
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.battles import SIZES, SYSTEMS, battle
from benchmarks.figures import Figure, Options, Target
from bogey.lab.playtests.study import playtest
from bogey.lab.trials.matchups import Matchup
from bogey.referee.scenario import Scenario

ROUNDS = 3
DRAWS = {"duel": (10, 50), "6 v 6": (10, 40), "100 v 100": (3, 2), "1,000 ships": (1, 1)}
"""How many pairs of fleets are drawn at each size, and how often each fights in a round."""
SMALL = {"6 v 6 with charger": 4, "6 v 6": 2}
"""The battles that are compared with the yardstick, and how many times its speed each aims at."""


def bare(scenario: Scenario, battles: int, bot: str = "default") -> int:
    matchup = Matchup(scenario, [bot] * len(scenario.sides))
    return sum(matchup.fight(f"benchmark/{n + 1}").ship_turns for n in range(battles))


def watched(scenario: Scenario, battles: int) -> int:
    return playtest(scenario, battles, "benchmark").ship_turns


def rate(fight: Callable[[Scenario, int], int], size: str, sensors: str) -> float:
    """Ship-turns a second."""
    draws, battles = DRAWS[size]
    scenarios = [battle(size, sensors, draw) for draw in range(draws)]
    started = time.process_time()
    played = sum(fight(scenario, battles) for scenario in scenarios)
    return played / (time.process_time() - started)


def figures(options: Options) -> Iterator[Figure]:
    systems = (*SYSTEMS, "classic", "open")
    works = {(size, name): partial(rate, bare, size, name) for name in systems for size in SIZES}
    for name in systems:
        works["6 v 6 as a playtest", name] = partial(rate, watched, "6 v 6", name)
        charging = partial(bare, bot="charger")
        works["6 v 6 with charger", name] = partial(rate, charging, "6 v 6", name)
    if options.yardstick:
        works["yardstick", ""] = runpy.run_path(options.yardstick)["ship_turns_per_second"]
    rounds = [{key: work() for key, work in works.items()} for _ in range(ROUNDS * options.effort)]
    best = {key: max(each[key] for each in rounds) for key in works}
    yardstick = best.pop(("yardstick", ""), None)
    for (size, name), speed in best.items():
        yield Figure(f"Ship-turns a second, {size}", name, speed, "")
    for name in systems:
        held = name in SYSTEMS
        if yardstick:
            for size, aim in SMALL.items():
                ratio = best[size, name] / yardstick
                target = Target("at least", aim) if held else None
                yield Figure(f"{size} against the yardstick", name, ratio, "x", target)
        cost = best["6 v 6", name] / best["100 v 100", name]
        target = Target("at most", 4) if held else None
        yield Figure("A ship-turn's cost, 100 v 100 against 6 v 6", name, cost, "x", target)
