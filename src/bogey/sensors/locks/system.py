"""`locks` as the players know it: its verbs, and the arithmetic that a house rule may change."""

from collections.abc import Sequence
from copy import copy
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.disguises import weasel_guise
from bogey.rules.field import Field
from bogey.rules.geometry import FAR
from bogey.rules.orders import SENSORS, Budget, Clause, Verb, counted
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import Ship
from bogey.sensors.events import LockRoll
from bogey.sensors.locks.reading import NO_LOCK, PASSIVE_LOCK, LockReading, lock_reading
from bogey.sensors.locks.rules import CLASS, KEYS, LOCK, MASS, NOTHING, PAINTED, AttemptRules
from bogey.sensors.locks.state import CANNOT_PAINT, LockState, can_paint, sensor_firecons
from bogey.sensors.picture import Contact
from bogey.sensors.system import (
    ACTIVE,
    AFTER_INITIATIVE,
    AFTER_MOVEMENT,
    FIRECONS,
    PASSIVE,
    ModeVerb,
    Ring,
    SensingVerb,
    SensorSystem,
)
from bogey.sensors.umpire import Umpire


def _mode(like: Verb, meaning: str) -> Verb:
    return ModeVerb(
        like.name, meaning, decision=SENSORS, opposite=like.opposite, phrase=like.phrase
    )


VERBS: Final = [
    SensingVerb(
        "lock",
        "One passive attempt. The first attempt is free; each other takes a FireCon.",
        phrase="try for a passive lock on",
    ),
    SensingVerb(
        "paint",
        "One active attempt. It shows the ship's class, and every enemy locks it.",
        topic="lock",
    ),
    Verb(
        "ecm",
        "Give FireCons to ECM: each is -1 on enemy rolls against this ship.",
        counted=True,
        label="ECM",
        phrase="run ECM",
    ),
    Verb("boost", "Give FireCons to +1 each on this ship's rolls.", decision=SENSORS, counted=True),
    Verb("reach", "Give FireCons to longer lock ranges.", decision=SENSORS, counted=True),
    _mode(ACTIVE, "Let standing orders paint with the free attempt."),
    _mode(PASSIVE, "Make every attempt a passive one."),
]


def plain_ship(boost: int = 0, reach: int = 0) -> Ship:
    """A bare mass-50 hull that stands for any ship, as on the rule card."""
    return _with_aids(Ship(0, "", "a ship", Design("plain", 50, 15, 4, [])), boost, reach)


def plain_bogey(ecm: int = 0) -> Contact:
    """A bogey of which nothing is known, that stands for any target, as for a range ring."""
    bogey = Contact("B0", "", "ship")
    bogey.reading = reading = LockReading()
    reading.ecm = ecm
    return bogey


_PLAIN_BOGEY: Final = plain_bogey()


def _with_aids(ship: Ship, boost: int, reach: int) -> Ship:
    ship.sensor_state = state = LockState(ship)
    state.boost, state.reach = boost, reach
    return ship


