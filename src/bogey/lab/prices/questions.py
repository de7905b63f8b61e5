"""What a price study asks: the worth of one system in one scenario."""

import math
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from bogey.lab.prices.duels import Duel
from bogey.lab.prices.purchases import Bill, refit_bill
from bogey.lab.trials.variations import fleet_of, resuited
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.equipment.suite import base_arcs
from bogey.rules.notation import system_text
from bogey.rules.pricing import price
from bogey.rules.refusals import Illegal
from bogey.rules.systems import MOST_CLASS, System


def suite(level: int) -> System:
    """A suite with its base arcs, facing forward (S8)."""
    if not 1 <= level <= MOST_CLASS:
        raise Illegal(f"classes: there is no class {level} to buy; choose from 1 to {MOST_CLASS}")
    return System("suite", level, base_arcs(level))


@dataclass(frozen=True)
class Question:
    """What is `system` worth in `scenario`, measured in the alternative named by `against`?

    It is fitted to the `carriers` largest ships of a fleet, or to all if that is 0. A `doctrine`
    names the bot for both sides; without one, each searches. `topic` and `setting` say how the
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

    @property
    def of_suite(self) -> bool:
        return self.system.kind == "suite"

    @property
    def name(self) -> str:
        """`class 2` for a suite with its base arcs, and otherwise as a design lists the system."""
        system = self.system
        plain = self.of_suite and system.arcs == base_arcs(system.level)
        return f"class {system.level}" if plain else system_text(system)

    @cached_property
    def fleet_points(self) -> float:
        prices = self.scenario.book.sensors
        return sum(price(ship.design, prices).total for ship in self.scenario.in_play()) / 2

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

    @property
    def ship_mass(self) -> float:
        """The mass of the average ship that carries it."""
        return fmean(ship.design.mass for ship in self.fitted)

    @cached_property
    def bill(self) -> Bill:
        """For the average ship that carries it."""
        prices = self.scenario.book.sensors
        bills = [refit_bill(ship.design, self._fit(ship).design, prices) for ship in self.fitted]
        return Bill(*map(fmean, zip(*bills, strict=True)))

    def worth_a_ship(self, handicap: float) -> float:
        return self._budget(handicap) / (len(self.fitted) / 2)

    def duel(self, handicap: float) -> tuple[float, Duel]:
        """A duel, and its handicap: less than that asked for if the ships have no more room."""
        ships, budget = self.scenario.ships, self._budget(handicap)
        refits = [self._fit(ship) if ship in self.fitted else ship for ship in ships]
        duel = Duel(self.scenario, refits, self.against, budget)
        spent = sum(shopping.cost for shopping in duel.shopping()) / 2
        return math.copysign(math.log1p(spent / self.fleet_points), budget), duel

    def _budget(self, handicap: float) -> float:
        return math.copysign(self.fleet_points * math.expm1(abs(handicap)), handicap)

    def _fit(self, ship: Placement) -> Placement:
        if self.of_suite:
            design = resuited(ship.design, self.system)
        else:
            design = ship.design.replace(systems=[*ship.design.systems, self.system])
        if design.fault():
            raise Illegal(f"{ship.name} cannot take {self.system.name}: {design.fault()}")
        return ship.refitted(design)
