"""Whether orders are legal. It is all judged from the side's view, so a refusal tells nothing."""

from typing import Final

from bogey.referee.battle import Decision
from bogey.referee.sorties import can_launch
from bogey.referee.standing import replaced, standing_after
from bogey.referee.view import View
from bogey.rules.log import plural
from bogey.rules.missiles import can_throw, launchers, salvo_reach
from bogey.rules.orders import (
    ALLOCATE,
    CONDITIONS,
    DECLINE,
    DEPLOY,
    FIRE,
    ORDERS,
    PLACE,
    SENSORS,
    Budget,
    Clause,
    Orders,
    UnitOrders,
    Verb,
    counted,
)
from bogey.rules.point_defence import light_beams
from bogey.rules.refusals import Illegal, Stale, remedy
from bogey.rules.repair import MOST_PARTIES
from bogey.rules.systems import KINDS, System
from bogey.rules.units import ABOARD, DUE, Group, Ship, Unit
from bogey.rules.weapons.armoury import WEAPONS
from bogey.sensors.system import FIRECONS

MOST_CLAUSES: Final = 600

_WHEN: Final = {
    DEPLOY: "ships are being placed",
    ORDERS: "orders are being written",
    SENSORS: "sensors are being used",
    ALLOCATE: "fighters and point defence are being allocated",
    FIRE: "ships are firing",
}


def check(view: View, orders: Orders) -> None:
    """Raise `Stale` if the orders are not for the open decision, or `Illegal` with the reason."""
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
        raise Illegal("'pass' ends a side's rounds of locks or fire; for no orders, send no text")
    if orders.initiative and decision.kind != ORDERS:
        raise Illegal(f"'{orders.initiative}' is chosen with the turn's movement orders")
    units: dict[str, Unit] = {unit.name: unit for unit in [*view.ships, *view.groups]}
    seen = set()
    for line in orders.units:
        if line.name not in units:
            raise Illegal(f"{view.side} has no unit '{line.name}'; {remedy(line.name, units)}")
        fault = "it has two lines of orders; join them" if line.name in seen else ""
        fault = fault or _line_fault(view, decision, units[line.name], line)
        if fault:
            raise Illegal(f"{line.name}: {fault}")
        seen.add(line.name)


def _in_time(verb: Verb, kind: str) -> bool:
    return verb.decision == kind or (kind == ORDERS and verb.decision != DEPLOY)


