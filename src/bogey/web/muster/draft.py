"""A fleet that a player has yet to send. The browser holds its text, and sends it with each tap."""

import re
import secrets
from copy import copy
from functools import cache
from typing import Literal, NamedTuple

from pydantic import Field

from bogey.formats.bodies import Body, Name
from bogey.formats.built_ins import built_in_files
from bogey.formats.muster.basket import Basket
from bogey.formats.muster.files import add_files
from bogey.formats.muster.offers import fleet_offers
from bogey.formats.muster.reader import read_muster
from bogey.formats.muster.writer import purchase_lines
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.formats.sections import LONGEST_NAME, Section, folded
from bogey.formats.ship_files import ShipFile, built_in_fleet
from bogey.referee.muster.standing_fleet import standing_fleet
from bogey.referee.muster.terms import Terms, identity_of
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.dice import Dice
from bogey.rules.geometry import ALL_ARCS, FP, FS, F
from bogey.rules.purchases import Offer, Purchase
from bogey.rules.refusals import Illegal, Stale
from bogey.rules.systems import System
from bogey.store.musters import open_terms
from bogey.web.shipyard.fleet_routes import Upload
from bogey.web.shipyard.suite_fit import Refit, ways_to_fit

MOST_UPLOAD = 500_000
"""In bytes. As Base64 beside a full draft, it fits in a player's request."""
MOST_FILES = 20

_REFITTED = re.compile(r" \((suite \d+|no suite)\)$")


class SuiteChoice(NamedTuple):
    words: str
    level: int
    arcs: int


SUITES = (
    SuiteChoice("None", 0, ALL_ARCS),
    SuiteChoice("Class 1", 1, ALL_ARCS),
    SuiteChoice("Class 2, 3 arcs", 2, FP | F | FS),
    SuiteChoice("Class 2, all round", 2, ALL_ARCS),
    SuiteChoice("Class 3, 1 arc", 3, F),
    SuiteChoice("Class 3, 3 arcs", 3, FP | F | FS),
    SuiteChoice("Class 4, 1 arc", 4, F),
    SuiteChoice("Class 4, 3 arcs", 4, FP | F | FS),
)


class FleetEdit(Body):
    """`name` is that of an offer for `buy` and `sell`, and otherwise of a ship in the draft."""

    do: Literal[
        "buy", "sell", "copy", "remove", "rename", "place", "fit", "import", "suggest", "clear"
    ]
    name: str = Field("", max_length=2 * LONGEST_NAME + 10)
    to: Name = ""
    suite: int = Field(0, ge=0, lt=len(SUITES))
    way: int = Field(0, ge=0)
    x: float | None = Field(None, ge=-MOST_INCHES, le=MOST_INCHES)
    y: float | None = Field(None, ge=-MOST_INCHES, le=MOST_INCHES)
    course: int | None = Field(None, ge=1, le=12)
    files: list[Upload] = Field([], max_length=MOST_FILES)


@cache
def _built_in_offers() -> list[Offer]:
    return [o for name in built_in_files("fleets") for o in fleet_offers(built_in_fleet(name))]


def _is_numbered(ship: Purchase) -> bool:
    """Whether its name is one such as `Torch 2`, which it keeps through a refit."""
    stem, _, number = ship.name.rpartition(" ")
    return number.isdigit() and stem in (ship.design.name, _REFITTED.sub("", ship.design.name))


