"""How much of the truth a side had: each enemy ship, set against the side's picture of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE
from bogey.rules.units import Ship
from bogey.sensors.classic import Classic
from bogey.sensors.picture import Contact
from bogey.sensors.suites.system import Suites


class Grasp(StrEnum):
    UNSEEN = "not plotted"
    PLOTTED = "plotted"
    FOOLED = "disguise believed"
    IDENTIFIED = "identified"


@dataclass
class Sighting:
    """An enemy ship, and the contact that stood for it. `lie` is what that contact got wrong."""

    ship: Ship
    contact: Contact | None
    lie: str = ""

    @property
    def grasp(self) -> Grasp:
        if self.contact is None:
            return Grasp.UNSEEN
        if self.lie:
            return Grasp.FOOLED
        return Grasp.IDENTIFIED if self.contact.class_name else Grasp.PLOTTED


def sightings(belief: View, truth: View) -> list[Sighting]:
    """One for each enemy ship in play. Views hold no links, so they are matched by place."""
    spare = [contact for contact in belief.picture.contacts if contact.is_ship]
    found = []
    enemies = [
        ship for ship in truth.ships if ship.flying and truth.sides[ship.side] != belief.side
    ]
    named = {(contact.side, contact.name) for contact in spare}
    for ship in sorted(enemies, key=lambda ship: (truth.sides[ship.side], ship.name) not in named):
        contact = _contact_for(ship, truth.sides[ship.side], spare)
        if contact is not None:
            spare.remove(contact)
        found.append(Sighting(ship, contact, _lie(truth, ship, contact) if contact else ""))
    return found


def _contact_for(ship: Ship, side: str, contacts: Sequence[Contact]) -> Contact | None:
    if ship.label:
        return next((contact for contact in contacts if contact.label == ship.label), None)
    there = [
        contact
        for contact in contacts
        if contact.side == side
        and contact.name in (None, ship.name)
        and contact.range_from(ship.x, ship.y) <= TOLERANCE
    ]
    # Of several on one spot, take the likeliest, so that no disguise is made up.
    return min(there, key=lambda c: (not c.name, c.speed != ship.speed), default=None)


def _lie(truth: View, ship: Ship, contact: Contact) -> str:
    sensors, design = truth.book.sensors, ship.design
    if contact.design is not None:
        return ""
    if design.decoy:
        return "a ship"
    if contact.mass not in (None, design.mass):
        return f"mass {contact.mass}"
    if isinstance(sensors, Suites) and contact.size not in (None, sensors.tables.size(design.mass)):
        return f"size {contact.size}"
    if isinstance(sensors, Classic) and contact.category != sensors.tables.category(ship, True):
        return f"a {contact.category} ship" if contact.category else ""
    return ""
