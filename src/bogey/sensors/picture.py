"""What a side knows of its enemies. Nothing here refers to a real unit."""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from bogey.rules.armour import layers_of
from bogey.rules.design import Design
from bogey.rules.geometry import FAR, TOLERANCE, bow_first, east, length, north
from bogey.rules.log import plural
from bogey.rules.masking import Masking
from bogey.rules.orders import PAINTED
from bogey.rules.record import Record
from bogey.rules.space import EMPTY_SPACE, Space
from bogey.rules.units import MOST_SCREENS, Ship
from bogey.rules.weapon import Shot

ContactKind = Literal["ship", "fighters", "salvo", "bolt", "missile", "craft"]
"""A `craft` is any of them but a ship, too faint to tell which."""

JUMPING: Final = "FTL warming up"
SHROUDED: Final = "shrouded"


class Sheet(Record):
    """An enemy ship's damage, as it was last seen on `turn`."""

    saved_as = "Sheet"
    turn: int
    hull: int
    armour: int
    outer_layers: tuple[int, ...] = ()
    status: list[int]
    thrust: int
    screens: int

    def __init__(self, ship: Ship, turn: int) -> None:
        self.turn = turn
        self.hull = ship.hull
        self.armour = ship.armour
        self.outer_layers = ship.outer_layers
        self.status = ship.status.copy()
        self.thrust = ship.thrust
        self.screens = ship.screens

    def layers(self) -> list[int]:
        return layers_of(self.armour, self.outer_layers)


@mypyc_attr(allow_interpreted_subclasses=True)
class Reading(Record):
    """The part of a contact that belongs to one sensor system, such as the lock on it.

    Fire, bots, reports and the map ask it, so that none of them need know the system. This one is
    the reading of a system that has nothing to add.
    """

    saved_as = "Reading"

    def extra_range(self) -> float:
        """Inches that are added to the range of direct fire at the contact."""
        return 0.0

    def adjust(self, shot: Shot) -> None:
        """Change the dice of a shot at the contact."""

    def likely_screens(self, contact: "Contact") -> int:
        """The screen level that the side has reason to expect."""
        if contact.signs and SHROUDED in contact.signs:
            return MOST_SCREENS
        if contact.sheet is not None:
            return contact.sheet.screens
        design = contact.design
        return 0 if design is None else min(MOST_SCREENS, design.screens())

    def most_stealth(self, contact: "Contact") -> int:
        """The highest level of stealth that the contact can have, by what it shows."""
        return 0 if contact.masking is None else contact.masking.stealth

    def evident_systems(self, contact: "Contact") -> list[str]:
        """The kinds of system that a ship of unknown design is taken to have, from how it looks."""
        return [] if SHROUDED in contact.signs else ["screen"] * self.likely_screens(contact)

    def likely_mass(self) -> float:
        """A guess at the contact's mass, for when that is not known."""
        return 55.0

    def is_selected_by(self, selector: str) -> bool:
        """Whether a target word such as `painted` or `unlocked` can mean the contact."""
        return selector != PAINTED

    def needs_lock(self) -> bool:
        """Whether the contact must be locked, as well as plotted, before it can be fired on."""
        return False

    def noun(self) -> str:
        """What to call a ship whose class is not known."""
        return "ship"

    def looks(self) -> str:
        """How large it looks, such as "size 2", for when its mass is not known."""
        return ""

    def notes(self, contact: "Contact") -> list[str]:
        """The contact's present state, in a few words each."""
        return ["active", *contact.signs] if contact.active else list(contact.signs)

    def outline(self) -> tuple[int, str] | None:
        """The size, from 0 to 4, and the letters of the map symbol that stands for its `looks`."""
        return None

    def chits(self) -> dict[str, int]:
        """The chits that stand beside it, each with its number; 0 is no chit."""
        return {}

    def report(self) -> dict[str, object]:
        """Its keys in the JSON report."""
        return {}


NO_READING: Final = Reading()


