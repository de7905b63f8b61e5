"""The numbers of `suites`, and the arithmetic that needs nothing but a range."""

from typing import Final

from bogey.rules.geometry import ALL_ARCS, arc_count, arc_span, band, first_arc, within
from bogey.rules.record import Record
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.scoring import UNSCREENED

NOTHING: Final = 0
BOGEY: Final = 1
SIZE: Final = 2
ALL: Final = 3
LEVEL_NAMES: Final = ("nothing", "bogey", "size", "all")

EW_DIE: Final = UNSCREENED
"""S17."""

KEYS: Final = [
    RuleKey("band_width", 24.0, "S11: inches in a sensor range band.", least=0.1),
    RuleKey(
        "passive_bands",
        [1, 2, 3],
        "S11: the bands within which a class 0 suite gives all, size and bogey.",
    ),
    RuleKey(
        "passive_ranges",
        "table",
        "S11: take passive ranges from the post's table, or from the prose before it.",
        choices=("table", "prose"),
    ),
    RuleKey(
        "active_multiplier", 2.0, "S12: how many times as far an active ship is seen.", least=1
    ),
    RuleKey("active_bogey_range", 96.0, "S13: an active ship finds bogeys this far, unscanned."),
    RuleKey("scan_all_range", 48.0, "S13: a scan gives all out to this range."),
    RuleKey("scan_size_range", 72.0, "S13: a scan gives size out to this range."),
    RuleKey("scans_per_firecon", 1, "S13: scans for each working FireCon.", most=10),
    RuleKey(
        "scan_table",
        "class-0",
        "S13: a scan uses the class 0 ranges, or gives one level more than the passive result.",
        choices=("class-0", "one-level"),
    ),
    RuleKey("size_classes", [4, 16, 64, 256], "S5: the greatest mass of sizes 0, 1, 2 and 3."),
    RuleKey("marker_grid", 6.0, "S2: a marker stands on a multiple of this.", least=0.1),
    RuleKey("ghost_turns", 20, "S6: turns for which a ghost stays on the map.", least=1),
    RuleKey("sheet_shows_damage", True, "S4: level 3 shows the live sheet, not the undamaged one."),
    RuleKey("firing_reveals", True, "S7: a ship that fires is plotted by its victim's side."),
    RuleKey("dice_band", 24.0, "S16: an allocation loses a die for each of these.", least=0.1),
    RuleKey("hit_steps", [1, 2, 4], "S19-S21: the hits needed for each step of effect.", least=1),
    RuleKey("sensor_shifts", [24, 48, 96], "S19: inches of sensor range at each step."),
    RuleKey("fire_shifts", [6, 6, 12], "S20: inches of firing range at each step."),
    RuleKey("screen_shifts", [0, 1, 1], "S20: screen levels at each step.", most=2),
    RuleKey("disguise_shifts", [1, 2, 3], "S21: size classes at each step.", most=4),
    RuleKey("screen_cap", 2, "S22: the highest screen level that EW can lift a ship to.", most=2),
    RuleKey(
        "stacking",
        "pool",
        "S22: a side's hits for one ship and effect are pooled, or the best allocation counts.",
        choices=("pool", "best"),
    ),
    RuleKey(
        "ew_acts_on",
        "to",
        "S18: dice shift ranges to a ship, or also its own (jam, aim, blind and listen).",
        choices=("to", "both"),
    ),
]


def arcs_as_class(arcs: int, in_use: int) -> int:
    """S10: the wider of a suite's own arcs and the base arcs of the class in use."""
    if in_use <= 1:
        return ALL_ARCS
    if in_use > 2 or arcs == ALL_ARCS:
        return arcs
    count, first = arc_count(arcs), first_arc(arcs)
    if count >= 3:
        return arcs
    before, after = (first + 5) % 6, (first + 2) % 6
    widens_clockwise = count == 2 and min(after, 6 - after) <= min(before, 6 - before)
    return arc_span(first if widens_clockwise else before, 3)


