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
from bogey.rules.pricing import LIST_PRICES
from proofs.studies.figures import Market, Prices, Scores, Tariff
from proofs.studies.musters import CLASSES, Choice, Muster, all_musters, all_round
from proofs.studies.round_robin import round_robin, scores_of
from proofs.studies.tariffs import evenest

POSTED: Final = Tariff(int(LIST_PRICES.rulings.number("suite_points_per_mass")))
FIRST_GUESS: Final = Tariff(0, (20, 40, 60, 80))

SEARCHING: Final = 2500
"""Battles for each class's tactics."""
# Battles for each pair of classes in each muster.
TRYING: Final = 80
CHECKING: Final = 260
SIX_ARCS: Final = 50


def prices(pool: WorkerPool, seed: str, effort: float) -> Prices:
    """The list that is proposed is played last, on seeds that had no part in choosing it."""
    musters = all_musters(seed)
    guessed = [muster.at(FIRST_GUESS) for muster in musters]
    searches = {
        name: Search(
            Choice(guessed, bought, list(CLASSES.values())),
            [Game()],
            f"{seed}/{name}",
            Budget(int(SEARCHING * effort)),
        )
        for name, bought in CLASSES.items()
    }
    carry_out(together(it.run(it.budget.spare) for it in searches.values()), pool)
    tactics = {name: search.games[0].mixes[0] for name, search in searches.items()}
    unclaimed = sum((search.unclaimed[0][0] for search in searches.values()), Ratio())

    def market(stage: str, tariff: Tariff, battles: int, six_arcs: int = 0) -> Market:
        priced = _Musters([muster.at(tariff) for muster in musters], tactics, f"{seed}/{stage}")
        arcs = priced.six_arcs(pool, int(six_arcs * effort)) if six_arcs else {}
        return Market(tariff, priced.round_robins(pool, int(battles * effort)), arcs)

    tried = [market("posted", POSTED, TRYING, SIX_ARCS), market("guess", FIRST_GUESS, TRYING)]
    tried.append(market("fitted", evenest(musters, tried), TRYING))
    proposed = market("check", evenest(musters, tried), CHECKING, SIX_ARCS)
    return Prices(tried[0], proposed, tactics, unclaimed.gap())


class _Musters:
    """The musters at one price list, with each class playing its own `tactics`."""

    def __init__(self, musters: Sequence[Muster], tactics: dict[str, Mix], seed: str) -> None:
        self.musters = musters
        self.tactics = tactics
        self.seed = seed

    def round_robins(self, pool: WorkerPool, battles: int) -> dict[str, Scores]:
        return {
            muster.name: round_robin(pool, list(CLASSES), partial(self._heat, muster), battles)
            for muster in self.musters
        }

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