class Contact(Record):
    """One plotted enemy. Whatever the side does not know is None.

    `side` is its side's name. `class_name` may be known without the `design` behind it. `sheet` is
    `live` or dated. `strength` counts a group's fighters. `signs` are further facts in a few words
    each. `scored` is all the damage that this side has rolled against it. `first_seen` is where it
    was first plotted. `masking` is what is seen to hinder attacks on it.
    Whatever only one sensor system knows is in `reading`.
    """

    saved_as = "Contact"
    label: str
    side: str
    kind: ContactKind
    is_ship: bool
    x: float = 0.0
    y: float = 0.0
    course: float = 12.0
    speed: int = 0
    facing: int | None = None
    mass: int | None = None
    name: str | None = None
    class_name: str | None = None
    design: Design | None = None
    sheet: Sheet | None = None
    live: bool = False
    strength: int | None = None
    active: bool = False
    signs: tuple[str, ...] = ()
    masking: Masking | None = None
    can_be_fired_on: bool = False
    first_seen: tuple[float, float] | None = None
    scored: int = 0
    in_dust: bool = False
    reading: Reading = NO_READING

    def __init__(self, label: str, side: str, kind: ContactKind) -> None:
        self.label = label
        self.side = side
        self.kind = kind
        self.is_ship = kind == "ship"

    def range_from(self, x: float, y: float) -> float:
        return length(self.x - x, self.y - y)

    def beats(self, rival: "Contact | None", lead: float, x: float, y: float) -> bool:
        """Whether to choose it over the best so far, which it leads by `lead` on some measure.

        Of equals the nearer to (x, y) is chosen, then the one on the left, and then the one that
        heads more nearly towards it. Going by their labels would favour one end of the table.
        """
        if rival is None or lead > TOLERANCE or lead < -TOLERANCE:
            return lead > 0.0
        nearer = rival.range_from(x, y) - self.range_from(x, y)
        if abs(nearer) > TOLERANCE:
            return nearer > 0.0
        left = (rival.x - x) * (self.y - y) - (rival.y - y) * (self.x - x)
        return left > 0.0 if abs(left) > TOLERANCE else self._aspect(x, y) < rival._aspect(x, y)

    def _aspect(self, x: float, y: float) -> list[float]:
        """How it looks from (x, y). Of two that fly as one, only their past tells them apart."""
        ahead, abeam = bow_first(x - self.x, y - self.y, self.course)
        from_x, from_y = self.first_seen or (self.x, self.y)
        past = bow_first(from_x - self.x, from_y - self.y, self.course)
        return [ahead, abeam, float(self.speed), *past]

    def next_x(self) -> float:
        """Where it will be after its next move, if it flies straight on."""
        return self.x + self.speed * east(self.course)

    def next_y(self) -> float:
        return self.y + self.speed * north(self.course)


class Marker(Record):
    """The rough place of one side's units that are too faint to plot (S2).

    `count` is of ships, and `craft` of groups and salvoes. Where a marker covers contacts too, so
    many of its ships are `plotted`.
    """

    saved_as = "Marker"
    side: str
    x: float
    y: float
    count: int
    craft: int
    plotted: int = 0

    def __init__(self, side: str, x: float, y: float, count: int, craft: int) -> None:
        self.side = side
        self.x = x
        self.y = y
        self.count = count
        self.craft = craft

    def contents(self) -> str:
        """As in "1 ship and 2 small craft"."""
        ships = [plural(self.count, "ship")] if self.count else []
        return " and ".join(ships + ([f"{self.craft} small craft"] if self.craft else []))


class Ghost(Record):
    """A lost contact, as it was when last plotted, on `turn` (S6).

    It is `trackable` while orders may still name it, between the two sweeps of an EW phase.
    """

    saved_as = "Ghost"
    contact: Contact
    turn: int
    trackable: bool = False

    def __init__(self, contact: Contact, turn: int) -> None:
        self.contact = contact
        self.turn = turn


class PlottedMine(Record):
    """An enemy mine, as it was last seen on `turn` (F15)."""

    saved_as = "PlottedMine"
    side: str
    x: float
    y: float
    turn: int

    def __init__(self, side: str, x: float, y: float, turn: int) -> None:
        self.side = side
        self.x = x
        self.y = y
        self.turn = turn

    def spot(self) -> tuple[float, float, str]:
        """All that tells it from another."""
        return self.x, self.y, self.side


class Picture(Record):
    """One side's whole knowledge of the others. `contacts` are in the order first plotted.

    `mass_destroyed` is that of the ships that it has seen destroyed, as far as it could judge.
    """

    saved_as = "Picture"
    contacts: list[Contact]
    markers: list[Marker]
    ghosts: list[Ghost]
    mines: tuple[PlottedMine, ...] = ()
    space: Space = EMPTY_SPACE
    mass_destroyed: float = 0.0

    def __init__(self) -> None:
        self.contacts = []
        self.markers = []
        self.ghosts = []

    def contact(self, label: str) -> Contact | None:
        for contact in self.contacts:
            if contact.label == label:
                return contact
        return None

    def nearest_ship(self, x: float, y: float) -> Contact | None:
        nearest: Contact | None = None
        least = FAR
        for contact in self.contacts:
            dx, dy = contact.x - x, contact.y - y
            squared = dx * dx + dy * dy
            near = contact.is_ship and squared <= least + TOLERANCE
            if near and contact.beats(nearest, least - squared, x, y):
                nearest, least = contact, squared
        return nearest
