"""What one side may buy (F1-F3). It is all the side's own knowledge, so a refusal tells nothing."""

from typing import Final

from bogey.referee.codec import layout_of
from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS, Force, Scenario, Zone
from bogey.referee.ship_names import group_name_fault, name_fault
from bogey.rules.design import Design
from bogey.rules.legibility import is_legible
from bogey.rules.notation import system_text
from bogey.rules.pricing import PriceList, price
from bogey.rules.purchases import Offer, Purchase
from bogey.rules.record import Record
from bogey.rules.refusals import Refusal
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.sensors.catalogue import sensor_systems

_NOT_BUILD: Final = ("name", "role", "systems", "parts", "by_kind")


def build_of(design: Design) -> str:
    """A text that two designs share if they differ only in name, role and order of systems."""
    fields = [name for name in layout_of(Design).fields if name not in _NOT_BUILD]
    systems = sorted([system_text(system, 1) for system in design.systems])
    return repr([[getattr(design, name) for name in fields], systems])


def identity_of(design: Design) -> str:
    """A text that two designs share if they are of one class."""
    return f"{design.name}\n{build_of(design)}"


def _condition_fault(ship: Purchase) -> str:
    if ship.condition is None:
        return ""
    try:
        ship.condition.apply(Ship(0, "", "it", ship.design), [])
    except Refusal as refusal:
        return str(refusal)
    return ""


