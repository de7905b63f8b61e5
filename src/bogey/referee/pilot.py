"""Steering clear of terrain, for standing orders and bots (F9). It needs no secret."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.referee.rulebook import Rulebook
from bogey.rules.geometry import FAR, TOLERANCE, course_of, east, north
from bogey.rules.movement import Path, Table, stopping_distance
from bogey.rules.orders import Move
from bogey.rules.space import Space
from bogey.rules.terrain.features import BODY, DEBRIS, Feature
from bogey.rules.terrain.risks import debris_dice, fatal_faces, risks_on
from bogey.rules.terrain.route import Route
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

_LOOK_AHEAD: Final = 8
# Harm is reckoned in ships lost.
_LEAVING: Final = 0.5
_BRUSH: Final = 0.01
"""Crossing a body so slowly that it is sure to be evaded. Going round is still better."""
_CORNERED: Final = 0.005
"""Swerving towards an edge, from which the way back may be through the danger."""
_HEAD_ON: Final = 0.001
_LATER: Final = 0.5
"""The weight of harm on later turns, for which there may yet be a better answer."""


def keep_safe(book: Rulebook, space: Space, ship: Ship, move: Move) -> Move:
    """`move` if the ship can then stay on the table and clear of terrain, or else one that can.

    `space` is as it will be when the ship moves.
    """
    table = book.table
    if table is not None:
        move = book.movement.keep_on(table, ship, move)
    if not isinstance(space, Terrain):
        return move
    return Pilot(book, space, table, ship).safest(move)


def danger_ahead(book: Rulebook, space: Space, ship: Ship, move: Move) -> str:
    """The terrain for which `keep_safe` would change a move, if any."""
    if not isinstance(space, Terrain):
        return ""
    if book.table is not None:
        move = book.movement.keep_on(book.table, ship, move)
    pilot = Pilot(book, space, book.table, ship)
    return "" if pilot.safest(move) is move else str(pilot.danger)


@mypyc_attr(acyclic=True)
class Pilot:
    """Finds the least change to a move that avoids harm, or else the move that does least.

    It slows for dust and debris, and turns for a body. `terrain` is as it will be when the ship
    moves, and `table` is None if the ship may leave. `danger` is the first piece that it has met.
    """

    def __init__(self, book: Rulebook, terrain: Terrain, table: Table | None, ship: Ship) -> None:
        self.book = book
        self.terrain = terrain
        self.table = table
        self.ship = ship
        self.danger: Feature | None = None
        self._meets_body = False
        self._braking = max(1, ship.thrust - 1) if book.vector else ship.thrust
        self._gaze = 0.0
        self._least = FAR
        self._best: Move | None = None
        self._tried: list[Path] = []
        self._stand_in: Ship | None = None

    def safest(self, move: Move) -> Move:
        ship, rules = self.ship, self.book.rules
        if not ship.thrust:
            return move
        path = self.book.movement.path(ship, move)
        if move.is_coasting():
            self._gaze = float(path.speed * (1 if ship.thrust > 3 else 2))
        self._least = self._outlook(path)
        danger = self.danger
        if not self._least or danger is None:
            return move
        if danger.kind != BODY:
            dust, debris = rules.dust_safe_speed, rules.debris_speed_step - 1
            for speed in (dust, dust - 2, debris, 0):
                if 0 <= speed < path.speed and self._try(path.course, speed):
                    break
        dx, dy = danger.x - ship.x, danger.y - ship.y
        away = -1.0 if dx * north(path.course) - dy * east(path.course) > TOLERANCE else 1.0
        if self._least and not self._try_turns(path.course, path.speed, away):
            slower = self._try_turns(path.course, path.speed // 2, away)
            if not slower and not self._try_turns(path.course, 0, away):
                self._try(path.course, 0)
        return self._best or move

    def _try_turns(self, course: float, speed: int, away: float) -> bool:
        """The slightest first, and those `away` from the danger before those towards it."""
        for points in range(1, 5):
            turn = away * points
            if self._try(course + 12.0 + turn, speed) or self._try(course + 12.0 - turn, speed):
                return True
        return False

    def _try(self, course: float, speed: int) -> bool:
        """Keep the move towards this course and speed if it is the best yet. Is it harmless?"""
        ship, movement, table = self.ship, self.book.movement, self.table
        move = self._towards(ship, course, speed)
        path = movement.path(ship, move)
        for other in self._tried:  # A ship's thrust makes many wishes come to the same move.
            if other.x == path.x and other.y == path.y and other.facing == path.facing:
                return False
        self._tried.append(path)
        harm = self._outlook(path)
        if table is not None and harm < self._least:
            if not table.holds(path.x, path.y):
                harm += _LEAVING
            elif movement.keep_on(table, ship, move) is not move:
                harm += _LEAVING * _LATER
            else:
                x, y = path.ahead(max(self._gaze, self._stopping_run(path)))
                harm += 0.0 if table.holds(x, y) else _CORNERED
        if harm < self._least - 1e-9:
            self._best, self._least = move, harm
        return not self._least

    def _towards(self, ship: Ship, course: float, speed: int) -> Move:
        """Under vector movement it spends no thrust on turning back from its burn."""
        face = course
        if self.book.vector:
            dx = speed * east(course) - ship.speed * east(ship.course)
            face = course_of(dx, speed * north(course) - ship.speed * north(ship.course))
        return self.book.movement.towards(ship, course, speed, face)

    def _outlook(self, path: Path) -> float:
        """The harm of a move, and of the best way on from its end."""
        harm = self._harm(self.terrain, self.ship.x, self.ship.y, path)
        if harm >= self._least:
            return harm
        terrain = _next(self.terrain)
        if self._gaze:
            harm += self._head_on(terrain, path)
        if self._can_stop(terrain, path):
            return harm
        self._meets_body = False
        later = self._escape(terrain, path, 0.0, FAR)
        if later and self._meets_body:
            later = self._escape(terrain, path, 3.0, later)
            later = self._escape(terrain, path, 9.0, later) if later else 0.0
        return harm + _LATER * later

    def _harm(self, terrain: Terrain, x: float, y: float, path: Path) -> float:
        ship, rules, harm = self.ship, self.book.rules, 0.0
        for risk in risks_on(terrain, rules, Route(x, y, path, self.book.vector), path.speed):
            feature = risk.feature
            if feature.kind == BODY:
                self._meets_body = True
                harm += fatal_faces(ship, path.speed) / 6 + (_BRUSH if path.speed else 0.0)
            elif feature.kind == DEBRIS:
                harm += 3.5 * debris_dice(rules, path.speed) / (ship.hull + 3.5)
            else:
                harm += 0.7 / (ship.hull + ship.armour + 3.5)
            if self.danger is None:
                self.danger = feature
        return harm

    def _head_on(self, terrain: Terrain, path: Path) -> float:
        """A ship that flies on turns early for a body, and so need not stop in front of it."""
        sine, cosine = east(path.course), north(path.course)
        to_x, to_y = path.x + self._gaze * sine, path.y + self._gaze * cosine
        body = terrain.obstacle(path.x, path.y, to_x, to_y)
        if body is None:
            return 0.0
        if self.danger is None:
            self.danger = body
        aside = (body.x - path.x) * cosine - (body.y - path.y) * sine
        hand = body.radius if aside < 0.0 else -body.radius
        room = self.table is None or self.table.holds(body.x + hand * cosine, body.y - hand * sine)
        return _HEAD_ON * (2.0 + abs(aside) / body.radius * (-1.0 if room else 1.0))

    def _stopping_run(self, path: Path) -> float:
        return stopping_distance(path.speed, self._braking)

    def _can_stop(self, terrain: Terrain, path: Path) -> bool:
        """Whether braking straight ahead from the end of a move is plainly harmless."""
        speed, rules, chart = path.speed - self._braking, self.book.rules, terrain.chart()
        if speed <= 0:
            return True
        x, y = path.ahead(self._stopping_run(path))
        return not (
            chart.bodies.crossed(path.x, path.y, x, y)
            or (speed >= rules.debris_speed_step and chart.debris.crossed(path.x, path.y, x, y))
            or (speed > rules.dust_safe_speed and chart.dust.crossed(path.x, path.y, x, y))
        )

    def _escape(self, terrain: Terrain, path: Path, swerve: float, most: float) -> float:
        """The harm, up to `most`, of braking hard, or of swerving so many points clockwise."""
        ship, table, course, harm = self._stand_in, self.table, path.course + swerve, 0.0
        if ship is None:
            ship = self._stand_in = Ship(0, "", "", self.ship.design)
            ship.thrust = self.ship.thrust
        for _ in range(_LOOK_AHEAD):
            path.carry(ship)
            move = self._towards(ship, course, path.speed // 2 if swerve else 0)
            path = self.book.movement.path(ship, move)
            harm += self._harm(terrain, ship.x, ship.y, path)
            if swerve and table is not None and not table.holds(path.x, path.y):
                harm += _LEAVING
            terrain = _next(terrain)
            if harm >= most or self._can_stop(terrain, path):
                break
        return min(harm, most)


def _next(terrain: Terrain) -> Terrain:
    return terrain.on_turn(terrain.turn + 1)
