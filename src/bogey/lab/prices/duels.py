"""The price study's battles: a fleet that buys a system against one that spends on other things.

Each seed is played twice, with each side as the buyer. Ships are scored at what they cost before
either purchase, since at a fair price the purchases cost the same.
"""

from collections.abc import Iterator
from random import Random
from typing import Final

from bogey.lab.prices.purchases import Shopping
from bogey.lab.tactics.arenas import Arena, fleet_points
from bogey.lab.trials.matchups import Matchup, battle_seed
from bogey.lab.trials.variations import fleet_of, nudged, random_nudge
from bogey.referee.battle import Outcome
from bogey.referee.scenario import Placement, Scenario

LEGS: Final = 2


class Duel(Arena):
    """The buyer is the first player, and the rival the second.

    The rival spends `budget` on the alternative named by `against`; below 0, the buyer does.
    `refits` are the scenario's ships as they are when their side is the buyer.
    """

    def __init__(
        self, scenario: Scenario, refits: list[Placement], against: str, budget: float
    ) -> None:
        super().__init__([scenario], LEGS)
        self.refits = refits
        self.against = against
        self.budget = budget

    @property
    def scenario(self) -> Scenario:
        return self.scenarios[0]

    def shopping(self) -> list[Shopping]:
        """For each side as the buyer, how the budget is spent."""
        fleets = [self._fleets(buyer)[self._shopper(buyer)] for buyer in (0, 1)]
        prices = self.scenario.book.sensors
        return [Shopping(fleet, self.against, abs(self.budget), prices) for fleet in fleets]

    def battles(self, seed: str, numbers: range) -> Iterator[tuple[str, list[Matchup]]]:
        """A seed's two battles have the same draw and the same places."""
        shopping, table = self.shopping(), self.scenario.table
        fleets = [self._fleets(buyer) for buyer in (0, 1)]
        plain = [_points(self.scenario, side) for side in (0, 1)]
        for number in numbers:
            numbered, legs = battle_seed(seed, number), []
            chance = Random(numbered)
            draw = chance.random()
            shifts = [[random_nudge(chance) for _ in fleet] for fleet in fleets[0]]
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
                legs.append(Matchup(scenario, [], buyer))
            yield numbered, legs

    def lead(self, leg: Matchup, outcome: Outcome) -> float:
        """Extra ships share in their fleet's plain total."""
        lost = []
        for side in (0, 1):
            plain, whole = (sum(_points(each, side)) for each in (self.scenario, leg.scenario))
            lost.append(outcome.scores[1 - side].destroyed * plain / whole)
        return (lost[1 - leg.subject] - lost[leg.subject]) / fleet_points(self.scenario)

    def _shopper(self, buyer: int) -> int:
        return 1 - buyer if self.budget >= 0 else buyer

    def _fleets(self, buyer: int) -> list[list[Placement]]:
        fitted = self.scenario.varied(ships=self.refits)
        return [fleet_of(fitted if side == buyer else self.scenario, side) for side in (0, 1)]


def _points(scenario: Scenario, side: int) -> list[int]:
    """What each of a side's ships scores for its enemy."""
    designs = [ship.design for ship in fleet_of(scenario, side)]
    return [0 if design.decoy else scenario.points_of(design) for design in designs]
