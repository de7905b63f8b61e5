"""All that the studies measure. The page is worded from these alone, so it needs no battles."""

from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pydantic import BaseModel

from bogey.lab.tactics.heats import Mix
from bogey.lab.trials.stats import ZERO, Estimate, Ratio
from bogey.lab.worth.results import matters, pays
from bogey.rules.pricing import LIST_PRICES

SAVED: Final = Path(__file__).with_name("figures.json")

Rules = dict[str, object]


@dataclass(frozen=True)
class Tariff:
    """A price list: each class's mass, the points for each mass, and a per cent of the ship's."""

    masses: tuple[int, ...]
    per_mass: int
    percent: int = 0

    def rules(self) -> Rules:
        by_hull = {"suite_hull_percents": [self.percent] * len(self.masses)} if self.percent else {}
        return {"suite_masses": [*self.masses], "suite_points_per_mass": self.per_mass, **by_hull}


POSTED: Final = Tariff(
    tuple(LIST_PRICES.rulings.series("suite_masses")),
    int(LIST_PRICES.rulings.number("suite_points_per_mass")),
)

Scores = dict[str, dict[str, Ratio]]
"""The score of each entrant against each other one."""


@dataclass
class Market:
    """How the classes fared at one `tariff` in each muster, and what a side should buy there."""

    tariff: Tariff
    musters: dict[str, Scores]
    bought: dict[str, Mix]


@dataclass
class Prices:
    """`six_arcs` is each class's score with six arcs against its base arcs, as posted."""

    posted: Market
    proposed: Market
    six_arcs: dict[str, Ratio]
    still_to_gain: Estimate | None


@dataclass
class Gain:
    """What an option gained over a spread, and `within` each of its scenarios."""

    overall: Estimate
    within: dict[str, Estimate]

    def pays(self) -> bool:
        """Over the whole spread."""
        return pays(self.overall)

    def clear_in(self, sign: int = 1) -> list[str]:
        """The scenarios in which it pays, or with a `sign` of -1 loses as clearly and as much."""
        return [
            name
            for name, found in self.within.items()
            if sign * found.value > 0
            and matters(found)
            and found.differs_from(ZERO, len(self.within))
        ]


@dataclass
class Remedy:
    """A change of rule, in `words` that follow "if", and what an option gained under it."""

    words: str
    rules: Rules
    gain: Gain


@dataclass
class Options:
    """`remedies` has those tried, in order, for each option that did not pay.

    The trials stop at the first that makes it pay.
    """

    gains: dict[str, Gain]
    remedies: dict[str, list[Remedy]]
    still_to_gain: Estimate | None


@dataclass
class Doctrines:
    """`found` is the mix that a search gave, which is entered with the named doctrines."""

    scenarios: dict[str, Scores]
    found: Mix
    still_to_gain: list[Estimate | None]


@dataclass
class Rolls:
    """The dice of a turn, for both sides together."""

    ships: float
    locks: Estimate
    most_locks: Estimate
    others: Estimate


class Figures(BaseModel):
    seed: str
    rules_version: int
    battles: dict[str, int]
    """How many each study played."""
    prices: Prices
    suites: Options
    locks: Options
    doctrines: Doctrines
    rolls: dict[str, Rolls]
