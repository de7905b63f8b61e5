"""The options of a sensor system, and how a side plays without one.

A banned verb is not ordered, and standing orders do not use it either.

| Ban | The side |
|---|---|
| `active` | never emits: it has no scans or dice, and under `locks` it does not paint |
| `scan` | may go active, for its dice and for bogeys at long range, but scans nothing |
| `lock` | makes no passive attempt, not even the free one |
| any other | puts its dice or FireCons to their next best use |
"""

from typing import Final

from bogey.rules.cloaks import CLOAK, UNSTEALTH
from bogey.rules.orders import Clause, counted, covers, declined
from bogey.sensors.classic import Classic
from bogey.sensors.locks.system import Locks
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE
from bogey.sensors.system import ACTIVE, PASSIVE, SensorSystem

_SENSOR_VERBS: Final = [*Suites.verbs, *Locks.verbs, *Classic.verbs]
BANNABLE: Final = tuple(
    sorted({verb.name for verb in [*_SENSOR_VERBS, CLOAK, UNSTEALTH]} - {PASSIVE.name})
)
"""Every verb that a doctrine may ban. `passive` is what a ship does when it does nothing."""


def sensor_options(sensors: SensorSystem) -> list[str]:
    """The verbs in play that each give a side something that no other verb does.

    Under `locks`, `active` is only a short way to write `paint`. A verb that a house rule adds is
    no option, since the bots do not know it.
    """
    names = [verb.name for verb in sensors.verbs_in_play() if verb.name in BANNABLE]
    return [name for name in names if name != ACTIVE.name or not isinstance(sensors, Locks)]


def within_bans(banned: frozenset[str], sensors: SensorSystem, given: list[Clause]) -> list[Clause]:
    """One ship's clauses without those that are banned, and with standing orders held off."""
    clauses = [clause for clause in given if clause.verb not in banned]
    if ACTIVE.name in banned:
        clauses = [c for c in clauses if c.verb != "paint" and c.topic not in (DICE, "scan")]
    if isinstance(sensors, Locks):
        return _holding_off(clauses, "lock") if "lock" in banned else clauses
    if counted(clauses, ACTIVE.name):
        if "scan" in banned and isinstance(sensors, (Suites, Classic)):
            clauses = _holding_off(clauses, "scan")
        if "protect" in banned and isinstance(sensors, Suites):
            clauses = _holding_off(clauses, DICE)
    return clauses


def _holding_off(clauses: list[Clause], topic: str) -> list[Clause]:
    return clauses if covers(clauses, topic) else [*clauses, declined(topic)]
