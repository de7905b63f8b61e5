"""Whether one doctrine is best everywhere: the named ones and a searched one, all against all."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from bogey.bots.bot import DEFAULT_BOT
from bogey.lab.tactics.heats import Heat, Mix, Pairing
from bogey.lab.tactics.search import NAMED
from bogey.lab.tactics.study import best_tactics
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.openings import Openings
from bogey.referee.scenario import Scenario
from proofs.studies.figures import Doctrines
from proofs.studies.round_robin import round_robin

SEARCHED: Final = "searched"
SEARCHING: Final = 4000
PAIR: Final = 120
"""Battles for each pair of doctrines in each scenario."""


def doctrines(pool: WorkerPool, spread: Sequence[Scenario], seed: str, effort: float) -> Doctrines:
    """What the search finds is entered only if it is none of the named doctrines."""
    found = best_tactics(spread, int(SEARCHING * effort), seed, pool)
    entrants: dict[str, Mix] = {name: {name: 1.0} for name in (DEFAULT_BOT, *NAMED)}
    if new := [mix for mix in found.mixes if mix not in entrants.values()]:
        entrants[SEARCHED] = new[0]

    def heat(scenario: Scenario, first: str, second: str) -> Heat:
        pairing = Pairing([entrants[first], entrants[second]])
        return Heat(Openings([scenario], 2), f"{seed}/{scenario.name}/{first}/{second}", [pairing])

    tables = {
        each.name: round_robin(pool, list(entrants), partial(heat, each), int(PAIR * effort))
        for each in spread
    }
    return Doctrines(tables, entrants.get(SEARCHED, {}), found.still_to_gain)