def verbs_for(view: View, unit: Unit) -> list[Verb]:
    """The verbs that are worth offering to a unit at the open decision."""
    decision = view.decision
    if decision is None or _absence(view, decision, unit):
        return []
    return [
        verb
        for verb in view.book.verbs().values()
        if _in_time(verb, decision.kind) and not _unfit(view, unit, verb)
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


def _absence(view: View, decision: Decision, unit: Unit) -> str:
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


def _unfit(view: View, unit: Unit, verb: Verb) -> str:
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
    if verb.name == "launch" and not _ready(view, unit):
        return "it has no group ready to launch"
    return ""


def _ready(view: View, ship: Ship) -> list[str]:
    return [g.name for g in view.groups if g.carrier is ship and can_launch(g, view.turn)]


def _line_fault(view: View, decision: Decision, unit: Unit, line: UnitOrders) -> str:
    kept = line.always or []
    if not (line.clauses or line.move or kept):
        return ""
    fault = _absence(view, decision, unit) or _move_fault(view, decision, unit, line)
    if len(line.clauses) + len(kept) > MOST_CLAUSES:
        return f"a unit takes at most {MOST_CLAUSES} clauses"
    verbs = view.book.verbs()
    for clauses in (line.clauses, kept):
        for clause in clauses:
            fault = fault or _clause_fault(view, decision, unit, clause, verbs)
        fault = fault or _conflict(clauses, verbs)
    if fault or not isinstance(unit, Ship):
        return fault
    # Kept switches such as `always active` count, but other kept orders never cause a refusal.
    switches = [c for c in standing_after(unit, line) if c.verb in verbs and verbs[c.verb].single]
    if decision.kind == ORDERS:
        switches = [
            c for c in switches if not any(c.topic == given.topic for given in line.clauses)
        ]
        fault = view.book.sensors.fault(unit, line.clauses + switches)
    elif decision.kind == SENSORS:
        fault = view.book.sensors.fault(
            unit, replaced(view.book, SENSORS, line.clauses, unit.clauses)
        )
    for clauses in (line.clauses, kept):
        for budget in budgets(view, unit, clauses) if clauses else []:
            if budget.used > budget.total and not fault:
                fault = f"these orders take {budget.used} {budget.name}; it has {budget.total}"
    return fault


def _move_fault(view: View, decision: Decision, unit: Unit, line: UnitOrders) -> str:
    move = line.move
    if move is None:
        return ""
    if not isinstance(unit, Ship):
        return "a fighter group takes a mission, such as 'goto at 30, 12' or 'attack nearest'"
    if decision.kind != ORDERS:
        return f"moves are written with the turn's orders, and now {_WHEN[decision.kind]}"
    if not move.is_coasting():
        if unit.state == DUE:
            return "arriving is its whole move this turn"
        if not unit.in_command():
            return "it is out of control, and holds its course and speed"
        if unit.jumping or counted(line.clauses, "jump"):
            return "a ship that is jumping uses no thrust"
        if counted(line.clauses, "launch"):
            return "a carrier holds its course and speed in the turn that it launches"
    return view.book.movement.fault(unit, move)


def _conflict(clauses: list[Clause], verbs: dict[str, Verb]) -> str:
    plain = [clause for clause in clauses if clause.condition is None]
    settled: set[str] = set()
    for clause in plain:
        if clause.topic not in settled and (clause.verb == DECLINE or verbs[clause.verb].single):
            settled.add(clause.topic)
            for other in plain:
                if other.topic == clause.topic and (other.verb, str(other)) != (
                    clause.verb,
                    str(clause),
                ):
                    first = f"{clause.topic} none" if clause.verb == DECLINE else clause.verb
                    return f"'{first}' and '{other.verb}' cannot both be meant; take one out"
    if counted(plain, "jump") and counted(plain, "fire") + counted(plain, "salvo"):
        return "a ship that is jumping cannot fire"
    return ""


def _clause_fault(
    view: View, decision: Decision, unit: Unit, clause: Clause, verbs: dict[str, Verb]
) -> str:
    if clause.condition is not None and clause.condition.what not in CONDITIONS:
        what = clause.condition.what
        return f"there is no condition '{what}'; {remedy(what, CONDITIONS)}"
    if clause.verb == DECLINE:
        topics = [v for v in verbs.values() if v.topic == clause.topic and v.declinable]
        if any(_in_time(verb, decision.kind) for verb in topics):
            return ""
        return f"'{clause.topic} none' cannot be given while {_WHEN[decision.kind]}"
    verb = verbs.get(clause.verb)
    if verb is None:
        return f"there is no order '{clause.verb}' in this game; {remedy(clause.verb, verbs)}"
    if clause.topic != verb.topic:
        return f"a '{verb.name}' clause must be made with topic='{verb.topic}'"
    if not _in_time(verb, decision.kind):
        return (
            f"'{verb.name}' is given while {_WHEN[verb.decision]}, and now {_WHEN[decision.kind]}"
        )
    if clause.count < 1 or (clause.count > 1 and not verb.counted):
        return f"'{verb.name}' cannot take x{clause.count}"
    if verb.targets and not (verb.optional or clause.targets or clause.place):
        return f"'{verb.name}' needs {'a point' if verb.targets == (PLACE,) else 'a target'}"
    if verb.system and not clause.systems:
        return f"'{verb.name}' needs a system"
    fault = _unfit(view, unit, verb)
    return fault if fault or not isinstance(unit, Ship) else _ship_fault(view, unit, clause)


def _mounts_for(ship: Ship, verb: str) -> list[System]:
    """The systems that a clause with this verb may name."""
    parts = ship.design.parts
    if verb == "fire":
        return [part for part in parts if part.kind in WEAPONS]
    if verb == "defend":
        return [part for part in parts if part.name in ("pds", "beam-1")]
    return [part for part in parts if part.kind in ("sml", "smr")] if verb == "salvo" else parts


def _ship_fault(view: View, ship: Ship, clause: Clause) -> str:
    mounts = _mounts_for(ship, clause.verb)
    for word in clause.systems:
        if not any(mount.is_called(word) for mount in mounts):
            labels = [mount.label for mount in mounts]
            return f"it has no '{word}' to {clause.verb} with; {remedy(word, labels)}"
    if clause.aim:
        kind = clause.aim.split(".")[0].rstrip("0123456789").rstrip("-")
        if kind not in KINDS and kind not in ("drive", "ftl"):
            return (
                f"a needle cannot aim at '{clause.aim}'; {remedy(kind, ['drive', 'ftl', *KINDS])}"
            )
    if clause.verb == "repair" and clause.count > MOST_PARTIES:
        return f"at most {plural(MOST_PARTIES, 'party', 'parties')} can work on one system"
    if clause.verb == "course" and not 1 <= clause.number <= 12:
        return f"there is no course {clause.number}; courses run from 1 to 12"
    if clause.verb == "launch":
        for name in clause.targets:
            if name not in _ready(view, ship):
                return f"'{name}' is not ready to launch; {remedy(name, _ready(view, ship))}"
    return "" if clause.place is None else _place_fault(view, ship, clause, clause.place)


def _place_fault(view: View, ship: Ship, clause: Clause, place: tuple[float, float]) -> str:
    x, y = place
    zone = view.zone
    if clause.verb == "place" and zone is not None and not zone.holds(x, y):
        corners = f"({zone.left:g}, {zone.bottom:g}) to ({zone.right:g}, {zone.top:g})"
        return f"({x:g}, {y:g}) is outside the zone, which runs from {corners}"
    if clause.verb == "salvo" and not any(can_throw(ship, m, x, y) for m in launchers(ship)):
        return f"no launcher with a salvo left has ({x:g}, {y:g}) in arc and range"
    return ""
