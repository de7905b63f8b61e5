"""What a unit can be told at the open decision, and what it has to spend: from the view."""

from bogey.referee.battle import Decision
from bogey.referee.standing_orders import replaced
from bogey.referee.view import View
from bogey.rules.fighters import can_launch
from bogey.rules.orders import (
    DEPLOY,
    DOCK,
    FIRE,
    ORDERS,
    SENSORS,
    Budget,
    Clause,
    DecisionKind,
    OrderContext,
    Verb,
)
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.system import FIRECONS


def in_time(verb: Verb, kind: DecisionKind) -> bool:
    return verb.decision == kind or (kind == ORDERS and verb.decision not in (DOCK, DEPLOY))


def verbs_for(view: View, unit: Unit) -> list[Verb]:
    """The verbs that are worth offering to a unit at the open decision."""
    decision = view.decision
    if decision is None or absence(view, decision, unit):
        return []
    return [
        verb
        for verb in view.book.verbs().values()
        if in_time(verb, decision.kind) and not unfitness(view, unit, verb)
    ]


def ordered_fire(ship: Ship, view: View) -> list[Clause]:
    """While fire is being asked for, the orders for it that a ship already has."""
    return [c for c in ship.clauses if c.topic == "fire"] if view.decision_kind == FIRE else []


def budgets(view: View, ship: Ship, clauses: list[Clause]) -> list[Budget]:
    """What a ship would be spending if it were given these clauses at the open decision."""
    kind = view.decision_kind or ORDERS
    clauses = clauses if kind == ORDERS else replaced(view.book, kind, clauses, ship.clauses)
    spent = [Budget(FIRECONS, ship.tied, ship.firecons)] if kind == FIRE else []
    if kind in (ORDERS, SENSORS):
        spent = [Budget(FIRECONS, 0, ship.firecons), *view.book.sensors.budgets(ship, clauses)]
    for verb in view.book.verbs().values():
        budget = verb.budget(ship, clauses) if in_time(verb, kind) else None
        if budget is not None:
            spent.append(budget)
    totals: dict[str, Budget] = {}
    for each in spent:
        totals.setdefault(each.name, Budget(each.name, 0, each.total)).used += each.used
    return list(totals.values())


def absence(view: View, decision: Decision, unit: Unit) -> str:
    """Why a unit can be given no orders now."""
    if decision.kind == DOCK and not (view.legacy and unit.name in view.legacy.veterans):
        return "only a ship that has come from the last battle is in dock"
    if isinstance(unit, Group) and unit.state == "aboard":
        launching = decision.kind == ORDERS and can_launch(unit, view.turn) and unit.carrier.flying
        return "" if launching else "it is aboard, and cannot launch now"
    if isinstance(unit, Ship) and unit.state == "due":
        due = decision.kind == ORDERS and unit.arrives == view.turn
        return "" if due else f"it does not arrive until turn {unit.arrives}"
    if not unit.flying:
        return f"it is out of play ({unit.state}); take its line out"
    if not isinstance(unit, Ship) or not decision.by_turns:
        return ""
    acted = unit.has_fired if decision.kind == FIRE else unit.has_sensed
    return "it has already acted in this phase" if acted else ""


def unfitness(view: View, unit: Unit, verb: Verb) -> str:
    """Why a unit can have no use for a verb."""
    if verb.for_groups != isinstance(unit, Group):
        return f"'{verb.name}' is an order for {'a fighter group' if verb.for_groups else 'a ship'}"
    return verb.unfitness(unit, context_of(view))


def context_of(view: View) -> OrderContext:
    return OrderContext(view.turn, view.book.rules, view.groups, view.salvoes)
