"""What a player has open, and the panels and plotting aids that show it."""

from pydantic import BaseModel

from bogey.draw import overlay
from bogey.formats.bodies import Body, Name, Number
from bogey.planner import plots
from bogey.planner.controls import actions_on, picks, verbs_on_offer
from bogey.planner.edits import edit
from bogey.planner.forecast import Forecast
from bogey.planner.panels import panel
from bogey.planner.plan import Plan
from bogey.planner.steering import can_steer, end_points, risks_of
from bogey.rules.orders import DEPLOY, ORDERS, PLACE, Verb
from bogey.rules.units import Ship, Unit
from bogey.sensors.picture import Contact, Ghost, Marker, Picture


class Focus(Body):
    """What the player has open: a unit, a verb's choices, one order's details, an enemy's card.

    `text` is the whole draft as text, and `weapons` and `sensors` are the rings on the map.
    """

    unit: Name = ""
    verb: Name = ""
    place: Number | None = None
    enemy: Name = ""
    text: bool = False
    weapons: bool = True
    sensors: bool = True


class MapTap(BaseModel):
    """What a tap on the map does. `picks` are by `kind:name`; `point` has `X, Y` to fill in."""

    prompt: str = ""
    picks: dict[str, str] = {}
    point: str = ""


class Selection:
    """`plan` is the selected unit's; a side with nothing left in play has none."""

    def __init__(self, forecast: Forecast, focus: Focus, unit: Unit | None) -> None:
        self.forecast = forecast
        self.draft = draft = forecast.draft
        self.view = draft.view
        self.focus = focus
        self.plan = None if unit is None else draft.plan(unit)
        self.live = unit is not None and draft.can_order(unit)
        self.verbs = verbs_on_offer(self.plan) if self.plan and self.live else []
        self.verb = next((verb for verb in self.verbs if verb.name == focus.verb), None)

    def unit_panel(self) -> str:
        if self.plan is None or self.view.over:
            return ""
        return panel("unit", view=self.view, plan=self.plan, focus=self.focus, selection=self)

    def enemy_panel(self) -> str:
        pick, plan = self.focus.enemy, self.plan
        kind, _, name = pick.partition(":")
        enemy = _enemy(self.view.picture, kind, name)
        if enemy is None:
            return ""
        actions = actions_on(self.forecast, plan, self.verbs, pick) if plan else []
        return panel("enemy", view=self.view, kind=kind, enemy=enemy, plan=plan, actions=actions)

    def aids(self) -> dict[str, str]:
        """The unit's ranges, the end points of its moves and the one that is chosen, as SVG."""
        plan, drawn = self.plan, {"ranges": "", "moves": "", "move": ""}
        if plan is None or self.view.over:
            return drawn
        drawn["ranges"] = plots.ranges(plan, self.focus.weapons, self.focus.sensors)
        if self.live and self.verb is None and can_steer(plan):
            moves = end_points(plan)
            drawn["moves"] = overlay.end_points(moves, risks_of(plan, moves))
            drawn["move"] = overlay.chosen_point(plan.path, bool(plan.risks)) if plan.path else ""
        return drawn

    def aiming(self) -> MapTap:
        if self.plan is None or self.verb is None:
            placing = next((verb for verb in self.verbs if verb.targets == (PLACE,)), None)
            return MapTap(point=_pointing(placing))
        targets, point = picks(self.plan, self.verb), _pointing(self.verb)
        what = " or ".join(word for word, can in (("a target", targets), ("a point", point)) if can)
        return MapTap(prompt=what and f"{self.verb.label}: pick {what}", picks=targets, point=point)


def _enemy(picture: Picture, kind: str, name: str) -> Contact | Marker | Ghost | None:
    if kind == "marker":
        return next((marker for marker in picture.markers if marker.side == name), None)
    if kind == "ghost":
        return next((ghost for ghost in picture.ghosts if ghost.contact.label == name), None)
    return picture.contact(name) if kind == "contact" else None


def _pointing(verb: Verb | None) -> str:
    return edit("add", f"{verb.name} at X, Y") if verb and PLACE in verb.targets else ""


def close_up(plan: Plan) -> tuple[float, float, float]:
    """A centre and a radius that hold a unit and all that it can do in one move."""
    x, y = plan.position()
    ship, zone = plan.unit, plan.view.zone
    if plan.kind == DEPLOY and zone is not None:
        longer_side = max(zone.right - zone.left, zone.top - zone.bottom)
        return (zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2, longer_side / 2 + 2
    if not isinstance(ship, Ship) or plan.kind != ORDERS:
        return x, y, 24.0
    return (x + ship.x) / 2, (y + ship.y) / 2, ship.speed * 0.7 + ship.thrust + 2
