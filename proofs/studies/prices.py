"""Which class of suite a side should buy: at the post's prices, and at a list that play finds."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from bogey.lab.tactics.games import Game
from bogey.lab.tactics.heats import Budget, Heat, Mix, Pairing
from bogey.lab.tactics.search import Search
from bogey.lab.trials.plans import carry_out, together
from bogey.lab.trials.stats import Ratio
from bogey.lab.trials.workers import WorkerPool
from bogey.rules.geometry import ALL_ARCS
from proofs.studies.figures import POSTED, Market, Prices, Tariff
from proofs.studies.musters import CLASSES, Choice, Muster, all_musters, all_round
from proofs.studies.round_robin import best_choice, round_robin, scores_of
from proofs.studies.tariffs import BY_CLASS, PERCENTS, against_none, mispriced, simplest_fair

TRIAL: Final = Tariff(BY_CLASS, 10)
"""Far enough from the post's list to show what a point is worth."""

SEARCHING: Final = 2500
"""Battles for each class's tactics."""
# Battles for each pair of classes in each muster.
TRYING: Final = 100
CHECKING: Final = 200
SIX_ARCS: Final = 50


def prices(pool: WorkerPool, seed: str, effort: float) -> Prices:
    """The list that is proposed is played last, on seeds that had no part in choosing it."""
    musters = all_musters(seed)
    on_trial = [muster.at(TRIAL) for muster in musters]
    searches = {
        name: Search(
            Choice(on_trial, bought, list(CLASSES.values())),
            [Game()],
            f"{seed}/{name}",
            Budget(int(SEARCHING * effort)),
        )
        for name, bought in CLASSES.items()
    }
    carry_out(together(it.run(it.budget.spare) for it in searches.values()), pool)
    tactics = {name: search.games[0].mixes[0] for name, search in searches.items()}
    unclaimed = sum((search.unclaimed[0][0] for search in searches.values()), Ratio())

    posted = _Musters(musters, POSTED, tactics, f"{seed}/posted")
    trial = _Musters(musters, TRIAL, tactics, f"{seed}/trial")
    markets = [
        posted.market(pool, int(CHECKING * effort)),
        trial.market(pool, int(TRYING * effort)),
    ]
    for stage, percents in zip(("list", "list by hull"), PERCENTS, strict=True):
        tariff = simplest_fair(musters, markets, percents)
        proposed = _Musters(musters, tariff, tactics, f"{seed}/{stage}")
        markets.append(proposed.market(pool, int(CHECKING * effort)))
        if not mispriced(against_none(markets[-1])):
            break
    six_arcs = posted.six_arcs(pool, int(SIX_ARCS * effort))
    return Prices(markets[0], markets[-1], six_arcs, unclaimed.gap())


class _Musters:
    """The musters at one price list, with each class playing its own `tactics`."""

    def __init__(
        self, musters: Sequence[Muster], tariff: Tariff, tactics: dict[str, Mix], seed: str
    ) -> None:
        self.musters = [muster.at(tariff) for muster in musters]
        self.tariff = tariff
        self.tactics = tactics
        self.seed = seed

    def market(self, pool: WorkerPool, battles: int) -> Market:
        tables = {
            muster.name: round_robin(pool, list(CLASSES), partial(self._heat, muster), battles)
            for muster in self.musters
        }
        return Market(self.tariff, tables, {name: best_choice(it) for name, it in tables.items()})

    def six_arcs(self, pool: WorkerPool, battles: int) -> dict[str, Ratio]:
        narrow = {name: it for name, it in CLASSES.items() if it and it.arcs != ALL_ARCS}
        scores = {}
        for name, it in narrow.items():
            pairings = [Pairing([self.tactics[name]] * 2)]
            heats = [
                Heat(
                    Choice([each], all_round(it), [it]), f"{self.seed}/{each.name}/{name}", pairings
                )
                for each in self.musters
            ]
            scores[name] = sum(scores_of(pool, heats, battles), Ratio())
        return scores

    def _heat(self, muster: Muster, first: str, second: str) -> Heat:
        arena = Choice([muster], CLASSES[first], [CLASSES[second]])
        pairing = Pairing([self.tactics[first], self.tactics[second]])
        return Heat(arena, f"{self.seed}/{muster.name}/{first}/{second}", [pairing])
