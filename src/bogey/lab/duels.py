"""The price study's battles: a fleet that buys a system against one that spends on other things.

Each luck is played twice, with each side as the buyer. Ships are scored at what they cost before
either purchase, since at a fair price the purchases cost the same.
"""

import json
import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

from bogey.formats.plugins import load_plugins
from bogey.lab.matchups import Matchup, battle_seed
from bogey.lab.purchases import buy, carriage
from bogey.lab.stats import Ratio, Sums
from bogey.lab.variations import fleet_of, placed
from bogey.lab.workers import Trial
from bogey.referee.battle import Battle
from bogey.referee.codec import decode, encode
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.pricing import price
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal
from bogey.rules.systems import System
from bogey.rules.units import DESTROYED, DRIFTING, LEFT

LEGS: Final = 2
FINE: Final = 1000
"""Ships are scored in these parts of a point, so that sums stay whole."""
HALVES_LOST: Final = {DESTROYED: 2, DRIFTING: 2, LEFT: 1}


class Duel(Record):
    """Two legs, and the points at which each ship in each of them is scored."""

    def __init__(self, seed: str, legs: list[Matchup], points: list[list[list[int]]]) -> None:
        self.seed = seed
        self.legs = legs
        self.points = points

    def margins(self, luck: int) -> list[int]:
        """Play both legs, and give the buyer's margin in each."""
        seed = battle_seed(self.seed, luck)
        legs = zip(self.legs, self.points, strict=True)
        return [_margin(leg.fight(seed), points, leg.subject) for leg, points in legs]

    def trial(self, lucks: range) -> Trial:
        return Trial(play_duels, json.dumps(encode(self)), lucks, LEGS)


@dataclass(frozen=True)
class Question:
    """What is `system` worth in `scenario`, measured in the alternative named by `against`?

    It is fitted to the `carriers` largest ships of a fleet, or to all if that is 0. A `doctrine`
    names the bot for both sides; without one, each chooses. `topic` and `setting` say how the
    question differs from the plain one.

    A *handicap* is the log of what the rival's fleet costs over what it cost before. Below 0, it
    is the buyer who gets the extra.
    """

    scenario: Scenario
    system: System
    against: str = "mixed"
    carriers: int = 0
    doctrine: str = ""
    topic: str = ""
    setting: str = ""

    @cached_property
    def fleet_points(self) -> float:
        return sum(price(ship.design).total for ship in self.scenario.ships) / 2

    @cached_property
    def fitted(self) -> list[Placement]:
        """The ships that carry the system when their side is the buyer."""
        chosen = []
        for side in (0, 1):
            fleet = [ship for ship in fleet_of(self.scenario, side) if not ship.design.decoy]
            if not fleet:
                raise Illegal(f"{self.scenario.sides[side]} has no ship to fit; give it one")
            chosen += sorted(fleet, key=lambda ship: -ship.design.mass)[: self.carriers or None]
        return chosen

    @cached_property
    def bill(self) -> tuple[float, float, float]:
        """The system's mass, list points and carriage, for the average ship that carries it."""
        rulings = self.scenario.book.rulings
        mass = points = carried = 0.0
        for ship in self.fitted:
            before, after = price(ship.design, rulings), price(self._fit(ship).design, rulings)
            mass += after.mass_used - before.mass_used
            points += after.points - before.points
            carried += (after.mass_used - before.mass_used) * carriage(ship.design)
        ships = len(self.fitted)
        return mass / ships, points / ships, carried / ships

    def whole_margin(self) -> float:
        """The margin of destroying a fleet without loss."""
        return HALVES_LOST[DESTROYED] * FINE * self.fleet_points

    def worth_a_ship(self, handicap: float) -> float:
        return self._budget(handicap) / (len(self.fitted) / 2)

    def duel(
        self, seed: str, handicap: float, bots: tuple[str, str], round_up: bool = False
    ) -> tuple[float, Duel]:
        """The duel nearest a handicap, and its exact one. `bots` are the buyer's and rival's."""
        budget = self._budget(handicap)
        legs, points, spent = [], [], 0.0
        for buyer in (0, 1):
            plain = [fleet_of(self.scenario, side) for side in (0, 1)]
            fleets = list(plain)
            shopper = 1 - buyer if budget >= 0 else buyer
            further = round_up == (budget >= 0)
            basket = buy(plain[shopper], self.against, abs(budget), round_up=further)
            fleets[shopper] = basket.ships
            spent += basket.cost / 2
            points.append([_scores(*pair) for pair in zip(plain, fleets, strict=True)])
            names = {ship.name for ship in plain[buyer] if ship in self.fitted}
            fleets[buyer] = [self._fit(s) if s.name in names else s for s in fleets[buyer]]
            scenario = self.scenario.varied(ships=fleets[0] + fleets[1])
            legs.append(Matchup(scenario, list(bots[::-1] if buyer else bots), buyer))
        exact = math.copysign(math.log1p(spent / self.fleet_points), budget)
        return exact, Duel(seed, legs, points)

    def _budget(self, handicap: float) -> float:
        return math.copysign(self.fleet_points * math.expm1(abs(handicap)), handicap)

    def _fit(self, ship: Placement) -> Placement:
        design = ship.design.refitted([*ship.design.systems, self.system])
        if design.fault():
            raise Illegal(f"{ship.name} cannot take {self.system.name}: {design.fault()}")
        return placed(ship, design)


def _scores(plain: list[Placement], bought: list[Placement]) -> list[int]:
    """Each ship's part of the plain fleet's points, scaled up; extra ships share in them."""
    points = [price(ship.design).total for ship in plain + bought[len(plain) :]]
    return [FINE * each * sum(points[: len(plain)]) // sum(points) for each in points]


def play_duels(brief: str, lucks: range) -> Sums:
    """The buyer's `score` (two for a win and one for a draw), its `margin`, and the `battles`."""
    margins = list(map(_duel(brief).margins, lucks))
    scores = [sum((margin > 0) + (margin >= 0) for margin in both) for both in margins]
    return Sums(
        score=Ratio.of(scores, [2 * LEGS] * len(lucks)),
        margin=Ratio.of(list(map(sum, margins)), [LEGS] * len(lucks)),
        battles=Ratio(top=LEGS * len(lucks)),
    )


def _margin(battle: Battle, points: list[list[int]], buyer: int) -> int:
    """G7, in half points: what the buyer's rival lost, less what the buyer did."""
    lost = [
        sum(HALVES_LOST.get(ship.state, 0) * worth[ship.number] for ship in fleet.ships)
        for fleet, worth in zip(battle.field.fleets, points, strict=True)
    ]
    return lost[1 - buyer] - lost[buyer]


@lru_cache(maxsize=128)
def _duel(brief: str) -> Duel:
    load_plugins()
    return decode(json.loads(brief), Duel)
