"""`suites` as the players know it: its ranges, and the rest that a house rule may change."""

from collections.abc import Sequence
from typing import ClassVar

from mypy_extensions import mypyc_attr

from bogey.rules.cloaks import stealth_level
from bogey.rules.disguises import weasel_guise
from bogey.rules.field import Field
from bogey.rules.geometry import ALL_ARCS, band, within
from bogey.rules.orders import DECLINE, Budget, Clause, Verb, counted
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.space import BLOCKED
from bogey.rules.units import Ship, Unit
from bogey.sensors.picture import Contact
from bogey.sensors.suites.reading import suite_reading
from bogey.sensors.suites.rules import ALL, BOGEY, KEYS, LEVEL_NAMES, NOTHING, SIZE
from bogey.sensors.suites.verbs import (
    DICE,
    LATE_DICE,
    SECOND_READING,
    VERBS,
    arcs_in_use,
    class_in_use,
)
from bogey.sensors.system import AFTER_MOVEMENT, Ring, SensorSystem, may_go_active
from bogey.sensors.umpire import Umpire


@mypyc_attr(allow_interpreted_subclasses=True)
class Suites(SensorSystem):
    """Electronics suites. For a house rule, subclass it and override any method up to `size`.

    A `level` is 1 (bogey), 2 (size) or 3 (all), and `suite` is the class that bears on the target.
    No range may be shorter for a lower level, or for a higher class.
    """

    name: ClassVar[str] = "suites"
    title: ClassVar[str] = "Electronics suites"
    summary: ClassVar[str] = (
        "Ships are unseen until a suite picks them up: as a marker, then a size, then in full. "
        "Going active buys scans and EW dice, and doubles the range at which you are seen."
    )
    standing_orders: ClassVar[str] = (
        "A ship stays passive. Once active, it scans unidentified contacts unless given scans, "
        "and protects itself with its dice unless given dice."
    )
    keys: ClassVar[Sequence[RuleKey]] = KEYS
    verbs: ClassVar[Sequence[Verb]] = VERBS + SECOND_READING
    symbols: ClassVar[Sequence[str]] = ("size", "marker", "active")
    plays_decoys: ClassVar[bool] = True
    equipment: ClassVar[Sequence[str]] = ("suite",)
    rule_card: ClassVar[str] = "suites"
    order_columns: ClassVar[Sequence[str]] = ("Active, own dice", "Scans, dice on enemies")

    saved_as = "Suites"
    # The rulings that every sweep reads, kept at hand.
    band_width: float
    all_bands: int
    size_bands: int
    bogey_bands: int
    prose: bool
    active_multiplier: float
    size_classes: list[int]
    dice_together: bool = False
    markers_count_all: bool = False
    dice_need_arc: bool = True

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.band_width = rulings.number("band_width")
        self.all_bands, self.size_bands, self.bogey_bands = rulings.series("passive_bands")
        self.prose = rulings.word("passive_ranges") == "prose"
        self.active_multiplier = rulings.number("active_multiplier")
        self.size_classes = rulings.series("size_classes")
        self.dice_together = rulings.word("dice_timing") == "together"
        self.markers_count_all = rulings.word("marker_counts") == "all"
        self.dice_need_arc = rulings.switch("dice_need_arc")
        self.timing = AFTER_MOVEMENT
        self.public = False

    def passive_range(self, level: int, suite: int, target_active: bool) -> float:
        """How far a suite gives `level` with no scan, in inches (S11, S12)."""
        bands = self.all_bands if level == ALL else self.size_bands
        if level == BOGEY:
            bands = self.bogey_bands
        if not self.prose:
            bands += suite - 1 if suite else 0
        elif level <= suite:
            bands += suite
        return bands * self.band_width * (self.active_multiplier if target_active else 1.0)

    def active_range(self, target_active: bool) -> float:
        """How far an active ship finds bogeys with no scan, in inches (S13)."""
        inches = self.rulings.number("active_bogey_range")
        return inches * self.active_multiplier if target_active else inches

    def scan_range(self, level: int, suite: int, target_active: bool) -> float:
        """How far a scan gives size or all, in inches (S13)."""
        if self.scans_add_a_level():
            return self.passive_range(level - 1, suite, target_active)
        inches = self.rulings.number("scan_all_range" if level == ALL else "scan_size_range")
        return inches * self.active_multiplier if target_active else inches

    def range_modifier(self, target: Unit) -> float:
        """Inches added to every range at which a unit is sensed: more makes it harder to see."""
        return 0.0

    def stealth_shift(self, ship: Ship) -> float:
        """What a ship's stealth adds to every range at which it is sensed (F14)."""
        level = stealth_level(ship)
        return level * self.rulings.number("stealth_shift") if level else 0.0

    def dice_lost(self, distance: float) -> int:
        """How many dice an allocation loses at this range (S16)."""
        return band(distance, self.rulings.number("dice_band")) - 1

    def size(self, mass: int) -> int:
        """The size class of a ship of this mass (S5)."""
        return sum(1 for most in self.size_classes if mass > most)

    def size_shown(self, ship: Ship) -> int:
        """The size that a ship shows at level 2, before any disguise (F12)."""
        guise = weasel_guise(ship)
        return (
            self.size(ship.design.mass)
            if guise is None
            else self.rulings.series("weasel_sizes")[guise]
        )

    def scans_add_a_level(self) -> bool:
        return self.rulings.word("scan_table") == "one-level"

    def scans(self, ship: Ship) -> int:
        """How many scans a ship has when it is active (S13)."""
        return ship.firecons * self.rulings.whole("scans_per_firecon")

    def passive_level(self, distance: float, suite: int, target_active: bool) -> int:
        level = ALL
        while level and not within(distance, self.passive_range(level, suite, target_active)):
            level -= 1
        return level

    def scan_level(self, distance: float, suite: int, target_active: bool) -> int:
        """All that a scanning ship learns, its passive result included."""
        passive = self.passive_level(distance, suite, target_active)
        for level in (ALL, SIZE):
            if within(distance, self.scan_range(level, suite, target_active)):
                return max(passive, level)
        reach = BLOCKED / 2 if self.scans_add_a_level() else self.active_range(target_active)
        return max(passive, BOGEY if within(distance, reach) else NOTHING)

    def umpire(self, field: Field) -> Umpire:
        from bogey.sensors.suites.umpire import SuitesUmpire

        return SuitesUmpire(field, self)

    def offers(self, verb: Verb) -> bool:
        return self.rulings.word("ew_acts_on") == "both" or verb not in SECOND_READING

    def verbs_in_play(self) -> list[Verb]:
        verbs = super().verbs_in_play()
        return [LATE_DICE.get(verb, verb) for verb in verbs] if self.dice_together else verbs

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        dice = sum(c.count for c in clauses if c.topic == DICE and c.verb != DECLINE)
        return [
            Budget("scans", counted(clauses, "scan"), self.scans(ship)),
            Budget("EW dice", dice, class_in_use(ship, clauses)),
        ]

    def fault(self, ship: Ship, clauses: list[Clause]) -> str:
        fitted = class_in_use(ship, [])
        if len({clause.number for clause in clauses if clause.verb == "disguise"}) > 1:
            return "a ship can pass for only one size at a time"
        for clause in clauses:
            if clause.verb == "as" and clause.number > fitted:
                return f"its suite is class {fitted}, and cannot run as class {clause.number}"
            emits = clause.topic in (DICE, "scan") and clause.verb != DECLINE
            if emits and ship.design.decoy:
                return "a decoy has no scans or dice"
            if emits and not may_go_active(clauses):
                return f"only an active ship can {clause.verb}; add 'active' to its orders"
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        suite = class_in_use(ship, clauses)
        arcs = arcs_in_use(ship, suite)
        rings, senses = [], not ship.design.decoy
        for level in (ALL, SIZE, BOGEY) if senses else ():
            name = LEVEL_NAMES[level]
            rings.append(Ring(name, self.passive_range(level, suite, False), arcs))
            if arcs != ALL_ARCS:
                rings.append(Ring(name, self.passive_range(level, 0, False), ALL_ARCS & ~arcs))
        if senses and may_go_active(clauses):
            for level in (ALL, SIZE):
                reach = self.scan_range(level, suite, False)
                rings.append(Ring(f"scan: {LEVEL_NAMES[level]}", reach))
        for level, seen in ((ALL, "identified"), (SIZE, "sized"), (BOGEY, "detected")):
            shift = self.range_modifier(ship) + self.stealth_shift(ship)
            reach = max(0.0, self.passive_range(level, 0, True) - shift)
            rings.append(Ring(f"{seen} if active", reach, exposure=True))
        return rings

    def mistaken_for(self, ship: Ship, contact: Contact) -> str:
        reading = suite_reading(contact)
        return "" if reading.size == self.size(ship.design.mass) else reading.looks()
