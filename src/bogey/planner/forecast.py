"""What will come of a draft's orders, and of any order that might be added to it."""

from copy import copy

from bogey.planner import odds
from bogey.planner.draft import Draft
from bogey.planner.edits import launch_for
from bogey.planner.plan import Plan
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.view import View
from bogey.rules.orders import DEPLOY, Clause, Orders
from bogey.rules.units import DUE, Group
from bogey.sensors.picture import Marker

MOST_REHEARSED = 12
"""Of a side's ships, and of its contacts, when an order that has not been given yet is tried."""


class Forecast:
    """The rehearsals of a draft, with the orders that the `team` has sent."""

    def __init__(self, draft: Draft, team: Draft, view: View | None = None) -> None:
        self.draft = draft.copy()
        self.team = team
        self.view = view = view or draft.view
        names = {unit.name for unit in [*view.ships, *view.groups]}
        lines = [plan.line for name, plan in (draft.plans | team.plans).items() if name in names]
        self.lucky = Rehearsal(view, Orders(lines))
        self.unlucky = Rehearsal(view, Orders(lines), lucky=False)

    def odds(self, plan: Plan, clause: Clause) -> str:
        """In a few words, for one of a plan's clauses. The plan need not be in the draft."""
        unit, verb = plan.unit, plan.verb(clause)
        if verb is None or plan.kind in (None, DEPLOY) or unit.state == DUE:
            return ""
        if not verb.targets:
            return odds.of_setting(self.view, unit, clause)
        if clause.verb == "fire":  # It changes nothing that comes before it.
            return odds.of_fire(self.lucky, unit.name, clause, plan.in_force())
        drafted = plan.is_blank() or plan is self.draft.plans.get(unit.name)
        forecast = self if drafted else self._with(plan, clause)
        # A friend's lucky roll may leave nothing for an attempt to lock, but cannot be counted on.
        rehearsal = forecast.unlucky if clause.topic in ("lock", "scan") else forecast.lucky
        return odds.of_order(rehearsal, unit.name, clause)

    def _with(self, plan: Plan, clause: Clause) -> "Forecast":
        draft = self.draft.copy()
        draft.plans[plan.unit.name] = plan
        launch_for(draft, plan.unit)
        return Forecast(draft, self.team, _neighbourhood(plan, clause))


def _neighbourhood(plan: Plan, clause: Clause) -> View:
    """A view cut down to what is near a unit or its target, to keep a large battle's taps quick."""
    view, unit = plan.view, plan.unit
    if max(len(view.line), len(view.picture.contacts)) <= MOST_REHEARSED:
        return view
    named = {word for each in plan.in_force() for word in each.targets}
    target = view.picture.contact(clause.targets[0]) if clause.targets else None
    centres = [complex(*plan.position()), *([complex(target.x, target.y)] if target else [])]

    def distance(x: float, y: float) -> float:
        return min(abs(complex(x, y) - centre) for centre in centres)

    near = sorted(view.line, key=lambda s: (s.name not in named, distance(s.x, s.y)))
    own = unit.carrier if isinstance(unit, Group) else unit
    kept = {own, *near[:MOST_REHEARSED]}
    contacts = sorted(
        view.picture.contacts, key=lambda c: (c.label not in named, distance(c.x, c.y))
    )
    part = copy(view)
    part.ships = [ship for ship in view.ships if ship in kept]
    part.line = [ship for ship in view.line if ship in kept]
    part.groups = [group for group in view.groups if group.carrier in kept]
    part.salvoes = [salvo for salvo in view.salvoes if view.ship(salvo.launcher) in kept]
    part.picture = copy(view.picture)
    part.picture.contacts = contacts[:MOST_REHEARSED]
    part.picture.markers = [
        Marker(each.side, each.x, each.y, min(each.count, MOST_REHEARSED), each.craft)
        for each in view.picture.markers
    ]
    return part
