"""The player's desk: a draft, what is selected, and the panels and plots that show them.

All of it comes from the side's view and its own seats. Nothing is rolled and nothing is saved.
"""

from pydantic import BaseModel

from bogey.formats.orders.readback import read_back
from bogey.referee.choices import budgets
from bogey.rules.orders import DEPLOY, ORDERS, PLACE, Verb
from bogey.rules.units import Group, Ship, Unit
from bogey.sensors.picture import Contact, Ghost, Marker
from bogey.web.bodies import Body, Name, Number
from bogey.web.play import plots
from bogey.web.play.controls import actions_on, choices, label, sections, verbs_on_offer
from bogey.web.play.draft import Draft
from bogey.web.play.edits import edit
from bogey.web.play.panels import panel
from bogey.web.play.plan import Plan
from bogey.web.play.refinements import refinements
from bogey.web.play.sending import is_worth_asking, ways
from bogey.web.play.steering import can_steer, helm


class Focus(Body):
    """What the player has open: a unit, a verb's choices, one order's details, an enemy's card."""

    unit: Name = ""
    verb: Name = ""
    place: Number | None = None
    enemy: Name = ""
    weapons: bool = True
    sensors: bool = True


class Aiming(BaseModel):
    """What a tap on the map does. `picks` are by `kind:name`; `point` has `X, Y` to fill in."""

    prompt: str = ""
    picks: dict[str, str] = {}
    point: str = ""


class Shown(BaseModel):
    """`panels` are HTML by element id. `sends` are the order text of each send button."""

    stamp: str = ""
    draft: str
    focus: Focus
    panels: dict[str, str]
    overlay: str
    selected: str
    close_up: tuple[float, float, float] | None
    aiming: Aiming
    sends: dict[str, str]
    cautions: list[str]
    refusal: str = ""
    remark: str = ""


class Desk:
    """`sent` is the draft that the referee holds from this seat, and `mates` those of its team."""

    def __init__(self, draft: Draft, focus: Focus, sent: Draft | None, mates: list[Draft]) -> None:
        self.draft = draft
        self.view = draft.view
        self.sent = sent
        self.mates = mates
        unit = draft.units.get(focus.unit) or self._first_unit()
        self.plan = None if unit is None else draft.plan(unit)
        self.live = unit is not None and draft.can_order(unit)
        self.verbs = verbs_on_offer(self.plan) if self.plan and self.live else []
        self.verb = next((verb for verb in self.verbs if verb.name == focus.verb), None)
        self.choices = choices(self.plan, self.verb) if self.plan and self.verb else []
        self.focus = focus.model_copy(update={"unit": unit.name if unit else ""})

    def shown(self, cautions: list[str]) -> Shown:
        draft, plan = self.draft, self.plan
        unit = plan.unit if plan else None
        sends = ways(draft, unit)
        is_sent = self.sent is not None and self.sent.text() == draft.text()
        receipt = read_back(self.sent.orders(), self.view, draft.ships) if self.sent else None
        common = {"view": self.view, "draft": draft, "focus": self.focus}
        return Shown(
            draft=draft.text(),
            focus=self.focus,
            panels={
                "fleet": panel("fleet", **common, units=self._fleet()),
                "receipt": panel("receipt", **common, receipt=receipt, is_sent=is_sent),
                "enemy": self._enemy_panel(),
                "unit": self._unit_panel(plan) if plan else "",
                "sheet": panel("sheet", **common, unit=unit),
                "side": panel("side", **common),
                "send": panel(
                    "send", **common, ways=sends, cautions=cautions, is_sent=is_sent, sent=self.sent
                ),
            },
            overlay=self._overlay(),
            selected=f"{'group' if isinstance(unit, Group) else 'ship'}:{self.focus.unit}",
            close_up=_close_up(plan) if plan else None,
            aiming=self._aiming(),
            sends={} if is_sent else {way.name: way.text for way in sends},
            cautions=cautions,
        )

    def _first_unit(self) -> Unit | None:
        draft = self.draft
        own = [unit for unit in draft.units.values() if draft.commands(unit)]
        best = (unit for unit in own if is_worth_asking(draft, unit))
        return next(best, None) or next((unit for unit in own if unit.flying), None)

    def _fleet(self) -> list[tuple[Unit, bool]]:
        """Each unit worth a button, the seat's own first, and whether it can be given orders."""
        draft = self.draft
        units = [(unit, is_worth_asking(draft, unit)) for unit in draft.units.values()]
        shown = [(u, live) for u, live in units if isinstance(u, Ship) or u.flying or live]
        return sorted(shown, key=lambda each: not draft.commands(each[0]))

    def _unit_panel(self, plan: Plan) -> str:
        ship, place = plan.unit, self.focus.place
        spending = budgets(self.view, ship, plan.in_force()) if isinstance(ship, Ship) else []
        is_open = self.live and place is not None and place < len(plan.clauses)
        return panel(
            "unit",
            view=self.view,
            draft=self.draft,
            focus=self.focus,
            plan=plan,
            unit=plan.unit,
            live=self.live,
            budgets=[budget for budget in spending if budget.total or budget.used],
            helm=helm(plan) if self.live and can_steer(plan) else None,
            sections=sections(plan, self.verbs) if self.live else [],
            choices=self.choices,
            refinements=refinements(plan, place) if is_open and place is not None else None,
        )

    def _enemy_panel(self) -> str:
        picture, pick = self.view.picture, self.focus.enemy
        known: dict[str, Contact | Marker | Ghost] = {
            **{f"contact:{contact.label}": contact for contact in picture.contacts},
            **{f"marker:{marker.side}": marker for marker in picture.markers},
            **{f"ghost:{ghost.contact.label}": ghost for ghost in picture.ghosts},
        }
        if pick not in known:
            return ""
        actions = actions_on(self.plan, self.verbs, pick) if self.plan else []
        kind = pick.partition(":")[0]
        return panel(
            "enemy", view=self.view, kind=kind, enemy=known[pick], plan=self.plan, actions=actions
        )

    def _overlay(self) -> str:
        plan, focus = self.plan, self.focus
        fleet = plots.fleet_plots(self.draft, self.mates)
        if plan is None or self.view.over:
            return fleet
        dots = plots.move_dots(plan) if self.live and self.verb is None else ""
        return plots.layered(plots.ranges(plan, focus.weapons, focus.sensors), fleet, dots)

    def _aiming(self) -> Aiming:
        if self.verb is None:
            return Aiming(
                point=_pointing(next((v for v in self.verbs if v.targets == (PLACE,)), None))
            )
        picks = {choice.pick: choice.edit for choice in self.choices if choice.pick}
        point = _pointing(self.verb)
        what = " or ".join(word for word, can in (("a target", picks), ("a point", point)) if can)
        return Aiming(prompt=what and f"{label(self.verb)}: pick {what}", picks=picks, point=point)


def _pointing(verb: Verb | None) -> str:
    return edit("add", f"{verb.name} at X, Y") if verb and PLACE in verb.targets else ""


def _close_up(plan: Plan) -> tuple[float, float, float]:
    """A centre and a radius that hold a unit and all that it can do in one move."""
    x, y = plan.position()
    ship, zone = plan.unit, plan.view.zone
    if plan.kind == DEPLOY and zone is not None:
        longer_side = max(zone.right - zone.left, zone.top - zone.bottom)
        return (zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2, longer_side / 2 + 2
    if not isinstance(ship, Ship) or plan.kind != ORDERS:
        return x, y, 24.0
    return (x + ship.x) / 2, (y + ship.y) / 2, ship.speed * 0.7 + ship.thrust + 2
