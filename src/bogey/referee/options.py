"""The legal options of a unit at the open decision, worked out from its side's view alone."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from bogey.referee.checks import line_fault
from bogey.referee.choices import verbs_for
from bogey.referee.verbs import FIRE
from bogey.referee.view import View
from bogey.rules import cinematic
from bogey.rules.geometry import length
from bogey.rules.orders import (
    BEST,
    BIGGEST,
    CRAFT,
    ENEMY,
    FRIEND,
    GROUP,
    MARKER,
    NEAREST,
    PAINTED,
    PLACE,
    SELF,
    UNIDENTIFIED,
    UNLOCKED,
    WEAKEST,
    Clause,
    Move,
    UnitOrders,
    Verb,
    declined,
)
from bogey.rules.units import Ship, Unit
from bogey.rules.vector import BURN, PUSHES
from bogey.sensors.picture import Contact, Ghost, Marker

MOST_NUMBER: Final = 12
"""How far past its least a verb's number is listed."""

Subject = Contact | Ghost | Marker | Unit | None
"""The thing on the plot that a clause names, if it names one."""


class Options(NamedTuple):
    """What can be added to a unit's line of orders.

    Each of `moves` can replace its move, and each of `clauses` can join its clauses: a count is
    built up by adding one again. Points cannot be listed, so `point_verbs` are those that take one.
    """

    moves: list[Move]
    clauses: list[Clause]
    point_verbs: list[Verb]


def legal_options(view: View, unit: Unit, line: UnitOrders | None = None) -> Options:
    """The options that the referee would accept, beside what `line` already orders."""
    decision, verbs = view.decision, verbs_for(view, unit)
    if decision is None:
        return Options([], [], [])
    given = UnitOrders(unit.name) if line is None else line

    def allows(move: Move | None, *more: Clause) -> bool:
        clauses = [*given.clauses, *more]
        tried = UnitOrders(unit.name, move, clauses, always=given.always, forget=given.forget)
        return not line_fault(view, decision, unit, tried)

    moves = moves_of(view, unit) + moves_of(view, unit, True) if isinstance(unit, Ship) else []
    clauses = [c for verb in verbs for c, _ in candidates(view, unit, verb, unit.x, unit.y)]
    topics = dict.fromkeys([verb.topic for verb in verbs if verb.declinable])
    clauses += [declined(topic) for topic in topics]
    return Options(
        [move for move in moves if allows(move)],
        [clause for clause in clauses if allows(given.move, clause)],
        [verb for verb in verbs if PLACE in verb.targets],
    )


def moves_of(view: View, ship: Ship, roll: bool = False) -> list[Move]:
    """The moves that a ship's drive allows.

    In vector they are drifting, each rotation with a burn, and an advanced drive's pushes.
    """
    if view.book.vector:
        turns = [("TP", n) for n in range(1, 6)] + [("TS", n) for n in range(1, 7)]
        burns = [(BURN, amount) for amount in range(1, ship.thrust + 1)]
        moves = [Move(roll=roll), *[Move(roll=roll, steps=(burn,)) for burn in burns]]
        moves += [Move(roll=roll, steps=(turn, burn)) for turn in turns for burn in burns]
        for push in PUSHES if ship.design.advanced_drive else []:
            moves += [Move(roll=roll, steps=((push, amount),)) for _, amount in burns]
    else:
        moves = cinematic.legal_moves(ship, roll)
    return [move for move in moves if not view.book.movement.fault(ship, move)]


def is_sensor_verb(view: View, verb: Verb) -> bool:
    return any(verb.name == own.name for own in type(view.book.sensors).verbs)


def candidates(
    view: View, unit: Unit, verb: Verb, x: float, y: float
) -> Iterator[tuple[Clause, Subject]]:
    """Each clause that a verb's declaration allows, legal or not, the nearest to (x, y) first."""
    name, topic = verb.name, verb.topic
    if verb.optional or not (verb.targets or verb.number or verb.system):
        yield Clause(name, topic=topic), None
    if verb.targets:
        for target, subject in _targets(view, unit, verb, x, y):
            yield Clause(name, (target,), topic=topic), subject
    elif verb.number:
        least, most = verb.numbers
        for number in range(least, min(most, least + MOST_NUMBER) + 1):
            yield Clause(name, topic=topic, number=number), None
    elif verb.system and isinstance(unit, Ship):
        for part in verb.systems(unit):
            yield Clause(name, topic=topic, systems=(part.label,)), None


def _targets(view: View, unit: Unit, verb: Verb, x: float, y: float) -> list[tuple[str, Subject]]:
    picture, senses = view.picture, is_sensor_verb(view, verb)
    found: list[tuple[str, Subject]] = []
    if verb.hostile:
        contacts = [c for c in picture.contacts if (ENEMY if c.is_ship else CRAFT) in verb.targets]
        found += [(c.label, c) for c in sorted(contacts, key=lambda each: each.range_from(x, y))]
        if senses and ENEMY in verb.targets:
            found += [(ghost.contact.label, ghost) for ghost in picture.ghosts if ghost.trackable]
            two_sides, markers = len(view.sides) == 2, [m for m in picture.markers if m.count]
            found += [(MARKER if two_sides else f"{MARKER} {m.side}", m) for m in markers]
        found += [(selector, None) for selector in _selectors(view, verb)]
    if FRIEND in verb.targets:
        if isinstance(unit, Ship) and senses:
            found.append((SELF, unit))
        friends = [ship for ship in view.ships if ship.flying and ship is not unit]
        found += [(s.name, s) for s in sorted(friends, key=lambda s: length(s.x - x, s.y - y))]
    if GROUP in verb.targets:
        found += [(g.name, g) for g in view.groups if g.carrier is unit and g.state == "aboard"]
    return found


def _selectors(view: View, verb: Verb) -> list[str]:
    if ENEMY not in verb.targets:
        return [NEAREST]
    has_locks = "lock" in view.book.sensors.symbols
    if is_sensor_verb(view, verb):
        return [NEAREST, *[UNLOCKED] * has_locks, UNIDENTIFIED]
    return [*[BEST] * (verb is FIRE), NEAREST, BIGGEST, WEAKEST, *[PAINTED] * has_locks]
