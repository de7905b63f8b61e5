"""Help in writing orders: each verb's form, a legal example, and a sheet to fill in."""

from collections.abc import Collection, Iterator
from itertools import islice

from bogey.formats.muster.report import example_purchase, muster_sheet
from bogey.formats.orders.writer import write_clause, write_unit
from bogey.formats.plain_text import place_text, printable, wrapped
from bogey.formats.reports.campaign import damage_words
from bogey.referee.battle import Decision
from bogey.referee.checks import line_fault
from bogey.referee.choices import ordered_fire, verbs_for
from bogey.referee.view import View
from bogey.rules.log import plural
from bogey.rules.notation import course_text, thrust_text
from bogey.rules.orders import (
    ALLOCATE,
    BIGGEST,
    DEPLOY,
    DOCK,
    FIRE,
    FRIEND,
    GROUP,
    MUSTER,
    NEAREST,
    ORDERS,
    PLACE,
    SENSORS,
    WEAKEST,
    Clause,
    Move,
    UnitOrders,
    Verb,
)
from bogey.rules.units import Group, Ship, Unit

QUESTIONS = {
    DOCK: "choose what your ships repair first",
    MUSTER: "buy your fleet",
    DEPLOY: "place your ships",
    ORDERS: "write this turn's orders",
    SENSORS: "make your sensor choices",
    ALLOCATE: "allocate fighters and point defence",
    FIRE: "give your ships their targets",
}
"""What each kind of decision asks for."""

_TARGET_FORMS = {FRIEND: "SHIP", GROUP: "GROUP", PLACE: "at X, Y"}
_MOVES = (
    Move(-1, 2),
    Move(accel=1),
    Move(steps=(("TP", 1), ("MD", 2))),
    Move(steps=(("MD", 1),)),
    Move(),
)
_TRIED_FOR_AN_EXAMPLE = 24
_SHEET_WIDTH = 68
"""A mail program wraps at 72 or so, quote marks included, and half a comment is no comment."""


def asking(kind: str, by_turns: bool) -> str:
    """What a decision asks for, whichever side it is put to."""
    return "fire one ship, or pass" if by_turns and kind == FIRE else QUESTIONS.get(kind, kind)


def question(view: View, decision: Decision) -> str:
    """What is being asked, as in "place your ships between (0, 0) and (12, 48)"."""
    asked, zone = asking(decision.kind, decision.by_turns), view.zone
    if view.terms is not None:
        return f"{asked}, for up to {view.terms.points:,} points"
    if decision.kind != DEPLOY or zone is None:
        return asked
    return f"{asked} between ({zone.left:g}, {zone.bottom:g}) and ({zone.right:g}, {zone.top:g})"


def usage(verb: Verb) -> str:
    """The form of a verb's clauses, as in `fire T [with SYSTEM] [at SYSTEM]`."""
    target = " | ".join(dict.fromkeys(_TARGET_FORMS.get(kind, "T") for kind in verb.targets))
    words = [
        verb.name,
        f"[{target}]" if verb.optional else target,
        f"{verb.number}-N" if verb.number not in ("", "N") else verb.number,
        "SYSTEM" if verb.system else "",
        "[with SYSTEM]" if verb.mounts else "",
        "[at SYSTEM]" if verb.aimed else "",
        "[xN]" if verb.counted else "",
    ]
    return " ".join(word for word in words if word)


def _units(view: View, ships: Collection[str] | None = None) -> Iterator[Unit]:
    """The units to which the decision may be put."""
    own: list[Unit] = [ship for ship in view.ships if ships is None or ship.name in ships]
    own += [group for group in view.groups if ships is None or group.carrier.name in ships]
    return (unit for unit in own if verbs_for(view, unit))


def _suggestions(view: View, unit: Unit) -> Iterator[UnitOrders]:
    if view.decision_kind == ORDERS:
        yield from (UnitOrders(unit.name, move) for move in _MOVES)
        return
    for verb in verbs_for(view, unit):
        clause = Clause(verb.name, topic=verb.topic)
        if verb.hostile:
            yield UnitOrders(unit.name, None, [clause.varied(targets=(NEAREST,))])
        elif PLACE in verb.targets:
            yield UnitOrders(unit.name, None, [clause.varied(place=(unit.x, unit.y))])


