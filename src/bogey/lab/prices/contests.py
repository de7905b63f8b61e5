"""Choosing a side's doctrine: the candidates play the same seeds, and losers drop out."""

from collections.abc import Sequence
from itertools import permutations
from math import inf
from operator import sub
from typing import Final

from bogey.lab.prices.duels import LEGS, Duel
from bogey.lab.trials.stats import Ratio, Sums
from bogey.rules.record import Record

FEWEST_SEEDS: Final = 6
"""No doctrine drops out on fewer."""


class Heat(Record):
    """A duel for each doctrine. `sign` is 1 if they are the buyer's, and -1 if the rival's."""

    def __init__(self, duels: dict[str, Duel], sign: int) -> None:
        self.duels = duels
        self.sign = sign


class Contest:
    """Doctrines are judged by their margin in points, which is steadier than their wins.

    `running` are those still in, best first.
    """

    def __init__(self, doctrines: Sequence[str]) -> None:
        self.running = list(doctrines)
        self.sums = Sums()

    def best(self) -> str:
        return self.running[0]

    def record(self, sums: Sums) -> None:
        self.sums += sums
        leader = self.best()
        self.running.sort(key=lambda doctrine: -self._lead(doctrine, leader).top)
        self.running = self.running[:1] + [d for d in self.running[1:] if self._hope(d) != 0]

    def doubt(self) -> float:
        """The most margin that another doctrine might still add; infinite if nothing is known."""
        return max(map(self._hope, self.running[1:]), default=0.0)

    def _lead(self, one: str, other: str) -> Ratio:
        return self.sums[f"{one} over {other}"]

    def _hope(self, doctrine: str) -> float:
        """The top of the interval for its lead over the best, and at least 0."""
        lead = self._lead(doctrine, self.best())
        found = lead.mean() if lead.seeds >= FEWEST_SEEDS else None
        return inf if found is None else max(0.0, found.high)


def play_heat(heat: Heat, seeds: range) -> Sums:
    """Each doctrine's lead over each other, seed by seed, and the `battles` played."""
    margins = {
        doctrine: [heat.sign * sum(both) for both in duel.margins(seeds)]
        for doctrine, duel in heat.duels.items()
    }
    sums = Sums(battles=Ratio(top=LEGS * len(seeds) * len(margins)))
    for one, other in permutations(margins, 2):
        leads = list(map(sub, margins[one], margins[other]))
        sums[f"{one} over {other}"] = Ratio.of(leads, [LEGS] * len(seeds))
    return sums
