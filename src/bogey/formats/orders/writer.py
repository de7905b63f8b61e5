"""`Orders` to canonical text, which reads back as the same orders."""

from bogey.referee.view import View
from bogey.rules.orders import DECLINE, Clause, Move, Orders, UnitOrders, Verb


def decimal(number: float) -> str:
    """A coordinate or range to a millionth of an inch, with no trailing zeros."""
    return f"{round(number, 6) + 0.0:.6f}".rstrip("0").rstrip(".")


def write_move(move: Move) -> str:
    """`P2+4`, or the long form if it states its speeds."""
    if move.from_speed is None and move.to_speed is None:
        return str(move)
    start = "" if move.from_speed is None else move.from_speed
    end = "" if move.to_speed is None else f": {move.to_speed}"
    rest = Move(roll=move.roll, steps=move.steps)
    return f"{start}{Move(move.turn, move.accel)}{end}{'' if rest.is_coasting() else f' {rest}'}"


def _arguments(clause: Clause, verb: Verb) -> list[str]:
    words = [", ".join(clause.targets)] if clause.targets else []
    if clause.place is not None:
        words.append(f"at {decimal(clause.place[0])}, {decimal(clause.place[1])}")
    if verb.number:
        words.append(str(clause.number) if verb.number == "N" else f"{verb.number}-{clause.number}")
    named = 1 if verb.system else 0
    words += clause.systems[:named]
    if clause.systems[named:]:
        words.append(f"with {', '.join(clause.systems[named:])}")
    if clause.aim:
        words.append(f"at {clause.aim}")
    if verb.counted and (clause.count != 1 or not verb.mounts):
        words.append(f"x{clause.count}")
    return words


def write_clause(clause: Clause, view: View) -> str:
    if clause.verb == DECLINE:
        words = [clause.topic, DECLINE]
    else:
        words = [clause.verb, *_arguments(clause, view.book.verbs()[clause.verb])]
    if condition := clause.condition:
        words += ["until" if condition.until else "when", condition.what]
        words += [decimal(condition.inches)] if condition.what == "within" else []
    return " ".join(words)


def write_unit(unit: UnitOrders, view: View) -> str:
    """One unit's line."""
    parts = [] if unit.move is None else [write_move(unit.move)]
    parts += [write_clause(clause, view) for clause in unit.clauses]
    if unit.forget:
        parts.append("forget")
    parts += [f"always {write_clause(clause, view)}" for clause in unit.always or []]
    return f"{unit.name}: {'; '.join(parts)}".rstrip()


def write_orders(orders: Orders, view: View) -> str:
    lines = [] if orders.decision is None else [f"decision {orders.decision}"]
    if orders.initiative:
        lines.append(orders.initiative)
    lines += [write_unit(unit, view) for unit in orders.units]
    if orders.fleet is not None:
        from bogey.formats.muster.writer import purchase_lines  # It needs the design formats.

        lines += purchase_lines(orders.fleet, view.terms)
    if orders.auto:
        lines.append("auto")
    if orders.passes:
        lines.append("pass")
    return "\n".join(lines)