class SuiteTables(Record):
    saved_as = "SuiteTables"
    band_width: float
    all_bands: int
    size_bands: int
    bogey_bands: int
    prose: bool
    active_multiplier: float
    active_bogey_range: float
    scan_all_range: float
    scan_size_range: float
    scans_per_firecon: int
    one_level_scans: bool
    size_classes: list[int]
    marker_grid: float
    ghost_turns: int
    sheet_shows_damage: bool
    firing_reveals: bool
    dice_band: float
    hit_steps: list[int]
    sensor_shifts: list[int]
    fire_shifts: list[int]
    screen_shifts: list[int]
    disguise_shifts: list[int]
    screen_cap: int
    pooled: bool
    both_ways: bool

    def __init__(self, rulings: Rulings) -> None:
        self.band_width = rulings.number("band_width")
        bands = rulings.series("passive_bands")
        self.all_bands = bands[0]
        self.size_bands = bands[1]
        self.bogey_bands = bands[2]
        self.prose = rulings.word("passive_ranges") == "prose"
        self.active_multiplier = rulings.number("active_multiplier")
        self.active_bogey_range = rulings.number("active_bogey_range")
        self.scan_all_range = rulings.number("scan_all_range")
        self.scan_size_range = rulings.number("scan_size_range")
        self.scans_per_firecon = rulings.whole("scans_per_firecon")
        self.one_level_scans = rulings.word("scan_table") == "one-level"
        self.size_classes = rulings.series("size_classes")
        self.marker_grid = rulings.number("marker_grid")
        self.ghost_turns = rulings.whole("ghost_turns")
        self.sheet_shows_damage = rulings.switch("sheet_shows_damage")
        self.firing_reveals = rulings.switch("firing_reveals")
        self.dice_band = rulings.number("dice_band")
        self.hit_steps = rulings.series("hit_steps")
        self.sensor_shifts = rulings.series("sensor_shifts")
        self.fire_shifts = rulings.series("fire_shifts")
        self.screen_shifts = rulings.series("screen_shifts")
        self.disguise_shifts = rulings.series("disguise_shifts")
        self.screen_cap = rulings.whole("screen_cap")
        self.pooled = rulings.word("stacking") == "pool"
        self.both_ways = rulings.word("ew_acts_on") == "both"

    def size(self, mass: int) -> int:
        """S5."""
        size = 0
        for most in self.size_classes:
            if mass > most:
                size += 1
        return size

    def _against(self, target_active: bool) -> float:
        """S12."""
        return self.active_multiplier if target_active else 1.0

    def passive_range(self, level: int, suite: int, target_active: bool = False) -> float:
        """S11: how far a suite of this class gives `level`, inside its arcs."""
        bands = self.all_bands if level == ALL else self.size_bands
        if level == BOGEY:
            bands = self.bogey_bands
        if not self.prose:
            bands += max(0, suite - 1)
        elif level <= suite:
            bands += suite
        return bands * self.band_width * self._against(target_active)

    def passive_level(self, distance: float, suite: int, target_active: bool = False) -> int:
        level = ALL
        while level and not within(distance, self.passive_range(level, suite, target_active)):
            level -= 1
        return level

    def active_range(self, target_active: bool = False) -> float:
        """How far an active ship finds bogeys, with no scan."""
        return self.active_bogey_range * self._against(target_active)

    def scan_range(self, level: int, suite: int, target_active: bool = False) -> float:
        """S13: how far a scan gives size or all."""
        if self.one_level_scans:
            return self.passive_range(level - 1, suite, target_active)
        reach = self.scan_all_range if level == ALL else self.scan_size_range
        return reach * self._against(target_active)

    def scan_level(self, distance: float, suite: int, target_active: bool = False) -> int:
        """All that a scanning ship learns, its passive result included."""
        passive = self.passive_level(distance, suite, target_active)
        if self.one_level_scans:
            return min(ALL, passive + 1)
        for level in (ALL, SIZE):
            if within(distance, self.scan_range(level, suite, target_active)):
                return max(passive, level)
        found = within(distance, self.active_range(target_active))
        return max(passive, BOGEY) if found else passive

    def dice_lost(self, distance: float) -> int:
        """S16."""
        return band(distance, self.dice_band) - 1

    def step(self, hits: int) -> int:
        """S19-S21: which column the hits are read in, from 1; 0 for no effect."""
        step = 0
        for needed in self.hit_steps:
            if hits >= needed:
                step += 1
        return step

    def on_grid(self, inches: float) -> float:
        """S2: the nearest multiple of the grid, halves up."""
        return (inches / self.marker_grid + 0.5 + 1e-9) // 1.0 * self.marker_grid + 0.0