class Terms(Record):
    """One side's `points`, and the `offers` that it may spend them on, each under its own name.

    `given` names the ships that it has already, of which `given_decoys` are decoys.
    """

    saved_as = "MusterTerms"
    points: int
    own_designs: bool
    zone: Zone
    most_ships: int
    offers: list[Offer]
    given: list[str]
    given_decoys: int
    prices: PriceList
    plays_decoys: bool
    decoys_per_ship: int = 1
    idle_kinds: list[str]

    def __init__(self, scenario: Scenario, force: Force) -> None:
        assert force.zone is not None
        own = [ship for ship in scenario.in_play() if ship.side == force.name]
        self.points = force.points
        self.own_designs = force.own_designs
        self.zone = force.zone
        self.most_ships = max(0, MOST_SHIPS // len(scenario.sides) - len(own))
        self.given = [ship.name for ship in own]
        self.given_decoys = sum([1 for ship in own if ship.design.decoy])
        self.prices = scenario.book.sensors
        self.plays_decoys = type(scenario.book.sensors).plays_decoys
        self.decoys_per_ship = scenario.book.rulings.whole("decoys_per_ship")
        kinds = {kind for system in sensor_systems().values() for kind in system.equipment}
        self.idle_kinds = sorted(kinds.difference(type(scenario.book.sensors).equipment))
        # A side's own classes are offered even if an enemy has them, or their absence would tell.
        lost = () if force.legacy is None else force.legacy.losses
        designs = [ship.design for ship in own] + [ship.design for ship in lost]
        classes = sorted(dict.fromkeys(designs), key=identity_of)
        self.offers = self._listed([*scenario.offers, *[Offer(d.name, d) for d in classes]])

    def _listed(self, offers: list[Offer]) -> list[Offer]:
        """Each class once, by fleet and then by price, so that a file's order says nothing."""
        classes: dict[str, Offer] = {}
        for offer in offers:
            if self.plays_decoys or not offer.design.decoy:
                classes.setdefault(identity_of(offer.design), offer)
        keys = sorted([(o.fleet, self.cost(o.design), o.name, key) for key, o in classes.items()])
        listed: dict[str, Offer] = {}
        for key in keys:
            offer = classes[key[3]]
            name, number = offer.name, 1
            if name.casefold() in listed and offer.fleet:
                name = f"{offer.fleet}/{offer.name}"
            while name.casefold() in listed:
                number += 1
                name = f"{offer.name} {number}"
            listed[name.casefold()] = offer if name == offer.name else offer.replace(name=name)
        return list(listed.values())

    def cost(self, design: Design) -> int:
        """With its fighters."""
        return price(design, self.prices).total

    def spent(self, fleet: list[Purchase]) -> int:
        costs = {design: self.cost(design) for design in {ship.design for ship in fleet}}
        return sum([costs[ship.design] for ship in fleet])

    def idle_systems(self, design: Design) -> list[System]:
        """Those that only another sensor system gives a use to."""
        return [system for system in design.systems if system.kind in self.idle_kinds]

    def offered(self) -> dict[str, Offer]:
        """The offers, by `identity_of` their designs."""
        return {identity_of(offer.design): offer for offer in self.offers}

    def fault(self, fleet: list[Purchase]) -> str:
        """Why the side may not buy this fleet; empty if it may."""
        if len(fleet) > self.most_ships:
            limit = f"the limit of {self.most_ships:,} that a side may buy in this game"
            return f"{len(fleet):,} ships are past {limit}; take some out"
        offered = self.offered()
        faults: dict[Design, str] = {}
        for ship in fleet:
            design = ship.design
            if design not in faults:
                faults[design] = "" if identity_of(design) in offered else self.own_fault(design)
            if fault := faults[design] or self.place_fault(ship) or _condition_fault(ship):
                return f"{ship.name}: {fault}"
        return self.name_fault(fleet) or self._count_fault(fleet) or self._price_fault(fleet)

    def own_fault(self, design: Design) -> str:
        """Why the side may not bring a design that is not on sale; empty if it may."""
        it = f"the {design.name} class"
        if not self.own_designs:
            return f"{it} is not on sale, and you may bring no designs of your own; buy one that is"
        sizes = min(design.mass, design.hull) >= 1 and min(design.thrust, design.armour) >= 0
        if not sizes or len(design.systems) > MOST_SYSTEMS or not is_legible(design.name):
            return f"{it} is no design that a file could hold; check its name and its figures"
        if fault := design.fault():
            return f"{it} cannot be played: {fault}"
        inert = ", ".join(sorted({system.name for system in design.fitted("inert")}))
        if inert:
            return f"{it} carries {inert}, which is inert in Bogey; take that out"
        if design.decoy and not self.plays_decoys:
            return f"{it} is a decoy, and this game's sensors do not play them; leave it out"
        if design.decoy and design.systems:
            return f"{it} is a decoy, which carries no systems; take them out"
        used = price(design, self.prices).mass_used
        if used > design.mass:
            weight = f"its parts weigh {used}, and its mass is {design.mass}"
            return f"{it} is overweight: {weight}; take something out, or enlarge it"
        return ""

    def place_fault(self, ship: Purchase) -> str:
        if ship.place is not None and (fault := self.zone.fault(*ship.place)):
            return fault
        if not 0 <= ship.course <= 12:
            return f"there is no course {ship.course}; give one from 1 to 12"
        return ""

    def name_fault(self, fleet: list[Purchase]) -> str:
        taken = {name.casefold() for name in self.given}
        for ship in fleet:
            name = ship.name
            if fault := name_fault(name):
                return fault
            if name.casefold() in taken:
                return f"your side has two ships called {name}; rename one"
            taken.add(name.casefold())
        return group_name_fault([*self.given, *[ship.name for ship in fleet]])

    def _count_fault(self, fleet: list[Purchase]) -> str:
        decoys = self.given_decoys + sum([1 for ship in fleet if ship.design.decoy])
        real = len(self.given) + len(fleet) - decoys
        if not real:
            return "a side needs at least one ship, and a decoy is none; buy one"
        if decoys > real * self.decoys_per_ship:
            most = f"{real * self.decoys_per_ship}; keep to {self.decoys_per_ship} for each"
            return f"there are {decoys} decoys, and real ships for only {most}"
        return ""

    def _price_fault(self, fleet: list[Purchase]) -> str:
        spent = self.spent(fleet)
        if spent <= self.points:
            return ""
        over = f"{spent - self.points:,} over your side's {self.points:,}"
        return f"the fleet costs {spent:,} points with its fighters, {over}; take something out"
