"""Every clause that a verb's declaration allows, from the side's picture."""

from collections.abc import Iterator
from typing import NamedTuple

from bogey.formats.reports.units import identity
from bogey.referee.verbs import FIRE
from bogey.rules.geometry import inches, length
from bogey.rules.log import plural
from bogey.rules.orders import (
    BEST,
    CRAFT,
    ENEMY,
    FRIEND,
    GROUP,
    MARKER,
    NEAREST,
    PAINTED,
    SELF,
    UNIDENTIFIED,
    UNLOCKED,
    Clause,
    Verb,
)
from bogey.rules.repair import repairable
from bogey.rules.units import ABOARD, Ship
from bogey.web.play.plan import Plan

MOST_NUMBER = 12
"""Enough for a course, a suite's class and a size."""

_SELECTOR_WORDS = {
    BEST: "The best target",
    NEAREST: "The nearest",
    PAINTED: "The nearest painted",
    UNLOCKED: "The nearest unlocked",
    UNIDENTIFIED: "The nearest unidentified",
}


class Candidate(NamedTuple):
    """`pick` is the thing on the map that stands for it, as `kind:name`."""

    clause: Clause
    words: str
    detail: str = ""
    pick: str = ""


def is_sensor_verb(plan: Plan, verb: Verb) -> bool:
    return verb in type(plan.view.book.sensors).verbs


def candidates(plan: Plan, verb: Verb) -> Iterator[Candidate]:
    """Legal or not. A verb that takes only a point has none: the map gives that."""
    if verb.optional or not (verb.targets or verb.number or verb.system):
        words = "All that are ready" if GROUP in verb.targets else "Its own carrier"
        yield Candidate(Clause(verb.name, topic=verb.topic), words)
    if verb.targets:
        for target, words, detail, pick in _targets(plan, verb):
            yield Candidate(Clause(verb.name, (target,), topic=verb.topic), words, detail, pick)
    elif verb.number:
        for number in range(MOST_NUMBER + 1):
            words = str(number) if verb.number == "N" else f"{verb.number.capitalize()} {number}"
            yield Candidate(Clause(verb.name, topic=verb.topic, number=number), words)
    elif verb.system and isinstance(plan.unit, Ship):
        for part in repairable(plan.unit):
            yield Candidate(Clause(verb.name, topic=verb.topic, systems=(part.label,)), part.label)


def _targets(plan: Plan, verb: Verb) -> Iterator[tuple[str, str, str, str]]:
    if ENEMY in verb.targets or CRAFT in verb.targets:
        yield from _enemies(plan, verb)
        for selector in _selectors(plan, verb):
            yield selector, _SELECTOR_WORDS[selector], "", ""
    if FRIEND in verb.targets:
        if isinstance(plan.unit, Ship) and is_sensor_verb(plan, verb):
            yield SELF, "Itself", "", f"ship:{plan.unit.name}"
        for ship in plan.view.ships:
            if ship.flying and ship is not plan.unit:
                yield ship.name, ship.name, _range(plan, ship.x, ship.y), f"ship:{ship.name}"
    if GROUP in verb.targets:
        for group in plan.view.groups:
            if group.carrier is plan.unit and group.state == ABOARD:
                yield group.name, group.name, f"{group.strength} {group.fighters}", ""


def _enemies(plan: Plan, verb: Verb) -> Iterator[tuple[str, str, str, str]]:
    picture, here = plan.view.picture, plan.position()
    for contact in sorted(picture.contacts, key=lambda each: each.range_from(*here)):
        if (ENEMY if contact.is_ship else CRAFT) in verb.targets:
            detail = f"{identity(contact)}, {_range(plan, contact.x, contact.y)} off"
            yield contact.label, contact.label, detail, f"contact:{contact.label}"
    if not is_sensor_verb(plan, verb) or ENEMY not in verb.targets:
        return
    for ghost in picture.ghosts:
        if ghost.trackable:
            label = ghost.contact.label
            yield label, label, "faded, but can be tracked", f"ghost:{label}"
    for marker in picture.markers:
        if marker.count:
            target = MARKER if len(plan.view.sides) == 2 else f"{MARKER} {marker.side}"
            detail = f"{plural(marker.count, 'ship')}, centre {_range(plan, marker.x, marker.y)}"
            yield target, f"{marker.side}'s marker", detail, f"marker:{marker.side}"


def _selectors(plan: Plan, verb: Verb) -> list[str]:
    if ENEMY not in verb.targets:
        return [NEAREST]
    has_locks = any(contact.lock is not None for contact in plan.view.picture.contacts)
    if is_sensor_verb(plan, verb):
        return [NEAREST, *[UNLOCKED] * has_locks, UNIDENTIFIED]
    return [*[BEST] * (verb is FIRE), NEAREST, *[PAINTED] * has_locks]


def _range(plan: Plan, x: float, y: float) -> str:
    """As things stand, before anything moves."""
    start = (plan.unit.x, plan.unit.y) if plan.unit.flying else plan.position()
    return inches(length(x - start[0], y - start[1]))
