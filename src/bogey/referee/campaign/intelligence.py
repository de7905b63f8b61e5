"""What a side remembers of enemy ships. Nothing here follows a ship further than the side could.

So a contact is matched to a dossier by the name and class that the side has seen, and never by
which ship it really is: that would tell sister ships apart.
"""

from collections.abc import Sequence

from bogey.referee.campaign.records import Dossier
from bogey.sensors.picture import Contact
from bogey.sensors.plot import Plot, Track


def is_certain(dossier: Dossier, contact: Contact) -> bool:
    """Of a dossier that a contact may be: whether it is, since both have been seen by name."""
    return contact.name is not None and dossier.contact.name == contact.name


def recalled(dossiers: Sequence[Dossier], contact: Contact) -> list[Dossier]:
    """The one dossier that an identified contact is, or else those that it may be."""
    alike = [
        dossier
        for dossier in dossiers
        if contact.is_ship
        and not dossier.destroyed
        and (dossier.contact.side, dossier.contact.class_name) == (contact.side, contact.class_name)
    ]
    certain = [dossier for dossier in alike if is_certain(dossier, contact)]
    return certain or [d for d in alike if contact.name is None or d.contact.name is None]


def intelligence_after(earlier: Sequence[Dossier], plot: Plot, battle: int) -> tuple[Dossier, ...]:
    """The dossiers that a side has once a battle is over, the latest seen first.

    Where names were not seen, it keeps the fewest ships that would account for its sightings.
    """
    kept, fresh = list(earlier), _sightings(plot, battle)
    for dossier in fresh:
        contact = dossier.contact
        for old in recalled(kept, contact):
            if old.contact.name is None or is_certain(old, contact):
                kept.remove(old)
                dossier.sightings = (*old.sightings, *dossier.sightings)
                break
    return (*fresh, *kept)


def _sightings(plot: Plot, battle: int) -> list[Dossier]:
    """In the order of their labels, which is all the order that the side knows."""
    found: dict[str, Dossier] = {}
    for ghost in plot.picture.ghosts:
        if _is_worth_keeping(ghost.contact):
            found[_identity(ghost.contact)] = Dossier(_remembered(ghost.contact), battle, False)
    for track in plot.by_roller.values():
        contact = track.contact
        if contact is None or contact.class_name is None:
            contact = track.last_identified
        if contact is not None and _is_worth_keeping(contact):
            dossier = Dossier(_remembered(contact), battle, _was_seen_destroyed(track))
            found[_identity(contact)] = dossier
    return sorted(found.values(), key=_label_number)


def _label_number(dossier: Dossier) -> int:
    return int(dossier.contact.label[1:])


def _identity(contact: Contact) -> str:
    return f"{contact.side}\t{contact.name}" if contact.name else contact.label


def _is_worth_keeping(contact: Contact) -> bool:
    is_decoy = contact.design is not None and contact.design.decoy
    return contact.is_ship and contact.class_name is not None and not is_decoy


def _was_seen_destroyed(track: Track) -> bool:
    return track.seen_to_go and track.unit.state in ("destroyed", "drifting")


def _remembered(seen: Contact) -> Contact:
    """What still means something in another battle."""
    contact = Contact(seen.label, seen.side, "ship")
    contact.name, contact.class_name, contact.mass = seen.name, seen.class_name, seen.mass
    contact.design, contact.sheet, contact.scored = seen.design, seen.sheet, seen.scored
    return contact
