"""What a side calls a contact, in reports, drawings and the order editor alike."""

from bogey.sensors.picture import Contact


def class_beside(name: str | None, class_name: str) -> str:
    """The class to show beside a ship's name: none if the name is like a bought `Torch 2`."""
    stem, _, number = (name or "").rpartition(" ")
    return "" if stem == class_name and number.isdigit() else class_name


def identity(contact: Contact) -> str:
    """The most that can be said of what a contact is."""
    if not contact.is_ship:
        kind = "small craft" if contact.kind == "craft" else contact.kind
        count = (
            f"{'of strength ' if kind == 'bolt' else 'x'}{contact.strength}"
            if contact.strength
            else ""
        )
        return " ".join(word for word in (contact.side, contact.class_name, kind, count) if word)
    design = contact.design.name if contact.design else contact.class_name
    reading = contact.reading
    words = (contact.side, class_beside(contact.name, design or reading.noun()), contact.name)
    facts = [
        " ".join(word for word in words if word),
        reading.looks() if contact.mass is None else f"mass {contact.mass}",
    ]
    return ", ".join(fact for fact in facts if fact)
