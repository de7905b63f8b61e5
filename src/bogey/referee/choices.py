"""What a unit can be told at the open decision, and what it has to spend: from the view."""

from bogey.referee.battle import Decision
from bogey.referee.fighter_movement import can_launch
from bogey.referee.standing_orders import replaced
from bogey.referee.view import View
from bogey.rules.missiles import launchers, salvo_reach
from bogey.rules.orders import (
    ALLOCATE,
    DEPLOY,
    FIRE,
    ORDERS,
    Budget,
    Clause,
    DecisionKind,
    Verb,
    counted,
)
from bogey.rules.point_defence import light_beams
from bogey.rules.units import ABOARD, DUE, Group, Ship, Unit
from bogey.sensors.system import FIRECONS


def in_time(verb: Verb, kind: DecisionKind) -> bool:
    return verb.decision == kind or (kind == ORDERS and verb.decision != DEPLOY)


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


def budgets(view: View, ship: Ship, clauses: list[Clause]) -> list[Budget]:
    """What a ship would be spending if it were given these clauses at the open decision."""
    kind = ORDERS if view.decision is None else view.decision.kind
    clauses = clauses if kind == ORDERS else replaced(view.book, kind, clauses, ship.clauses)
    firing = counted(clauses, "fire")
    if kind == FIRE:
        return [Budget(FIRECONS, ship.tied + firing, ship.firecons)]
    defending = sum(c.count for c in clauses if c.verb == "defend" and not c.systems)
    others = [
        Budget("PDS", defending, ship.count("pds")),
        Budget("ADFCs", counted(clauses, "cover"), ship.count("adfc")),
    ]
    if kind == ALLOCATE:
        return others
    sensing = view.book.sensors.budgets(ship, clauses)
    tied = sum(budget.used for budget in sensing if budget.name == FIRECONS)
    sensing = [budget for budget in sensing if budget.name != FIRECONS]
    if kind != ORDERS:
        return [Budget(FIRECONS, tied, ship.firecons), *sensing]
    loaded = [mount for mount in launchers(ship) if salvo_reach(ship, mount)]
    return [
        Budget(FIRECONS, tied + firing, ship.firecons),
        *sensing,
        Budget("loaded launchers", counted(clauses, "salvo"), len(loaded)),
        *others,
        Budget("repair parties", counted(clauses, "repair"), ship.parties()),
    ]


def absence(view: View, decision: Decision, unit: Unit) -> str:
    """Why a unit can be given no orders now."""
    if isinstance(unit, Group) and unit.state == ABOARD:
        launching = decision.kind == ORDERS and can_launch(unit, view.turn) and unit.carrier.flying
        return "" if launching else "it is aboard, and cannot launch now"
    if isinstance(unit, Ship) and unit.state == DUE:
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
    if isinstance(unit, Group) and verb.name == "attack" and not unit.type().attacks_ships:
        return f"{unit.fighters}s cannot attack ships"
    if not isinstance(unit, Ship):
        return ""
    if verb.name == "salvo" and not launchers(unit):
        return "it has no working salvo launcher"
    if verb.name == "cover" and not unit.count("adfc"):
        return "it has no working ADFC"
    if verb.name == "defend" and not unit.count("pds") and not light_beams(unit):
        return "it has no working PDS or class-1 beam"
    if verb.name == "jump" and not unit.count("ftl"):
        return "it has no working FTL drive"
    if verb.topic == "core" and not view.book.rules.core_systems:
        return "core systems are not in play in this game"
    if verb.name == "launch" and not ready_groups(view, unit):
        return "it has no group ready to launch"
    return ""


def ready_groups(view: View, ship: Ship) -> list[str]:
    return [g.name for g in view.groups if g.carrier is ship and can_launch(g, view.turn)]
