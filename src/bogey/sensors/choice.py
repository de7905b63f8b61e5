"""Turning a clause's targets into one contact, from the side's picture alone."""

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import FAR, TOLERANCE
from bogey.rules.orders import BEST, BIGGEST, NEAREST, PAINTED, UNIDENTIFIED, UNLOCKED, WEAKEST
from bogey.rules.space import BLOCKED
from bogey.rules.units import Unit
from bogey.sensors.estimates import likely_boxes, likely_mass, likely_numbers
from bogey.sensors.picture import Contact, Picture


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice:
    """One unit's choice of target for one kind of action. By default any enemy ship will do."""

    def __init__(self, unit: Unit, picture: Picture) -> None:
        self.x = unit.x
        self.y = unit.y
        self.picture = picture
        self.blind = unit.concealed

    def sight(self, contact: Contact) -> float:
        """The range at which the unit senses or fires on a contact; `BLOCKED` if it has no line."""
        if self.blind:
            return BLOCKED
        return self.picture.space.sight(self.x, self.y, contact.x, contact.y)

    def legal(self, contact: Contact) -> bool:
        return contact.is_ship

    def gains(self, contact: Contact) -> bool:
        """Whether the action could gain anything. Only a target that is named need not."""
        return True

    def best(self) -> Contact | None:
        return self.nearest(NEAREST)

    def first(self, targets: tuple[str, ...]) -> Contact | None:
        """The first of the targets that is legal."""
        for word in targets:
            contact = self.named(word)
            if contact is not None:
                return contact
        return None

    def named(self, word: str) -> Contact | None:
        if word == BEST:
            return self.best()
        if word in (NEAREST, UNLOCKED, UNIDENTIFIED, PAINTED):
            return self.nearest(word)
        if word in (BIGGEST, WEAKEST):
            return self.extreme(word)
        contact = self.picture.contact(word)
        return contact if contact is not None and self.legal(contact) else None

    def nearest(self, selector: str) -> Contact | None:
        nearest: Contact | None = None
        least = FAR
        for contact in self.picture.contacts:
            dx, dy = contact.x - self.x, contact.y - self.y
            squared = dx * dx + dy * dy
            if squared > least + TOLERANCE or not _is(contact, selector):
                continue
            nearer = contact.beats(nearest, least - squared, self.x, self.y)
            if nearer and self.legal(contact) and self.gains(contact):
                nearest, least = contact, squared
        return nearest

    def extreme(self, selector: str) -> Contact | None:
        """The one that seems biggest or weakest. Of those that seem alike, the nearest."""
        chosen: Contact | None = None
        most = -FAR
        for contact in self.picture.contacts:
            merit = _bulk(contact) if selector == BIGGEST else -_toughness(contact)
            better = contact.beats(chosen, merit - most, self.x, self.y)
            if better and self.legal(contact) and self.gains(contact):
                chosen, most = contact, merit
        return chosen


def _bulk(contact: Contact) -> float:
    return likely_mass(contact) if contact.is_ship else likely_numbers(contact)


def _toughness(contact: Contact) -> float:
    return likely_boxes(contact) if contact.is_ship else likely_numbers(contact)


def _is(contact: Contact, selector: str) -> bool:
    if selector == UNIDENTIFIED:
        return contact.class_name is None
    return selector == NEAREST or contact.reading.is_selected_by(selector)
