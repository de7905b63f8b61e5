"""A muster as a game: each side picks a class of suite, and the cheaper pick buys beams and hull.

It is the lab's price duel, with a suite on both sides and the rulings' prices for the budget.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from bogey.lab.prices.duels import LEGS, Duel
from bogey.lab.prices.purchases import Shopping, refit_bill
from bogey.lab.prices.questions import suite
from bogey.lab.tactics.arenas import Arena
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.variations import fleet_of, resuited, with_suite
from bogey.referee.scenario import Placement, Scenario
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.record import Record
from bogey.rules.systems import System
from proofs.studies.figures import Tariff
from proofs.studies.spread import built_in, drawn_fleets, set_pieces

NO_SUITE: Final = "none"
CLASSES: Final = {NO_SUITE: None} | {f"class {level}": suite(level) for level in (1, 2, 3, 4)}
SPENT_ON: Final = "mixed"


class Muster(Record):
    """Two fleets with no suites. The `carriers` would have one: by default, every ship."""

    def __init__(self, scenario: Scenario, carriers: Sequence[str] = ()) -> None:
        self.scenario = scenario
        self.carriers = list(carriers)

    @property
    def name(self) -> str:
        return self.scenario.name

    def at(self, tariff: Tariff) -> "Muster":
        return Muster(self.scenario.varied(rules=tariff.rules()), self.carriers)

    def carries(self, ship: Placement) -> bool:
        return not ship.design.decoy and (not self.carriers or ship.name in self.carriers)

    def fitted(self, bought: System | None) -> list[Placement]:
        return [
            ship.refitted(resuited(ship.design, bought)) if self.carries(ship) else ship
            for ship in self.scenario.ships
        ]

    def cost(self, bought: System | None, side: int) -> float:
        """The points of a side's suites, with their carriage."""
        designs = [ship.design for ship in fleet_of(self.scenario, side) if self.carries(ship)]
        bills = [refit_bill(d, resuited(d, bought), self.scenario.book.sensors) for d in designs]
        return sum(bill.points + bill.carriage for bill in bills)


def all_musters(seed: str) -> list[Muster]:
    """The last two try ways round a price by hull, since one ship's dice can serve another."""
    line = with_suite(built_in("line-suites"), None)
    fleets = [sorted(fleet_of(line, side), key=lambda ship: ship.design.mass) for side in (0, 1)]
    some = {
        "two smallest ships only": [ship.name for fleet in fleets for ship in fleet[:2]],
        "flagship only": [fleet[-1].name for fleet in fleets],
    }
    return [
        *map(Muster, [*drawn_fleets(seed), *set_pieces()]),
        *(Muster(line.replace(name=f"{line.name}, {who}"), names) for who, names in some.items()),
    ]


def all_round(bought: System) -> System:
    return System(bought.kind, bought.level, ALL_ARCS)


class _Meeting(Duel):
    """The fleets differ, so each has a budget of its own."""

    def __init__(self, muster: Muster, ours: System | None, theirs: System | None) -> None:
        dearer = [muster.cost(ours, side) - muster.cost(theirs, side) for side in (0, 1)]
        scenario = muster.scenario.varied(ships=muster.fitted(theirs))
        super().__init__(scenario, muster.fitted(ours), SPENT_ON, sum(dearer) / 2)
        self.savings = [abs(each) for each in dearer]

    def shopping(self) -> list[Shopping]:
        shoppers = [(self._fleets(buyer), self._shopper(buyer)) for buyer in (0, 1)]
        prices = self.scenario.book.sensors
        return [Shopping(all_[n], self.against, self.savings[n], prices) for all_, n in shoppers]


class Choice(Arena):
    """The first player has bought `ours`, and the second one of `theirs`, in any of `musters`."""

    def __init__(
        self, musters: Sequence[Muster], ours: System | None, theirs: Sequence[System | None]
    ) -> None:
        super().__init__([muster.scenario for muster in musters], LEGS)
        self.musters = list(musters)
        self.ours = ours
        self.theirs = list(theirs)

    def battles(self, seed: str, numbers: range) -> Iterator[tuple[str, list[Matchup]]]:
        """The cases take turns, shuffled by the seed, since a short heat plays only some."""
        cases = [(muster, theirs) for muster in self.musters for theirs in self.theirs]
        Random(seed).shuffle(cases)
        for place, number in enumerate(numbers[: len(cases)]):
            muster, theirs = cases[number % len(cases)]
            meeting = _Meeting(muster, self.ours, theirs)
            yield from meeting.battles(seed, numbers[place :: len(cases)])
