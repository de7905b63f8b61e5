"""Where ships stand in their zone until their side places them."""

from math import isqrt
from typing import Final

from bogey.referee.scenario import Zone
from bogey.rules.dice import Cup
from bogey.rules.geometry import course_of, nearest_point
from bogey.rules.movement import Table

_GAP: Final = 4.0
_CLOSEST: Final = 0.1
_LONGEST_RANK: Final = 9
_SIDEWAYS: Final = (2, 3, 4, 8, 9, 10)
_STATIONS: Final = 7
_LEAST_FRONT: Final = 24.0


def inward_course(zone: Zone, table: Table | None) -> int:
    """Towards the middle of the table or, in open space, towards (0, 0)."""
    x, y = (0.0, 0.0) if table is None else (table.width / 2, table.height / 2)
    dx, dy = x - (zone.left + zone.right) / 2, y - (zone.bottom + zone.top) / 2
    return nearest_point(course_of(dx, dy)) if dx or dy else 12


def part_of(zone: Zone, course: int, cup: Cup) -> Zone:
    """A stretch of a wide zone's front, drawn by lot: on either flank, or between them."""
    sideways = course in _SIDEWAYS
    front = zone.top - zone.bottom if sideways else zone.right - zone.left
    slack = max(0.0, front - max(front / 2, _LEAST_FRONT))
    step = cup.pick(_STATIONS)
    before = slack * (step if course <= 6 else _STATIONS - 1 - step) / (_STATIONS - 1)
    if sideways:
        return Zone(zone.left, zone.bottom + before, zone.right, zone.top - (slack - before))
    return Zone(zone.left + before, zone.bottom, zone.right - (slack - before), zone.top)


def places_in(zone: Zone, course: int, count: int) -> list[tuple[float, float]]:
    """At least `count` places in lines abreast, from the zone's middle outwards.

    The gap does not go by the count unless the zone is full, so ships that are seen do not tell
    how many are not. Zones that face each other get places that do too.
    """
    width, height = zone.right - zone.left, zone.top - zone.bottom
    sideways = course in _SIDEWAYS
    front, depth = (height, width) if sideways else (width, height)
    gap = _GAP
    while _fitting(front, gap) * _fitting(depth, gap) < count and gap > _CLOSEST:
        gap /= 2
    ranks = min(_fitting(depth, gap), max(1, count))
    files = min(_fitting(front, gap), max(_LONGEST_RANK, isqrt(count), -(-count // ranks)))
    x, y = (zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2
    step = gap if course <= 6 else -gap
    places: list[tuple[float, float]] = []
    for number in range(count):
        rank, file = divmod(number, files)
        back, abreast = step * _outward(rank % ranks), step * _outward(file)
        places.append((x + back, y + abreast) if sideways else (x + abreast, y + back))
    return places


def free_places(
    zone: Zone, course: int, count: int, taken: set[tuple[float, float]]
) -> list[tuple[float, float]]:
    """Places for `count` ships that are not `taken`, or for fewer if the zone has no room."""
    places = places_in(zone, course, count + len(taken))
    return [place for place in places if place not in taken] or places


def _fitting(inches: float, gap: float) -> int:
    """How many places a length holds, with one in its middle."""
    return 2 * int(inches / 2 / gap) + 1


def _outward(number: int) -> int:
    """0, 1, -1, 2, -2 and so on."""
    return (number + 1) // 2 * (1 if number % 2 else -1)
