"""What else the points could buy, and what it really costs to carry a system.

A ship that takes on mass needs a larger hull, and then more drive, FTL and screen to suit. That
is charged to both sides alike as `carriage`, without the rounding that would swamp one mass.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Final

from bogey.lab.variations import placed
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS, Placement
from bogey.rules.design import Design
from bogey.rules.geometry import FP, FS, F
from bogey.rules.pricing import Price, price
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS

ALTERNATIVES: Final = {
    "mixed": "class-2 beams and hull boxes, half the points on each",
    "beams": "class-2 beams",
    "hull": "hull boxes",
    "armour": "armour",
    "screens": "screens",
    "ships": "more of its cheapest ship",
}
BEAM: Final = System("beam", 2, FP | F | FS)
LARGE: Final = 100_000
"""A mass at which the price list's rounding no longer shows."""

MOST_OVERHEAD: Final = 0.9


def carriage(design: Design) -> float:
    """The points of extra hull, drive, FTL and screen that each further mass of systems needs."""
    bill = price(design.refitted(design.fitted("screen"), mass=LARGE, hull=1, armour=0))
    return bill.points / LARGE / (1 - min(MOST_OVERHEAD, bill.mass_used / LARGE))


@dataclass(frozen=True)
class Basket:
    """A fleet after some purchases, and what they cost with their carriage."""

    ships: list[Placement]
    cost: float


def buy(fleet: list[Placement], what: str, budget: float, *, round_up: bool) -> Basket:
    """The last basket within the budget, or with `round_up` the first that reaches it."""
    basket = Basket(fleet, 0.0)
    for dearer in _more_ships(fleet) if what == "ships" else _more_systems(fleet, what):
        if basket.cost >= budget or (dearer.cost > budget and not round_up):
            break
        basket = dearer
    return basket


@dataclass
class _Refit:
    """One ship's share of the shopping."""

    place: int
    points: int
    spent: dict[str, float] = field(default_factory=dict)

    def share(self) -> float:
        return (sum(self.spent.values()) + 1) / self.points


def _more_systems(fleet: list[Placement], what: str) -> Iterator[Basket]:
    """One thing at a time, each for the ship that has had least for its size."""
    ships, cost = list(fleet), 0.0
    kinds = ("hull", "beams") if what == "mixed" else (what,)
    refits = [
        _Refit(place, price(ship.design).total, dict.fromkeys(kinds, 0.0))
        for place, ship in enumerate(fleet)
        if not ship.design.decoy
    ]
    while refits:
        refit = min(refits, key=_Refit.share)
        kind = min(kinds, key=refit.spent.__getitem__)
        before = ships[refit.place].design
        after = _improved(before, kind)
        if after is None:
            refits.remove(refit)
            continue
        extra = _extra(price(before), price(after), carriage(before))
        refit.spent[kind] += extra
        cost += extra
        ships[refit.place] = placed(fleet[refit.place], after)
        yield Basket(list(ships), cost)


def _more_ships(fleet: list[Placement]) -> Iterator[Basket]:
    """Each new ship starts in company with one of the old."""
    warships = [ship.design for ship in fleet if not ship.design.decoy]
    cheapest = min(warships or [fleet[0].design], key=lambda design: price(design).total)
    ships, taken = list(fleet), {ship.name for ship in fleet}
    names = (name for number in count(1) if (name := f"Extra {number}") not in taken)
    for bought in range(1, MOST_SHIPS):
        ships.append(placed(fleet[bought % len(fleet)], cheapest, next(names)))
        yield Basket(list(ships), bought * price(cheapest).total)


def _improved(design: Design, kind: str) -> Design | None:
    if kind in ("hull", "armour"):
        hull, armour = design.hull + (kind == "hull"), design.armour + (kind == "armour")
        return design.refitted(design.systems, hull=hull, armour=armour)
    if len(design.systems) >= MOST_SYSTEMS:
        return None
    if kind == "beams":
        return design.refitted([*design.systems, BEAM])
    if len(design.fitted("screen")) >= MOST_SCREENS:
        return None
    return design.refitted([*design.systems, System("screen")])


def _extra(before: Price, after: Price, per_mass: float) -> float:
    return after.points - before.points + (after.mass_used - before.mass_used) * per_mass
