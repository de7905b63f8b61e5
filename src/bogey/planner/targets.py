"""Every clause that a verb's declaration allows, from the side's picture."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bogey.planner.plan import Plan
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
from bogey.sensors.identity import identity
from bogey.sensors.picture import Contact, Marker

MOST_NUMBER = 12
"""How far past its least a number has buttons. Any other can be typed."""

MOST_LISTED = 12
"""Of each kind of target. The rest are picked on the map."""

_Target = tuple[str, str, Callable[[], str], str]
"""Its name in an order, and then the rest of its `Candidate`."""

_SELECTOR_WORDS = {
    BEST: "The best target",
    NEAREST: "The nearest",
    PAINTED: "The nearest painted",
    UNLOCKED: "The nearest unlocked",
    UNIDENTIFIED: "The nearest unidentified",
}


class Candidate(NamedTuple):
    """`pick` is the thing on the map that stands for it, as `kind:name`.

    `detail` is put into words only for those that are shown.
    """

    clause: Clause
    words: str
    detail: Callable[[], str] = str
    pick: str = ""


def is_sensor_verb(plan: Plan, verb: Verb) -> bool:
    return verb in type(plan.view.book.sensors).verbs


def candidates(plan: Plan, verb: Verb, only: str = "") -> Iterator[Candidate]:
    """Legal or not, the nearest first; or `only` that for one pick.

    A verb that takes only a point has none: the map gives that.
    """
    if verb.optional or not (verb.targets or verb.number or verb.system):
        words = "All that are ready" if GROUP in verb.targets else "Its own carrier"
        yield Candidate(Clause(verb.name, topic=verb.topic), words)
    if verb.targets:
        for target, words, detail, pick in _targets(plan, verb):
            if only in ("", pick):
                yield Candidate(Clause(verb.name, (target,), topic=verb.topic), words, detail, pick)
    elif verb.number:
        least, most = verb.numbers
        for number in range(least, min(most, least + MOST_NUMBER) + 1):
            words = str(number) if verb.number == "N" else f"{verb.number.capitalize()} {number}"
            yield Candidate(Clause(verb.name, topic=verb.topic, number=number), words)
    elif verb.system and isinstance(plan.unit, Ship):
        for part in repairable(plan.unit):
            yield Candidate(Clause(verb.name, topic=verb.topic, systems=(part.label,)), part.label)


def shortlist(plan: Plan, verb: Verb) -> tuple[list[Candidate], int]:
    """The nearest candidates and any that are chosen, and how many that leaves out."""
    chosen = {clause.targets for clause in plan.given if clause.verb == verb.name}
    found, kinds = [], Counter[str]()
    for candidate in candidates(plan, verb):
        kind = candidate.pick.partition(":")[0]
        kinds[kind] += 1
        if not kind or kinds[kind] <= MOST_LISTED or candidate.clause.targets in chosen:
            found.append(candidate)
    return found, kinds.total() - len(found)


def _targets(plan: Plan, verb: Verb) -> Iterator[_Target]:
    unit = plan.unit
    if ENEMY in verb.targets or CRAFT in verb.targets:
        yield from _enemies(plan, verb)
        for selector in _selectors(plan, verb):
            yield selector, _SELECTOR_WORDS[selector], str, ""
    if FRIEND in verb.targets:
        if isinstance(unit, Ship) and is_sensor_verb(plan, verb):
            yield SELF, "Itself", str, f"ship:{unit.name}"
        friends = [ship for ship in plan.view.ships if ship.flying and ship is not unit]
        x, y = plan.position()
        for ship in sorted(friends, key=lambda ship: length(ship.x - x, ship.y - y)):
            yield ship.name, ship.name, partial(_range, plan, ship), f"ship:{ship.name}"
    if GROUP in verb.targets:
        for group in plan.view.groups:
            if group.carrier is unit and group.state == ABOARD:
                yield group.name, group.name, partial(str, f"{group.strength} {group.fighters}"), ""


def _enemies(plan: Plan, verb: Verb) -> Iterator[_Target]:
    picture, (x, y) = plan.view.picture, plan.position()
    for contact in sorted(picture.contacts, key=lambda each: each.range_from(x, y)):
        if (ENEMY if contact.is_ship else CRAFT) in verb.targets:
            label = contact.label
            yield label, label, partial(_about_contact, plan, contact), f"contact:{label}"
    if not is_sensor_verb(plan, verb) or ENEMY not in verb.targets:
        return
    for ghost in picture.ghosts:
        if ghost.trackable:
            label = ghost.contact.label
            yield label, label, lambda: "faded, but can be tracked", f"ghost:{label}"
    for marker in picture.markers:
        if marker.count:
            target = MARKER if len(plan.view.sides) == 2 else f"{MARKER} {marker.side}"
            detail = partial(_about_marker, plan, marker)
            yield target, f"{marker.side}'s marker", detail, f"marker:{marker.side}"


def _about_contact(plan: Plan, contact: Contact) -> str:
    return f"{identity(contact)}, {_range(plan, contact)} off"


def _about_marker(plan: Plan, marker: Marker) -> str:
    return f"{plural(marker.count, 'ship')}, centre {_range(plan, marker)}"


def _selectors(plan: Plan, verb: Verb) -> list[str]:
    if ENEMY not in verb.targets:
        return [NEAREST]
    has_locks = "lock" in plan.view.book.sensors.symbols
    if is_sensor_verb(plan, verb):
        return [NEAREST, *[UNLOCKED] * has_locks, UNIDENTIFIED]
    return [*[BEST] * (verb is FIRE), NEAREST, *[PAINTED] * has_locks]


def _range(plan: Plan, to: Ship | Contact | Marker) -> str:
    """As things stand, before anything moves."""
    x, y = (plan.unit.x, plan.unit.y) if plan.unit.flying else plan.position()
    return inches(length(to.x - x, to.y - y))
