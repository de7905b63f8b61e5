"""The price study's battles: a fleet that buys a system against one that spends on other things.

Each seed is played twice, with each side as the buyer. Ships are scored at what they cost before
either purchase, since at a fair price the purchases cost the same.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Final

from bogey.lab.prices.purchases import Shopping
from bogey.lab.trials.matchups import Matchup, battle_seed
from bogey.lab.trials.stats import Ratio, Sums
from bogey.lab.trials.variations import fleet_of, nudged
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.record import Record

LEGS: Final = 2
FINE: Final = 2000
"""Ships are scored in these parts of a point, so that sums stay whole."""
NUDGE: Final = 3.0
"""Inches by which each seed may shift a ship, so that no price hangs on one opening's ranges."""


@dataclass
class Duel(Record):
    """The rival spends `budget` on the alternative named by `against`; below 0, the buyer does.

    `refits` are the scenario's ships as they are when their side is the buyer. `bots` are the
    buyer's and the rival's.
    """

    seed: str
    scenario: Scenario
    refits: list[Placement]
    against: str
    budget: float
    bots: tuple[str, str]

    def shopping(self) -> list[Shopping]:
        """For each side as the buyer, how the budget is spent."""
        fleets = [self._fleets(buyer)[self._shopper(buyer)] for buyer in (0, 1)]
        prices = self.scenario.book.sensors
        return [Shopping(fleet, self.against, abs(self.budget), prices) for fleet in fleets]

    def legs(self, seeds: range) -> Iterator[tuple[Matchup, str]]:
        """Each seed's two battles and their seed. Both have the same draw and the same places."""
        shopping, table = self.shopping(), self.scenario.table
        fleets = [self._fleets(buyer) for buyer in (0, 1)]
        plain = [_points(self.scenario, side) for side in (0, 1)]
        for number in seeds:
            seed = battle_seed(self.seed, number)
            chance = Random(seed)
            draw = chance.random()
            shifts = [[_shift(chance) for _ in fleet] for fleet in fleets[0]]
            for buyer in (0, 1):
                bought = list(fleets[buyer])
                bought[self._shopper(buyer)] = shopping[buyer].basket(draw)
                ships = [
                    nudged(ship, *shifts[side][place % len(shifts[side])], table)
                    for side in (0, 1)
                    for place, ship in enumerate(bought[side])
                ]
                scenario = self.scenario.varied(ships=ships)
                scenario.prices = [
                    (ship.design, points)
                    for side in (0, 1)
                    for ship, points in zip(bought[side], plain[side], strict=False)
                ]
                yield Matchup(scenario, list(self.bots[::-1] if buyer else self.bots), buyer), seed

    def margins(self, seeds: range) -> list[tuple[int, int]]:
        """Play the seeds, and give the buyer's margin in both legs of each."""
        margins = [self._margin(leg, seed) for leg, seed in self.legs(seeds)]
        return list(zip(margins[::LEGS], margins[1::LEGS], strict=True))

    def _margin(self, leg: Matchup, seed: str) -> int:
        """The buyer's score less its rival's. Extra ships share in their fleet's plain total."""
        outcome = leg.fight(seed).outcome
        assert outcome is not None
        lost = []
        for side in (0, 1):
            plain, whole = (sum(_points(each, side)) for each in (self.scenario, leg.scenario))
            lost.append(round(FINE * outcome.scores[1 - side].destroyed) * plain // whole)
        return lost[1 - leg.subject] - lost[leg.subject]

    def _shopper(self, buyer: int) -> int:
        return 1 - buyer if self.budget >= 0 else buyer

    def _fleets(self, buyer: int) -> list[list[Placement]]:
        fitted = self.scenario.varied(ships=self.refits)
        return [fleet_of(fitted if side == buyer else self.scenario, side) for side in (0, 1)]


def play_duels(duel: Duel, seeds: range) -> Sums:
    """The buyer's `score` (two for a win and one for a draw), its `margin`, and the `battles`."""
    margins = duel.margins(seeds)
    scores = [sum((margin > 0) + (margin >= 0) for margin in both) for both in margins]
    return Sums(
        score=Ratio.of(scores, [2 * LEGS] * len(seeds)),
        margin=Ratio.of(list(map(sum, margins)), [LEGS] * len(seeds)),
        battles=Ratio(top=LEGS * len(seeds)),
    )


def _shift(chance: Random) -> tuple[float, float]:
    return chance.uniform(-NUDGE, NUDGE), chance.uniform(-NUDGE, NUDGE)


def _points(scenario: Scenario, side: int) -> list[int]:
    """What each of a side's ships scores for its enemy."""
    designs = [ship.design for ship in fleet_of(scenario, side)]
    return [0 if design.decoy else scenario.points_of(design) for design in designs]
