"""The numbers of `locks`, and how one attempt is read."""

from typing import Final

from bogey.rules.record import Record
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import Ship

# The results of an attempt, from worst to best.
NOTHING: Final = 0
LOCK: Final = 1
MASS: Final = 2
CLASS: Final = 3
PAINTED: Final = 4
RESULT_NAMES: Final = ("nothing", "lock", "lock and mass", "lock and class", "painted")

SIGNS: Final = ("screens up", "streaming atmosphere", "venting plasma", "FireCons active")
_SIGN_SETS: Final[list[tuple[str, ...]]] = [
    tuple([sign for bit, sign in enumerate(SIGNS) if shown >> bit & 1]) for shown in range(16)
]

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
    RuleKey("stealth_step", 12.0, "L17: inches of lock range lost to each level of stealth."),
]


def signs(ship: Ship) -> tuple[str, ...]:
    """L2: those of the four free signs that a ship shows."""
    shown = 1 if ship.screens else 0
    if ship.hull < ship.design.hull:
        shown |= 2
    if ship.drive_hits:
        shown |= 4
    if ship.firecons:
        shown |= 8
    return _SIGN_SETS[shown]


class LockTables(Record):
    saved_as = "LockTables"
    passive_range: float
    active_range: float
    free_attempts: int
    failure_frees_firecon: bool
    reach_step: float
    boost_step: int
    ecm_step: int
    modifier_cap: int
    lock_roll: int
    mass_roll: int
    class_roll: int
    active_lock_roll: int
    paint_roll: int
    fighter_lock_range: float
    fire_penalty: int
    penalty_on_each_die: bool
    area_ecm_range: float
    stealth_step: float

    def __init__(self, rulings: Rulings) -> None:
        self.passive_range = rulings.number("passive_range")
        self.active_range = rulings.number("active_range")
        self.free_attempts = rulings.whole("free_attempts")
        self.failure_frees_firecon = rulings.switch("failed_lock_frees_firecon")
        self.reach_step = rulings.number("reach_step")
        self.boost_step = rulings.whole("boost_step")
        self.ecm_step = rulings.whole("ecm_step")
        self.modifier_cap = rulings.whole("modifier_cap")
        self.lock_roll = rulings.whole("lock_roll")
        self.mass_roll = rulings.whole("mass_roll")
        self.class_roll = rulings.whole("class_roll")
        self.active_lock_roll = rulings.whole("active_lock_roll")
        self.paint_roll = rulings.whole("paint_roll")
        self.fighter_lock_range = rulings.number("fighter_lock_range")
        self.fire_penalty = rulings.whole("fire_penalty")
        self.penalty_on_each_die = rulings.word("passive_penalty") == "each-die"
        self.area_ecm_range = rulings.number("area_ecm_range")
        self.stealth_step = rulings.number("stealth_step")

    def lock_range(self, active: bool, reach: int = 0, stealth: int = 0) -> float:
        """L6, L9, L10, L17."""
        base = self.active_range if active else self.passive_range
        return base + reach * self.reach_step - stealth * self.stealth_step

    def modifier(self, boost: int, ecm: int) -> int:
        """L6: netted, and then capped."""
        net = boost * self.boost_step - ecm * self.ecm_step
        return max(-self.modifier_cap, min(self.modifier_cap, net))

    def result(self, active: bool, total: int) -> int:
        """L9, L10: what a modified roll gives."""
        if active:
            if total >= self.paint_roll:
                return PAINTED
            return LOCK if total >= self.active_lock_roll else NOTHING
        if total >= self.class_roll:
            return CLASS
        if total >= self.mass_roll:
            return MASS
        return LOCK if total >= self.lock_roll else NOTHING

    def explain(self, active: bool, die: int, boost: int, ecm: int) -> str:
        """G5: as in "rolled 4, +1 boost, -2 ECM = 3: lock"."""
        plus, minus = boost * self.boost_step, ecm * self.ecm_step
        modifier = self.modifier(boost, ecm)
        text = f"rolled {die}"
        if plus:
            text += f", +{plus} boost"
        if minus:
            text += f", -{minus} ECM"
        if modifier != plus - minus:
            text += f", held to {modifier:+d}"
        if plus or minus:
            text += f" = {die + modifier}"
        return f"{text}: {RESULT_NAMES[self.result(active, die + modifier)]}"
