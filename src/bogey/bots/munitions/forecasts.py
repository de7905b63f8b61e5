"""Where an enemy ship may end its move. Ships that fly together are taken to manoeuvre alike."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.targets import Target
from bogey.referee.view import View
from bogey.rules.cinematic import fly
from bogey.rules.geometry import course_of, east, nearest_point, north, points_between
from bogey.rules.units import Ship

_CHANCES: Final = [0.2, 0.17, 0.11, 0.12, 0.12, 0.08, 0.08, 0.06, 0.06]
"""How likely a ship is to make each manoeuvre."""


@mypyc_attr(acyclic=True)
class End:
    """Where a manoeuvre takes a `foe`, and the salvoes or bolt damage `drawn` to it there."""

    def __init__(self, foe: Target, x: float, y: float) -> None:
        self.foe = foe
        self.x = x
        self.y = y
        self.manoeuvre = 0
        self.chance = self.drawn = 0.0


def likely_ends(view: View, foe: Target, prey: Ship) -> list[End]:
    """It may coast, brake, speed up, turn on its `prey`, or swerve either way."""
    contact, table = foe.contact, view.book.table
    bearing = course_of(prey.x - contact.x, prey.y - contact.y)
    ends = _burns(foe, bearing) if view.book.vector else _turns(foe, bearing)
    for manoeuvre, end in enumerate(ends):
        end.manoeuvre, end.chance = manoeuvre, _CHANCES[manoeuvre]
        if table is not None:
            end.x, end.y = table.nearest_point(end.x, end.y)
    return ends


def _turns(foe: Target, bearing: float) -> list[End]:
    thrust, design, course = foe.thrust, foe.contact.design, nearest_point(foe.contact.course)
    limit = min(3, thrust if design is not None and design.advanced_drive else thrust // 2)
    at_us = max(-limit, min(limit, points_between(course, nearest_point(bearing))))
    spare, hard = thrust - abs(at_us), thrust - limit
    return [
        End(foe, foe.x, foe.y),
        _fly(foe, course, at_us, -spare),
        _fly(foe, course, at_us, -(spare // 2)),
        _fly(foe, course, at_us, 0),
        _fly(foe, course, at_us, spare),
        _fly(foe, course, -limit, hard),
        _fly(foe, course, limit, hard),
        _fly(foe, course, -limit, -hard),
        _fly(foe, course, limit, -hard),
    ]


def _fly(foe: Target, course: int, turn: int, accel: int) -> End:
    contact = foe.contact
    path = fly(contact.x, contact.y, course, max(0, contact.speed + accel), turn)
    return End(foe, path.x, path.y)


def _burns(foe: Target, bearing: float) -> list[End]:
    burn, astern = float(max(0, foe.thrust - 1)), foe.contact.course + 6.0
    braking = min(burn, float(foe.contact.speed))
    return [
        End(foe, foe.x, foe.y),
        _burn(foe, astern, braking),
        _burn(foe, astern, braking / 2),
        _burn(foe, bearing, burn / 2),
        _burn(foe, bearing, burn),
        _burn(foe, bearing + 9.5, burn),
        _burn(foe, bearing + 2.5, burn),
        _burn(foe, bearing + 7.0, burn),
        _burn(foe, bearing + 5.0, burn),
    ]


def _burn(foe: Target, course: float, inches: float) -> End:
    return End(foe, foe.x + inches * east(course), foe.y + inches * north(course))
