"""Orders that are legal but may not be meant. What will go wrong is found by rehearsing them."""

from collections.abc import Callable, Collection

from bogey.referee.choices import budgets
from bogey.referee.fighter_movement import NOT_LAUNCHED
from bogey.referee.ftl import NOT_ARRIVED, missed_by_arrival
from bogey.referee.move_risks import move_risks, where_it_stops
from bogey.referee.ordnance_cautions import ordnance_cautions
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.ship_movement import COAST, move_under
from bogey.referee.standing_orders import overlaid, standing_after
from bogey.referee.view import View
from bogey.rules.orders import (
    ALLOCATE,
    DEPLOY,
    DOCK,
    ORDERS,
    SELECTORS,
    SENSORS,
    Clause,
    Orders,
    UnitOrders,
    counted,
)
from bogey.rules.terrain.risks import fatal_faces
from bogey.rules.units import Group, Ship, Unit
from bogey.rules.weapon import ready_guns
from bogey.sensors.system import FIRECONS

RehearsalOf = Callable[[Unit], Rehearsal]


def cautions(
    view: View, orders: Orders, ships: Collection[str], rehearsal_of: RehearsalOf
) -> list[str]:
    """What to warn of before legal orders are sent, by a player who has `ships`.

    `rehearsal_of` gives the rehearsal in which to watch a unit, which has team-mates' orders too.
    """
    kind = view.decision_kind
    if kind in (None, DOCK, DEPLOY):
        return []
    units, verbs = view.units(), view.book.verbs()
    lines = {line.name: line for line in orders.units}
    warnings = []
    for ship in view.ships:
        if not ship.flying or ship.name not in ships:
            continue
        line = lines.get(ship.name) or UnitOrders(ship.name)
        if kind == ORDERS:
            warnings += _leaving(view, ship, line, rehearsal_of)
            warnings += ordnance_cautions(view, ship, line, rehearsal_of)
            warnings += _meeting_terrain(view, ship, line, rehearsal_of)
        if kind in (ORDERS, SENSORS):
            warnings += _no_firecon(view, ship, line)
    known = {contact.label for contact in view.picture.contacts}
    known |= {ghost.contact.label for ghost in view.picture.ghosts if ghost.trackable}
    for line in orders.units:
        if units[line.name].state == "due":
            missed = missed_by_arrival(view.book, line.clauses)
            warnings += [f"{line.name} will skip '{clause}': {NOT_ARRIVED}." for clause in missed]
        for clause in line.clauses:
            verb, unit = verbs.get(clause.verb), units[line.name]
            if verb is not None and verb.targets:
                unplotted = _unplotted(view, unit, clause, known) if verb.hostile else []
                warnings += unplotted or _in_vain(view, unit, clause, rehearsal_of)
    if orders.initiative and not view.book.sensors.by_turns:
        warnings.append(
            f"'{orders.initiative}' changes nothing here: it orders the rolls for locks."
        )
    return list(dict.fromkeys(warnings))


def _leaving(view: View, ship: Ship, line: UnitOrders, rehearsal_of: RehearsalOf) -> list[str]:
    """Standing orders only ever turn a ship away from the edge, so most need no rehearsal."""
    table = view.book.table
    if table is None:
        return []
    end = view.book.movement.path(ship, line.move or COAST)
    if table.holds(end.x, end.y):
        return []
    edge = rehearsal_of(ship).battle.exits.get(ship.roller)
    if edge is None or ship.jumping:
        return []
    return [f"{ship.name} will leave the table by the {edge} edge."]


def _meeting_terrain(
    view: View, ship: Ship, line: UnitOrders, rehearsal_of: RehearsalOf
) -> list[str]:
    """The odds of harm on the move that the ship will make, written or not (F9)."""
    space, movement = view.space.on_turn(view.turn), view.book.movement
    if not space.features() or ship.jumping:
        return []
    move = line.move
    if move is None:
        steered = move_under(view.book, space, view.goals, ship, None, [])
        if any(move_risks(view, ship, movement.path(ship, each)) for each in (steered, COAST)):
            flown = rehearsal_of(ship).copy_of(ship.name)
            steered = (flown.move if isinstance(flown, Ship) else None) or COAST
        move = steered
    path = movement.path(ship, move)
    warnings = [f"{ship.name} {words}." for words in move_risks(view, ship, path)]
    body = space.body_at(path.x, path.y)
    if body is not None and fatal_faces(ship, path.speed) < 6:
        stop = where_it_stops(view, path)
        has_room = space.body_at(stop.x, stop.y) is None
        fate = "so it will be put on its edge" if has_room else "and no place on the table is free"
        warnings.append(f"{ship.name} would end inside {body}, {fate}.")
    return warnings


def _no_firecon(view: View, ship: Ship, line: UnitOrders) -> list[str]:
    clauses = overlaid(line.clauses, standing_after(ship, line))
    unordered = not (clauses or ship.clauses)
    if unordered or counted(clauses, "hold") or counted(clauses, "fire") or not ready_guns(ship):
        return []
    spent = [
        b for b in budgets(view, ship, clauses) if b.name == FIRECONS and b.used >= b.total > 0
    ]
    return [f"{ship.name} will have no FireCon left to fire with."] if spent else []


def _is_open_ended(clause: Clause) -> bool:
    """Whether it leaves the choice of target to the referee, as `fire nearest` does."""
    return any(_is_selector(word) for word in clause.targets)


def _is_selector(target: str) -> bool:
    return target.split(" ")[0] in SELECTORS


def _in_vain(view: View, unit: Unit, clause: Clause, rehearsal_of: RehearsalOf) -> list[str]:
    """That a clause will be skipped, or will roll no dice.

    A selector such as `nearest`, or a condition, leaves it to the referee whether there is
    anything to do. Nor can anyone tell, before they have flown, where enemy craft will be.
    """
    name, open_ended = unit.name, _is_open_ended(clause)
    if (
        clause.condition is not None
        or unit.state == "due"
        or (open_ended and unit.state != "aboard")
    ):
        return []
    for action in rehearsal_of(unit).actions(name, clause)[-1:]:
        if action.why == NOT_LAUNCHED and isinstance(unit, Group):
            return [f"{name} is aboard, and {unit.carrier.name} has no order to launch it."]
        if open_ended or (action.uncalled_for and view.decision_kind != ALLOCATE):
            return []
        if action.why:
            return [f"As things stand, {name} will skip '{clause}': {action.why}."]
        if action.dice_lost and not action.dice:
            return [f"As things stand, {name} will lose all the dice of '{clause}' to range."]
    return []


def _unplotted(view: View, unit: Unit, clause: Clause, known: set[str]) -> list[str]:
    return [
        f"{unit.name}: {_why_unplotted(view, word, clause.verb)}."
        for word in clause.targets
        if word not in known and not _is_selector(word)
    ]


def _why_unplotted(view: View, label: str, verb: str) -> str:
    for unit in view.units().values():
        if unit.label == label:
            return f"{label} is your own {unit.name}, so '{verb}' will not use it"
    return f"{label} is not on the plot; '{verb}' will use it if it is by then"
