"""The finer points of one order: which mounts, aimed at what, failing that whom, and when."""

from bogey.formats.orders.readback import condition_words
from bogey.planner.controls import EditButton
from bogey.planner.edits import edit
from bogey.planner.plan import Plan
from bogey.planner.targets import shortlist
from bogey.rules.catalogue import needle_targets
from bogey.rules.orders import CONDITIONS, ORDERS, Clause, Condition, Verb
from bogey.rules.units import Ship
from bogey.rules.weapon import ready_guns

_RANGES = (12, 24, 36, 48)


def menus(plan: Plan, place: int) -> dict[str, list[tuple[str, str]]]:
    """By title, those that offer a choice. An option is its words and its clause, as text."""
    clause = plan.clauses[place]
    verb = plan.verb(clause)
    variants = {
        "Failing that": _fallbacks(plan, verb, clause) if verb and clause.targets else [],
        "Needles aim at": _aims(plan, clause) if verb and verb.aimed else [],
        "When": _conditions(clause) if plan.kind == ORDERS else [],
    }
    found = {title: _options(plan, place, each) for title, each in variants.items()}
    return {title: options for title, options in found.items() if len(options) > 1}


def _options(plan: Plan, place: int, variants: list[tuple[str, Clause]]) -> list[tuple[str, str]]:
    now = plan.text(plan.clauses[place])
    options = [
        (words, plan.text(clause))
        for words, clause in variants
        if not plan.changing(place, clause).fault
    ]
    return options if any(text == now for _, text in options) else [*options, ("As typed", now)]


def mount_buttons(plan: Plan, place: int) -> list[EditButton]:
    """For a clause that may say `with` which of the ship's systems."""
    ship, clause = plan.unit, plan.clauses[place]
    if not isinstance(ship, Ship):
        return []
    found = []
    for part in filter(ship.works, ship.design.systems):
        others = tuple(word for word in clause.systems if not part.is_called(word))
        pressed = others != clause.systems
        toggled = clause.varied(systems=others if pressed else (*others, part.label))
        if not plan.changing(place, toggled).fault:
            found.append(EditButton(part.label, edit("swap", plan.text(toggled), place), pressed))
    return found


def _fallbacks(plan: Plan, verb: Verb, clause: Clause) -> list[tuple[str, Clause]]:
    first = clause.targets[:1]
    others = [c for c in shortlist(plan, verb)[0] if c.clause.targets not in ((), first)]
    return [
        ("Nothing", clause.varied(targets=first)),
        *((c.words, clause.varied(targets=first + c.clause.targets)) for c in others),
    ]


def _aims(plan: Plan, clause: Clause) -> list[tuple[str, Clause]]:
    ship = plan.unit
    if not isinstance(ship, Ship):
        return []
    if clause.verb == "fire" and not any(g.aimed(ship).weapon.mark for g in ready_guns(ship)):
        return []
    contact = plan.view.picture.contact(clause.targets[0]) if clause.targets else None
    known = list(needle_targets())
    if contact and contact.design:
        known = [part.label for part in contact.design.parts if part.kind in known]
    return [(aim or "Whatever hurts most", clause.varied(aim=aim)) for aim in ("", *known)]


def _conditions(clause: Clause) -> list[tuple[str, Clause]]:
    conditions = [
        Condition(what, until, float(inches))
        for until in (False, True)
        for what in CONDITIONS
        for inches in (_RANGES if what == "within" else (0,))
    ]
    variants = [(condition_words(c).capitalize(), clause.varied(condition=c)) for c in conditions]
    return [("Whatever happens", clause.varied(condition=None)), *variants]
