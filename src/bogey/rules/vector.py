"""Vector movement: a ship drifts along its old vector, then thrusts in the order written."""

from typing import Final

from bogey.rules.geometry import (
    TOLERANCE,
    clock,
    course_of,
    east,
    length,
    nearest_point,
    north,
    points_between,
)
from bogey.rules.movement import Movement, Path, Table, stopping_distance
from bogey.rules.orders import Move
from bogey.rules.units import Ship

BURN: Final = "MD"
ROTATIONS: Final = {"TP": -1, "TS": 1}
PUSHES: Final = {"PP": -3, "PS": 3, "PR": 6}
"""Each push's direction, in points from the bow."""

_BERTH: Final = 2.0
"""Inches kept in hand at the table's edge, since thrust points only twelve ways."""


def _rotation(start: int, end: int) -> list[tuple[str, int]]:
    points = points_between(start, end)
    return [("TS", points)] if points > 0 else [("TP", -points)] if points else []


def _total(move: Move, code: str) -> int:
    return sum(amount for step, amount in move.steps if step == code)


def _times(move: Move, codes: dict[str, int]) -> int:
    return sum(1 for step, amount in move.steps if step in codes and amount)


def _slide(ship: Ship, dx: float, dy: float, face: int) -> Move:
    """An advanced drive turns to `face`, and changes its vector by about (dx, dy) from there."""
    steps = _rotation(ship.facing, face)
    thrust, sine, cosine = ship.thrust - len(steps), east(float(face)), north(float(face))
    ahead, abeam = dx * sine + dy * cosine, dx * cosine - dy * sine
    share = min(1.0, thrust / (abs(ahead) + abs(abeam)))
    along = int(abs(ahead) * share + 0.5 + TOLERANCE)
    across = min(thrust - along, int(abs(abeam) * share + 0.5 + TOLERANCE))
    steps += [(BURN if ahead > 0.0 else "PR", along), ("PS" if abeam > 0.0 else "PP", across)]
    return Move(steps=tuple([step for step in steps if step[1]]))


class Vector(Movement):
    """With `one_pool` all thrust comes from the drive's rating (FB2); else thrusters add (FB1)."""

    saved_as = "Vector"
    name = "vector"
    one_pool: bool

    def __init__(self, one_pool: bool) -> None:
        self.one_pool = one_pool

    def _pooled(self, ship: Ship) -> bool:
        """An advanced drive has no separate thrusters."""
        return self.one_pool or ship.design.advanced_drive

    def manoeuvring(self, move: Move) -> int:
        """Points spent on anything but the main drive."""
        return _times(move, ROTATIONS) + sum(_total(move, push) for push in PUSHES) + move.roll

    def thrust_used(self, ship: Ship, move: Move) -> int:
        return _total(move, BURN) + (self.manoeuvring(move) if self._pooled(ship) else 0)

    def fault(self, ship: Ship, move: Move) -> str:
        if move.turn or move.accel:
            return f"{move} is a cinematic order; this game is vector, so write as in TP3 MD4"
        for code, amount in move.steps:
            if amount < 0 or not (code == BURN or code in ROTATIONS or code in PUSHES):
                return f"{code}{amount} is no vector order; write as in TP3 MD4"
            if code in ROTATIONS and amount >= 12:
                return f"{code}{amount} turns right round; turn 6 points at most"
        used = self.thrust_used(ship, move)
        if used > ship.thrust:
            return f"{move} takes {used} thrust; the ship has {ship.thrust}"
        if ship.design.advanced_drive:
            return ""
        if self.one_pool:
            if any(_total(move, push) > 1 for push in PUSHES):
                return f'{move} pushes too far; thrusters give 1" each way'
            return ""
        if _times(move, ROTATIONS) > 1 or _times(move, PUSHES) > 1:
            return f"{move} is too many steps; a ship rotates once and pushes once a turn"
        spent = self.manoeuvring(move)
        thrusters = max(1, ship.thrust // 2) if ship.thrust else 0
        if spent > thrusters:
            return f"{move} takes {spent} thruster points; the ship has {thrusters}"
        return ""

    def path(self, ship: Ship, move: Move) -> Path:
        x = corner_x = ship.x + ship.speed * east(ship.course)
        y = corner_y = ship.y + ship.speed * north(ship.course)
        facing = ship.facing
        for code, amount in move.steps:
            if code in ROTATIONS:
                facing = clock(facing + ROTATIONS[code] * amount)
            else:
                direction = float(clock(facing + PUSHES.get(code, 0)))
                x += amount * east(direction)
                y += amount * north(direction)
        run = length(x - ship.x, y - ship.y)
        drifted = run < TOLERANCE or (x == corner_x and y == corner_y)
        course = ship.course if drifted else course_of(x - ship.x, y - ship.y)
        return Path(corner_x, corner_y, x, y, course, int(run + 0.5 + TOLERANCE), facing)

    def burns(self, move: Move) -> bool:
        return _total(move, BURN) > 0

    def towards(self, ship: Ship, course: float, speed: int, face: float) -> Move:
        dx = speed * east(course) - ship.speed * east(ship.course)
        dy = speed * north(course) - ship.speed * north(ship.course)
        return self._burn(ship, dx, dy, nearest_point(face), keep_facing=True)

    def _burn(self, ship: Ship, dx: float, dy: float, face: int, keep_facing: bool) -> Move:
        """Change the vector by about (dx, dy), then turn to `face` if a rotation is left."""
        thrust = ship.thrust
        if not thrust:
            return Move()
        wanted = int(length(dx, dy) + 0.5 + TOLERANCE)
        if wanted < (2 if keep_facing else 1):
            return Move(steps=tuple(_rotation(ship.facing, face)))
        if ship.design.advanced_drive and keep_facing:
            return _slide(ship, dx, dy, face)
        heading = nearest_point(course_of(dx, dy))
        steps = _rotation(ship.facing, heading)
        back = _rotation(heading, face)
        if self._pooled(ship):
            thrust -= len(steps)
            if thrust <= (1 if keep_facing else wanted):
                back = []
            thrust -= len(back)
        elif steps:
            back = []
        if thrust:
            steps.append((BURN, min(thrust, wanted)))
        return Move(steps=tuple(steps + back))

    def keep_on(self, table: Table, ship: Ship, move: Move) -> Move:
        if not ship.thrust:
            return move
        path = self.path(ship, move)
        braking = max(1, ship.thrust - 1) if self._pooled(ship) else ship.thrust
        run = stopping_distance(path.speed, braking)
        stop_x = path.x + run * east(path.course)
        stop_y = path.y + run * north(path.course)
        berth = min(_BERTH, table.margin(ship.x, ship.y))
        if min(table.margin(stop_x, stop_y), table.margin(path.x, path.y)) >= berth - TOLERANCE:
            return move
        dx, dy = -ship.speed * east(ship.course), -ship.speed * north(ship.course)
        if ship.speed < braking:
            inward = ship.course_to(table.width / 2, table.height / 2)
            dx += east(inward)
            dy += north(inward)
        return self._burn(ship, dx, dy, path.facing, keep_facing=False)
