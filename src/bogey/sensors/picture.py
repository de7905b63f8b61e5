"""What a side knows of its enemies. Nothing here refers to a real unit."""

from typing import Final

from bogey.rules.design import Design
from bogey.rules.geometry import FAR, TOLERANCE, east, length, north
from bogey.rules.record import Record
from bogey.rules.units import Ship

# What a contact is.
SHIP: Final = "ship"
FIGHTERS: Final = "fighters"
SALVO: Final = "salvo"
SMALL_CRAFT: Final = "craft"
"""Fighters or a salvo, too faint to tell which."""

NO_LOCK: Final = "none"
PASSIVE_LOCK: Final = "passive"
PAINT: Final = "painted"

JUMPING: Final = "FTL warming up"


class Sheet(Record):
    """An enemy ship's damage, as it was last seen on `turn`."""

    saved_as = "Sheet"
    turn: int
    hull: int
    armour: int
    status: list[int]
    thrust: int
    screens: int

    def __init__(self, ship: Ship, turn: int) -> None:
        self.turn = turn
        self.hull = ship.hull
        self.armour = ship.armour
        self.status = ship.status.copy()
        self.thrust = ship.thrust
        self.screens = ship.screens


class Contact(Record):
    """One plotted enemy. Whatever the side does not know is None.

    `side` is its side's name. `level` and `size` belong to `suites`, `lock` and `ecm` to `locks`,
    and `category` (escort, cruiser, capital, merchant) to `classic`. `class_name` may be known
    without the `design` behind it. `sheet` is `live` or dated. `signs` are further facts in a few
    words each. `strength` counts a group's fighters.

    The rest is what a shooter must know: whether it `can_be_fired_on`, what is added to the range,
    the screens and each die, and how many dice each weapon loses. `scored` is all the damage that
    this side has rolled against it.
    """

    saved_as = "Contact"
    label: str
    side: str
    kind: str
    is_ship: bool
    x: float = 0.0
    y: float = 0.0
    course: float = 12.0
    speed: int = 0
    facing: int | None = None
    level: int | None = None
    size: int | None = None
    category: str | None = None
    mass: int | None = None
    name: str | None = None
    class_name: str | None = None
    design: Design | None = None
    sheet: Sheet | None = None
    live: bool = False
    strength: int | None = None
    lock: str | None = None
    ecm: int | None = None
    stealth: int = 0
    active: bool = False
    painted: bool = False
    """Whether it carries a painted chit, from any side."""
    signs: tuple[str, ...] = ()
    can_be_fired_on: bool = False
    range_shift: float = 0.0
    screen_shift: int = 0
    modifier: int = 0
    fewer_dice: int = 0
    scored: int = 0

    def __init__(self, label: str, side: str, kind: str) -> None:
        self.label = label
        self.side = side
        self.kind = kind
        self.is_ship = kind == SHIP

    def add_sign(self, sign: str) -> None:
        self.signs = (*self.signs, sign)

    def range_from(self, x: float, y: float) -> float:
        return length(self.x - x, self.y - y)

    def beats(self, rival: "Contact | None", lead: float, x: float, y: float) -> bool:
        """Whether to choose it over the best so far, which it leads by `lead` on some measure.

        Of equals the nearer to (x, y) is chosen, and then the one on the left. Going by their
        labels would favour one end of the table.
        """
        if rival is None or lead > TOLERANCE or lead < -TOLERANCE:
            return lead > 0.0
        nearer = rival.range_from(x, y) - self.range_from(x, y)
        if abs(nearer) > TOLERANCE:
            return nearer > 0.0
        return (rival.x - x) * (self.y - y) - (rival.y - y) * (self.x - x) > TOLERANCE

    def next_x(self) -> float:
        """Where it will be after its next move, if it flies straight on."""
        return self.x + self.speed * east(self.course)

    def next_y(self) -> float:
        return self.y + self.speed * north(self.course)


class Marker(Record):
    """S2: one side's units at level 1. `count` is of ships, and `craft` of groups and salvoes."""

    saved_as = "Marker"
    side: str
    x: float
    y: float
    count: int
    craft: int

    def __init__(self, side: str, x: float, y: float, count: int, craft: int) -> None:
        self.side = side
        self.x = x
        self.y = y
        self.count = count
        self.craft = craft


class Ghost(Record):
    """S6: a contact as it was when last plotted, on `turn`.

    It is `trackable` while orders may still name it, between the two sweeps of an EW phase.
    """

    saved_as = "Ghost"
    contact: Contact
    turn: int
    trackable: bool = False

    def __init__(self, contact: Contact, turn: int) -> None:
        self.contact = contact
        self.turn = turn


class Picture(Record):
    """One side's whole knowledge of the others. `contacts` are in the order first plotted."""

    saved_as = "Picture"
    contacts: list[Contact]
    markers: list[Marker]
    ghosts: list[Ghost]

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
            if contact.is_ship and contact.beats(nearest, least - squared, x, y):
                nearest, least = contact, squared
        return nearest