class FleetDraft:
    """It may be illegal, so that a player can go over the points and then trim.

    `mates` are the ships that the side's other players have sent.
    """

    def __init__(self, view: View, mates: list[Purchase]) -> None:
        self.view = view
        self.terms: Terms = open_terms(view)
        self.mates = mates
        self.ships: list[Purchase] = []
        self.offers = {offer.name: offer for offer in self._on_offer()}

    def _on_offer(self) -> list[Offer]:
        """With nothing on sale, a side that may bring designs is shown Bogey's own to bring."""
        terms = self.terms
        if terms.offers or not terms.own_designs:
            return terms.offers
        return [offer for offer in _built_in_offers() if not terms.own_fault(offer.design)]

    def restore(self, text: str) -> None:
        """A ship that is only numbered after its class gives way to a team-mate's of that name."""
        basket, taken = Basket(self.terms, self.mates), {folded(mate.name) for mate in self.mates}
        for ship in read_muster(text, self.view, self.mates).orders.fleet or []:
            gives_way = folded(ship.name) in taken and _is_numbered(ship)
            basket.add(ship.replace(name="") if gives_way else ship)
        self.ships = basket.ships()

    def text(self) -> str:
        return "\n".join(purchase_lines(self.ships, self.terms))

    def fault(self) -> str:
        """Why it would be refused; empty if it would not."""
        if self.mates and not self.ships:
            return ""
        return self.terms.fault(self.ships) or self.terms.fault([*self.mates, *self.ships])

    def ship(self, name: str) -> Purchase | None:
        return next((ship for ship in self.ships if ship.name == name), None)

    @property
    def fits_suites(self) -> bool:
        return self.terms.own_designs and "suite" in self.view.book.sensors.equipment

    def refits(self, design: Design, choice: SuiteChoice) -> list[Refit]:
        """The legal ways to give a design this suite in place of its own, each as a new class."""
        if choice.level:
            ways = ways_to_fit(design, System("suite", choice.level, choice.arcs))
        else:
            others = [system for system in design.systems if system.kind != "suite"]
            ways = [Refit("Take the suite out", design.replace(systems=others))]
        stem = _REFITTED.sub("", design.name)[: LONGEST_NAME - 12]
        name = f"{stem} ({f'suite {choice.level}' if choice.level else 'no suite'})"
        named = [way._replace(design=way.design.replace(name=name)) for way in ways]
        return [way for way in named if not self.terms.own_fault(way.design)]

    def apply(self, edit: FleetEdit) -> list[str]:
        """Makes the edit whole or not at all, and gives the notes of any import."""
        basket, notes = Basket(self.terms, self.mates), []
        for ship in self._kept(edit):
            basket.add(ship)
        if edit.do == "buy":
            basket.add(Purchase("", self._offer(edit.name).design))
        elif edit.do == "copy":
            basket.add(Purchase("", self._own(edit.name).design))
        elif edit.do == "suggest":
            for ship in self._suggestion():
                basket.add(ship.replace(name=""))
        elif edit.do == "import":
            notes = self._import(basket, edit.files)
        ships = basket.ships()
        if len("\n".join(purchase_lines(ships, self.terms))) > MOST_CHARACTERS:
            raise Illegal(
                "the fleet is past the limit of what a page can hold; bring fewer designs"
            )
        self.ships = ships
        return notes

    def _kept(self, edit: FleetEdit) -> list[Purchase]:
        """The ships that the draft has already, as the edit leaves them."""
        if edit.do in ("suggest", "clear"):
            return []
        if edit.do == "sell":
            sold = identity_of(self._offer(edit.name).design)
            last = [ship for ship in self.ships if identity_of(ship.design) == sold][-1:]
            return [ship for ship in self.ships if ship not in last]
        if edit.do == "remove":
            return [ship for ship in self.ships if ship.name != edit.name]
        if edit.do not in ("rename", "place", "fit"):
            return self.ships
        old = self._own(edit.name)
        new = self._changed(old, edit)
        return [new if ship is old else ship for ship in self.ships]

    def _changed(self, ship: Purchase, edit: FleetEdit) -> Purchase:
        if edit.do == "fit":
            ways = self.refits(ship.design, SUITES[edit.suite]) if self.fits_suites else []
            if edit.way >= len(ways):
                raise Stale("the ship has changed since that was offered; choose again")
            return ship.replace(design=ways[edit.way].design, condition=None)
        if edit.do == "place":
            if (edit.x is None) != (edit.y is None):
                raise Illegal("give both X and Y, or neither")
            place = None if edit.x is None or edit.y is None else (float(edit.x), float(edit.y))
            placed = ship.replace(place=place, course=edit.course or 0)
            if fault := self.terms.place_fault(placed):
                raise Illegal(fault)
            return placed
        renamed = ship.replace(name=Section({}).as_name(edit.to))
        others = [other for other in [*self.mates, *self.ships] if other is not ship]
        if fault := self.terms.name_fault([*others, renamed]):
            raise Illegal(fault)
        return renamed

    def _import(self, basket: Basket, files: list[Upload]) -> list[str]:
        if sum(len(file.data) for file in files) > MOST_UPLOAD:
            names = ", ".join(file.name for file in files)
            raise Illegal(f"{names}: a player may send at most {MOST_UPLOAD // 1000} kB at once")
        parsed = [ShipFile(file.data, file.name) for file in files]
        return add_files(basket, self.view.side, parsed, renames=True)

    def _suggestion(self) -> list[Purchase]:
        """It is drawn from no game's dice, so it says nothing of what standing orders would buy."""
        terms = copy(self.terms)
        terms.points -= terms.spent(self.mates)
        terms.most_ships -= len(self.mates)
        terms.offers = list(self.offers.values())
        share = self.view.book.rulings.whole("muster_share")
        return standing_fleet(terms, Dice(secrets.token_hex()).cup("", ""), share)

    def _offer(self, name: str) -> Offer:
        if name not in self.offers:
            raise Illegal(f"no design '{name}' is on sale; choose one that is listed")
        return self.offers[name]

    def _own(self, name: str) -> Purchase:
        ship = self.ship(name)
        if ship is None:
            raise Stale(f"{name} is no longer in your fleet; choose again")
        return ship