def example(view: View) -> str:
    """A legal answer to the open decision; empty if none is open."""
    if view.decision is None:
        return ""
    if view.terms is not None:
        return example_purchase(view.terms)
    for unit in islice(_units(view), _TRIED_FOR_AN_EXAMPLE):
        for line in _suggestions(view, unit):
            if not line_fault(view, view.decision, unit, line):
                return write_unit(line, view)
    return "auto"


def _summary(unit: Unit, view: View) -> str:
    if isinstance(unit, Group):
        where = f"at {place_text(unit.x, unit.y)}" if unit.flying else "aboard"
        facts = f"{plural(unit.strength, f'{unit.fighters} fighter')}, {where}."
    else:
        assert isinstance(unit, Ship)
        facing = f", facing {unit.facing}" if view.book.vector else ""
        facts = (
            f"{unit.design.name} at {place_text(unit.x, unit.y)}, "
            f"course {course_text(unit.course)}{facing}, speed {unit.speed}, "
            f"thrust {thrust_text(unit.thrust, unit.design)}, FireCons {unit.firecons}."
        )
        if view.decision_kind == DOCK:
            facts = f"{unit.design.name}: {damage_words(unit, view)}."
        if earlier := [c for c in ordered_fire(unit, view) if c not in unit.standing]:
            facts += f" This turn: {'; '.join(write_clause(c, view) for c in earlier)}."
    kept = "; ".join(write_clause(clause, view) for clause in unit.standing)
    return f"{facts} Always: {kept}." if kept else facts


def _comment(text: str, hanging: str = "") -> list[str]:
    return wrapped(text, "# ", f"# {hanging}", _SHEET_WIDTH)


def _reminder(view: View, decision: Decision, units: list[Unit]) -> list[str]:
    lines = []
    if decision.kind == ORDERS:
        moves = "TP3 MD4, TS1, PP1, PS1, PR1" if view.book.vector else "P2+4, S1, -3"
        lines += _comment(f"Moves: {moves}, roll.")
    offered = {verb for unit in units for verb in verbs_for(view, unit)}
    for verb in (verb for verb in view.book.verbs().values() if verb in offered):
        lines += _comment(f"{usage(verb)} -- {verb.meaning}", "    ")
    labels = [contact.label for contact in view.picture.contacts]
    if decision.kind not in (DOCK, DEPLOY):
        markers = ["marker"] if view.picture.markers else []
        targets = ", ".join([*labels, *markers, NEAREST, BIGGEST, WEAKEST])
        lines += _comment(f"T is one of these, or a list in order of preference: {targets}.")
    if decision.kind == ORDERS:
        lines += _comment("'always' before a clause keeps it for later turns, until 'forget'.")
    return lines


def order_sheet(view: View, ships: Collection[str] | None = None) -> str:
    """Orders that are legal as they stand, and leave everything to standing orders."""
    decision = view.decision
    heading = f"{view.title}: {view.side}, {f'turn {view.turn}' if view.turn else 'set-up'}"
    if decision is None:
        return "\n".join([*_comment(f"{heading}. You are not being asked for orders."), ""])
    lines = _comment(f"{heading}. Please {question(view, decision)}.")
    if decision.kind == MUSTER:
        return muster_sheet(view, lines, decision.id)
    if decision.by_turns:
        lines += _comment("Take the # from one ship's line, or write 'pass' or 'auto'.")
    lines += _comment(f"Put ; between clauses. For example, {example(view)}")
    lines.append(f"decision {decision.id}")
    places = {ship.name: place for place, ship in enumerate(view.line)}
    # Ships act in the order of their lines, so a sheet must leave that order as it is.
    units = sorted(_units(view, ships), key=lambda unit: places.get(unit.name, len(places)))
    for unit in units:
        lines += ["", *_comment(_summary(unit, view))]
        lines.append(f"{'# ' * decision.by_turns}{printable(unit.name)}: ")
    return "\n".join([*lines, "", *_reminder(view, decision, units), ""])
