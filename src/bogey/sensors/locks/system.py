"""The declaration of `locks`."""

from typing import ClassVar, Final

from bogey.rules.field import Field
from bogey.rules.orders import ENEMY, SENSORS, Budget, Clause, Verb, counted
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import Ship
from bogey.sensors.locks.duties import sensor_firecons
from bogey.sensors.locks.tables import KEYS, LockTables
from bogey.sensors.locks.umpire import LocksUmpire
from bogey.sensors.system import FIRECONS, Ring, SensorSystem
from bogey.sensors.umpire import Umpire


def _attempt(name: str, meaning: str) -> Verb:
    return Verb(name, meaning, topic="lock", decision=SENSORS, targets=(ENEMY,), declinable=True)


def _mode(name: str, meaning: str, opposite: str) -> Verb:
    return Verb(name, meaning, topic="mode", decision=SENSORS, single=True, opposite=opposite)


VERBS: Final = [
    _attempt("lock", "One passive attempt. The first attempt is free; each other takes a FireCon."),
    _attempt("paint", "One active attempt. It shows the ship's class, and every enemy locks it."),
    Verb("ecm", "Give FireCons to ECM: each is -1 on enemy rolls against this ship.", counted=True),
    Verb("boost", "Give FireCons to +1 each on this ship's rolls.", decision=SENSORS, counted=True),
    Verb("reach", "Give FireCons to longer lock ranges.", decision=SENSORS, counted=True),
    _mode("active", "Let standing orders paint with the free attempt.", "passive"),
    _mode("passive", "Make every attempt a passive one.", "active"),
]


class Locks(SensorSystem):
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
    keys: ClassVar[list[RuleKey]] = KEYS
    verbs: ClassVar[list[Verb]] = VERBS

    saved_as = "Locks"
    tables: LockTables

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.tables = LockTables(rulings)
        self.timing = rulings.word("lock_timing")
        self.by_turns = True
        self.salvo_needs_lock = rulings.switch("salvo_needs_lock")

    def umpire(self, field: Field) -> Umpire:
        return LocksUmpire(field, self.tables, self.vector)

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        free, extras = self.tables.free_attempts, sensor_firecons(ship)
        attempts = counted(clauses, "lock") + counted(clauses, "paint")
        ecm, aids = counted(clauses, "ecm"), counted(clauses, "boost") + counted(clauses, "reach")
        # Where a failure frees its FireCon, fire may be ordered in the hope of one.
        paid = 0 if self.tables.failure_frees_firecon else max(0, attempts - free)
        return [
            Budget(FIRECONS, ecm + max(0, paid + aids - extras), ship.firecons),
            Budget("attempts", attempts, free + max(0, ship.firecons + extras - ecm - aids)),
        ]

    def fault(self, ship: Ship, clauses: list[Clause]) -> str:
        passive = any(clause.verb == "passive" and not clause.condition for clause in clauses)
        if passive and counted(clauses, "paint"):
            return "a passive ship cannot paint; order 'active', or 'lock' in place of 'paint'"
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        reach = counted(clauses, "reach")
        return [
            Ring("paint", self.tables.lock_range(True, reach)),
            Ring("lock", self.tables.lock_range(False, reach)),
        ]
