"""The best tactics for two players who may not have the same options."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from bogey.lab.tactics.arenas import Arena
from bogey.lab.tactics.games import Game
from bogey.lab.tactics.heats import SCORE, Budget, Heat, Mix
from bogey.lab.tactics.search import Search
from bogey.lab.trials.matchups import check_battles, seed_or_new
from bogey.lab.trials.plans import Plan, carry_out
from bogey.lab.trials.stats import Estimate, Sums
from bogey.lab.trials.workers import WorkerPool
from bogey.referee.scenario import Scenario

SEARCHING: Final = 0.85


@dataclass(frozen=True)
class Tactics:
    """Each player's mix, and what one more search gained it. `score` is the first player's."""

    mixes: list[Mix]
    score: Estimate | None
    still_to_gain: list[Estimate | None]


def best_tactics(
    scenarios: Sequence[Scenario],
    battles: int,
    seed: str | None,
    pool: WorkerPool,
    *,
    banned: Sequence[Sequence[str]] = ((), ()),
    swap: bool = True,
) -> Tactics:
    """One mix for each player, to serve in all the scenarios. `banned` are each player's verbs.

    With `swap` a player takes both sides of every seed; without, the first has the first side.
    """
    check_battles(battles)
    seed, budget, sums = seed_or_new(seed), Budget(battles), Sums()
    arena, game = Arena(scenarios, 2 if swap else 1), Game(banned)
    search = Search(arena, [game], seed, budget)

    def plan() -> Plan:
        yield from search.run(battles * SEARCHING)
        yield [budget.spend(Heat(arena, f"{seed}/score", [game.pairing()]), battles, sums.update)]

    carry_out(plan(), pool)
    return Tactics(
        game.mixes, sums[f"0/{SCORE}"].share(), [each.gap() for each in search.unclaimed[0]]
    )
