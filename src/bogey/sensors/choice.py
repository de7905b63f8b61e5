"""Turning a clause's targets into one contact, from the side's picture alone."""

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import FAR, TOLERANCE
from bogey.rules.orders import (
    BEST,
    BIGGEST,
    NEAREST,
    PAINTED,
    SELECTORS,
    UNIDENTIFIED,
    UNLOCKED,
    WEAKEST,
)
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
        self.horizon = FAR
        """The square of a range beyond which nothing is legal, so that `nearest` need not ask."""

    def sight(self, contact: Contact) -> float:
        """The range at which the unit senses or fires on a contact; `BLOCKED` if it has no line."""
        if self.blind:
            return BLOCKED
        return self.picture.space.sight(self.x, self.y, contact.x, contact.y)

    def sees(self, contact: Contact) -> bool:
        """Whether `sight` would give a range. It spares a look at lines that are out of reach."""
        return not self.blind and self.picture.space.is_clear(self.x, self.y, contact.x, contact.y)

    def why_unseen(self, contacts: list[Contact], lack: str) -> str:
        """`lack` says that it has no line to any of them. This adds what hides the nearest."""
        space = self.picture.space
        nearest = min(contacts, key=lambda contact: contact.range_from(self.x, self.y))
        why = space.in_the_way(self.x, self.y, nearest.x, nearest.y)
        return f"{lack}; {why}" if why else lack

    def why_blocked(self, targets: tuple[str, ...]) -> str:
        """Why it has no line to the contact named first, or if none is, to any ship; or empty."""
        if self.blind:
            return "it is cloaked"
        named = self.picture.contact(targets[0]) if targets else None
        contacts = [named] if named else [each for each in self.picture.contacts if each.is_ship]
        if not contacts or any(self.sees(contact) for contact in contacts):
            return ""
        if named is None and not (targets and targets[0] in SELECTORS):
            return ""
        which = f"{named.label} is not" if named else "no enemy is"
        return self.why_unseen(contacts, f"{which} in its line of sight")

    def legal(self, contact: Contact) -> bool:
        return contact.is_ship

    def gains(self, contact: Contact) -> bool:
        """Whether the action could gain anything. Only a target that is named need not.

        It may be asked of a contact that is not legal.
        """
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
        least, any_will_do = self.horizon, selector == NEAREST
        for contact in self.picture.contacts:
            dx, dy = contact.x - self.x, contact.y - self.y
            squared = dx * dx + dy * dy
            if squared > least + TOLERANCE or not (any_will_do or _is(contact, selector)):
                continue
            nearer = contact.beats(nearest, least - squared, self.x, self.y)
            if nearer and self.gains(contact) and self.legal(contact):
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
    return contact.reading.is_selected_by(selector)
