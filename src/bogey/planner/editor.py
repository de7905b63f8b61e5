"""A seat's order editor: its draft, and all that the page shows of it.

All of it comes from the side's view and its own seats. Nothing is rolled and nothing is saved.
The browser holds the draft, and sends it with each tap. An editor is kept from one tap to the next
only so that what a tap leaves alone is not read, drawn or sent again.
"""

from collections.abc import Collection
from hashlib import blake2b

from pydantic import BaseModel

from bogey.formats.orders.readback import read_back
from bogey.planner.draft import Draft
from bogey.planner.fleet_panel import FleetPanel, pick_of
from bogey.planner.forecast import Forecast
from bogey.planner.panels import panel
from bogey.planner.selection import Focus, MapTap, Selection, close_up
from bogey.planner.sending import send_buttons
from bogey.referee.view import View


def stamp(view: View) -> str:
    """Names a side's open decision. The commitment tells it from one in another game."""
    decision = view.decision.id if view.decision else "over" if view.over else "none"
    return f"{view.commitment[:16]} {view.turn} {decision}"


class EditorUpdate(BaseModel):
    """What the page must redraw after a tap.

    `panels` are HTML by element id, `states` words by unit, and `overlay` SVG by unit or aid.
    Unless it is `whole`, those three hold only what differs from the edition that the page has.
    `sends` are the order text of each send button. `cautions` are the whole draft's; in a very
    large fleet they are None unless the page asks for them, which it does before it sends.
    """

    stamp: str
    revision: int
    edition: str
    whole: bool
    draft: str
    is_sent: bool
    focus: Focus
    panels: dict[str, str]
    states: dict[str, str]
    overlay: dict[str, str]
    selected: str
    close_up: tuple[float, float, float] | None
    aiming: MapTap
    sends: dict[str, str]
    cautions: list[str] | None
    refusal: str = ""
    remark: str = ""


class OrderEditor:
    """One seat's draft for one view, and what has been drawn of it.

    `sent` is the draft that the referee holds from this seat, if it has one.
    """

    def __init__(self, view: View, ships: Collection[str]) -> None:
        self.view = view
        self.draft = Draft(view, ships)
        self.sent: Draft | None = None
        self._team = Draft(view, {ship.name for ship in view.ships} - self.draft.ships)
        self._fleet = FleetPanel(self.draft, self._team)
        self._receipt: list[str] = []
        self._forecast = Forecast(self.draft, self._team)
        self._revision = -1
        self._edition = ""
        self._on_show: list[dict[str, str]] = []

    def catch_up(self, revision: int, sent: str | None, team: list[str]) -> None:
        """Take note of the orders that this seat and its team-mates have sent."""
        if revision == self._revision:
            return
        self._revision = revision
        self._team.restore("\n".join(team))
        self.sent = None
        if sent is not None:
            self.sent = self.draft.copy()
            self.sent.restore(sent)
            self._receipt = read_back(self.sent.orders(), self.view, self.draft.ships)

    def update(self, focus: Focus, edition: str = "", checking: bool = False) -> EditorUpdate:
        """`edition` is the one that the page has. `checking` asks for every caution."""
        draft, fleet, text = self.draft, self._fleet, self.draft.text()
        unit = draft.units.get(focus.unit) or fleet.first
        focus = focus.model_copy(update={"unit": unit.name if unit else ""})
        if self._forecast.draft.text() != text or self._forecast.team != self._team.plans:
            self._forecast = Forecast(draft, self._team)
        forecast = self._forecast
        selection = Selection(forecast, focus, unit)
        sends = send_buttons(draft, unit)
        is_sent = self.sent is not None and self.sent.text() == text
        common = {"view": self.view, "sent": self.sent, "is_sent": is_sent}
        warnings = forecast.cautions_for(unit) if forecast.in_parts and unit else forecast.cautions
        fleet.update()
        panels = {
            "fleet": fleet.panel,
            "receipt": panel("receipt", **common, receipt=self._receipt),
            "enemy": selection.enemy_panel(),
            "unit": selection.unit_panel(),
            "sheet": panel("sheet", **common, unit=unit),
            "side": panel("side", **common, draft=draft, focus=focus),
            "send": panel("send", **common, buttons=sends, cautions=warnings),
        }
        aids = selection.aids()
        parts = [panels, dict(fleet.states), {"ranges": aids["ranges"]} | fleet.plots | aids]
        whole = not edition or edition != self._edition
        panels, states, overlay = parts if whole else map(_changes, self._on_show, parts)
        self._on_show = parts
        self._edition = blake2b(f"{self._revision} {focus} {text}".encode()).hexdigest()[:16]
        return EditorUpdate(
            stamp=stamp(self.view),
            revision=self._revision,
            edition=self._edition,
            whole=whole,
            draft=text,
            is_sent=is_sent,
            focus=focus,
            panels=panels,
            states=states,
            overlay=overlay,
            selected=pick_of(unit) if unit else "",
            close_up=close_up(selection.plan) if selection.plan else None,
            aiming=selection.aiming(),
            sends={} if is_sent else {button.name: button.text for button in sends},
            cautions=forecast.cautions if checking or not forecast.in_parts else None,
        )


def _changes(before: dict[str, str], now: dict[str, str]) -> dict[str, str]:
    return {name: part for name, part in now.items() if part != before[name]}
