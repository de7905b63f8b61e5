"""Cinematic movement: a ship goes where it points."""

from typing import Final

from bogey.rules.geometry import (
    TOLERANCE,
    clock,
    east,
    nearest_point,
    north,
    point_east,
    points_between,
)
from bogey.rules.log import plural
from bogey.rules.movement import Movement, Path, Table, stopping_distance
from bogey.rules.orders import Move
from bogey.rules.units import Ship

_LOOK_AHEAD: Final = 24


def turn_limit(ship: Ship) -> int:
    """The points that a ship may turn: half its thrust, or all of an advanced drive's."""
    thrust = ship.thrust
    return thrust if thrust == 1 or ship.design.advanced_drive else thrust // 2


def fly(x: float, y: float, course: int, speed: int, turn: int) -> Path:
    """Pivot by the smaller half of the turn, go the smaller half of the way, then do the rest."""
    halfway = course + (turn // 2 if turn >= 0 else -(-turn // 2))
    end = clock(course + turn)
    first = speed // 2
    second = speed - first
    corner_x = x + first * point_east(halfway)
    corner_y = y + first * point_east(halfway + 3)
    x = corner_x + second * point_east(end)
    y = corner_y + second * point_east(end + 3)
    return Path(corner_x, corner_y, x, y, float(end), speed, end)


def _pivots(ship: Ship, move: Move) -> bool:
    """A ship at rest that does nothing else may turn to any course."""
    return ship.speed == 0 and ship.thrust > 0 and move.accel == 0 and not move.roll


def legal_moves(ship: Ship, roll: bool = False) -> list[Move]:
    """Every move that the ship may make, with or without a roll."""
    thrust = ship.thrust - roll
    limit = min(6, turn_limit(ship) - roll)
    moves = []
    for turn in range(-limit, limit + 1):
        spare = thrust - abs(turn)
        for accel in range(-min(spare, ship.speed), spare + 1):
            moves.append(Move(turn, accel, roll=roll))
    if ship.speed == 0 and ship.thrust > 0 and not roll:
        moves += [Move(turn) for turn in range(-5, 7) if abs(turn) > limit]
    return moves


def _hardest_turn(ship: Ship) -> int:
    """The turn by which it would keep off an edge. More than half a circle only swings it back."""
    limit = turn_limit(ship)
    return min(limit, 6) if ship.design.advanced_drive else limit


def _clearance(table: Table, path: Path, thrust: int, limit: int) -> float:
    """How near the edge a ship must come after this move, if it then does its best to keep off."""
    now = table.margin(path.x, path.y)
    if now < -TOLERANCE or now >= stopping_distance(path.speed, thrust):
        return now
    best = _escape(table, path, thrust, 0)
    if best < -TOLERANCE:
        best = max(best, _escape(table, path, thrust, limit))
    if best < -TOLERANCE:
        best = max(best, _escape(table, path, thrust, -limit))
    return min(now, best)


def _escape(table: Table, path: Path, thrust: int, turn: int) -> float:
    """The least margin on the way to a stop, turning by `turn` and braking with what is left."""
    least = table.margin(path.x, path.y)
    for _ in range(_LOOK_AHEAD):
        speed = path.speed - (thrust - abs(turn))
        if speed <= 0:
            break
        path = fly(path.x, path.y, path.facing, speed, turn)
        margin = table.margin(path.x, path.y)
        least = min(least, margin)
        if margin >= stopping_distance(speed, thrust):
            break
    return least


class Cinematic(Movement):
    """Movement in which a ship turns half at the start of its move and half at the middle."""

    saved_as = "Cinematic"
    name = "cinematic"

    def fault(self, ship: Ship, move: Move) -> str:
        thrust, speed, points = ship.thrust, ship.speed + move.accel, abs(move.turn)
        if move.steps:
            return f"{move} is a vector order; this game is cinematic, so write as in P2+4"
        if move.from_speed is not None and move.from_speed != ship.speed:
            return f"the order starts from speed {move.from_speed}, but the speed is {ship.speed}"
        if speed < 0:
            return f"{move} slows by {-move.accel}, but the speed is only {ship.speed}"
        if move.to_speed is not None and move.to_speed != speed:
            return f"{move} ends at speed {speed}, not {move.to_speed}"
        if _pivots(ship, move):
            return "" if points < 12 else f"{move} turns right round; turn 6 points at most"
        if points + move.roll > turn_limit(ship):
            rolling = " and rolls" if move.roll else ""
            allowed = f"thrust {thrust} allows {turn_limit(ship)}"
            return f"{move} turns {plural(points, 'point')}{rolling}; {allowed}"
        used = self.thrust_used(ship, move)
        return f"{move} takes {used} thrust; the ship has {thrust}" if used > thrust else ""

    def path(self, ship: Ship, move: Move) -> Path:
        return fly(ship.x, ship.y, ship.facing, ship.speed + move.accel, move.turn)

    def thrust_used(self, ship: Ship, move: Move) -> int:
        if _pivots(ship, move):
            return min(abs(move.turn), ship.thrust)
        return abs(move.turn) + abs(move.accel) + move.roll

    def burns(self, move: Move) -> bool:
        return move.accel != 0

    def towards(self, ship: Ship, course: float, speed: int, face: float) -> Move:
        wanted = points_between(ship.facing, nearest_point(course))
        limit = turn_limit(ship)
        if ship.speed == 0 and ship.thrust > 0 and abs(wanted) > limit:
            return Move(wanted)
        turn = max(-limit, min(limit, wanted))
        spare = ship.thrust - abs(turn)
        return Move(turn, max(-spare, min(spare, speed - ship.speed)))

    def keep_on(self, table: Table, ship: Ship, move: Move) -> Move:
        thrust = ship.thrust
        if not thrust:
            return move
        hardest = _hardest_turn(ship)
        clearest = _clearance(table, self.path(ship, move), thrust, hardest)
        if clearest >= -TOLERANCE:
            return move
        # Try each turn, nearest the wanted one first: at the wanted speed, then braking hard.
        best = move
        limit = min(6, turn_limit(ship))
        dx, dy = table.width / 2 - ship.x, table.height / 2 - ship.y
        # 1 if the middle of the table lies to starboard.
        inward = 1 if dx * north(ship.course) - dy * east(ship.course) >= -TOLERANCE else -1
        for braking in (False, True):
            for step in range(4 * limit + 1):
                turn = move.turn + (step + 1) // 2 * (inward if step % 2 else -inward)
                if abs(turn) > limit:
                    continue
                spare = thrust - abs(turn)
                accel = -spare if braking else max(-spare, min(0, move.accel))
                accel = max(accel, -ship.speed)
                path = fly(ship.x, ship.y, ship.facing, ship.speed + accel, turn)
                clearance = _clearance(table, path, thrust, hardest)
                if clearance >= -TOLERANCE:
                    return Move(turn, accel)
                if table.holds(path.x, path.y):
                    clearance /= 1000.0  # Leaving later is better than leaving now.
                if clearance > clearest:
                    best, clearest = Move(turn, accel), clearance
        return best
