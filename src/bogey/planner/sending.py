"""The buttons that send a draft, and what to say of the decision that it answers."""

from typing import NamedTuple

from bogey.formats.orders.writer import write_orders
from bogey.planner.draft import Draft
from bogey.referee.gunnery import Gunner
from bogey.rules.orders import (
    ALLOCATE,
    DEPLOY,
    DOCK,
    FIRE,
    MUSTER,
    ORDERS,
    SENSORS,
    Orders,
    UnitOrders,
)
from bogey.rules.units import Ship, Unit
from bogey.rules.weapon import can_direct_fire, ready_guns

PHASES = {
    DOCK: "Repairs",
    MUSTER: "Muster",
    DEPLOY: "Deployment",
    ORDERS: "Orders",
    SENSORS: "Sensors",
    ALLOCATE: "Allocation",
    FIRE: "Fire",
}


class SendButton(NamedTuple):
    """A button that sends `text`. The first of a decision's buttons is the usual one."""

    name: str
    words: str
    text: str
    hint: str = ""


def is_worth_asking(draft: Draft, unit: Unit) -> bool:
    """Whether a unit can take orders that could do anything: when ships fire, if it has a shot."""
    view, can_order = draft.view, draft.can_order(unit)
    if not can_order or view.decision_kind != FIRE:
        return can_order
    if not isinstance(unit, Ship) or unit.has_fired or not can_direct_fire(unit):
        return False
    gunner = Gunner(unit, view.picture, view.book.rules, ready_guns(unit), {})
    return any(map(gunner.legal, view.picture.contacts))


def send_buttons(draft: Draft, selected: Unit | None) -> list[SendButton]:
    decision = draft.view.decision
    if decision is None:
        return []
    if decision.by_turns:
        return _buttons_in_a_round(draft, selected, "Fire" if decision.kind == FIRE else "Roll for")
    usual = "Send orders" if draft.plans or decision.kind == ORDERS else "Continue"
    if decision.kind == FIRE and any(is_worth_asking(draft, each) for each in draft.units.values()):
        usual = "Open fire"
    words = {DOCK: "Make the repairs", DEPLOY: "Deploy"}.get(decision.kind, usual)
    return [SendButton("send", words, draft.text())]


def _buttons_in_a_round(draft: Draft, selected: Unit | None, act: str) -> list[SendButton]:
    view, lines = draft.view, draft.orders().units
    auto = write_orders(Orders(lines, auto=True), view)
    if not lines and selected is not None and is_worth_asking(draft, selected):
        lines = [UnitOrders(selected.name)]
    passing = SendButton("pass", "Pass", "pass", "No more of your ships act in this phase")
    leaving = SendButton("auto", "Auto", auto, "Standing orders take the rest of this phase")
    if not lines:
        waiting = any(is_worth_asking(draft, unit) for unit in draft.units.values())
        return [leaving._replace(words="Auto" if waiting else "Continue"), passing]
    who = lines[0].name if len(lines) == 1 else f"{len(lines)} ships"
    return [SendButton("send", f"{act} {who}", write_orders(Orders(lines), view)), leaving, passing]
