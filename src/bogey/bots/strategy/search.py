"""Where to look for an enemy that is not plotted."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.strategy.travel import CRUISE, fly_to
from bogey.referee.view import View
from bogey.rules.geometry import FAR, TOLERANCE, course_of, east, length, north, within
from bogey.rules.orders import Move
from bogey.rules.terrain.features import BODY, DUST
from bogey.rules.units import Ship
from bogey.sensors.picture import Contact

_GHOST_MEMORY: Final = 3
"""Turns for which a ghost is worth chasing."""
_OUTWARD_LEG: Final = 8
"""The turns for which a fleet in open space trusts the course that it was given."""
_NEAR: Final = 24.0
_CREEP: Final = 4
_ABREAST: Final = 8.0
"""The inches between ships that search in line abreast."""
_WIDEST: Final = 24.0
_TERRAIN_RANGE: Final = 60.0
_BERTH: Final = 5.0


@mypyc_attr(acyclic=True)
class Search:
    """`(x, y)` is the likeliest place: a marker, a ghost's track, or else somewhere not yet seen.

    Only the first two are a clue. With no cover to look behind either, ships spread out abreast.
    """

    def __init__(self, view: View, ships: list[Ship]) -> None:
        self.view = view
        self.ships = ships
        self.from_x = self.from_y = 0.0
        for ship in ships:
            self.from_x += ship.x / len(ships)
            self.from_y += ship.y / len(ships)
        self.x, self.y = self.from_x, self.from_y
        self.has_clue = self._follow_marker() or self._follow_ghost()
        self._sweeps = bool(ships) and not self.has_clue and not self._look_in_cover()
        if self._sweeps:
            self._sweep()

    def move(self, ship: Ship) -> Move:
        x, y, view = self.x, self.y, self.view
        if self.has_clue:
            near = within(length(x - ship.x, y - ship.y), _NEAR)
            return fly_to(view, ship, x, y, _CREEP if near else CRUISE)
        way = course_of(x - self.from_x, y - self.from_y) + 3.0
        abeam = (ship.x - self.from_x) * east(way) + (ship.y - self.from_y) * north(way)
        wing = min(_WIDEST, _ABREAST * (len(self.ships) - 1) / 2) if self._sweeps else _BERTH / 2
        abeam = max(-wing, min(wing, 2.0 * abeam))
        return fly_to(view, ship, x + abeam * east(way), y + abeam * north(way), CRUISE)

    def _follow_marker(self) -> bool:
        least = FAR
        for marker in self.view.picture.markers:
            distance = length(marker.x - self.from_x, marker.y - self.from_y)
            distance += 0.0 if marker.count else 1000.0
            if distance < least - TOLERANCE:
                self.x, self.y, least = marker.x, marker.y, distance
        return least < FAR

    def _follow_ghost(self) -> bool:
        view, table = self.view, self.view.book.table
        newest: Contact | None = None
        least = _GHOST_MEMORY + 1
        for ghost in view.picture.ghosts:
            age, contact = view.turn - ghost.turn, ghost.contact
            if contact.is_ship and contact.beats(newest, least - age, self.from_x, self.from_y):
                newest, least = contact, age
        if newest is None:
            return False
        self.x = newest.x + least * newest.speed * east(newest.course)
        self.y = newest.y + least * newest.speed * north(newest.course)
        if table is not None:
            self.x, self.y = table.nearest_point(self.x, self.y)
        return True

    def _look_in_cover(self) -> bool:
        """The nearest body that lies ahead, or else dust. Those astern have been seen.

        Every other fleet passes a body to port, so that two of them meet, and do not chase each
        other round it. Dust is left until later in the game, since a ship is nearly blind in it.
        """
        view, table, least = self.view, self.view.book.table, FAR
        course, hand = self.ships[0].course, 1.0 if self.ships[0].side % 2 else -1.0
        for each in view.space.features_near(self.from_x, self.from_y, _TERRAIN_RANGE):
            dx, dy = each.x - self.from_x, each.y - self.from_y
            distance, ahead = length(dx, dy), dx * east(course) + dy * north(course)
            worth_a_look = each.kind == BODY or (each.kind == DUST and 2 * view.turn > view.turns)
            if not worth_a_look or not within(distance, _TERRAIN_RANGE) or within(ahead, 1.0):
                continue
            abeam = dx * north(course) - dy * east(course)
            side = hand if within(abs(abeam), 2.0 * each.radius) else -abeam / abs(abeam)
            wide = (each.radius + _BERTH) / distance if each.kind == BODY else 0.0
            x, y = each.x + wide * (side * dy + 0.5 * dx), each.y + wide * (0.5 * dy - side * dx)
            effort = 3.0 * distance - 2.0 * ahead - each.radius + 0.001 * abeam
            if effort < least - TOLERANCE and (table is None or table.holds(x, y)):
                self.x, self.y, least = x, y, effort
        return least < FAR

    def _sweep(self) -> None:
        """On a table, cross the middle and then go round. In space, fly on and then spiral out."""
        view, table = self.view, self.view.book.table
        course = self.ships[0].course
        if table is None:
            late = view.turn - _OUTWARD_LEG
            course += 1.0 if late >= 0 and late % (1 + late // 12) == 0 else 0.0
            self.x += 200.0 * east(course)
            self.y += 200.0 * north(course)
            return
        dx, dy = self.from_x / table.width - 0.5, self.from_y / table.height - 0.5
        inbound = dx * east(course) + dy * north(course) < -0.5 * length(dx, dy) - TOLERANCE
        if within(length(dx, dy), 0.15):
            outward, spread = course, 0.3
        else:
            outward, spread = course_of(dx, dy) + 2.0, 0.0 if inbound or view.turn < 3 else 0.35
        self.x = table.width * (0.5 + spread * east(outward))
        self.y = table.height * (0.5 + spread * north(outward))
