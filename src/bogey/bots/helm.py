"""Each ship's move in a fight: the best of a few, by the fire exchanged and the position gained."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.assessment import Assessment
from bogey.bots.detours import DIRECT, detour
from bogey.bots.engagement import Engagement
from bogey.bots.firepower import UNARMED, Firepower, armament_of, firepower_of
from bogey.bots.foes import Foe, Forecast, box_value
from bogey.bots.manoeuvres import COAST, burns, turns
from bogey.bots.munitions.plan import Munitions
from bogey.bots.sensing.ranges import sensing_range
from bogey.bots.weights import WEIGHTS
from bogey.referee.pilot import keep_safe
from bogey.rules.cinematic import fly
from bogey.rules.geometry import FAR, TOLERANCE, east, length, north, point_east
from bogey.rules.movement import Path
from bogey.rules.orders import Move
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

_MOST_FOES: Final = 6
"""A ship weighs the fire of about so many of the nearest enemies."""
_OWN_QUARREL: Final = 8.0
"""A ship leaves the fleet's target for one that is this much nearer."""
_ROUNDING: Final = 6
"""The speed that a ship keeps up while a body hides its enemy, if it has the thrust."""
_SEA_ROOM: Final = 8.0
_STAKE: Final = 0.3
"""A turn's fire from a ship is worth about this share of its mass."""


