"""Taking up a side's orders: merging in those that it keeps, and judging `when` and `until`."""

from bogey.referee.battle import Battle
from bogey.referee.rulebook import Rulebook
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.geometry import within
from bogey.rules.orders import ORDERS, Clause, Condition, DecisionKind, Orders, UnitOrders, covers
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.picture import Picture


def overlaid(clauses: list[Clause], beneath: list[Clause]) -> list[Clause]:
    """`clauses`, and those `beneath` them on every topic that they do not cover."""
    if not beneath:
        return clauses
    return clauses + [clause for clause in beneath if not covers(clauses, clause.topic)]


def standing_after(unit: Unit, line: UnitOrders) -> list[Clause]:
    """The standing orders that a unit has once this line is taken up."""
    kept = [] if line.forget else unit.standing
    return kept if line.always is None else overlaid(line.always, kept)


def take_up(battle: Battle, side: int, kind: DecisionKind, orders: Orders) -> None:
    """Give each unit its clauses. At a later decision they replace those on the same topics."""
    fleet, book = battle.field.fleets[side], battle.scenario.book
    named: list[Ship] = []
    for line in orders.units:
        unit = fleet.by_name[line.name]
        unit.standing = standing_after(unit, line)
        given = line.clauses if line.always is None else overlaid(line.clauses, line.always)
        unit.clauses = given if kind == ORDERS else replaced(book, kind, given, unit.clauses)
        if isinstance(unit, Group):
            unit.diverted = kind != ORDERS
        elif isinstance(unit, Ship) and unit.flying:
            named.append(unit)
            if kind == ORDERS:
                unit.move = line.move
    if kind == ORDERS:
        battle.sides[side].goes_last = orders.initiative == "last"
        if len(named) == len(fleet.line):
            fleet.line = named
        elif named:
            fleet.line = list(dict.fromkeys(named + fleet.line))
    conditional = False
    for ship in fleet.ships:
        conditional = _add_standing(ship, kind) or conditional
    for group in fleet.groups:
        conditional = _add_standing(group, kind) or conditional
    battle.sides[side].has_conditions = conditional


def _add_standing(unit: Unit, kind: DecisionKind) -> bool:
    """With the turn's orders, add those that it keeps. Has any clause then a condition?"""
    if unit.standing and kind == ORDERS:
        unit.clauses = overlaid(unit.clauses, unit.standing)
    return any(clause.condition is not None for clause in unit.clauses)


def replaced(
    book: Rulebook, kind: DecisionKind | None, given: list[Clause], before: list[Clause]
) -> list[Clause]:
    """A unit's clauses once `given` at a decision of this kind. What is already done stays."""
    verbs = book.verbs()
    done = [c for c in before if c.verb in verbs and verbs[c.verb].decision != kind]
    return done + overlaid(given, [clause for clause in before if clause not in done])


def is_true(condition: Condition, unit: Unit, picture: Picture) -> bool:
    if condition.what == "identified":
        return isinstance(unit, Ship) and unit.identified
    if condition.what == "damaged":
        if isinstance(unit, Group):
            return unit.strength < GROUP_SIZE
        return isinstance(unit, Ship) and unit.hull < unit.design.hull
    nearest = picture.nearest_ship(unit.x, unit.y)
    if nearest is None or condition.what == "contact":
        return nearest is not None
    return within(nearest.range_from(unit.x, unit.y), condition.inches)


def in_force(clause: Clause, unit: Unit, picture: Picture) -> bool:
    condition = clause.condition
    return condition is None or is_true(condition, unit, picture) != condition.until


def judge_conditions(battle: Battle, kind: DecisionKind) -> None:
    """Keep, drop or reverse each conditional clause that falls due at this kind of decision."""
    for fleet in battle.field.fleets:
        if not battle.sides[fleet.side].has_conditions:
            continue
        verbs, picture = battle.scenario.book.verbs(), battle.umpire.plots[fleet.side].picture
        for unit in fleet.by_name.values():
            judged = []
            for clause in unit.clauses:
                verb = verbs.get(clause.verb) or verbs.get(clause.topic)
                due = (ORDERS if verb is None else verb.decision) == kind
                if clause.condition is None or not due:
                    judged.append(clause)
                elif in_force(clause, unit, picture):
                    # Later rounds must not judge it again.
                    judged.append(clause.varied(condition=None))
                    if battle.field.trace is not None:
                        battle.field.trace.originals[judged[-1]] = clause
                elif verb is not None and verb.opposite and clause.condition.until:
                    judged.append(Clause(verb.opposite, topic=clause.topic))
            unit.clauses = judged
