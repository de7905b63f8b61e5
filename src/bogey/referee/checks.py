"""Whether orders are legal. It is all judged from the side's view, so a refusal tells nothing."""

from typing import Final

from bogey.referee.battle import Decision
from bogey.referee.choices import absence, budgets, context_of, in_time, unfitness
from bogey.referee.scenario import FARTHEST_POINT
from bogey.referee.standing_orders import overlaid, replaced, standing_after
from bogey.referee.verbs import JUMP
from bogey.referee.view import View
from bogey.rules.orders import (
    ALLOCATE,
    CONDITIONS,
    DECLINE,
    DEPLOY,
    DOCK,
    FIRE,
    MUSTER,
    ORDERS,
    PLACE,
    SENSORS,
    Clause,
    Orders,
    UnitOrders,
    Verb,
    counted,
)
from bogey.rules.refusals import Illegal, Refusal, Stale, remedy
from bogey.rules.units import Ship, Unit

MOST_CLAUSES: Final = 600

_WHEN: Final = {
    DOCK: "ships are in dock",
    MUSTER: "fleets are being mustered",
    DEPLOY: "ships are being placed",
    ORDERS: "orders are being written",
    SENSORS: "sensors are being used",
    ALLOCATE: "fighters and point defence are being allocated",
    FIRE: "ships are firing",
}


def check(view: View, orders: Orders, line_numbers: dict[str, int] | None = None) -> None:
    """Raise `Stale` if the orders are not for the open decision, or `Illegal` with the reason.

    `line_numbers` say where each unit's orders were typed, if they were.
    """
    decision = view.decision
    if decision is None:
        why = "the game is over" if view.over else "another side is being asked"
        raise Stale(f"{view.side} has no decision open: {why}")
    if orders.decision is not None and orders.decision != decision.id:
        raise Stale(
            f"these orders answer decision {orders.decision}, but {view.side}'s open decision is "
            f"{decision.id}; read the latest report and write them again"
        )
    if orders.passes and not decision.by_turns:
        cure = f"for no orders, send only the line 'decision {decision.id}'"
        raise Illegal(f"'pass' ends a side's rounds of locks or fire; {cure}")
    if orders.initiative and decision.kind != ORDERS:
        raise Illegal(f"'{orders.initiative}' is chosen with the turn's movement orders")
    if orders.fleet is not None:
        if view.terms is None:
            raise Stale(f"{view.side} cannot buy ships now, when {_WHEN[decision.kind]}")
        if why_not := view.terms.fault(orders.fleet):
            raise Illegal(why_not)
    if orders.units and decision.kind == MUSTER:
        raise Illegal(f"no ship takes orders while {_WHEN[MUSTER]}; send only your fleet")
    units = view.units()
    seen = set()
    for line in orders.units:
        if line.name not in units:
            raise Illegal(f"{view.side} has no unit '{line.name}'; {remedy(line.name, units)}")
        fault = "it has two lines of orders; join them" if line.name in seen else ""
        fault = fault or line_fault(view, decision, units[line.name], line)
        if fault:
            where = f"line {line_numbers[line.name]}: " if line_numbers else ""
            raise Illegal(f"{where}{line.name}: {fault}")
        seen.add(line.name)


def why_refused(view: View, line: UnitOrders) -> str:
    """What `check` would say to orders of this one line; empty if it would pass them."""
    try:
        check(view, Orders([line]))
    except Refusal as refusal:
        return str(refusal)
    return ""


def line_fault(view: View, decision: Decision, unit: Unit, line: UnitOrders) -> str:
    """Why a unit cannot be given this line of orders; empty if it can."""
    kept = line.always or []
    if not (line.clauses or line.move or kept):
        return ""
    fault = absence(view, decision, unit) or _move_fault(view, decision, unit, line)
    if len(line.clauses) + len(kept) > MOST_CLAUSES:
        return f"a unit takes at most {MOST_CLAUSES} clauses"
    verbs = view.book.verbs()
    for clauses in (line.clauses, kept):
        for clause in clauses:
            fault = fault or _clause_fault(view, decision, unit, clause, verbs)
        fault = fault or _conflict(clauses, verbs)
    if fault or not isinstance(unit, Ship):
        return fault
    fault = _sensor_fault(view, unit, line, verbs)
    return fault or _overspent(view, unit, line.clauses) or _overspent(view, unit, kept)


def _sensor_fault(view: View, ship: Ship, line: UnitOrders, verbs: dict[str, Verb]) -> str:
    """Kept switches such as `always active` count, but other kept orders cause no refusal."""
    book = view.book
    if view.decision_kind == SENSORS:
        return book.sensors.fault(ship, replaced(book, SENSORS, line.clauses, ship.clauses))
    if view.decision_kind != ORDERS:
        return ""
    switches = [c for c in standing_after(ship, line) if c.verb in verbs and verbs[c.verb].single]
    return book.sensors.fault(ship, overlaid(line.clauses, switches))


