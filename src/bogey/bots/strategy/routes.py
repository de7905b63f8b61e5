"""Choosing a move by where it leads over several turns: to an exit, away, or to a quarry."""

from typing import Final

from bogey.bots.strategy.threats import Threat, punch_of
from bogey.referee.ftl import DANGER
from bogey.referee.pilot import Pilot, keep_safe
from bogey.referee.view import View
from bogey.rules.geometry import (
    FAR,
    TOLERANCE,
    A,
    F,
    arcs_towards,
    east,
    length,
    nearest_point,
    north,
    within,
)
from bogey.rules.movement import Path, Table, stopping_distance
from bogey.rules.orders import Move
from bogey.rules.terrain.risks import fatal_faces
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

EDGE_COURSES: Final = {"left": 9.0, "right": 3.0, "bottom": 6.0, "top": 12.0}
FLAT_OUT: Final = 40
_TURNS: Final = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)
"""Points from the present course. Of equal routes the first is taken, at either end of a table."""
_IN_DUST: Final = 0.4
"""The share of fire that reaches a ship in dust."""
_ROOM: Final = 18.0
"""With less than this between it and an edge, a ship may be cornered."""


def to_edge(table: Table, edge: str, x: float, y: float) -> float:
    """The inches from a place to an edge; negative beyond it."""
    if edge in ("left", "right"):
        return x if edge == "left" else table.width - x
    return y if edge == "bottom" else table.height - y


def _turns_to_cover(inches: float, speed: float, thrust: int) -> float:
    """How long a ship takes to go so far, flat out."""
    if not thrust:
        return inches / speed if speed > 0.0 else FAR
    start = speed + thrust / 2
    return float(((start * start + 2.0 * thrust * max(0.0, inches)) ** 0.5 - start) / thrust)


def turns_to_edge(table: Table, edge: str, ship: Ship) -> float:
    """About how long a ship takes to turn for an edge and cross it."""
    out = EDGE_COURSES[edge]
    along = east(out) * east(ship.course) + north(out) * north(ship.course)
    inches = to_edge(table, edge, ship.x, ship.y)
    return _turns_to_cover(inches, ship.speed * along, ship.thrust) + 1.0 - along


class RouteSearch:
    """Flies a stand-in for a ship on each of several courses, and keeps the one that costs least.

    Costs are in boxes of damage. `harm` is that on the way, for the `best` move so far. Unless
    a route `has_gains`, no cost is negative, and one is dropped once it costs more than the best.
    """

    def __init__(self, view: View, ship: Ship, threats: list[Threat], horizon: int) -> None:
        self.view = view
        self.ship = ship
        self.threats = threats
        self.horizon = max(1, min(horizon, view.turns - view.turn + 1))
        self.table = view.book.table
        self.boxes = float(ship.hull + ship.armour)
        self.least = self.harm = FAR
        self.has_gains = False
        self.best = Move()
        self._stand_in = Ship(0, "", "", ship.design)
        self._stand_in.thrust = ship.thrust

    def cost(self, path: Path, turn: int) -> float:
        """Of ending a move so, `turn` turns from now."""
        return self.exposure(path, turn)

    def final_cost(self, path: Path, turn: int) -> float:
        """Of being left there, which is off the table or at the horizon."""
        raise NotImplementedError

    def consider(self, course: float, speed: int, hold: int, then: float) -> None:
        """Hold a course for so many turns, and `then` another."""
        movement, table, ship = self.view.book.movement, self.table, self.ship
        first = movement.towards(ship, course, speed, course)
        path, total, turn = movement.path(ship, first), 0.0, 1
        while True:
            total += self._crash(ship, path, turn)
            if table is not None and not table.holds(path.x, path.y):
                break
            total += self.cost(path, turn)
            if total >= self.least and not self.has_gains:
                return
            if turn == self.horizon:
                break
            ship, way = self._stand_in, course if turn < hold else then
            path.carry(ship)
            path, turn = movement.path(ship, movement.towards(ship, way, speed, way)), turn + 1
        whole = total + self.final_cost(path, turn)
        if whole < self.least - TOLERANCE:
            self.least, self.harm, self.best = whole, total, first

    def consider_all(self, speed: int) -> None:
        ahead = nearest_point(self.ship.course) + 12
        for turn in _TURNS:
            self.consider(float(ahead + turn), speed, self.horizon, 0.0)

    def exposure(self, path: Path, turn: int) -> float:
        """The fire that a ship may meet there. Cover is less sure the further ahead it lies."""
        space, total = self.view.space.on_turn(self.view.turn + turn - 1), 0.0
        for threat in self.threats:
            fire = threat.punch.at(threat.gap(path.x, path.y, turn))
            x, y = threat.x + turn * threat.dx, threat.y + turn * threat.dy
            hidden = fire > 0.0 and not space.is_clear(x, y, path.x, path.y)
            total += fire * min(1.0, 0.25 * turn) if hidden else fire
        return total * _IN_DUST if total and space.is_dusty(path.x, path.y) else total

    def overrun(self, path: Path, turn: int) -> float:
        """For a ship that means to stay: the cost of an edge that it has crossed, or soon must."""
        table = self.table
        if table is None:
            return 0.0
        margin = table.margin(path.x, path.y)
        if margin < -TOLERANCE:
            return 100.0 * (self.horizon - turn + 1) - margin
        return 0.2 * max(0.0, stopping_distance(path.speed, max(1, self.ship.thrust)) - margin)

    def staying(self) -> Move:
        """The best move, for a ship that is to stay on the table."""
        view = self.view
        return keep_safe(view.book, view.space.on_turn(view.turn), self.ship, self.best)

    def _crash(self, start: Ship, path: Path, turn: int) -> float:
        space = self.view.space.on_turn(self.view.turn + turn - 1)
        if space.is_clear(start.x, start.y, path.x, path.y):
            return 0.0
        return 1.0 + self.boxes * fatal_faces(self.ship, path.speed) / (3.0 * turn)


