"""The orders of `suites`, and the class and arcs in which they leave a suite running."""

from typing import Final

from bogey.rules.geometry import ALL_ARCS, arc_count, arc_span, first_arc
from bogey.rules.orders import (
    DECLINE,
    ENEMY,
    FRIEND,
    SENSORS,
    Clause,
    DecisionKind,
    TargetKind,
    Verb,
)
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.sensors.system import ACTIVE, PASSIVE, SensingVerb

DICE: Final = "dice"


class _Dice(Verb):
    """A verb that allocates dice. Those on friends are written with the moves (S24)."""

    topic = DICE
    counted = True
    unit: tuple[str, ...] = ("die", "dice")
    declinable = True


class _DiceOnFriend(_Dice):
    targets: tuple[TargetKind, ...] = (FRIEND,)


class _DiceOnEnemy(_Dice):
    decision: DecisionKind = SENSORS
    targets: tuple[TargetKind, ...] = (ENEMY,)


VERBS: Final = [
    ACTIVE,
    PASSIVE,
    Verb(
        "as",
        "Run the suite as a lower class, with that class's arcs.",
        number="class",
        single=True,
        label="Lower class",
        phrase="run the suite as",
    ),
    SensingVerb("scan", "Scan one enemy. An active ship has a scan for each FireCon."),
    _DiceOnFriend("protect", "Lengthen the range of fire at a friend, and screen it."),
    _DiceOnFriend("hide", "Lengthen the range at which a friend is sensed."),
    _Dice(
        "disguise",
        "Show another size.",
        number="size",
        numbers=(0, 4),
        phrase="disguise itself as",
    ),
    _DiceOnEnemy("expose", "Shorten the range of fire at an enemy, and cut its screen."),
    _DiceOnEnemy("reveal", "Shorten the range at which an enemy is sensed."),
]
SECOND_READING: Final[list[Verb]] = [
    _DiceOnFriend("aim", "Shorten the range of a friend's own fire."),
    _DiceOnFriend("listen", "Shorten the range of a friend's own sensing."),
    _DiceOnEnemy("jam", "Lengthen the range of an enemy's own fire."),
    _DiceOnEnemy("blind", "Lengthen the range of an enemy's own sensing."),
]
"""The verbs that are in play only when `ew_acts_on = "both"` (S18)."""

_ON_ENEMIES: Final = {v.name for v in VERBS + SECOND_READING if isinstance(v, _DiceOnEnemy)}


def _after_the_sweep(verb: Verb) -> Verb:
    traits = {name: getattr(verb, name) for name in ("targets", "number", "numbers", "phrase")}
    return _Dice(verb.name, verb.meaning, decision=SENSORS, **traits)


LATE_DICE: Final[dict[Verb, Verb]] = {
    verb: _after_the_sweep(verb) for verb in VERBS + SECOND_READING if verb.topic == DICE
}
"""Each verb that allocates dice, as it is when `dice_timing = "together"` (S24)."""


def on_enemy(verb: str) -> bool:
    """Whether a verb puts dice on an enemy."""
    return verb in _ON_ENEMIES


def on_friend(clause: Clause) -> bool:
    """Whether a clause puts dice on its own ship or on a friend."""
    return clause.topic == DICE and clause.verb != DECLINE and not on_enemy(clause.verb)


def working_suite(ship: Ship) -> System | None:
    suites = ship.design.by_kind.get("suite")
    return suites[0] if suites is not None and ship.works(suites[0]) else None


def class_in_use(ship: Ship, clauses: list[Clause]) -> int:
    """The class that a suite runs as: 0 if it is out, and a lower one if ordered (S9, S10)."""
    suite = working_suite(ship)
    if suite is None:
        return 0
    for clause in clauses:
        if clause.verb == "as":
            return min(suite.level, clause.number)
    return suite.level


def arcs_in_use(ship: Ship, suite: int) -> int:
    """The arcs that a ship's suite covers when it runs as this class."""
    mount = working_suite(ship) if suite > 1 else None
    return ALL_ARCS if mount is None else arcs_as_class(mount.arcs, suite)


def arcs_as_class(arcs: int, in_use: int) -> int:
    """The wider of a suite's own arcs and the base arcs of the class in use (S10)."""
    if in_use <= 1:
        return ALL_ARCS
    if in_use > 2 or arcs == ALL_ARCS:
        return arcs
    count = arc_count(arcs)
    if count >= 3:
        return arcs
    first = first_arc(arcs)
    before, after = (first + 5) % 6, (first + 2) % 6
    widens_clockwise = count == 2 and min(after, 6 - after) <= min(before, 6 - before)
    return arc_span(first if widens_clockwise else before, 3)
