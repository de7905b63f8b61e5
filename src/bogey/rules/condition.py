"""What a ship has lost and used up, as one value that it can start a battle with."""

from typing import Any

from mypy_extensions import mypyc_attr

from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.record import Spec
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.units import LOST, Group, Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class ShipCondition(Spec):
    """How a ship differs from a new one of its design. Parts are named by their labels.

    `status` has each part that is not working, and `salvoes_fired` is as on a `Ship`.
    `fighters_lost` is by hangar. What lasts only for a turn or a battle is no part of it.
    """

    saved_as = "ShipCondition"
    hull_lost: int = 0
    armour_lost: int = 0
    drive_hits: int = 0
    status: dict[str, int]
    salvoes_fired: dict[str, int]
    fighters_lost: dict[str, int]

    def __init__(self, **fields: Any) -> None:
        self.status = {}
        self.salvoes_fired = {}
        self.fighters_lost = {}
        self.fill(fields)

    def apply(self, ship: Ship, groups: list[Group]) -> None:
        """Puts a new ship, and those of `groups` that are its own, in this condition."""
        design = ship.design
        parts = {part.label: part for part in design.parts}
        for label in [*self.status, *self.fighters_lost]:
            if label not in parts:
                raise Illegal(f"{ship.name} has no {label}; {remedy(label, parts)}")
        if self.hull_lost >= design.hull:
            raise Illegal(f"{ship.name} would start with no hull; it has {design.hull} boxes")
        ship.hull = design.hull - self.hull_lost
        ship.armour = max(0, design.armour - self.armour_lost)
        ship.salvoes_fired = self.salvoes_fired.copy()
        for label, status in self.status.items():
            ship.set_status(parts[label], status)
        for drive in design.fitted("drive"):
            for _ in range(self.drive_hits - ship.drive_hits):
                ship.set_status(drive, LOST)
        for group in groups:
            if group.carrier is ship:
                group.strength = max(0, GROUP_SIZE - self.fighters_lost.get(group.bay.label, 0))
                if not group.strength:
                    group.become("destroyed")
