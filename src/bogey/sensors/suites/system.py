"""The declaration of `suites`."""

from typing import ClassVar

from bogey.rules.field import Field
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.orders import DECLINE, Budget, Clause, Verb, counted
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.units import Ship
from bogey.sensors.suites.tables import (
    ALL,
    BOGEY,
    KEYS,
    LEVEL_NAMES,
    SIZE,
    SuiteTables,
    arcs_as_class,
)
from bogey.sensors.suites.umpire import SuitesUmpire
from bogey.sensors.suites.verbs import DICE, SECOND_READING, VERBS, class_in_use, working_suite
from bogey.sensors.system import AFTER_MOVEMENT, Ring, SensorSystem, may_go_active
from bogey.sensors.umpire import Umpire


class Suites(SensorSystem):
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
    keys: ClassVar[list[RuleKey]] = KEYS
    verbs: ClassVar[list[Verb]] = VERBS + SECOND_READING

    saved_as = "Suites"
    tables: SuiteTables

    def __init__(self, rulings: Rulings, vector: bool) -> None:
        super().__init__(rulings, vector)
        self.tables = SuiteTables(rulings)
        self.timing = AFTER_MOVEMENT
        self.public = False

    def umpire(self, field: Field) -> Umpire:
        return SuitesUmpire(field, self.tables, self.vector)

    def offers(self, verb: Verb) -> bool:
        return self.tables.both_ways or verb not in SECOND_READING

    def budgets(self, ship: Ship, clauses: list[Clause]) -> list[Budget]:
        dice = sum(c.count for c in clauses if c.topic == DICE and c.verb != DECLINE)
        scans = ship.firecons * self.tables.scans_per_firecon
        return [
            Budget("scans", counted(clauses, "scan"), scans),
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
            if emits and not may_go_active(clauses):
                return f"only an active ship can {clause.verb}; add 'active' to its orders"
        return ""

    def rings(self, ship: Ship, clauses: list[Clause]) -> list[Ring]:
        tables, mount, suite = self.tables, working_suite(ship), class_in_use(ship, clauses)
        arcs = ALL_ARCS if mount is None else arcs_as_class(mount.arcs, suite)
        rings = []
        for level in (ALL, SIZE, BOGEY):
            name, reach = LEVEL_NAMES[level], tables.passive_range(level, suite)
            rings.append(Ring(name, reach, arcs))
            if arcs != ALL_ARCS:
                rings.append(Ring(name, tables.passive_range(level, 0), ALL_ARCS & ~arcs))
        if may_go_active(clauses):
            for level in (ALL, SIZE):
                rings.append(Ring(f"scan: {LEVEL_NAMES[level]}", tables.scan_range(level, suite)))
        for level, seen in ((ALL, "identified"), (SIZE, "sized"), (BOGEY, "detected")):
            reach = tables.passive_range(level, 0, target_active=True)
            rings.append(Ring(f"{seen} if active", reach, exposure=True))
        return rings
