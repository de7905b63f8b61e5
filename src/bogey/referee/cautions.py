"""Orders that are legal but may not be meant."""

from collections.abc import Collection

from bogey.referee.choices import budgets
from bogey.referee.ship_movement import COAST, standing_move
from bogey.referee.standing_orders import overlaid, standing_after
from bogey.referee.view import View
from bogey.rules.orders import CRAFT, ENEMY, ORDERS, SELECTORS, SENSORS, Orders, UnitOrders, counted
from bogey.rules.units import ABOARD, Group, Ship
from bogey.rules.weapon import ready_guns
from bogey.sensors.system import FIRECONS


def cautions(view: View, orders: Orders, ships: Collection[str] | None = None) -> list[str]:
    """What to warn of before legal orders are sent, by a player who has `ships` or else all."""
    if view.decision is None:
        return []
    lines = {line.name: line for line in orders.units}
    warnings = []
    for ship in view.ships:
        if not ship.flying or (ships is not None and ship.name not in ships):
            continue
        line = lines.get(ship.name) or UnitOrders(ship.name)
        if view.decision.kind == ORDERS:
            warnings += _leaving(view, ship, line)
        if view.decision.kind in (ORDERS, SENSORS):
            warnings += _no_firecon(view, ship, line)
    warnings += _unplotted(view, orders)
    for group in view.groups:
        if group.state == ABOARD and group.name in lines and lines[group.name].clauses:
            warnings += _not_launched(group, lines)
    if orders.initiative and not view.book.sensors.by_turns:
        warnings.append(
            f"'{orders.initiative}' changes nothing here: it orders the rolls for locks."
        )
    return warnings


def _leaving(view: View, ship: Ship, line: UnitOrders) -> list[str]:
    table = view.book.table
    if table is None or ship.jumping:
        return []
    steady = counted(line.clauses, "launch") + counted(line.clauses, "jump") > 0
    move = COAST if steady or not ship.in_command() else line.move
    path = view.book.movement.path(ship, move or standing_move(view.book, ship))
    if table.holds(path.x, path.y):
        return []
    return [f"{ship.name} will leave the table by the {table.edge_beyond(path.x, path.y)} edge."]


def _no_firecon(view: View, ship: Ship, line: UnitOrders) -> list[str]:
    clauses = overlaid(line.clauses, standing_after(ship, line))
    if counted(clauses, "hold") or counted(clauses, "fire") or not ready_guns(ship):
        return []
    spent = [
        b for b in budgets(view, ship, clauses) if b.name == FIRECONS and b.used >= b.total > 0
    ]
    return [f"{ship.name} will have no FireCon left to fire with."] if spent else []


def _not_launched(group: Group, lines: dict[str, UnitOrders]) -> list[str]:
    carrier = group.carrier
    theirs = lines.get(carrier.name) or UnitOrders(carrier.name)
    for clause in overlaid(theirs.clauses, standing_after(carrier, theirs)):
        if clause.verb == "launch" and (not clause.targets or group.name in clause.targets):
            return []
    return [f"{group.name} is aboard, and {carrier.name} has no order to launch it."]


def _unplotted(view: View, orders: Orders) -> list[str]:
    verbs = view.book.verbs()
    known = {contact.label for contact in view.picture.contacts}
    known |= {ghost.contact.label for ghost in view.picture.ghosts if ghost.trackable}
    own = {unit.label: unit.name for unit in [*view.ships, *view.groups]}
    return [
        f"{line.name}: {_why_unplotted(word, clause.verb, own)}."
        for line in orders.units
        for clause in line.clauses
        if clause.verb in verbs and {ENEMY, CRAFT} & set(verbs[clause.verb].targets)
        for word in clause.targets
        if word not in known and word.split(" ")[0] not in SELECTORS
    ]


def _why_unplotted(label: str, verb: str, own: dict[str, str]) -> str:
    if label in own:
        return f"{label} is your own {own[label]}, so '{verb}' will not use it"
    return f"{label} is not on the plot; '{verb}' will use it if it is by then"
