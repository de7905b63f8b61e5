"""The orders of `suites`."""

from typing import Final

from bogey.rules.orders import ENEMY, FRIEND, ORDERS, SENSORS, Clause, Verb
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.sensors.system import ACTIVE, PASSIVE

DICE: Final = "dice"


def _dice(name: str, meaning: str, target: str) -> Verb:
    """S24: dice on friends are written with the orders, and those on enemies can wait."""
    decision = SENSORS if target == ENEMY else ORDERS
    return Verb(
        name,
        meaning,
        topic=DICE,
        decision=decision,
        targets=(target,),
        counted=True,
        declinable=True,
    )


AS_CLASS: Final = Verb(
    "as", "Run the suite as a lower class, with that class's arcs.", number="class", single=True
)
SCAN: Final = Verb(
    "scan",
    "Scan one enemy. An active ship has a scan for each FireCon.",
    decision=SENSORS,
    targets=(ENEMY,),
    declinable=True,
)
PROTECT: Final = _dice("protect", "Lengthen the range of fire at a friend, and screen it.", FRIEND)
HIDE: Final = _dice("hide", "Lengthen the range at which a friend is sensed.", FRIEND)
EXPOSE: Final = _dice("expose", "Shorten the range of fire at an enemy, and cut its screen.", ENEMY)
REVEAL: Final = _dice("reveal", "Shorten the range at which an enemy is sensed.", ENEMY)
DISGUISE: Final = Verb(
    "disguise",
    "Show another size.",
    topic=DICE,
    number="size",
    numbers=(0, 4),
    counted=True,
    declinable=True,
)
AIM: Final = _dice("aim", "Shorten the range of a friend's own fire.", FRIEND)
LISTEN: Final = _dice("listen", "Shorten the range of a friend's own sensing.", FRIEND)
JAM: Final = _dice("jam", "Lengthen the range of an enemy's own fire.", ENEMY)
BLIND: Final = _dice("blind", "Lengthen the range of an enemy's own sensing.", ENEMY)

SECOND_READING: Final = [AIM, LISTEN, JAM, BLIND]
"""S18: in play when `ew_acts_on = "both"`."""

VERBS: Final = [ACTIVE, PASSIVE, AS_CLASS, SCAN, PROTECT, HIDE, DISGUISE, EXPOSE, REVEAL]


def on_enemy(verb: str) -> bool:
    return verb in ("expose", "reveal", "jam", "blind")


def working_suite(ship: Ship) -> System | None:
    suites = ship.design.by_kind.get("suite")
    return suites[0] if suites is not None and ship.works(suites[0]) else None


def class_in_use(ship: Ship, clauses: list[Clause]) -> int:
    """S9, S10: class 0 if the suite is out, and a lower class if one is ordered."""
    suite = working_suite(ship)
    if suite is None:
        return 0
    for clause in clauses:
        if clause.verb == "as":
            return min(suite.level, clause.number)
    return suite.level