class Dash(RouteSearch):
    """For an edge, by the way that meets least fire and is still in time."""

    def __init__(self, view: View, ship: Ship, threats: list[Threat], edge: str) -> None:
        super().__init__(view, ship, threats, 6)
        self.edge = edge

    def move(self) -> Move:
        view, out = self.view, EDGE_COURSES[self.edge]
        space = view.space.on_turn(view.turn)
        terrain = isinstance(space, Terrain)
        for speed in (FLAT_OUT, view.book.rules.dust_safe_speed) if terrain else (FLAT_OUT,):
            self.consider(out, speed, 0, out)
            for turn in _TURNS[1:5] if terrain or self.threats else ():
                self.consider(out + 12.0 + turn, speed, 1, out)
                self.consider(out + 12.0 + turn, speed, 3, out)
        if isinstance(space, Terrain):
            return Pilot(view.book, space, None, self.ship).safest(self.best)
        return self.best

    def final_cost(self, path: Path, turn: int) -> float:
        table, view = self.table, self.view
        assert table is not None
        if not table.holds(path.x, path.y):
            return 0.3 * turn if table.edge_beyond(path.x, path.y) == self.edge else 1000.0 - turn
        inches = to_edge(table, self.edge, path.x, path.y)
        more = _turns_to_cover(inches, float(path.speed), self.ship.thrust)
        late = view.turn + turn - 1 + more - view.turns
        return 0.3 * turn + more * (0.3 + self.exposure(path, turn)) + (50.0 if late > 0.0 else 0.0)


class Flight(RouteSearch):
    """Away from the enemy, behind whatever cover there is, and not into a corner."""

    def __init__(self, view: View, ship: Ship, threats: list[Threat]) -> None:
        super().__init__(view, ship, threats, 3)

    def move(self) -> Move:
        if not self.ship.thrust:
            return self.best
        self.consider_all(FLAT_OUT)
        if self.table is not None:
            self.consider_all(max(6, 2 * self.ship.thrust))
            self.consider(self.ship.course, 0, self.horizon, 0.0)
        return self.staying()

    def final_cost(self, path: Path, turn: int) -> float:
        cost, table = self.overrun(path, turn), self.table
        for threat in self.threats:
            cost += threat.punch.close * 30.0 / (30.0 + max(0.0, threat.gap(path.x, path.y, turn)))
        if table is not None:
            across, up = min(path.x, table.width - path.x), min(path.y, table.height - path.y)
            cost *= 1.0 + 0.01 * (max(0.0, _ROOM - across) + max(0.0, _ROOM - up))
        return cost


class Parting(RouteSearch):
    """Away from the friends that make a jump dangerous, and not towards the enemy."""

    def __init__(self, view: View, ship: Ship, threats: list[Threat]) -> None:
        super().__init__(view, ship, threats, 1)
        near = 2.5 * ship.speed + 4 * DANGER
        self.friends = [
            friend
            for friend in view.line
            if friend is not ship and within(length(friend.x - ship.x, friend.y - ship.y), near)
        ]

    def move(self) -> Move:
        self.consider_all(0)
        self.consider_all(FLAT_OUT)
        return self.staying()

    def final_cost(self, path: Path, turn: int) -> float:
        """It would jump from a move and a half further on."""
        x, y = path.ahead(1.5 * path.speed)
        cost = 0.0
        for friend in self.friends:
            cost += max(0.0, DANGER + 2.0 - length(friend.next_x(2.5) - x, friend.next_y(2.5) - y))
            cost += 0.5 * max(0.0, DANGER - length(friend.x - path.x, friend.y - path.y))
        for threat in self.threats:
            cost += 0.3 * threat.punch.at(threat.gap(x, y, 2))
        return cost + 0.02 * path.speed + self.overrun(path, turn)


class Chase(RouteSearch):
    """To have a ship that is running under its guns for as many turns as it can."""

    def __init__(self, view: View, ship: Ship, quarry: Threat) -> None:
        super().__init__(view, ship, [], 4)
        self.has_gains = True
        self.quarry = quarry
        self.punch = punch_of(ship)

    def move(self) -> Move:
        for speed in (0, 8, FLAT_OUT):
            self.consider_all(speed)
        return self.staying()

    def cost(self, path: Path, turn: int) -> float:
        x, y = self.quarry.run(turn)
        if self.table is not None and not self.table.holds(x, y):
            return 0.0
        distance = length(x - path.x, y - path.y)
        arcs = arcs_towards(x - path.x, y - path.y, path.facing, False)
        bearing = 1.0 if arcs & F else 0.0 if arcs & A else 0.7
        if not self.view.space.is_clear(path.x, path.y, x, y):
            bearing = 0.0
        return 0.01 * distance - bearing * self.punch.at(distance)

    def final_cost(self, path: Path, turn: int) -> float:
        """What it could do in the next two turns, if it drifted."""
        cost = 0.05 * self.overrun(path, turn)
        x, y = self.quarry.run(turn + 1)
        if self.table is None or self.table.holds(x, y):
            own_x, own_y = path.ahead(float(path.speed))
            distance = length(x - own_x, y - own_y)
            cost += 0.03 * distance - self.punch.at(distance)
        return cost
