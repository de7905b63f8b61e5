"""The whole side at a glance: the list of its units, and each one's state and plot."""

from functools import lru_cache

from bogey.planner import plots
from bogey.planner.draft import Draft
from bogey.planner.panels import panel
from bogey.planner.plan import Plan
from bogey.planner.sending import is_worth_asking
from bogey.rules.units import Group, Ship, Unit


def pick_of(unit: Unit) -> str:
    """What the map calls a unit."""
    return f"{'group' if isinstance(unit, Group) else 'ship'}:{unit.name}"


class FleetPanel:
    """`states` are by name and `plots` by `pick_of`, each drawn again only if its plan changes.

    `team` holds the orders that team-mates have sent.
    """

    def __init__(self, draft: Draft, team: Draft) -> None:
        self.draft = draft
        self.team = team
        own = [unit for unit in draft.units.values() if draft.commands(unit)]
        theirs = [unit for unit in draft.units.values() if not draft.commands(unit)]
        live = [unit for unit in own if is_worth_asking(draft, unit)]
        self.first = next(iter([*live, *(unit for unit in own if unit.flying)]), None)
        names = {unit.name for unit in live}
        listed = [u for u in own + theirs if isinstance(u, Ship) or u.flying or u.name in names]
        self.panel = panel("fleet", view=draft.view, draft=draft, units=listed, live=names)
        self.states: dict[str, str] = {}
        self.plots: dict[str, str] = {}
        self._drawn: dict[str, Plan] = {}
        self._plot = lru_cache(4 * len(draft.units))(plots.plot)  # An undo brings plans back.
        for unit in draft.units.values():
            self._draw(unit)

    def update(self) -> None:
        plans, drawn = self.draft.plans | self.team.plans, self._drawn
        for name in plans.keys() | drawn.keys():
            if plans.get(name) is not drawn.get(name):
                self._draw(self.draft.units[name])
        self._drawn = plans

    def _draw(self, unit: Unit) -> None:
        pick, plan, sent = pick_of(unit), self.draft.plan(unit), self.team.plans.get(unit.name)
        first_order = plan.move or (plan.given[0].verb if plan.given else "")
        self.states[unit.name] = f"✓ {first_order}" if unit.name in self.draft.plans else ""
        if self.draft.commands(unit):
            self.plots[pick] = self._plot(plan, "own")
        else:
            self.plots[pick] = self._plot(sent, "mate") if sent else ""
