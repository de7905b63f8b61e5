"""Enemy ships as targets: what each is worth, how it is armed, and how it is defended."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.foes import Foe, box_value
from bogey.bots.munitions.launchers import Tube, fittings_of
from bogey.bots.munitions.odds import BOXES_A_MASS, harm, is_near
from bogey.bots.ordering import nearest_first
from bogey.referee.view import View
from bogey.rules.design import Design
from bogey.rules.geometry import TOLERANCE
from bogey.rules.point_defence import ADFC_REACH
from bogey.rules.rulings import GameRules
from bogey.sensors.estimates import likely_mass

_FOR_GUNS: Final = 0.8
"""The share of a ship's worth that goes by its guns, and not by its mass."""
_GUN_BOXES: Final = 1.8
"""The boxes that an ordinary ship has, for each point that its guns do at close range."""
_KILLS_A_MASS: Final = 0.05
"""The point defence of a ship of unknown design."""
_LENT: Final = 0.7
"""The share of its point defence that an escort can be expected to lend."""


@mypyc_attr(acyclic=True)
class Point:
    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y


@mypyc_attr(acyclic=True)
class Target:
    """A plotted enemy ship. `(x, y)` is where it will be if it flies straight on.

    `place` is that in the list of targets.
    """

    def __init__(self, foe: Foe, place: int, rules: GameRules) -> None:
        contact = foe.contact
        design, sheet, mass = contact.design, contact.sheet, likely_mass(contact)
        self.contact = contact
        self.place = place
        self.mass = mass
        self.x = contact.next_x()
        self.y = contact.next_y()
        self.sine, self.cosine = foe.next.sine, foe.next.cosine
        """Which way it is expected to face after its move."""
        self.boxes = max(1.0, foe.boxes)
        self.whole = max(self.boxes, BOXES_A_MASS * mass)
        wanted = foe.value / box_value(mass, foe.boxes)
        guns = foe.strength * foe.firepower.close
        self.worth = wanted * (
            (1.0 - _FOR_GUNS) * BOXES_A_MASS * mass + _FOR_GUNS * _GUN_BOXES * guns
        )
        self.thrust = foe.thrust
        self.own_defence = _KILLS_A_MASS * mass
        self.tubes: list[Tube] | None = None
        """None if its design is not known."""
        if design is not None:
            fittings, status = fittings_of(design, rules), None if sheet is None else sheet.status
            self.whole = float(design.hull + design.armour)
            self.own_defence = fittings.point_defence(status)
            self.tubes = fittings.likely_tubes(status)
        self.defence = self.own_defence
        """With what its escorts lend."""

    def loss(self, damage: float, variance: float) -> float:
        """What it is worth to do it so much damage on average."""
        return self.worth * harm(damage, variance, self.boxes, self.whole)


def targets_among(view: View, known: list[Foe]) -> list[Target]:
    """From the nearest to the side's first ship."""
    order = nearest_first([foe.contact for foe in known], view.line[0])
    foes = [Target(known[old], place, view.book.rules) for place, old in enumerate(order)]
    for escort in foes:
        design = escort.contact.design
        if design is not None and _is_escort(design):
            for foe in foes:
                if is_near(foe.x - escort.x, foe.y - escort.y, ADFC_REACH) and foe is not escort:
                    foe.defence += _LENT * escort.own_defence
    return foes


def _is_escort(design: Design) -> bool:
    return "adfc" in design.by_kind or "advanced-adfc" in design.by_kind


def nearest(foes: list[Target], x: float, y: float, reach: float, most: int) -> list[Target]:
    """Up to so many of the foes that will be within `reach` of a point, from the nearest."""
    found: list[Target] = []
    limit = (reach + TOLERANCE) * (reach + TOLERANCE)
    for foe in foes:
        squared = _squared(foe, x, y)
        if squared <= limit:
            place = len(found)
            while place and _squared(found[place - 1], x, y) > squared + TOLERANCE:
                place -= 1
            found.insert(place, foe)
            if len(found) > most:
                found.pop()
                limit = _squared(found[-1], x, y) - TOLERANCE
    return found


def _squared(foe: Target, x: float, y: float) -> float:
    return (foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y)
