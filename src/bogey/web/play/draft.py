"""A seat's unsent orders. The browser keeps them as order text; they are always legal."""

from collections.abc import Collection
from dataclasses import replace

from bogey.formats.orders.reader import MOST_LINES, checked_orders, read_orders
from bogey.formats.orders.writer import write_orders
from bogey.referee.choices import verbs_for
from bogey.referee.view import View
from bogey.rules.orders import Orders, UnitOrders
from bogey.rules.refusals import Illegal, Refusal
from bogey.rules.units import Group, Unit
from bogey.web.play.plan import Plan


class Draft:
    """`ships` are those that the seat commands. `plans` are in the order in which units act."""

    def __init__(self, view: View, ships: Collection[str]) -> None:
        self.view = view
        self.ships = ships
        self.initiative = ""
        self.plans: dict[str, Plan] = {}
        self.units: dict[str, Unit] = {unit.name: unit for unit in [*view.ships, *view.groups]}

    def commands(self, unit: Unit) -> bool:
        return (unit.carrier if isinstance(unit, Group) else unit).name in self.ships

    def can_order(self, unit: Unit) -> bool:
        return self.commands(unit) and bool(verbs_for(self.view, unit))

    def plan(self, unit: Unit) -> Plan:
        return self.plans.get(unit.name) or Plan.of(self.view, unit, UnitOrders(unit.name))

    def put(self, plan: Plan) -> None:
        """Raises `Illegal`, and changes nothing, if the referee would refuse the plan."""
        if fault := plan.fault():
            raise Illegal(fault)
        if plan.is_blank():
            self.plans.pop(plan.unit.name, None)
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

    def restore(self, text: str) -> bool:
        """Take up what is still legal of an older draft, and say whether that was all of it."""
        try:
            self.retype(text)
        except Refusal:
            for plan in self._salvaged(text):
                self.put(plan)
            return not text.strip()
        return True

    def repeat(self, text: str) -> None:
        """Give last turn's orders again, to units with none yet, as far as they are legal."""
        for old in self._salvaged(text):
            now = self.plan(old.unit)
            plan = replace(now, move=now.move or old.move, given=now.given or old.given).settled()
            if not plan.fault():
                self.put(plan)

    def orders(self) -> Orders:
        return Orders([plan.line() for plan in self.plans.values()], initiative=self.initiative)

    def text(self) -> str:
        return write_orders(self.orders(), self.view)

    def _planned(self, line: UnitOrders) -> Plan:
        return Plan.of(self.view, self.units[line.name], line)

    def _salvaged(self, text: str) -> list[Plan]:
        plans = []
        for row in text.splitlines()[:MOST_LINES]:
            try:
                orders = read_orders(row, self.view, self.ships)
            except Refusal:
                continue
            self.initiative = self.initiative or orders.initiative
            for plan in map(self._planned, orders.units):
                if replace(plan, given=()).fault():
                    plan = replace(plan, move=None)
                plans.append(plan.settled())
        return [plan for plan in plans if not plan.fault()]
