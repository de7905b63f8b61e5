"""What terrain costs the engine, for each ship-turn, with the default bot on both sides."""

import time
from collections.abc import Iterator

from benchmarks.battles import SYSTEMS, battle
from benchmarks.engine import DRAWS, ROUNDS, bare
from benchmarks.figures import Figure, Options, Target
from bogey.referee.scenario import Scenario
from bogey.rules.terrain.scatter import scattered

MOST_COST = {"6 v 6": 1.5, "100 v 100": 2.0}
PIECES = 50
CASES = {"50 pieces": (PIECES, 0.0), "50 drifting": (PIECES, 1.0), "1,000 pieces": (1000, 0.0)}
"""How many pieces there are, and how fast they all drift."""


def strewn(scenario: Scenario, count: int, drift: float, draw: int) -> Scenario:
    assert scenario.table is not None
    pieces = scattered(scenario.table, count, 2, f"benchmark {draw}", [])
    drifting = [each.replace(speed=drift, course=n % 12 + 1) for n, each in enumerate(pieces)]
    return scenario.replace(terrain=tuple(drifting))


def cost(scenarios: list[Scenario], battles: int) -> float:
    """Seconds a ship-turn."""
    started = time.process_time()
    played = sum(bare(scenario, battles) for scenario in scenarios)
    return (time.process_time() - started) / played


def figures(options: Options) -> Iterator[Figure]:
    for size, most in MOST_COST.items():
        draws, battles = DRAWS[size]
        for name in SYSTEMS:
            empty = [battle(size, name, draw) for draw in range(draws)]
            works = {"": empty} | {
                case: [strewn(each, *terrain, draw) for draw, each in enumerate(empty)]
                for case, terrain in CASES.items()
            }
            rounds = [
                {case: cost(scenarios, max(1, battles // 2)) for case, scenarios in works.items()}
                for _ in range(ROUNDS * options.effort)
            ]
            best = {case: min(each[case] for each in rounds) for case in works}
            for case, (count, _) in CASES.items():
                target = Target("at most", most) if count == PIECES else None
                yield Figure(f"{size}, {case}", name, best[case] / best[""], "x", target)
