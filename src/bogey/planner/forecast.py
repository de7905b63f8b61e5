"""What will come of a draft's orders, and of any order that might be added to it."""

from copy import copy

from bogey.planner import odds
from bogey.planner.draft import Draft
from bogey.planner.edits import launch_for
from bogey.planner.plan import Plan
from bogey.referee.cautions import cautions, is_open_ended
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.view import View
from bogey.rules.orders import DEPLOY, Clause, Orders, UnitOrders
from bogey.rules.units import DUE, Group, Unit
from bogey.sensors.picture import Marker

MOST_REHEARSED = 12
"""Of a side's ships, and of its contacts, in a rehearsal of one unit's neighbourhood."""

MOST_REHEARSED_WHOLE = 100
"""With more ships than this, a few neighbourhoods are far quicker than the whole battle."""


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
        self._parts: dict[str, Forecast] | None = None
        if len(view.line) > MOST_REHEARSED_WHOLE and _naming_targets(lines) <= MOST_REHEARSED:
            self._parts = {}

    def cautions(self) -> list[str]:
        draft = self.draft
        return cautions(self.view, draft.orders(), draft.ships, lambda unit: self._of(unit).lucky)

    def odds(self, plan: Plan, clause: Clause) -> str:
        """In a few words, for one of a plan's clauses. The plan need not be in the draft."""
        unit, verb = plan.unit, plan.verb(clause)
        if verb is None or plan.kind in (None, DEPLOY) or unit.state == DUE:
            return ""
        if not verb.targets:
            return odds.of_setting(self.view, unit, clause)
        drafted = plan.is_blank() or plan is self.draft.plans.get(unit.name)
        # Fire changes nothing that comes before it, so a whole rehearsal serves for any target.
        firing = clause.verb == "fire"
        forecast = (
            self._of(unit) if drafted or (firing and self._parts is None) else self._with(plan)
        )
        if firing:
            return odds.of_fire(forecast.lucky, unit.name, clause, plan.in_force())
        # A friend's lucky roll may leave nothing for an attempt to lock, but cannot be counted on.
        rehearsal = forecast.unlucky if clause.topic in ("lock", "scan") else forecast.lucky
        return odds.of_order(rehearsal, unit.name, clause)

    def _of(self, unit: Unit) -> "Forecast":
        """The forecast in which to watch a unit."""
        if self._parts is None:
            return self
        if unit.name not in self._parts:
            near = _neighbourhood(self.draft.plan(unit))
            self._parts[unit.name] = Forecast(self.draft, self.team, near)
        return self._parts[unit.name]

    def _with(self, plan: Plan) -> "Forecast":
        draft = self.draft.copy()
        draft.plans[plan.unit.name] = plan
        launch_for(draft, plan.unit)
        return Forecast(draft, self.team, _neighbourhood(plan))


def _naming_targets(lines: list[UnitOrders]) -> int:
    return sum(any(c.targets and not is_open_ended(c) for c in line.clauses) for line in lines)


def _neighbourhood(plan: Plan) -> View:
    """A view cut down to what is near a unit or its targets, to keep a battle's taps quick."""
    view, unit = plan.view, plan.unit
    if max(len(view.line), len(view.picture.contacts)) <= MOST_REHEARSED:
        return view
    named = {word for each in plan.in_force() for word in each.targets}
    targets = [complex(c.x, c.y) for c in view.picture.contacts if c.label in named]
    centres = [complex(*plan.position()), *targets]

    def distance(x: float, y: float) -> float:
        return min([abs(complex(x, y) - centre) for centre in centres])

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
