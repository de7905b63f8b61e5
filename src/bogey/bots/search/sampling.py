"""A scale model of a battle that is too large to imagine whole."""

from typing import Final, TypeVar

from bogey.referee.clone import clone
from bogey.referee.view import View
from bogey.sensors.picture import Contact

T = TypeVar("T")

MOST_UNITS: Final = 36
"""The largest battle that is imagined whole."""
_MODEL_UNITS: Final = 24
_PARTS_A_UNIT: Final = 30
"""A ship with more parts than this is as much work as several."""


def size_of(view: View) -> int:
    """How many ordinary ships would be as much work to play as all that may be in the battle."""
    ours = sum([1 + len(ship.design.parts) // _PARTS_A_UNIT for ship in view.line])
    ours += sum([1 for group in view.groups if group.flying or group.state == "aboard"])
    theirs = {side: 0 for side in view.sides if side != view.side}
    for marker in view.picture.markers:
        theirs[marker.side] += marker.count - marker.plotted
    for contact in view.picture.contacts:
        parts = 0 if contact.design is None else len(contact.design.parts)
        theirs[contact.side] += 1 + parts // _PARTS_A_UNIT
    return ours + sum([seen or ours for seen in theirs.values()])


def scale_model(view: View) -> View:
    """The view with only one unit in so many, on every side, each where it really is."""
    stride = -(-size_of(view) // _MODEL_UNITS)
    model, flagship = clone(view), view.line[0]
    picture = model.picture
    model.line = _thinned(model.line, stride)
    gone = [ship for ship in model.ships if not ship.flying]
    model.ships = model.line + gone[stride // 2 :: stride][:_MODEL_UNITS]
    picture.mass_destroyed /= stride
    names = {ship.name for ship in model.ships}
    model.groups = [group for group in model.groups if group.carrier.name in names]
    for group in model.groups:
        group.escorting = None
    model.salvoes = [salvo for salvo in model.salvoes if salvo.launcher in names]
    by_place = sorted(picture.contacts, key=lambda each: flagship.nearness(each.x, each.y))
    ships: list[Contact] = [contact for contact in by_place if contact.is_ship]
    craft = [contact for contact in by_place if not contact.is_ship]
    picture.contacts = _thinned(ships, stride) + craft[stride // 2 :: stride]
    picture.ghosts = _thinned(picture.ghosts, stride)[-_MODEL_UNITS:]
    for marker in picture.markers:
        marker.count, marker.plotted = -((marker.plotted - marker.count) // stride), 0
    return model


def _thinned(units: list[T], stride: int) -> list[T]:
    """One from the middle of each run of so many, and at least one of any."""
    return units[min(stride, len(units)) // 2 :: stride]
