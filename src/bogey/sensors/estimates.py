"""What a side has reason to think of a contact, from its own picture alone."""

from bogey.rules.fighter_types import GROUP_SIZE
from bogey.sensors.picture import Contact


def likely_boxes(contact: Contact) -> float:
    """The hull and armour that a side has reason to think a contact has left."""
    if contact.sheet is not None and contact.live:
        return float(contact.sheet.hull + contact.sheet.armour)
    design = contact.design
    whole = likely_mass(contact) * 0.33 if design is None else float(design.hull + design.armour)
    return max(2.0, whole - contact.scored)


def likely_mass(contact: Contact) -> float:
    """The mass that a side knows a contact to have, or else its best guess."""
    return contact.reading.likely_mass() if contact.mass is None else float(contact.mass)


def likely_numbers(contact: Contact) -> float:
    """How many small craft a contact is: a whole group, unless they have been counted."""
    return float(contact.strength or GROUP_SIZE)
