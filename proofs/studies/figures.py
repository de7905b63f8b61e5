"""All that the studies measure. The page is worded from these alone, so it needs no battles."""

from dataclasses import dataclass
from pathlib import Path
from typing import Final

from pydantic import BaseModel

from bogey.lab.tactics.heats import Mix
from bogey.lab.trials.stats import ZERO, Estimate, Ratio
from bogey.lab.worth.results import SMALL_GAIN
from bogey.rules.pricing import LIST_PRICES

SAVED: Final = Path(__file__).with_name("figures.json")
POSTED_MASSES: Final = tuple(LIST_PRICES.rulings.series("suite_masses"))

Rules = dict[str, object]


@dataclass(frozen=True)
class Tariff:
    """A suite costs so much `per_mass` of its own, and its class's per cent of the ship's mass."""

    per_mass: int
    percents: tuple[int, ...] = (0, 0, 0, 0)
    masses: tuple[int, ...] = POSTED_MASSES

    def rules(self) -> Rules:
        return {
            "suite_points_per_mass": self.per_mass,
            "suite_hull_percents": list(self.percents),
            "suite_masses": list(self.masses),
        }


Scores = dict[str, dict[str, Ratio]]
"""The score of each entrant against each other one."""


@dataclass
class Market:
    """How the classes fared at one `tariff`, in each muster.

    `six_arcs` has each class's score with six arcs against its base arcs, over all the musters.
    """

    tariff: Tariff
    musters: dict[str, Scores]
    six_arcs: dict[str, Ratio]


@dataclass
class Prices:
    posted: Market
    proposed: Market
    tactics: dict[str, Mix]
    still_to_gain: Estimate | None


@dataclass
class Gain:
    """What an option gained over a spread, and `within` each of its scenarios."""

    overall: Estimate
    within: dict[str, Estimate]
    still_to_gain: Estimate | None

    def pays(self) -> bool:
        """Whether the gain over the whole spread is both clear and large enough to matter."""
        return self.overall.low > 0 and self.overall.value >= SMALL_GAIN

    def clear_in(self, sign: int = 1) -> list[str]:
        """The scenarios in which it is above 0, or below, by more than luck would explain."""
        tried = len(self.within)
        return [
            name
            for name, found in self.within.items()
            if sign * found.value > 0 and not found.holds(0) and found.differs_from(ZERO, tried)
        ]


@dataclass
class Remedy:
    """A change of rule, and what an option gained under it."""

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
