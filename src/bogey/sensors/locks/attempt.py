"""Whom one attempt to lock or paint is aimed at."""

from bogey.rules.geometry import within
from bogey.rules.orders import NEAREST
from bogey.sensors.choice import Choice
from bogey.sensors.locks.duties import Duties
from bogey.sensors.locks.tables import LockTables
from bogey.sensors.picture import PAINT, Contact, Picture


class Attempt(Choice):
    """The choice of target for one attempt: in range, and not yet tried by this ship (L5)."""

    def __init__(
        self, duties: Duties, picture: Picture, tables: LockTables, active: bool, taken: list[str]
    ) -> None:
        super().__init__(duties.ship, picture)
        self.tables = tables
        self.reach = duties.reach
        self.active = active
        self.taken = taken

    def in_range(self, contact: Contact) -> bool:
        reach = self.tables.lock_range(self.active, self.reach, contact.stealth)
        return contact.is_ship and within(contact.range_from(self.x, self.y), reach)

    def legal(self, contact: Contact) -> bool:
        return self.in_range(contact) and contact.label not in self.taken

    def gains(self, contact: Contact) -> bool:
        if self.active:
            return contact.lock != PAINT
        return not contact.can_be_fired_on or contact.design is None

    def why_not(self, targets: tuple[str, ...]) -> str:
        """Why none of the targets will do."""
        for word in targets:
            if word in self.taken:
                return f"it has made its one attempt on {word}"
        reach = f'within {self.tables.lock_range(self.active, self.reach):g}"'
        if NEAREST in targets and any(self.in_range(c) for c in self.picture.contacts):
            return f"every enemy {reach} has been tried, or has no more to give"
        return f"it has no such target {reach}"
