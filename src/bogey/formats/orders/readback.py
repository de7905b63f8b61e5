"""Orders in plain words, so that a player can see what the referee took them to mean."""

from collections.abc import Collection

from bogey.formats.orders.writer import decimal
from bogey.formats.plain_text import place_text
from bogey.referee.choices import ordered_fire
from bogey.referee.view import View
from bogey.rules.log import joined, plural
from bogey.rules.orders import (
    BEST,
    BIGGEST,
    CONDITIONS,
    DECLINE,
    FIRE,
    MARKER,
    NEAREST,
    ORDERS,
    SELECTORS,
    SELF,
    WEAKEST,
    Clause,
    Condition,
    Move,
    Orders,
    UnitOrders,
    Verb,
)

_STEPS = {
    "MD": "burn the main drive for {}",
    "TP": "rotate {} to port",
    "TS": "rotate {} to starboard",
    "PP": 'push {}" to port',
    "PS": 'push {}" to starboard',
    "PR": 'push {}" astern',
}


def move_words(move: Move) -> str:
    """As in "turn 2 points to port and speed up by 4"."""
    parts = [_STEPS[code].format(amount) for code, amount in move.steps]
    if move.turn:
        side = "port" if move.turn < 0 else "starboard"
        parts.append(f"turn {plural(abs(move.turn), 'point')} to {side}")
    if move.accel:
        parts.append(f"{'speed up' if move.accel > 0 else 'slow down'} by {abs(move.accel)}")
    if move.roll:
        parts.append("roll over")
    return joined(parts) or "hold course and speed"


def _target_words(target: str, view: View) -> str:
    if view.ship(target) is not None:
        return target
    if target == SELF:
        return "itself"
    if target.split(" ")[0] == MARKER:
        return f"the{target.removeprefix(MARKER)} bogey marker"
    if target in SELECTORS:
        ranked = target in (NEAREST, BEST, BIGGEST, WEAKEST)
        return f"the {target} target" if ranked else f"the nearest {target} enemy"
    contact = view.picture.contact(target)
    return f"{target} ({contact.name})" if contact is not None and contact.name else target


def condition_words(condition: Condition) -> str:
    """As in "until it is damaged"."""
    what = CONDITIONS.get(condition.what, condition.what).format(decimal(condition.inches))
    return f"{'until' if condition.until else 'when'} {what}"


def _action_words(clause: Clause, verb: Verb, view: View) -> list[str]:
    words = [verb.phrase]
    if clause.targets:
        words.append(", or else ".join(_target_words(target, view) for target in clause.targets))
    elif clause.place is not None:
        link = "" if verb.phrase.endswith((" at", " to")) else "at "
        words.append(f"{link}({decimal(clause.place[0])}, {decimal(clause.place[1])})")
    else:
        words = [verb.alone]
    if verb.number:
        words.append(str(clause.number) if verb.number == "N" else f"{verb.number} {clause.number}")
    if clause.systems:
        words.append(f"{'its' if verb.system else 'with'} {joined(clause.systems)}")
    if verb.phrase.endswith(" for") and verb.unit:
        words.append(plural(clause.count, *verb.unit))
    elif verb.counted:
        words.append(
            f"with {plural(clause.count, *verb.unit)}" if verb.unit else f"x{clause.count}"
        )
    if clause.aim:
        words[-1] += f", aiming at its {clause.aim}"
    return words


def clause_words(clause: Clause, view: View) -> str:
    """As in "fire at C1, or else the nearest target"."""
    if clause.verb == DECLINE:
        words = [f"use no {clause.topic}"]
    else:
        words = _action_words(clause, view.book.verbs()[clause.verb], view)
    if clause.condition is not None:
        words.append(condition_words(clause.condition))
    return " ".join(words)


def _unit_words(unit: UnitOrders, view: View) -> str:
    parts = []
    ship = view.ship(unit.name)
    if unit.move is not None:
        parts.append(move_words(unit.move))
        if ship is not None:
            end = view.book.movement.path(ship, unit.move)
            parts[0] += f", ending at {place_text(end.x, end.y)} at speed {end.speed}"
    parts += [clause_words(clause, view) for clause in unit.clauses]
    if unit.forget:
        parts.append("drop the standing orders that it has kept")
    parts += [f"from now on, {clause_words(clause, view)}" for clause in unit.always or []]
    if not parts and ship is not None and (earlier := ordered_fire(ship, view)):
        parts = [f"{'; '.join(clause_words(c, view) for c in earlier)}, as ordered earlier"]
    return f"{unit.name}: {'; '.join(parts) or 'follow its standing orders'}."


def _untold_words(orders: Orders, view: View, ships: Collection[str] | None) -> list[str]:
    """What the ships that were not named will do."""
    named = {unit.name for unit in orders.units}
    lines, rest = [], []
    for ship in view.ships:
        if ship.flying and ship.name not in named and (ships is None or ship.name in ships):
            if ordered_fire(ship, view):
                lines.append(_unit_words(UnitOrders(ship.name), view))
            else:
                rest.append(ship.name)
    return lines + ([f"Standing orders decide for {joined(rest)}."] if rest else [])


def read_back(orders: Orders, view: View, ships: Collection[str] | None = None) -> list[str]:
    """A sentence for each unit, and for those of `ships` (by default, all) that were not told."""
    lines = [_unit_words(unit, view) for unit in orders.units]
    if orders.initiative:
        lines.append(f"If you win the initiative, you go {orders.initiative}.")
    decision = view.decision
    if orders.passes:
        lines.append("You pass for the rest of this phase.")
    elif decision is not None and decision.kind in (ORDERS, FIRE) and not decision.by_turns:
        lines += _untold_words(orders, view, ships)
    elif orders.auto or not orders.units:
        lines.append("Standing orders decide the rest of this phase.")
    return lines
