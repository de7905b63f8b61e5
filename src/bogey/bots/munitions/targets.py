"""Enemy ships as targets: what each is worth, how it is defended, and where it may end its move."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.foes import Foe, box_value
from bogey.bots.munitions.odds import BOXES_A_MASS, harm, point_defence
from bogey.referee.view import View
from bogey.rules.cinematic import fly
from bogey.rules.design import Design
from bogey.rules.geometry import (
    TOLERANCE,
    bow_first,
    course_of,
    east,
    length,
    nearest_point,
    north,
    points_between,
    within,
)
from bogey.rules.movement import Table
from bogey.rules.point_defence import ADFC_REACH
from bogey.rules.units import Ship
from bogey.sensors.estimates import likely_mass
from bogey.sensors.picture import Contact

CHANCES: Final = [0.2, 0.17, 0.11, 0.12, 0.12, 0.08, 0.08, 0.06, 0.06]
"""How likely the enemy is to make each of the manoeuvres in `Target.ends`.

Ships that fly together are taken to manoeuvre alike.
"""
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
    """A plotted enemy ship. `(x, y)` is where it will be if it flies straight on."""

    def __init__(self, foe: Foe) -> None:
        contact = foe.contact
        design, sheet, mass = contact.design, contact.sheet, likely_mass(contact)
        self.contact = contact
        self.mass = mass
        self.x = contact.next_x()
        self.y = contact.next_y()
        self.bow = Point(foe.next.sine, foe.next.cosine)
        """Which way it is expected to face after its move."""
        self.status = None if sheet is None else sheet.status
        self.boxes = max(1.0, foe.boxes)
        self.whole = max(self.boxes, BOXES_A_MASS * mass)
        wanted = foe.value / box_value(mass, foe.boxes)
        guns = foe.strength * foe.firepower.close
        self.worth = wanted * (
            (1.0 - _FOR_GUNS) * BOXES_A_MASS * mass + _FOR_GUNS * _GUN_BOXES * guns
        )
        self.thrust = foe.thrust
        self.own_defence = _KILLS_A_MASS * mass
        if design is not None:
            self.whole = float(design.hull + design.armour)
            self.own_defence = point_defence(design, self.status)
        self.defence = self.own_defence
        """With what its escorts lend."""
        self.ends: list[Point] = []
        """Where each manoeuvre takes it, once `forecast`."""

    def loss(self, damage: float, variance: float) -> float:
        """What it is worth to do it so much damage on average."""
        return self.worth * harm(damage, variance, self.boxes, self.whole)

    def forecast(self, view: View, quarry: Ship) -> None:
        """It may coast, brake, speed up, turn on its `quarry`, or swerve either way."""
        if self.ends:
            return
        contact, table = self.contact, view.book.table
        bearing = course_of(quarry.x - contact.x, quarry.y - contact.y)
        self.ends = self._burns(bearing) if view.book.vector else self._turns(bearing)
        if table is not None:
            self._keep_on(table)

    def _turns(self, bearing: float) -> list[Point]:
        thrust, design = self.thrust, self.contact.design
        limit = min(3, thrust if design is not None and design.advanced_drive else thrust // 2)
        wanted = points_between(nearest_point(self.contact.course), nearest_point(bearing))
        at_us = max(-limit, min(limit, wanted))
        spare, hard = thrust - abs(at_us), thrust - limit
        return [
            Point(self.x, self.y),
            self._fly(at_us, -spare),
            self._fly(at_us, -(spare // 2)),
            self._fly(at_us, 0),
            self._fly(at_us, spare),
            self._fly(-limit, hard),
            self._fly(limit, hard),
            self._fly(-limit, -hard),
            self._fly(limit, -hard),
        ]

    def _fly(self, turn: int, accel: int) -> Point:
        contact = self.contact
        speed = max(0, contact.speed + accel)
        path = fly(contact.x, contact.y, nearest_point(contact.course), speed, turn)
        return Point(path.x, path.y)

    def _burns(self, bearing: float) -> list[Point]:
        burn, astern = float(max(0, self.thrust - 1)), self.contact.course + 6.0
        braking = min(burn, float(self.contact.speed))
        return [
            Point(self.x, self.y),
            self._burn(astern, braking),
            self._burn(astern, braking / 2),
            self._burn(bearing, burn / 2),
            self._burn(bearing, burn),
            self._burn(bearing + 9.5, burn),
            self._burn(bearing + 2.5, burn),
            self._burn(bearing + 7.0, burn),
            self._burn(bearing + 5.0, burn),
        ]

    def _burn(self, course: float, inches: float) -> Point:
        return Point(self.x + inches * east(course), self.y + inches * north(course))

    def _keep_on(self, table: Table) -> None:
        for end in self.ends:
            end.x, end.y = table.nearest_point(end.x, end.y)


def targets_among(view: View, known: list[Foe]) -> list[Target]:
    """In the order of `from_the_flagship`."""
    order = from_the_flagship(view, [foe.contact for foe in known])
    foes = [Target(known[place]) for place in order]
    for escort in foes:
        design = escort.contact.design
        if design is not None and _is_escort(design):
            for foe in foes:
                near = within(length(foe.x - escort.x, foe.y - escort.y), ADFC_REACH)
                if near and foe is not escort:
                    foe.defence += _LENT * escort.own_defence
    return foes


def _is_escort(design: Design) -> bool:
    return "adfc" in design.by_kind or "advanced-adfc" in design.by_kind


def from_the_flagship(view: View, contacts: list[Contact]) -> list[int]:
    """Their places in an order that favours no end of the table: the first of equals will do."""
    ship = view.line[0]
    keys = []
    for place, contact in enumerate(contacts):
        was_x, was_y = contact.first_seen or (contact.x, contact.y)
        now = bow_first(contact.x - ship.x, contact.y - ship.y, ship.course)
        then = bow_first(contact.next_x() - ship.x, contact.next_y() - ship.y, ship.course)
        keys.append((now, then, bow_first(was_x - ship.x, was_y - ship.y, ship.course), place))
    return [key[3] for key in sorted(keys)]


def nearest(foes: list[Target], x: float, y: float, reach: float, most: int) -> list[Target]:
    """Up to so many of the foes that will be within `reach` of a point, from the nearest."""
    found: list[Target] = []
    for foe in foes:
        distance = length(foe.x - x, foe.y - y)
        if within(distance, reach):
            place = len(found)
            while place and (
                length(found[place - 1].x - x, found[place - 1].y - y) > distance + TOLERANCE
            ):
                place -= 1
            if place < most:
                found.insert(place, foe)
                if len(found) > most:
                    found.pop()
    return found
