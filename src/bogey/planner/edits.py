"""What one tap, or one typed line, does to a draft."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from bogey.formats.bodies import Body
from bogey.formats.orders.readback import clause_words
from bogey.formats.orders.reader import MOST_CHARACTERS, read_line
from bogey.planner.draft import Draft
from bogey.planner.plan import Plan
from bogey.planner.steering import steered
from bogey.rules.fighters import LAUNCH
from bogey.rules.orders import Clause, UnitOrders
from bogey.rules.refusals import Illegal, Stale
from bogey.rules.units import Group, Unit

_MOST_NAMED = 6

Action = Literal[
    "retype", "initiative", "repeat", "copy", "clear",
    "line", "move", "steer", "add", "drop", "more", "fewer", "swap", "keep",
]  # fmt: skip


class Edit(Body):
    """A change to the selected unit's orders. `text` is order text, and `place` picks a clause."""

    action: Action
    text: str = Field("", max_length=MOST_CHARACTERS)
    place: int = Field(0, ge=0)


def edit(action: Action, text: str = "", place: int = 0) -> str:
    """An edit as a control carries it."""
    return Edit(action=action, text=text, place=place).model_dump_json(exclude_defaults=True)


def apply(draft: Draft, name: str, change: Edit) -> str:
    """Make the change, or refuse it. Returns a remark on anything else that it altered."""
    if change.action in ("retype", "initiative"):
        rows = [plan.row for plan in draft.plans.values()] if change.action == "initiative" else []
        draft.retype("\n".join([change.text, *rows]))
        return ""
    unit = draft.units.get(name)
    if unit is None or not draft.can_order(unit):
        raise Illegal("select one of your units that can take orders now")
    before = draft.plan(unit)
    if change.action == "copy":
        return _copy_to_all(draft, before)
    after = _changed(before, change)
    draft.put(after)
    launching = launch_for(draft, unit) if change.action == "add" else ""
    return launching or _displaced(before, after, change)


def launch_for(draft: Draft, group: Unit) -> str:
    """A group that is given a mission while it is aboard is meant to fly. Returns a remark."""
    if not isinstance(group, Group) or group.state != "aboard":
        return ""
    carrier = draft.plan(group.carrier)
    launches = [clause for clause in carrier.in_force() if clause.verb == LAUNCH.name]
    if any(not clause.targets or group.name in clause.targets for clause in launches):
        return ""
    launching = carrier.adding(Clause(LAUNCH.name, (group.name,)))
    if launching.fault:
        return f"{group.name} will stay aboard. {launching.fault}."
    draft.put(launching)
    return f"{group.carrier.name} will launch {group.name}."


def _changed(plan: Plan, change: Edit) -> Plan:
    view, unit = plan.view, plan.unit
    match change.action:
        case "clear":
            return Plan.of(view, unit, UnitOrders(unit.name))
        case "line":
            return Plan.of(view, unit, read_line(change.text, view, unit))
        case "move":
            return replace(plan, move=read_line(change.text, view, unit).move)
        case "steer":
            return replace(plan, move=steered(plan.move, change.text))
        case "add":
            return plan.adding(_clause(plan, change.text))
    if change.place >= len(plan.clauses):
        raise Stale("that order is no longer there")
    match change.action:
        case "more" | "fewer":
            return plan.counting(change.place, 1 if change.action == "more" else -1)
        case "swap":
            return plan.changing(change.place, _clause(plan, change.text))
        case "keep":
            return plan.keeping(change.place)
    return plan.changing(change.place).settled()


def _clause(plan: Plan, text: str) -> Clause:
    clauses = read_line(text, plan.view, plan.unit).clauses
    if len(clauses) != 1:
        raise Illegal("give one order at a time, as in 'fire nearest'")
    return clauses[0]


def _displaced(before: Plan, after: Plan, change: Edit) -> str:
    """The orders that went to make way, but for a switch that was plainly being changed."""
    if change.action not in ("add", "drop"):
        return ""
    meant = before.clauses[change.place] if change.action == "drop" else None
    gone = [
        clause_words(clause, before.view)
        for clause in before.given
        if clause is not meant and not before.stands_alone(clause)
        if after.place_of(clause) is None
    ]
    return f"{before.unit.name} will no longer {' or '.join(gone)}." if gone else ""


def _copy_to_all(draft: Draft, model: Plan) -> str:
    """Give every other unit of the same sort as much of these orders as it can take."""
    sort = isinstance(model.unit, Group)
    short = []
    for unit in draft.units.values():
        if unit is model.unit or isinstance(unit, Group) != sort or not draft.can_order(unit):
            continue
        own = draft.plan(unit)
        move = own.move if replace(own, move=model.move, given=()).fault else model.move
        plan = replace(own, move=move or own.move, given=model.given or own.given).settled()
        draft.put(plan)
        if move is not model.move or len(plan.given) < len(model.given):
            short.append(unit.name)
    who = ", ".join(short) if len(short) <= _MOST_NAMED else f"{len(short)} of them"
    return f"{who} could not take all of it." if short else "Copied to all."
