"""A seat's unsent orders. The browser keeps them as order text; they are always legal."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import replace

from bogey.formats.orders.reader import MOST_LINES, checked_orders, read_orders
from bogey.planner.plan import Plan
from bogey.referee.choices import verbs_for
from bogey.referee.view import View
from bogey.rules.orders import Orders, UnitOrders
from bogey.rules.refusals import Illegal, Refusal
from bogey.rules.units import Group, Unit

_REMEMBERED = 4
"""Plans for each unit, on average."""


class Draft:
    """`ships` are those that the seat commands. `plans` are in the order in which units act."""

    def __init__(self, view: View, ships: Collection[str]) -> None:
        self.view = view
        self.ships = frozenset(ships)
        self.initiative = ""
        self.plans: dict[str, Plan] = {}
        self.units = view.units()
        self._earlier: dict[str, Plan] = {}
        """Plans that have been replaced, by row, so that an undo need not read them again."""

    def copy(self) -> "Draft":
        twin = copy(self)
        twin.plans = dict(self.plans)
        return twin

    def commands(self, unit: Unit) -> bool:
        return (unit.carrier if isinstance(unit, Group) else unit).name in self.ships

    def can_order(self, unit: Unit) -> bool:
        return self.commands(unit) and bool(verbs_for(self.view, unit))

    def plan(self, unit: Unit) -> Plan:
        return self.plans.get(unit.name) or Plan.of(self.view, unit, UnitOrders(unit.name))

    def put(self, plan: Plan) -> None:
        """Raises `Illegal`, and changes nothing, if the referee would refuse the plan."""
        if plan.fault:
            raise Illegal(plan.fault)
        if replaced := self.plans.get(plan.unit.name):
            self._remember([replaced])
        if plan.is_blank():
            self.plans.pop(plan.unit.name, None)
        elif plan.line.always:  # Clauses are known by place, so it must be as its text would read.
            self.plans[plan.unit.name] = self._planned(plan.line)
        else:
            self.plans[plan.unit.name] = plan

    def retype(self, text: str) -> None:
        """Take typed orders in place of the whole draft."""
        orders = checked_orders(text, self.view, self.ships)
        if orders.auto or orders.passes:
            raise Illegal("'auto' and 'pass' have their own buttons here; take the line out")
        self.initiative = orders.initiative
        self.plans = {}
        for line in orders.units:
            self.put(self._planned(line))

    def restore(self, text: str) -> None:
        """Go back to an earlier `text`, or what is still legal of it. Only new rows are read."""
        if text == self.text():
            return
        rows = text.splitlines()[:MOST_LINES]
        self._remember(self.plans.values())
        known = dict(self._earlier)
        self.initiative, self.plans = "", {}
        read = self._salvaged([row for row in rows if row not in known])
        plans = [*(known[row] for row in rows if row in known), *read]
        places = {row: place for place, row in enumerate(rows)}
        for plan in sorted(plans, key=lambda plan: places.get(plan.row, len(rows))):
            self.put(plan)

    def repeat(self, text: str) -> None:
        """Give last turn's orders again, to units with none yet, as far as they are legal."""
        for plan in self._salvaged(text.splitlines()):
            if now := self.plans.get(plan.unit.name):
                plan = replace(now, move=now.move or plan.move, given=now.given or plan.given)
            elif plan.line.always or plan.line.forget:
                plan = replace(plan, kept=tuple(plan.unit.standing))
            if not (plan := plan.settled()).fault:
                self.put(plan)

    def orders(self) -> Orders:
        return Orders([plan.line for plan in self.plans.values()], initiative=self.initiative)

    def text(self) -> str:
        rows = [plan.row for plan in self.plans.values()]
        return "\n".join([self.initiative, *rows] if self.initiative else rows)

    def _remember(self, plans: Iterable[Plan]) -> None:
        if len(self._earlier) > _REMEMBERED * len(self.units):
            self._earlier.clear()
        self._earlier.update({plan.row: plan for plan in plans})

    def _planned(self, line: UnitOrders) -> Plan:
        return Plan.of(self.view, self.units[line.name], line)

    def _salvaged(self, rows: list[str]) -> list[Plan]:
        plans = []
        for orders in self._readable(rows):
            self.initiative = self.initiative or orders.initiative
            for plan in map(self._planned, orders.units):
                if plan.fault and replace(plan, given=()).fault:
                    plan = replace(plan, move=None)
                plans.append(plan.settled())
        return [plan for plan in plans if not plan.fault]

    def _readable(self, rows: list[str]) -> Iterator[Orders]:
        """Each reading has a cost of its own, so the rows that fail are found by halving."""
        try:
            if rows:
                yield read_orders("\n".join(rows), self.view, self.ships)
        except Refusal:
            if half := len(rows) // 2:
                yield from self._readable(rows[:half])
                yield from self._readable(rows[half:])
