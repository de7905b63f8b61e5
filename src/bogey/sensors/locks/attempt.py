"""Whom a ship's attempts to lock or paint are aimed at."""

from mypy_extensions import mypyc_attr

from bogey.rules.geometry import FAR, within
from bogey.rules.orders import NEAREST
from bogey.rules.units import Ship
from bogey.sensors.choice import Choice
from bogey.sensors.locks.reading import PAINT, lock_reading
from bogey.sensors.locks.system import Locks, plain_bogey
from bogey.sensors.picture import Contact, Picture


@mypyc_attr(free_list_len=1)
class AttemptChoice(Choice):
    """The choice of target for each of a ship's attempts: in range, and not yet tried (L5).

    `declared` has each target so far, and whether the attempt on it is active.
    """

    def __init__(self, system: Locks, ship: Ship, picture: Picture) -> None:
        super().__init__(ship, picture)
        self.system = system
        self.ship = ship
        self.active = False
        self.declared: list[tuple[Contact, bool]] = []

    def declare(self, targets: tuple[str, ...], active: bool) -> Contact | None:
        """Add an attempt on the first of the targets that is legal, if any is."""
        beyond = self.system.longest_lock_range(self.ship, active) + 1.0
        self.active, self.horizon = active, min(FAR, beyond * beyond)
        contact = self.first(targets)
        if contact is not None:
            self.declared.append((contact, active))
        return contact

    def _is_taken(self, label: str) -> bool:
        for contact, _ in self.declared:
            if contact.label == label:
                return True
        return False

    def in_range(self, contact: Contact) -> bool:
        if not contact.is_ship:
            return False
        reach = self.system.lock_range(self.ship, contact, self.active)
        return within(contact.range_from(self.x, self.y), reach) and self.sees(contact)

    def legal(self, contact: Contact) -> bool:
        return not self._is_taken(contact.label) and self.in_range(contact)

    def gains(self, contact: Contact) -> bool:
        if self.active:
            return contact.is_ship and lock_reading(contact).lock != PAINT
        return not contact.can_be_fired_on or contact.design is None

    def why_not(self, targets: tuple[str, ...]) -> str:
        """Why none of the targets would do for the last attempt."""
        if self.blind:
            return "it is cloaked"
        for word in targets:
            if self._is_taken(word):
                return f"it has made its one attempt on {word}"
        if blocked := self.why_blocked(targets):
            return blocked
        reach = f'within {self.system.lock_range(self.ship, plain_bogey(), self.active):g}"'
        if NEAREST in targets and any(self.in_range(c) for c in self.picture.contacts):
            return f"every enemy {reach} has been tried, or has no more to give"
        return f"it has no such target {reach}"
