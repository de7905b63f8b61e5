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

    def __init__(self, label: str, side: str, kind: str) -> None:
        self.label = label
        self.side = side
        self.kind = kind
        self.is_ship = kind == SHIP
        self.x = 0.0
        self.y = 0.0
        self.course = 12.0
        self.speed = 0
        self.facing: int | None = None
        self.level: int | None = None
        self.size: int | None = None
        self.category: str | None = None
        self.mass: int | None = None
        self.name: str | None = None
        self.class_name: str | None = None
        self.design: Design | None = None
        self.sheet: Sheet | None = None
        self.live = False
        self.strength: int | None = None
        self.lock: str | None = None
        self.ecm: int | None = None
        self.stealth = 0
        self.active = False
        self.painted = False
        """Whether it carries a painted chit, from any side."""
        self.signs: tuple[str, ...] = ()
        self.can_be_fired_on = False
        self.range_shift = 0.0
        self.screen_shift = 0
        self.modifier = 0
        self.fewer_dice = 0
        self.scored = 0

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

    def __init__(self, contact: Contact, turn: int) -> None:
        self.contact = contact
        self.turn = turn
        self.trackable = False


class Picture(Record):
    """One side's whole knowledge of the others. `contacts` are in the order first plotted."""

    def __init__(self) -> None:
        self.contacts: list[Contact] = []
        self.markers: list[Marker] = []
        self.ghosts: list[Ghost] = []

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
