"""The choices that the referee lists for a verb, put into words for buttons and the map."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from bogey.formats.plain_text import capitalised
from bogey.planner.plan import Plan
from bogey.referee import options
from bogey.rules.geometry import inches, length
from bogey.rules.log import plural
from bogey.rules.orders import (
    BEST,
    BIGGEST,
    NEAREST,
    PAINTED,
    UNIDENTIFIED,
    UNLOCKED,
    WEAKEST,
    Clause,
    Verb,
)
from bogey.rules.units import Group, Ship
from bogey.sensors.identity import identity
from bogey.sensors.picture import Contact, Ghost, Marker

MOST_LISTED = 12
"""Of each kind of target. The rest are picked on the map."""

_SELECTOR_WORDS = {
    BEST: "The best target",
    NEAREST: "The nearest",
    BIGGEST: "The biggest",
    WEAKEST: "The weakest",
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


def candidates(plan: Plan, verb: Verb) -> Iterator[Candidate]:
    """Legal or not, the nearest first. A verb that takes only a point has none."""
    for clause, subject in options.candidates(plan.view, plan.unit, verb, *plan.position()):
        yield _worded(plan, verb, clause, subject)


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


def _worded(plan: Plan, verb: Verb, clause: Clause, subject: options.Subject) -> Candidate:
    name = "".join(clause.targets or clause.systems)
    match subject:
        case Contact():
            about = partial(_about_contact, plan, subject)
            return Candidate(clause, name, about, f"contact:{name}")
        case Ghost():
            return Candidate(clause, name, lambda: "faded, but can be tracked", f"ghost:{name}")
        case Marker(side=side):
            about = partial(_about_marker, plan, subject)
            return Candidate(clause, f"{side}'s marker", about, f"marker:{side}")
        case Ship() if subject is plan.unit:
            return Candidate(clause, "Itself", str, f"ship:{subject.name}")
        case Ship():
            return Candidate(clause, name, partial(_range, plan, subject), f"ship:{name}")
        case Group():
            return Candidate(clause, name, partial(str, f"{subject.strength} {subject.fighters}"))
    if verb.number and not verb.targets:
        word = "" if verb.number == "N" else f"{verb.number.capitalize()} "
        return Candidate(clause, f"{word}{clause.number}")
    return Candidate(clause, _SELECTOR_WORDS.get(name, name) or capitalised(verb.alone))


def _about_contact(plan: Plan, contact: Contact) -> str:
    return f"{identity(contact)}, {_range(plan, contact)} off"


def _about_marker(plan: Plan, marker: Marker) -> str:
    return f"{plural(marker.count, 'ship')}, centre {_range(plan, marker)}"


def _range(plan: Plan, to: Ship | Contact | Marker) -> str:
    """As things stand, before anything moves."""
    x, y = (plan.unit.x, plan.unit.y) if plan.unit.flying else plan.position()
    return inches(length(to.x - x, to.y - y))
