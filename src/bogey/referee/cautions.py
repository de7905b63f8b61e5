"""Orders that are legal but may not be meant. What will go wrong is found by rehearsing them."""

from collections.abc import Collection

from bogey.referee.choices import budgets
from bogey.referee.fighter_movement import NOT_LAUNCHED
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.ship_movement import COAST
from bogey.referee.standing_orders import overlaid, standing_after
from bogey.referee.view import View
from bogey.rules.orders import (
    ALLOCATE,
    CRAFT,
    DEPLOY,
    ENEMY,
    ORDERS,
    SELECTORS,
    SENSORS,
    Clause,
    Orders,
    UnitOrders,
    counted,
)
from bogey.rules.units import ABOARD, DUE, Group, Ship
from bogey.rules.weapon import ready_guns
from bogey.sensors.system import FIRECONS


def cautions(
    view: View,
    orders: Orders,
    ships: Collection[str] | None = None,
    rehearsal: Rehearsal | None = None,
) -> list[str]:
    """What to warn of before legal orders are sent, by a player who has `ships` or else all.

    A `rehearsal` of the orders may be given, to take in those that team-mates have sent.
    """
    if view.decision is None or view.decision.kind == DEPLOY:
        return []
    rehearsal = rehearsal or Rehearsal(view, orders)
    lines = {line.name: line for line in orders.units}
    warnings = []
    for ship in view.ships:
        if not ship.flying or (ships is not None and ship.name not in ships):
            continue
        line = lines.get(ship.name) or UnitOrders(ship.name)
        if view.decision.kind == ORDERS:
            warnings += _leaving(rehearsal, ship, line)
        if view.decision.kind in (ORDERS, SENSORS):
            warnings += _no_firecon(view, ship, line)
    known = {contact.label for contact in view.picture.contacts}
    known |= {ghost.contact.label for ghost in view.picture.ghosts if ghost.trackable}
    for line in orders.units:
        for clause in line.clauses:
            unplotted = _unplotted(view, line.name, clause, known)
            warnings += unplotted or _in_vain(rehearsal, line.name, clause)
    if orders.initiative and not view.book.sensors.by_turns:
        warnings.append(
            f"'{orders.initiative}' changes nothing here: it orders the rolls for locks."
        )
    return list(dict.fromkeys(warnings))


def _leaving(rehearsal: Rehearsal, ship: Ship, line: UnitOrders) -> list[str]:
    """Standing orders only ever turn a ship away from the edge, so most need no rehearsal."""
    table, path = rehearsal.view.book.table, rehearsal.view.book.movement.path
    if table is None:
        return []
    end = path(ship, line.move or COAST)
    if table.holds(end.x, end.y):
        return []
    edge = rehearsal.battle.exits.get(ship.roller)
    if edge is None or ship.jumping:
        return []
    return [f"{ship.name} will leave the table by the {edge} edge."]


def _no_firecon(view: View, ship: Ship, line: UnitOrders) -> list[str]:
    clauses = overlaid(line.clauses, standing_after(ship, line))
    if counted(clauses, "hold") or counted(clauses, "fire") or not ready_guns(ship):
        return []
    spent = [
        b for b in budgets(view, ship, clauses) if b.name == FIRECONS and b.used >= b.total > 0
    ]
    return [f"{ship.name} will have no FireCon left to fire with."] if spent else []


def _in_vain(rehearsal: Rehearsal, name: str, clause: Clause) -> list[str]:
    """That a clause will be skipped, or will roll no dice.

    A selector such as `nearest`, or a condition, leaves it to the referee whether there is
    anything to do. Nor can anyone tell, before they have flown, where enemy craft will be.
    """
    view, unit = rehearsal.view, rehearsal.units[name]
    verb = view.book.verbs().get(clause.verb)
    if verb is None or not verb.targets or clause.condition is not None or unit.state == DUE:
        return []
    open_ended = any(word.split(" ")[0] in SELECTORS for word in clause.targets)
    if open_ended and unit.state != ABOARD:
        return []
    for action in rehearsal.actions(name, clause)[-1:]:
        if action.why == NOT_LAUNCHED and isinstance(unit, Group):
            return [f"{name} is aboard, and {unit.carrier.name} has no order to launch it."]
        foreseeable = view.decision is not None and view.decision.kind == ALLOCATE
        if open_ended or (action.uncalled_for and not foreseeable):
            return []
        if action.why:
            return [f"As things stand, {name} will skip '{clause}': {action.why}."]
        if action.dice_lost and not action.dice:
            return [f"As things stand, {name} will lose all the dice of '{clause}' to range."]
    return []


def _unplotted(view: View, name: str, clause: Clause, known: set[str]) -> list[str]:
    verb = view.book.verbs().get(clause.verb)
    if verb is None or not (ENEMY in verb.targets or CRAFT in verb.targets):
        return []
    return [
        f"{name}: {_why_unplotted(view, word, clause.verb)}."
        for word in clause.targets
        if word not in known and word.split(" ")[0] not in SELECTORS
    ]


def _why_unplotted(view: View, label: str, verb: str) -> str:
    for unit in [*view.ships, *view.groups]:
        if unit.label == label:
            return f"{label} is your own {unit.name}, so '{verb}' will not use it"
    return f"{label} is not on the plot; '{verb}' will use it if it is by then"
