"""What a ship has lost and used up, as one value that it can take from battle to battle."""

from collections.abc import Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from bogey.rules.armour import stripped
from bogey.rules.design import Design
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.record import Spec
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.systems import EMPTY, System
from bogey.rules.units import LOST, WORKING, Group, Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class ShipCondition(Spec):
    """How a ship differs from a new one of its design. Parts are named by their labels.

    `status` has each part that is not working, and `salvoes_fired` is as on a `Ship`.
    `fighters_lost` is by hangar. What lasts only for a turn or a battle is no part of it.
    """

    saved_as = "ShipCondition"
    hull_lost: int = 0
    armour_lost: int = 0
    layers_lost: tuple[int, ...] = ()
    """How `armour_lost` falls on the layers, from the innermost. By default it is outside in."""
    drive_hits: int = 0
    status: dict[str, int]
    salvoes_fired: dict[str, int]
    fighters_lost: dict[str, int]

    def __init__(self, **fields: Any) -> None:
        self.status = {}
        self.salvoes_fired = {}
        self.fighters_lost = {}
        self.fill(fields)

    def is_new(self) -> bool:
        boxes = self.hull_lost + self.armour_lost + self.drive_hits
        return not (boxes or self.status or self.salvoes_fired or self.fighters_lost)

    def layers_left(self, design: Design) -> list[int]:
        layers = design.layers()
        if sum(self.layers_lost) != self.armour_lost or len(self.layers_lost) != len(layers):
            return stripped(layers, self.armour_lost)
        return [max(0, boxes - self.layers_lost[n]) for n, boxes in enumerate(layers)]

    def apply(self, ship: Ship, groups: Sequence[Group]) -> None:
        """Puts a ship, and those of `groups` that are its own, in this condition."""
        design = ship.design
        labels = [part.label for part in design.parts]
        for label in [*self.status, *self.fighters_lost]:
            if label not in labels:
                raise Illegal(f"{ship.name} has no {label}; {remedy(label, labels)}")
        if self.hull_lost >= design.hull:
            raise Illegal(f"{ship.name} would start with no hull; it has {design.hull} boxes")
        ship.hull = design.hull - self.hull_lost
        ship.set_layers(self.layers_left(design))
        ship.salvoes_fired = self.salvoes_fired.copy()
        ship.changes += 1
        for part in design.parts:
            status = self.status.get(part.label, WORKING)
            if part.kind == "drive":
                self._set_drive(ship, part, status)
            elif status != ship.status[part.index]:
                ship.set_status(part, status)
        for bay, group in berths(ship, groups):
            if group is not None:
                _set_strength(group, bay, GROUP_SIZE - self.fighters_lost.get(bay.label, 0))

    def _set_drive(self, ship: Ship, drive: System, status: int) -> None:
        """A drive counts each change of status as a hit or a repair, so it starts from whole."""
        ship.status[drive.index], ship.drive_hits = WORKING, 0
        ship.set_status(drive, WORKING)
        for _ in range(max(self.drive_hits, int(status != WORKING))):
            ship.set_status(drive, LOST if status == WORKING else status)


def _fighters_in(group: Group) -> int:
    return 0 if group.state == "destroyed" else group.strength


def _set_strength(group: Group, bay: System, fighters: int) -> None:
    """A group that takes the place of a lost one is aboard, fuelled and armed."""
    if max(0, fighters) == _fighters_in(group):
        return
    if not _fighters_in(group):
        group.endurance, group.armed = group.type().endurance, group.type().torpedoes
        group.bay, group.escorting = bay, None
        group.become("aboard")
    group.strength = max(0, fighters)
    if not group.strength:
        group.become("destroyed")


def loads(design: Design) -> dict[str, int]:
    """What each store of ammunition holds when it is full, by its name in `salvoes_fired`."""
    full: dict[str, int] = {}
    for part in design.systems:
        if not part.equipment().one_shot:
            full[part.label], full[f"{part.label} er"] = part.standard_salvoes(), part.extended
    return {name: load for name, load in full.items() if load}


def bays(design: Design) -> list[str]:
    """The labels of the hangars that carry a group."""
    return [bay.label for bay in design.fitted("hangar") if bay.variant != EMPTY]


def berths(ship: Ship, groups: Sequence[Group]) -> list[tuple[System, Group | None]]:
    """Each hangar that was built with a group, and the one that now counts as its own, if any.

    A group may land in any free bay of any friend. Those aboard come first, and lost ones last.
    """
    hangars = [bay for bay in ship.design.fitted("hangar") if bay.variant != EMPTY]
    own = [group for group in groups if group.carrier is ship]
    living = sorted([g for g in own if _fighters_in(g)], key=lambda g: g.state != "aboard")
    placed: dict[str, Group] = {}
    for batch in (living, [group for group in own if not _fighters_in(group)]):
        for group in batch:
            if group.bay.variant != EMPTY:
                placed.setdefault(group.bay.label, group)
        strays = [group for group in batch if placed.get(group.bay.label) is not group]
        for bay in hangars:
            if strays and bay.label not in placed:
                placed[bay.label] = strays.pop(0)
    return [(bay, placed.get(bay.label)) for bay in hangars]


def condition_of(ship: Ship, groups: Sequence[Group] | None = None) -> ShipCondition:
    """A ship's condition now. Its fighters are counted if its side's `groups` are given."""
    design, left, stores = ship.design, ship.layers(), loads(ship.design)
    layers = tuple([boxes - left[n] for n, boxes in enumerate(design.layers())])
    fighters = {
        bay.label: 0 if group is None else _fighters_in(group)
        for bay, group in ([] if groups is None else berths(ship, groups))
    }
    return ShipCondition(
        hull_lost=design.hull - ship.hull,
        armour_lost=sum(layers),
        layers_lost=layers if len(layers) > 1 and any(layers) else (),
        drive_hits=ship.drive_hits,
        status={
            part.label: ship.status[part.index] for part in design.parts if not ship.works(part)
        },
        salvoes_fired={name: n for name, n in ship.salvoes_fired.items() if n and name in stores},
        fighters_lost={bay: GROUP_SIZE - n for bay, n in fighters.items() if n < GROUP_SIZE},
    )
