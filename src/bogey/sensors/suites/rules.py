"""The `[rules]` keys of `suites`, and its levels of information."""

from typing import Final

from bogey.rules.rulings import RuleKey
from bogey.rules.scoring import UNSCREENED

NOTHING: Final = 0
BOGEY: Final = 1
SIZE: Final = 2
ALL: Final = 3
LEVEL_NAMES: Final = ("nothing", "bogey", "size", "all")

EW_DIE: Final = UNSCREENED
"""EW dice score as beams do against no screen (S17)."""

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
    RuleKey(
        "dice_timing",
        "split",
        "S24: dice on friends are rolled before the first sweep, or all are allocated after it.",
        choices=("split", "together"),
    ),
    RuleKey(
        "marker_counts",
        "unplotted",
        "S2: a marker covers the units at exactly level 1, or all at level 1 or more.",
        choices=("unplotted", "all"),
    ),
    RuleKey("dice_need_arc", True, "S15: dice go only on ships in the suite's arcs."),
    RuleKey(
        "weasel_sizes", [2, 3], "F12: the size that a weasel shows, as cruiser and capital.", most=4
    ),
    RuleKey("stealth_shift", 12.0, "F14: inches of sensor range that each level of stealth adds."),
]