@mypyc_attr(acyclic=True)
class Helm:
    """Steers a fleet for one turn, a ship at a time. There must be an enemy ship on the plot.

    The fleet keeps `further` inches beyond the range that it finds best, and harm taken counts
    `caution` times as much as usual.
    """

    def __init__(self, assessment: Assessment, further: float, caution: float) -> None:
        view = assessment.view
        self._assessment = assessment
        self._book = view.book
        self._space = view.space.on_turn(view.turn)
        self._has_terrain = isinstance(self._space, Terrain)
        self._weights = WEIGHTS[view.book.vector]
        self._foes = assessment.foes
        self._focus = self._foes[0]
        for foe in self._foes:
            if foe.contact is assessment.focus:
                self._focus = foe
        guns = [firepower_of(ship) for ship in view.line]
        sight = sensing_range(view.book.sensors, view.line[0], self._focus.contact)
        self._plan = Engagement(view, guns, self._foes, sight, self._weights)
        self._further = further
        self._caution = caution * self._plan.caution
        self._last_turn = view.turn >= view.turns
        self._x = self._y = weight = 0.0
        for place, ship in enumerate(view.line):
            close = guns[place].close + 0.01
            self._x += close * (ship.x + ship.speed * east(ship.course))
            self._y += close * (ship.y + ship.speed * north(ship.course))
            weight += close
        self._x, self._y = self._x / weight, self._y / weight
        ships = float(len(view.line))
        self._spread = self._weights.spread * math.sqrt(ships / 5.0)
        self._share = max(1.0, len(self._foes) / _MOST_FOES) / ships
        """How much of the nearest enemies' fire falls to one ship."""
        self._given = self._taken = 0.0
        # What follows is of the ship that is being steered.
        self._ship = view.line[0]
        self._guns: Firepower = UNARMED
        self._near: list[Foe] = []
        self._target = self._focus
        self._inches = self._fear = self._stake = self._value = self._hand = 0.0
        self._stands_off = self._in_line = False
        self._depth = 0

    def steer(self, ship: Ship, arms: Munitions | None, caution: float = 1.0) -> Move:
        """Its best move, in which its side's `arms` other than guns have a say."""
        self._take_up(ship, caution, 0.0 if arms is None else arms.stand_off(ship))
        if arms is not None:
            arms.begin(ship)
        book, move = self._book, self._way_round() if self._has_terrain else None
        if move is None:
            move, most = COAST, -FAR
            for each in self._moves():
                merit = self._merit(each, arms)
                if merit > most + TOLERANCE:
                    move, most = each, merit
        move = keep_safe(book, self._space, ship, move)
        if arms is not None:
            path = book.movement.path(ship, move)
            self._exchange(path)
            arms.settle(path, self._given, self._share * self._taken)
        return move

    def ranked(self, ship: Ship) -> list[Move]:
        """The moves that `steer` would weigh, from the best. They have yet to be kept safe."""
        self._take_up(ship, 1.0, 0.0)
        merits = {move: round(self._merit(move, None), 5) for move in self._moves()}
        return sorted(merits, key=lambda move: -merits[move])

    def _take_up(self, ship: Ship, caution: float, stand_off: float) -> None:
        plan, weights, armament = self._plan, self._weights, armament_of(ship.design)
        self._ship, self._guns = ship, armament.left(ship.status)
        self._hand = -1.0 if ship.rolled else 1.0
        boxes, mass = float(ship.hull + ship.armour), float(ship.design.mass)
        fitness = boxes / (ship.design.hull + ship.design.armour) * self._guns.close
        self._in_line = not stand_off and fitness > weights.cripple * armament.whole.close
        if len(self._assessment.view.line) == 1 and self._guns.close and not stand_off:
            self._in_line = True
        self._inches = plan.inches + self._further if self._in_line else stand_off or plan.safe
        self._stands_off = self._inches > 16.0
        self._value = box_value(mass, boxes)
        self._fear = caution * self._caution * self._value
        if plan.stands_off:
            self._fear *= weights.kite_caution
        self._stake = _STAKE * mass
        nearest = self._look_round(ship)
        gap = self._range_to(self._focus) - self._range_to(nearest)
        self._target = (
            nearest if self._stands_off or gap > _OWN_QUARREL + TOLERANCE else self._focus
        )
        self._depth = 0
        if not self._book.vector and not self._last_turn:
            kites = plan.stands_off and self._in_line
            self._depth = int(weights.kite_depth if kites else weights.depth)

    def _range_to(self, foe: Foe) -> float:
        return length(foe.x - self._ship.x, foe.y - self._ship.y)

    def _look_round(self, ship: Ship) -> Foe:
        """Notes the enemies with which it could exchange fire, and returns the nearest."""
        near: list[Foe] = []
        nearest, least, run = self._focus, self._range_to(self._focus), ship.speed + ship.thrust
        for foe in self._foes:
            inches = self._range_to(foe)
            if foe.contact.beats(nearest.contact, least - inches, ship.x, ship.y):
                nearest, least = foe, inches
            if (
                inches - run - foe.next.blur
                < max(self._guns.reach, foe.firepower.reach) + TOLERANCE
            ):
                near.append(foe)
        if len(near) > _MOST_FOES:
            limit = sorted([self._range_to(foe) for foe in near])[_MOST_FOES - 1] + TOLERANCE
            near = [foe for foe in near if self._range_to(foe) <= limit]
        self._near = near
        return nearest

    def _way_round(self) -> Move | None:
        """The move past a body that hides its target, if it has no other enemy in sight."""
        ship, space, contact = self._ship, self._space, self._target.contact
        course = detour(space, self._book.table, ship, contact.x, contact.y)
        if course == DIRECT or (self._stands_off and not self._in_line):
            return None
        for foe in self._near:
            if space.is_clear(ship.x, ship.y, foe.x, foe.y):
                return None
        speed = min(_ROUNDING, ship.thrust + 2) + (
            2 if self._range_to(self._target) > 30 + TOLERANCE else 0
        )
        return self._book.movement.towards(ship, course, speed, course)

    def _moves(self) -> list[Move]:
        ship, target = self._ship, self._target
        if not self._book.vector:
            return turns(ship, ship.speed, True)
        aim = -self._guns.aim if ship.rolled else self._guns.aim
        return burns(self._book.movement, ship, target.x, target.y, aim)

    def _merit(self, move: Move, arms: Munitions | None) -> float:
        path = self._book.movement.path(self._ship, move)
        merit = self._exchange(path) + self._outlook(path, 0)
        if self._in_line:
            astray = length(path.x - self._x, path.y - self._y) - self._spread
            if astray > 0.0:
                merit -= self._stake * self._weights.cohesion * astray
        table = self._book.table
        if table is not None and not table.holds(path.x, path.y):
            merit -= 10.0 * self._stake
        return merit if arms is None else merit + self._value * arms.worth(move, path)

    def _exchange(self, path: Path) -> float:
        """The worth of its best shot after a move, less that of its share of the enemy's fire."""
        best = given = taken = 0.0
        sine, cosine = point_east(path.facing), point_east(path.facing + 3)
        guns, weights, screens = self._guns, self._weights, self._ship.screens
        for foe in self._near:
            if self._has_terrain and not self._space.is_clear(path.x, path.y, foe.x, foe.y):
                continue
            at, dx, dy = foe.next, foe.x - path.x, foe.y - path.y
            inches = length(dx, dy)
            ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
            damage = guns.towards(ahead, abeam, inches, at.blur, at.aside * weights.aside)
            damage = min(damage * guns.through(foe.screens), foe.boxes + 1.0)
            worth = damage * foe.value * (1.0 + weights.focus if foe is self._focus else 1.0)
            if worth > best:
                best, given = worth, damage
            taken += foe.threat(at, path.x, path.y, inches, weights) * foe.firepower.through(
                screens
            )
        self._given, self._taken = given, taken
        return best - self._fear * self._share * taken

    def _outlook(self, path: Path, ply: int) -> float:
        """What is to come after a move: the best of the next few against its target alone."""
        if ply == self._depth:
            return self._position(path, self._target.chasing(ply) if ply else self._target.next)
        at, most = self._target.chasing(ply + 1), -FAR
        for move in turns(self._ship, path.speed, False):
            after = fly(path.x, path.y, path.facing, path.speed + move.accel, move.turn)
            merit = self._duel(after, at) + self._outlook(after, ply + 1)
            if merit > most:
                most = merit
        return self._weights.later * most

    def _duel(self, path: Path, at: Forecast) -> float:
        foe, dx, dy = self._target, at.x - path.x, at.y - path.y
        sine, cosine, inches = point_east(path.facing), point_east(path.facing + 3), length(dx, dy)
        ahead, abeam = dx * sine + dy * cosine, self._hand * (dx * cosine - dy * sine)
        given = self._guns.towards(ahead, abeam, inches, at.blur, at.aside)
        taken = foe.threat(at, path.x, path.y, inches, self._weights)
        merit = given * foe.value - taken * self._fear * self._share * min(
            _MOST_FOES, len(self._foes)
        )
        table = self._book.table
        return merit if table is None or table.holds(path.x, path.y) else merit - 5.0 * self._stake

    def _position(self, path: Path, at: Forecast) -> float:
        """The worth of where a ship is heading: its range, its arcs, its speed and its sea room."""
        weights, foe, thrust = self._weights, self._target, float(self._ship.thrust or 1)
        own_dx, own_dy = path.speed * east(path.course), path.speed * north(path.course)
        x, y, dx, dy = at.x - path.x, at.y - path.y, at.dx - own_dx, at.dy - own_dy
        closing = length(dx, dy)
        turns = weights.horizon + weights.braking * closing / thrust
        if self._stands_off and x * dx + y * dy < -TOLERANCE:
            turns = min(turns, -(x * dx + y * dy) / (closing * closing + TOLERANCE))
        over = length(x + turns * dx, y + turns * dy) - self._inches
        if self._stands_off:
            cost = over * (weights.kite_far if over > 0.0 else -weights.kite_near)
        else:
            cost = over * (weights.too_far if over > 0.0 else -weights.too_near)
        cost += weights.speed * path.speed * path.speed / thrust
        table = self._book.table
        if table is not None:
            run = 0.5 * path.speed / thrust
            room = table.margin(path.x + run * own_dx, path.y + run * own_dy)
            if room < _SEA_ROOM:
                cost += weights.edge * (_SEA_ROOM - room) * (_SEA_ROOM - room) / _SEA_ROOM
        x, y = x + dx, y + dy
        sine, cosine, inches = point_east(path.facing), point_east(path.facing + 3), length(x, y)
        ahead, abeam = x * sine + y * cosine, self._hand * (x * cosine - y * sine)
        if not self._stands_off or over > TOLERANCE:
            cost += weights.bow_on * (1.0 - ahead / (inches + 1.0))
        given = self._guns.towards(ahead, abeam, inches, 4, 3.0 + 0.5 * inches)
        taken = foe.threat(at, at.x - x, at.y - y, inches, weights)
        later = weights.next_given * given * foe.value - weights.next_taken * taken * self._fear
        return later - self._stake * cost
