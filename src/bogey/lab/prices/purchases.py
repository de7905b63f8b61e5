"""What else the points could buy, and what it really costs to carry a system.

A ship that takes on mass needs a larger hull, and then more drive, FTL and screen to suit. That
is charged to both sides alike as `carriage`, without the rounding that would swamp one mass.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import count, cycle, islice
from typing import Final, NamedTuple

from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS, Placement
from bogey.rules.armour import layered
from bogey.rules.design import Design
from bogey.rules.geometry import FP, FS, F
from bogey.rules.pricing import LIST_PRICES, PriceList, price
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


def carriage(design: Design, prices: PriceList = LIST_PRICES) -> float:
    """The points of extra hull, drive, FTL and screen that each further mass of systems needs."""
    large = design.replace(systems=design.called("screen"), mass=LARGE, hull=1, **layered([]))
    bill = price(large, prices)
    return bill.points / LARGE / (1 - min(MOST_OVERHEAD, bill.mass_used / LARGE))


class Bill(NamedTuple):
    """The mass, list points and carriage of something that is added to a ship."""

    mass: float
    points: float
    carriage: float


def refit_bill(design: Design, refit: Design, prices: PriceList) -> Bill:
    before, after = price(design, prices), price(refit, prices)
    mass = after.mass_used - before.mass_used
    return Bill(mass, after.total - before.total, mass * carriage(design, prices))


@dataclass(frozen=True)
class _Offer:
    """One kind of thing for the ship at `place`. `cost` is for one, with its carriage."""

    place: int
    kind: str
    cost: float
    room: float
    weight: int


class Shopping:
    """A budget shared among a fleet's ships by their points, as far as each has room.

    It buys fractions of things, which `basket` rounds by chance. So the average basket costs just
    `cost`, and wins change smoothly with the budget. With one fixed basket for each budget they go
    up and down in steps, since a single hull box can change which ship the enemy fires at first.
    """

    def __init__(
        self, fleet: list[Placement], what: str, budget: float, prices: PriceList = LIST_PRICES
    ) -> None:
        self.prices = prices
        self.fleet = fleet
        warships = [ship.design for ship in fleet if not ship.design.decoy]
        self.cheapest = min(warships, key=lambda design: price(design, prices).total)
        offers = self._offers(what)
        self.amounts = dict.fromkeys(offers, 0.0)
        weight = sum(offer.weight for offer in offers)
        for offer in sorted(offers, key=lambda it: it.room * it.cost / it.weight):
            self.amounts[offer] = min(offer.room, budget * offer.weight / weight / offer.cost)
            budget -= self.amounts[offer] * offer.cost
            weight -= offer.weight
        self.cost = sum(amount * offer.cost for offer, amount in self.amounts.items())
        self._improved = cache(_improved)

    def basket(self, draw: float) -> list[Placement]:
        """The fleet with its purchases, rounded by a `draw` from 0 up to 1."""
        ships = list(self.fleet)
        for offer, amount in self.amounts.items():
            bought, draw = divmod(draw + amount, 1)
            if offer.kind == "ships":
                ships += self._reinforcements(int(bought))
            elif bought:
                ship = ships[offer.place]
                design = self._improved(ship.design, offer.kind, int(bought))
                ships[offer.place] = ship.refitted(design)
        return ships

    def _offers(self, what: str) -> list[_Offer]:
        if what == "ships":
            return [_Offer(0, what, price(self.cheapest, self.prices).total, MOST_SHIPS, 1)]
        return [
            _offer(place, ship.design, kind, self.prices)
            for kind in (("hull", "beams") if what == "mixed" else (what,))
            for place, ship in enumerate(self.fleet)
            if not ship.design.decoy
        ]

    def _reinforcements(self, ships: int) -> list[Placement]:
        """Each new ship starts in company with one of the old."""
        taken = {ship.name for ship in self.fleet}
        names = (name for number in count(1) if (name := f"Extra {number}") not in taken)
        company = islice(cycle(self.fleet), ships)
        return [
            ship.replace(design=self.cheapest, name=next(names), condition=None) for ship in company
        ]


def _offer(place: int, design: Design, kind: str, prices: PriceList) -> _Offer:
    bill = refit_bill(design, _improved(design, kind, 1), prices)
    rooms = {
        "beams": MOST_SYSTEMS - len(design.systems),
        "screens": MOST_SCREENS - design.screens(),
    }
    room = max(0, rooms.get(kind, math.inf))
    return _Offer(place, kind, bill.points + bill.carriage, room, price(design, prices).total)


def _improved(design: Design, kind: str, more: int) -> Design:
    if kind == "hull":
        return design.replace(hull=design.hull + more)
    if kind == "armour":
        return design.replace(armour=design.armour + more)
    screen = System("advanced-screen" if design.has_advanced_screens() else "screen")
    system = BEAM if kind == "beams" else screen
    return design.replace(systems=design.systems + [system] * more)
