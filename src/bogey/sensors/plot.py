"""The umpire's side of one picture: which real unit lies behind each contact."""

from bogey.rules.events import Fact
from bogey.rules.log import EventKind, Log
from bogey.rules.record import Record
from bogey.rules.units import Salvo, Ship, Unit
from bogey.sensors.picture import JUMPING, SHROUDED, Contact, ContactKind, Ghost, Picture, Sheet


class Track(Record):
    """One enemy unit, as one side senses it. It has a `contact` while it is plotted.

    `level` is for the sensor system to use. `x` and `y` are where the unit was last looked for.
    `ghost` is set while a lost contact may yet get its label back. A track that is `concealed` is
    out of its plot's `tracks`, so that no sensor system looks for the unit.
    """

    saved_as = "Track"
    unit: Unit
    ship: Ship | None
    contact: Contact | None = None
    ghost: Ghost | None = None
    concealed: bool = False
    level: int = 0
    x: float
    y: float
    changes: int = -1
    identified: bool = False
    """Whether the side has ever learnt its class."""
    last_identified: Contact | None = None
    """The last contact of known class that it was, once that is off the picture."""
    seen_to_go: bool = False
    """Whether it was such a contact when it went out of play."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.ship = unit if isinstance(unit, Ship) else None
        self.x = unit.x
        self.y = unit.y


class Plot(Record):
    """One side's picture, and the secret links from it to the truth."""

    saved_as = "Plot"
    side: int
    picture: Picture
    tracks: list[Track]
    by_roller: dict[str, Track]
    by_label: dict[str, Track]
    labels_given: int = 0

    def __init__(self, side: int) -> None:
        self.side = side
        self.picture = Picture()
        self.tracks = []
        self.by_roller = {}
        self.by_label = {}

    def follow(self, unit: Unit) -> Track:
        track = self.by_roller.get(unit.roller)
        if track is None:
            track = self.by_roller[unit.roller] = Track(unit)
            self.tracks.append(track)
        return track

    def forget(self, track: Track) -> None:
        self.hide(track)
        if not track.concealed:
            self.tracks.remove(track)
        del self.by_roller[track.unit.roller]

    def show(self, track: Track, contact: Contact) -> None:
        track.contact = contact
        track.changes = -1
        self.by_label[contact.label] = track
        self.picture.contacts.append(contact)

    def hide(self, track: Track) -> None:
        """Take a contact off the picture, leaving nothing."""
        contact = track.contact
        if contact is not None:
            track.contact = None
            if contact.class_name is not None:
                track.last_identified = contact
            del self.by_label[contact.label]
            self.picture.contacts.remove(contact)

    def lose(self, track: Track, turn: int) -> Ghost | None:
        """Take a contact off the picture, leaving a ghost dated `turn`."""
        contact = track.contact
        if contact is None:
            return None
        self.hide(track)
        contact.live = contact.can_be_fired_on = False
        ghost = Ghost(contact, turn)
        self.picture.ghosts.append(ghost)
        return ghost

    def revive(self, track: Track, ghost: Ghost) -> None:
        """Put a ghost back on the picture as the contact that it was, with its label."""
        track.ghost = None
        self.picture.ghosts.remove(ghost)
        self.show(track, ghost.contact)

    def conceal(self, track: Track, turn: int) -> None:
        """Stop looking for a unit. If it is plotted, it leaves a ghost dated `turn`."""
        if not track.concealed:
            track.concealed = True
            self.tracks.remove(track)
            track.ghost = self.lose(track, turn) or track.ghost

    def disclose(self, track: Track) -> None:
        """Look for a concealed unit again."""
        if track.concealed:
            track.concealed = False
            self.tracks.append(track)

    def report(self, log: Log, kind: EventKind, fact: Fact, contact: Contact) -> None:
        """Log for this side a fact about one of its contacts, at the place where it is plotted."""
        log.record(self.side, kind, fact, "", contact.label, [(contact.x, contact.y)])

    def contact_of(self, unit: Unit) -> Contact | None:
        track = self.by_roller.get(unit.roller)
        return None if track is None else track.contact


def kind_of(unit: Unit) -> ContactKind:
    if isinstance(unit, Salvo):
        return unit.kind()
    return "ship" if isinstance(unit, Ship) else "fighters"


def show_place(unit: Unit, contact: Contact) -> None:
    if contact.first_seen is None:
        contact.first_seen = (unit.x, unit.y)
    contact.x = unit.x
    contact.y = unit.y
    contact.course = unit.course
    contact.speed = unit.speed
    contact.in_dust = unit.in_dust


def show_signs(ship: Ship, contact: Contact) -> None:
    """Add to a contact's signs those that show under every sensor system.

    A holofield or stealth shows only once its class is known, so that must be written first.
    """
    if ship.jumping:
        contact.signs = (*contact.signs, JUMPING)
    masking = ship.masking
    if masking is not None and (masking.cloaked or contact.class_name is not None):
        contact.masking, contact.signs = masking, (*contact.signs, *masking.signs())
    else:
        contact.masking = None
    if ship.shrouded:
        contact.signs = (*contact.signs, SHROUDED)


def show_class(track: Track, ship: Ship, contact: Contact) -> None:
    """Tell a side the ship's undamaged design, which includes its mass."""
    track.identified = True
    contact.design = ship.design
    contact.class_name = ship.design.name
    contact.mass = ship.design.mass


def show_sheet(track: Track, ship: Ship, contact: Contact, turn: int) -> None:
    """Tell a side the ship's damage as it stands."""
    sheet = contact.sheet
    if sheet is None or track.changes != ship.changes:
        contact.sheet = Sheet(ship, turn)
        track.changes = ship.changes
    else:
        sheet.turn = turn
    contact.live = True
