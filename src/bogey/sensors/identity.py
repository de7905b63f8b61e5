"""What a side calls a contact, in reports, drawings and the order editor alike."""

from bogey.sensors.picture import Contact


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
    facts = [
        f"{contact.side} {design or reading.noun()} {contact.name or ''}".strip(),
        reading.looks() if contact.mass is None else f"mass {contact.mass}",
    ]
    return ", ".join(fact for fact in facts if fact)
