"""A class of ship: its undamaged sheet."""

from math import ceil
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from bogey.rules.armour import layers_of
from bogey.rules.catalogue import BUILT_IN, equipment_named
from bogey.rules.record import Spec
from bogey.rules.systems import System

if TYPE_CHECKING:
    from bogey.rules.weapon import Gun

HULL_ROWS: Final = 4
ORDNANCE: Final = ("pbl", "missile", "minelayer", "shroud")
ELECTRONICS: Final = ("ecm", "area-ecm", "enhanced-sensors", "superior-sensors")
ON_PAPER: Final = "sheet on paper"
"""The role of a design of which Bogey knows only what a roster says."""


def hull_rows(hull: int, rows: int = HULL_ROWS) -> list[int]:
    """The boxes in each row: as equal as can be, longer rows first."""
    return [hull // rows + (1 if row < hull % rows else 0) for row in range(rows)]


def crew_marks(mass: int, hull: int, merchant: bool = False) -> list[int]:
    """The hull boxes, counted from 1, that carry a crew factor."""
    factors = max(1, ceil(mass / (50 if merchant else 20)))
    gap = ceil(hull / factors)
    return [min(hull, gap * mark) for mark in range(1, factors + 1)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Design(Spec):
    """A design, which never changes once made.

    `systems` are those bought. `parts` adds the drive, FTL and core systems, and is what a ship's
    damage is recorded against. `role` is free text such as "heavy cruiser". `streamlining` is 0,
    1 for partial or 2 for full. A `decoy` is a dummy bogey, which not all sensor systems play.
    """

    saved_as = "Design"
    name: str
    mass: int
    hull: int
    thrust: int
    armour: int = 0
    """The boxes of all its layers together."""
    outer_layers: tuple[int, ...] = ()
    """Those of each layer but the innermost: see `bogey.rules.armour`."""
    hull_rows: int = HULL_ROWS
    advanced_drive: bool = False
    ftl: bool = True
    role: str = ""
    merchant: bool = False
    streamlining: int = 0
    decoy: bool = False
    systems: list[System]
    parts: list[System]
    rows: list[int]
    crew: list[int]
    by_kind: dict[str, list[System]]
    _guns: "list[Gun] | None" = None
    """Kept by `weapon.guns_of`."""
    _reach: float = -1.0
    """Kept by `weapon.longest_reach`."""
    _launchers: list[System] | None = None
    """Kept by `missiles.launchers`."""
    _masks: int = -1
    _ordnance: int = -1
    _electronics: int = -1
    _screens: int = -1
    _advanced_screens: int = -1

    def __init__(
        self, name: str, mass: int, hull: int, thrust: int, systems: list[System], **fields: Any
    ) -> None:
        self.name = name
        self.mass = mass
        self.hull = hull
        self.thrust = thrust
        self.systems = systems
        self.fill(fields)

    def derive(self) -> None:
        self.systems = [system.copy() for system in self.systems]
        built_in = [name for name in BUILT_IN if equipment_named(name).comes_with(self)]
        boxes = [s.copy() for s in self.systems for _ in range(s.equipment().boxes - 1)]
        self.parts = self.systems + boxes + [System(kind) for kind in built_in]
        self.rows = hull_rows(self.hull, self.hull_rows)
        self.crew = crew_marks(self.mass, self.hull, self.merchant)
        self.by_kind, self._guns, self._launchers, self._reach = {}, None, None, -1.0
        self._masks = self._ordnance = self._electronics = -1
        self._screens = self._advanced_screens = -1
        namesakes: dict[str, list[System]] = {}
        for index, part in enumerate(self.parts):
            part.index = index
            self.by_kind.setdefault(part.kind, []).append(part)
            namesakes.setdefault(part.name, []).append(part)
        for name, parts in namesakes.items():
            for number, part in enumerate(parts, 1):
                part.label = f"{name}.{number}" if len(parts) > 1 else name

    def fitted(self, kind: str) -> list[System]:
        return self.by_kind.get(kind) or []

    def parts_in_order(self) -> list[System]:
        """By their kinds' places in the catalogue."""
        return sorted(self.parts, key=lambda part: (part.equipment().order, part.kind))

    def layers(self) -> list[int]:
        return layers_of(self.armour, self.outer_layers)

    def screens(self) -> int:
        """Its screen generators, which are all standard or all advanced."""
        if self._screens < 0:
            self._screens = len(self.fitted("screen") or self.fitted("advanced-screen"))
        return self._screens

    def has_advanced_screens(self) -> bool:
        if self._advanced_screens < 0:
            self._advanced_screens = len(self.fitted("advanced-screen"))
        return self._advanced_screens > 0

    def firecons(self) -> int:
        """An advanced one counts as two."""
        advanced = self.by_kind.get("advanced-firecon")
        return len(self.fitted("firecon")) + (0 if advanced is None else 2 * len(advanced))

    def can_mask(self) -> bool:
        """Whether it has a cloak, a holofield or stealth."""
        if self._masks < 0:
            self._masks = sum([1 for part in self.systems if part.equipment().masks])
        return self._masks > 0

    def has_ordnance(self) -> bool:
        if self._ordnance < 0:
            self._ordnance = sum([1 for kind in ORDNANCE if kind in self.by_kind])
        return self._ordnance > 0

    def has_electronics(self) -> bool:
        """Whether it has any of the published game's ECM or better sensors."""
        if self._electronics < 0:
            self._electronics = sum([1 for kind in ELECTRONICS if kind in self.by_kind])
        return self._electronics > 0

    def called(self, word: str) -> list[System]:
        """The parts that an order's word, such as `beam-2` or `beam-2.1`, means."""
        return [part for part in self.parts if part.is_called(word)]

    def fault(self) -> str:
        """Why the design cannot be played; empty if it can. Being overweight is no fault."""
        for system in self.systems:
            if fault := system.fault():
                return fault
        return self.misfit()

    def misfit(self) -> str:
        """Why systems that are each sound cannot be played in this design; empty if they can."""
        for system in self.systems:
            if fault := system.equipment().misfit(system, self):
                return fault
        return ""
