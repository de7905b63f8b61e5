"""What will come of a draft's orders, and of any order that might be added to it."""

from copy import copy
from functools import cached_property
from itertools import chain, islice
from math import hypot
from typing import TypeVar

from bogey.draw.svg import Point
from bogey.planner import odds
from bogey.planner.draft import Draft
from bogey.planner.edits import launch_for
from bogey.planner.plan import Plan
from bogey.referee.cautions import cautions
from bogey.referee.rehearsal import Rehearsal
from bogey.referee.view import View
from bogey.rules.cloaks import CLOAK
from bogey.rules.orders import DEPLOY, DOCK, Clause, Orders
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.picture import Contact, Marker

T = TypeVar("T", Ship, Contact)

MOST_REHEARSED = 12
"""Of a side's ships, and of its contacts, in a rehearsal of one unit's neighbourhood."""

MOST_REHEARSED_WHOLE = 100
"""With more ships than this, a tap rehearses only the selected unit's neighbourhood."""


class _Rehearsals:
    """A lucky and an unlucky rehearsal of those `plans` that are for a view's units."""

    def __init__(self, view: View, plans: dict[str, Plan]) -> None:
        units = view.units()
        lines = [plan.line for name, plan in plans.items() if name in units]
        self.lucky = Rehearsal(view, Orders(lines))
        self.unlucky = Rehearsal(view, Orders(lines), lucky=False)


class Forecast:
    """The rehearsals of a draft, with the orders that the `team` has sent.

    Each is played only when something is first read from it. `in_parts` says that the fleet is too
    large for a tap to wait for a rehearsal of the whole battle.
    """

    def __init__(self, draft: Draft, team: Draft) -> None:
        self.draft = draft.copy()
        self.view = draft.view
        self.team = dict(team.plans)
        self.in_parts = len(self.view.line) > MOST_REHEARSED_WHOLE
        self._plans = draft.plans | team.plans
        self._parts: dict[Unit, _Rehearsals] = {}

    @cached_property
    def whole(self) -> _Rehearsals:
        return _Rehearsals(self.view, self._plans)

    @cached_property
    def cautions(self) -> list[str]:
        """All that a receipt for the draft would give."""
        draft = self.draft
        return cautions(self.view, draft.orders(), draft.ships, lambda _: self.whole.lucky)

    def cautions_for(self, unit: Unit) -> list[str]:
        """Those that concern one unit."""
        orders, ships = Orders([self.draft.plan(unit).line]), self.draft.ships & {unit.name}
        return cautions(self.view, orders, ships, lambda each: self._of(each).lucky)

    def odds(self, plan: Plan, clause: Clause) -> str:
        """In a few words, for one of a plan's clauses. The plan need not be in the draft."""
        unit, verb = plan.unit, plan.verb(clause)
        if verb is None or plan.kind in (None, DOCK, DEPLOY) or unit.state == "due":
            return ""
        if not verb.targets and verb is not CLOAK:
            return odds.of_setting(self.view, unit, clause)
        drafted = plan.is_blank() or plan is self.draft.plans.get(unit.name)
        # Fire changes nothing that comes before it, so a whole rehearsal serves for any target.
        firing = clause.verb == "fire"
        tried = self._of(unit) if drafted or (firing and not self.in_parts) else self._with(plan)
        if firing:
            return odds.of_fire(tried.lucky, unit.name, clause, plan.in_force())
        # A friend's lucky roll may leave nothing for an attempt to lock, but cannot be counted on.
        rehearsal = tried.unlucky if clause.topic in ("lock", "scan") else tried.lucky
        return odds.of_order(rehearsal, unit.name, clause)

    def _of(self, unit: Unit) -> _Rehearsals:
        """The rehearsals in which to watch a unit."""
        if not self.in_parts:
            return self.whole
        if unit not in self._parts:
            self._parts[unit] = _Rehearsals(_neighbourhood(self.draft.plan(unit)), self._plans)
        return self._parts[unit]

    def _with(self, plan: Plan) -> _Rehearsals:
        draft = self.draft.copy()
        draft.plans[plan.unit.name] = plan
        launch_for(draft, plan.unit)
        return _Rehearsals(_neighbourhood(plan), draft.plans | self.team)


def _nearest(things: list[T], named: list[T], centres: list[Point]) -> list[T]:
    """Those that are `named`, and then the nearest to each of the centres in turn."""
    rankings = [sorted(things, key=lambda t: hypot(t.x - x, t.y - y)) for x, y in centres]
    in_turn = chain(named, *islice(zip(*rankings, strict=True), MOST_REHEARSED))
    return list(dict.fromkeys(in_turn))[:MOST_REHEARSED]


def _neighbourhood(plan: Plan) -> View:
    """A view cut down to what is near a unit or its targets, to keep a battle's taps quick."""
    view, unit = plan.view, plan.unit
    if max(len(view.line), len(view.picture.contacts)) <= MOST_REHEARSED:
        return view
    named = {word for each in plan.in_force() for word in each.targets}
    targets = [contact for contact in view.picture.contacts if contact.label in named]
    friends = [ship for ship in view.line if ship.name in named]
    centres = [plan.position(), *[(each.x, each.y) for each in targets[:MOST_REHEARSED]]]
    own = unit.carrier if isinstance(unit, Group) else unit
    kept = {own, *_nearest(view.line, friends, centres)}
    part = copy(view)
    part.ships = [ship for ship in view.ships if ship in kept]
    part.line = [ship for ship in view.line if ship in kept]
    part.groups = [group for group in view.groups if group.carrier in kept]
    names = {ship.name for ship in kept}
    part.salvoes = [salvo for salvo in view.salvoes if salvo.launcher in names]
    part.picture = copy(view.picture)
    part.picture.contacts = _nearest(view.picture.contacts, targets, centres)
    part.picture.markers = [
        Marker(
            each.side, each.x, each.y, min(each.count - each.plotted, MOST_REHEARSED), each.craft
        )
        for each in view.picture.markers
    ]
    return part