def _overspent(view: View, ship: Ship, clauses: list[Clause]) -> str:
    """Kept orders may ask more than a damaged ship has, which is no fault of these clauses."""
    for budget in budgets(view, ship, clauses) if clauses else []:
        if budget.used > budget.total:
            before = {each.name: each.used for each in budgets(view, ship, [])}
            if budget.used != before.get(budget.name):
                return f"these orders take {budget.used} {budget.name}; it has {budget.total}"
    return ""


def _move_fault(view: View, decision: Decision, unit: Unit, line: UnitOrders) -> str:
    move = line.move
    if move is None:
        return ""
    if not isinstance(unit, Ship):
        return "a fighter group takes a mission, such as 'goto at 30, 12' or 'attack nearest'"
    if decision.kind != ORDERS:
        return f"moves are written with the turn's orders, and now {_WHEN[decision.kind]}"
    if not move.is_coasting():
        if unit.state == "due":
            return "arriving is its whole move this turn"
        if not unit.in_command():
            return "it is out of control, and holds its course and speed"
        if unit.jumping:
            return JUMP.steady
        for verb in view.book.verbs().values() if line.clauses else []:
            if verb.steady and counted(line.clauses, verb.name):
                return verb.steady
    return view.book.movement.fault(unit, move)


def _conflict(clauses: list[Clause], verbs: dict[str, Verb]) -> str:
    plain = [clause for clause in clauses if clause.condition is None]
    settled: set[str] = set()
    for clause in plain:
        if clause.topic not in settled and (clause.verb == DECLINE or verbs[clause.verb].single):
            settled.add(clause.topic)
            for other in plain:
                if other.topic == clause.topic and not _alike(clause, other):
                    first = f"{clause.topic} none" if clause.verb == DECLINE else clause.verb
                    return f"'{first}' and '{other.verb}' cannot both be meant; take one out"
    for name in dict.fromkeys([clause.verb for clause in plain]):
        if name != DECLINE and (fault := verbs[name].conflict(plain)):
            return fault
    return ""


def _alike(one: Clause, other: Clause) -> bool:
    return str(one) == str(other) and one.number == other.number and one.place == other.place


def _clause_fault(
    view: View, decision: Decision, unit: Unit, clause: Clause, verbs: dict[str, Verb]
) -> str:
    if clause.condition is not None and clause.condition.what not in CONDITIONS:
        what = clause.condition.what
        return f"there is no condition '{what}'; {remedy(what, CONDITIONS)}"
    if clause.verb == DECLINE:
        topics = [v for v in verbs.values() if v.topic == clause.topic and v.declinable]
        if any(in_time(verb, decision.kind) for verb in topics):
            return ""
        return f"'{clause.topic} none' cannot be given while {_WHEN[decision.kind]}"
    verb = verbs.get(clause.verb)
    if verb is None:
        return f"there is no order '{clause.verb}' in this game; {remedy(clause.verb, verbs)}"
    if clause.topic != verb.topic:
        return f"a '{verb.name}' clause must be made with topic='{verb.topic}'"
    if not in_time(verb, decision.kind):
        when, now = _WHEN[verb.decision], _WHEN[decision.kind]
        return f"'{verb.name}' is given while {when}, and now {now}"
    fault = _form_fault(clause, verb) or unfitness(view, unit, verb)
    return fault if fault or not isinstance(unit, Ship) else _ship_fault(view, unit, clause, verb)


def _form_fault(clause: Clause, verb: Verb) -> str:
    """Why a clause does not fit its verb's declaration. One that a bot made may hold anything."""
    if clause.count < 1 or (clause.count > 1 and not verb.counted):
        return f"'{verb.name}' cannot take x{clause.count}"
    if clause.targets and not any(kind != PLACE for kind in verb.targets):
        return f"'{verb.name}' takes no target"
    if clause.place is not None:
        x, y = clause.place
        if PLACE not in verb.targets:
            return f"'{verb.name}' takes no point"
        if not (abs(x) <= FARTHEST_POINT and abs(y) <= FARTHEST_POINT):
            return f"'{verb.name}' needs a point within {FARTHEST_POINT:,} inches of (0, 0)"
    if verb.targets and not (verb.optional or clause.targets or clause.place):
        return f"'{verb.name}' needs {'a point' if verb.targets == (PLACE,) else 'a target'}"
    if verb.system and not clause.systems:
        return f"'{verb.name}' needs a system"
    least, most = verb.numbers
    if verb.number and not least <= clause.number <= most:
        word = verb.name if verb.number == "N" else verb.number
        return f"there is no {word} {clause.number}; give one from {least} to {most}"
    return ""


def _ship_fault(view: View, ship: Ship, clause: Clause, verb: Verb) -> str:
    for word in clause.systems:
        mounts = [part for part in ship.design.parts if verb.can_name(part)]
        if not any(mount.is_called(word) for mount in mounts):
            labels = [mount.label for mount in mounts]
            return f"it has no '{word}' to {clause.verb} with; {remedy(word, labels)}"
    if verb.decision == DEPLOY and clause.place is not None:
        x, y = clause.place
        if view.zone is not None and (fault := view.zone.fault(x, y)):
            return fault
        if (body := view.space.body_at(x, y)) is not None:
            return f"({x:g}, {y:g}) is inside {body}; place it outside"
    return verb.fault(ship, clause, context_of(view))
