"""How much of the truth a side had: each enemy ship, set against the side's picture of it."""

from dataclasses import dataclass
from enum import StrEnum

from bogey.referee.view import View
from bogey.rules.units import Ship
from bogey.sensors.picture import Contact


class KnowledgeLevel(StrEnum):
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
    def level(self) -> KnowledgeLevel:
        if self.contact is None:
            return KnowledgeLevel.UNSEEN
        if self.lie:
            return KnowledgeLevel.FOOLED
        return KnowledgeLevel.IDENTIFIED if self.contact.class_name else KnowledgeLevel.PLOTTED


def sightings(belief: View, truth: View) -> list[Sighting]:
    """One for each enemy ship in play. Views hold no links, so they are matched by place.

    Where several share a spot the likeliest pairs go first, so that no disguise is made up.
    """
    ships = [ship for ship in truth.ships if ship.flying and truth.sides[ship.side] != belief.side]
    contacts: dict[object, list[Contact]] = {}
    for contact in belief.picture.contacts:
        if contact.is_ship:
            contacts.setdefault((contact.side, contact.x, contact.y), []).append(contact)
            contacts[contact.label] = [contact]
    pairs = [
        (ship, contact, _lie(truth, ship, contact))
        for ship in ships
        for contact in contacts.get(ship.label or (truth.sides[ship.side], ship.x, ship.y), [])
        if contact.name in (None, ship.name)
    ]
    pairs.sort(key=lambda pair: (not pair[1].name, pair[0].speed != pair[1].speed, pair[2]))
    found = {ship.roller: Sighting(ship, None) for ship in ships}
    spoken_for = set()
    for ship, contact, lie in pairs:
        if found[ship.roller].contact is None and contact.label not in spoken_for:
            found[ship.roller] = Sighting(ship, contact, lie)
            spoken_for.add(contact.label)
    return list(found.values())


def _lie(truth: View, ship: Ship, contact: Contact) -> str:
    design = ship.design
    if contact.design is not None:
        return ""
    if design.decoy:
        return "a real ship"
    if contact.mass not in (None, design.mass):
        return f"mass {contact.mass}"
    return truth.book.sensors.mistaken_for(ship, contact)