@mypyc_attr(allow_interpreted_subclasses=True)
class Locks(SensorSystem):
    """FireCon locks. For a house rule, subclass it and override `lock_range` or `lock_modifier`.

    Each is given the side's own `Ship` and the `Contact` that it knows its target as. So the
    referee, the page and a bot all get the same answer, and no answer can give a secret away.
    """

    name: ClassVar[str] = "locks"
    title: ClassVar[str] = "FireCon locks"
    summary: ClassVar[str] = (
        "Every ship is a nameless bogey, and cannot be fired on until it is locked. A passive lock "
        "costs you -1; painting has no penalty, but gives you away."
    )
    standing_orders: ClassVar[str] = (
        "A ship spends its free attempt on the nearest unlocked enemy, or else on the nearest of "
        "unknown class."
    )
    keys: ClassVar[Sequence[RuleKey]] = KEYS
    verbs: ClassVar[Sequence[Verb]] = VERBS
    symbols: ClassVar[Sequence[str]] = ("no lock", "mass", "lock", "painted", "active", "signs")
    plays_decoys: ClassVar[bool] = True
    rule_card: ClassVar[str] = "locks"
    order_columns: ClassVar[Sequence[str]] = ("Locks and paint", "ECM, boost, reach")

    saved_as = "Locks"
    passive_range: float
    active_range: float
    reach_step: float
    stealth_step: float
    _attempt_rules: AttemptRules | None = None

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.passive_range = rulings.number("passive_range")
        self.active_range = rulings.number("active_range")
        self.reach_step = rulings.number("reach_step")
        self.stealth_step = rulings.number("stealth_step")
        late = rulings.word("lock_timing") == AFTER_MOVEMENT
        self.timing = AFTER_MOVEMENT if late else AFTER_INITIATIVE
        self.by_turns = True
        self.salvo_needs_lock = rulings.switch("salvo_needs_lock")

    def lock_range(self, ship: Ship, target: Contact, active: bool) -> float:
        """How far one attempt reaches, in inches: reach and stealth included (L6, L9, L10, L17)."""
        state, reading = ship.sensor_state, target.reading
        inches = self.active_range if active else self.passive_range
        if isinstance(state, LockState):
            inches += state.reach * self.reach_step
        if isinstance(reading, LockReading):
            inches -= reading.stealth * self.stealth_step
        return inches

    def longest_lock_range(self, ship: Ship, active: bool) -> float:
        """The most that `lock_range` is for any target. Under a house rule that is not known."""
        return self.lock_range(ship, _PLAIN_BOGEY, active) if type(self) is Locks else FAR

    def lock_modifier(self, ship: Ship, target: Contact, active: bool) -> int:
        """What is added to one attempt's die: boost less ECM and dust, held to the cap (L6, F7)."""
        return self._capped(self._boost(ship) + self._ecm(target) + self._dust(ship, target))

    def _boost(self, ship: Ship) -> int:
        state = ship.sensor_state
        boost = state.boost if isinstance(state, LockState) else 0
        return boost and boost * self.rulings.whole("boost_step")

    def _ecm(self, target: Contact) -> int:
        ecm = lock_reading(target).ecm
        return ecm and -ecm * self.rulings.whole("ecm_step")

    def _dust(self, ship: Ship, target: Contact) -> int:
        return -self.rulings.whole("dust_lock_penalty") if ship.in_dust or target.in_dust else 0

    def _capped(self, net: int) -> int:
        if not net:
            return 0
        cap = self.rulings.whole("modifier_cap")
        return max(-cap, min(cap, net))

    def result(self, active: bool, total: int) -> int:
        """What a modified roll gives, from `NOTHING` to `PAINTED` (L9, L10)."""
        rules = self.attempt_rules()
        if active:
            if total >= rules.paint_roll:
                return PAINTED
            return LOCK if total >= rules.active_lock_roll else NOTHING
        if total >= rules.class_roll:
            return CLASS
        if total >= rules.mass_roll:
            return MASS
        return LOCK if total >= rules.lock_roll else NOTHING

    def read_roll(self, ship: Ship, target: Contact, active: bool, die: int) -> LockRoll:
        """One attempt's result with its arithmetic, to be shown to the players."""
        boost, ecm, dust = self._boost(ship), self._ecm(target), self._dust(ship, target)
        modifier = self.lock_modifier(ship, target, active)
        result = self.result(active, die + modifier)
        return LockRoll(die, boost, ecm, self._capped(boost + ecm + dust), modifier, result, dust)

    def mass_shown(self, ship: Ship) -> int:
        """What a mass result gives, until the ship's class is known (L18, F12)."""
        transponders, guise = ship.working("transponder"), weasel_guise(ship)
        if transponders:
            return transponders[0].level
        return ship.design.mass if guise is None else self.rulings.series("weasel_masses")[guise]

    def as_ordered(self, ship: Ship, clauses: list[Clause]) -> Ship:
        """A stand-in for a ship, with the boost and reach that these orders would give it."""
        return _with_aids(copy(ship), counted(clauses, "boost"), counted(clauses, "reach"))

    def attempt_rules(self) -> AttemptRules:
        rules = self._attempt_rules
        if rules is None:
            rules = self._attempt_rules = AttemptRules(self.rulings)
        return rules

    def free_attempts(self) -> int:
        return self.attempt_rules().free_attempts

    def set_lock(self, contact: Contact, lock: str) -> None:
        """Put a lock on a contact, with its penalty on fire (L13)."""
        reading = lock_reading(contact)
        contact.can_be_fired_on = lock != NO_LOCK
        reading.lock, reading.modifier, reading.fewer_dice = lock, 0, 0
        if lock == PASSIVE_LOCK:
            rules = self.attempt_rules()
            if rules.penalty_on_each_die:
                reading.modifier = -rules.fire_penalty
            else:
                reading.fewer_dice = rules.fire_penalty

    def umpire(self, field: Field) -> Umpire:
        from bogey.sensors.locks.umpire import LocksUmpire

        return LocksUmpire(field, self)

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        free, extras = self.free_attempts(), sensor_firecons(ship)
        attempts = counted(clauses, "lock") + counted(clauses, "paint")
        ecm, aids = counted(clauses, "ecm"), counted(clauses, "boost") + counted(clauses, "reach")
        # Where a failure frees its FireCon, fire may be ordered in the hope of one.
        paid = 0 if self.attempt_rules().failed_lock_frees_firecon else max(0, attempts - free)
        return [
            Budget(FIRECONS, ecm + max(0, paid + aids - extras), ship.firecons),
            Budget("attempts", attempts, free + max(0, ship.firecons + extras - ecm - aids)),
        ]

    def fault(self, ship: Ship, clauses: list[Clause]) -> str:
        if ship.design.decoy and counted(clauses, "lock") + counted(clauses, "paint"):
            return "a decoy senses nothing, so it makes no attempt"
        passive = any(clause.verb == "passive" and not clause.condition for clause in clauses)
        if passive and counted(clauses, "paint"):
            return "a passive ship cannot paint; order 'active', or 'lock' in place of 'paint'"
        if counted(clauses, "paint") and not can_paint(ship):
            return f"it {CANNOT_PAINT}; order 'lock' in place of 'paint'"
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        if ship.design.decoy:
            return []
        ordered, bogey = self.as_ordered(ship, clauses), plain_bogey()
        return [
            Ring("paint", self.lock_range(ordered, bogey, True)),
            Ring("lock", self.lock_range(ordered, bogey, False)),
        ]
