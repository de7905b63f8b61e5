"""The `[rules]` keys of `locks`, and the results that an attempt can have."""

from typing import Final

from bogey.rules.record import Record
from bogey.rules.rulings import RuleKey, Rulings

# The results of an attempt, from worst to best.
NOTHING: Final = 0
LOCK: Final = 1
MASS: Final = 2
CLASS: Final = 3
PAINTED: Final = 4
RESULT_NAMES: Final = ("nothing", "lock", "lock and mass", "lock and class", "painted")

KEYS: Final = [
    RuleKey("passive_range", 54.0, "L9: the range of a passive attempt."),
    RuleKey("active_range", 36.0, "L10: the range of an active attempt."),
    RuleKey("free_attempts", 1, "L5: attempts that a ship makes without a FireCon.", most=100),
    RuleKey("failed_lock_frees_firecon", False, "L5: a failed attempt leaves its FireCon free."),
    RuleKey("reach_step", 12.0, "L6: inches that each FireCon on reach adds."),
    RuleKey("boost_step", 1, "L6: what each FireCon on boost adds to a roll.", most=6),
    RuleKey("ecm_step", 1, "L6: what each level of ECM takes from a roll.", most=6),
    RuleKey("modifier_cap", 2, "L6: the most that a roll is modified by, either way.", most=12),
    RuleKey(
        "lock_timing",
        "initiative",
        "L8: locks are rolled after initiative, or after movement.",
        choices=("initiative", "movement"),
    ),
    RuleKey("lock_roll", 3, "L9: the passive roll that locks.", most=20),
    RuleKey("mass_roll", 5, "L9: the passive roll that also gives mass.", most=20),
    RuleKey("class_roll", 6, "L9: the passive roll that also gives class; or 7.", most=20),
    RuleKey("active_lock_roll", 2, "L10: the active roll that gives a passive lock.", most=20),
    RuleKey("paint_roll", 4, "L10: the active roll that paints.", most=20),
    RuleKey("fighter_lock_range", 6.0, "L12: fighters lock every enemy this near."),
    RuleKey("fire_penalty", 1, "L13: the penalty for firing on a passive lock.", most=6),
    RuleKey(
        "passive_penalty",
        "each-die",
        "L13: the penalty comes off each die, or takes a die from each weapon or group.",
        choices=("each-die", "one-die"),
    ),
    RuleKey(
        "salvo_needs_lock", False, "L13: a salvo attacks only a ship that its side has locked."
    ),
    RuleKey("area_ecm_range", 12.0, "L16: area ECM covers friends this near."),
    RuleKey("uncloak_gives_lock", False, "F13: every enemy locks a ship as it leaves its field."),
    RuleKey("stealth_step", 12.0, "L17: inches of lock range lost to each level of stealth."),
    RuleKey(
        "weasel_masses",
        [60, 120],
        "F12: the mass that a weasel gives, as cruiser and capital.",
        least=1,
    ),
]


class AttemptRules(Record):
    """The rulings that every attempt reads, as fields, which are quicker than keys."""

    def __init__(self, rulings: Rulings) -> None:
        self.free_attempts = rulings.whole("free_attempts")
        self.failed_lock_frees_firecon = rulings.switch("failed_lock_frees_firecon")
        self.lock_roll = rulings.whole("lock_roll")
        self.mass_roll = rulings.whole("mass_roll")
        self.class_roll = rulings.whole("class_roll")
        self.active_lock_roll = rulings.whole("active_lock_roll")
        self.paint_roll = rulings.whole("paint_roll")
        self.fire_penalty = rulings.whole("fire_penalty")
        self.penalty_on_each_die = rulings.word("passive_penalty") == "each-die"
