"""Choosing each ship's move for the best exchange of fire with where the enemy is expected."""

from typing import Final

from bogey.referee.pilot import keep_safe
from bogey.referee.rulebook import Rulebook
from bogey.rules.cinematic import legal_moves
from bogey.rules.geometry import A, F, arcs_towards, clock, length
from bogey.rules.movement import Path
from bogey.rules.orders import Move
from bogey.rules.space import Space
from bogey.rules.units import Ship
from bogey.rules.weapon import Shot, ready_guns, volley_worth

_MOST_MOVES: Final = 60
_TOP_SPEED: Final = 16
_BOW_ON: Final = 1.0
"""What it is worth, for the turn after, to end with the nearest enemy ahead."""


class Position:
    """A ship at the end of a move. `worth` is what one box of damage to it is worth."""

    def __init__(self, ship: Ship, path: Path, space: Space) -> None:
        self.space = space
        self.ship = ship
        self.path = path
        self.guns = ready_guns(ship) if ship.firecons else []
        self.worth = (ship.design.mass + 6.0) / (ship.hull + ship.armour + 4.0)

    def range_to(self, other: "Position") -> float:
        return round(length(other.path.x - self.path.x, other.path.y - self.path.y), 9)

    def arcs_to(self, other: "Position") -> int:
        dx, dy = other.path.x - self.path.x, other.path.y - self.path.y
        return arcs_towards(dx, dy, self.path.facing, self.ship.rolled)

    def harm(self, target: "Position") -> float:
        """The worth of a volley at the target."""
        if not self.space.is_clear(self.path.x, self.path.y, target.path.x, target.path.y):
            return 0.0
        arcs, shot = self.arcs_to(target) & ~A, Shot(self.range_to(target), target.ship.screens)
        shot.advanced_screen = target.ship.advanced_screens()
        return volley_worth(self.guns, arcs, shot) * target.worth


def _choices(book: Rulebook, ship: Ship) -> list[Move]:
    if book.vector:
        aims = [(clock(ship.facing + turn), speed) for turn in range(12) for speed in (3, 7)]
        return [book.movement.towards(ship, float(c), speed, float(c)) for c, speed in aims]
    moves = [move for move in legal_moves(ship) if ship.speed + move.accel <= _TOP_SPEED]
    return moves[:: len(moves) // _MOST_MOVES + 1]


def best_moves(
    book: Rulebook,
    space: Space,
    moves: dict[str, Move],
    ours: list[Ship],
    enemies: list[Position],
    caution: float,
) -> dict[str, Move]:
    """Improve on `moves`, a ship at a time. `caution` weighs harm taken against harm done."""
    positions = [Position(ship, book.movement.path(ship, moves[ship.name]), space) for ship in ours]
    threats = [[enemy.harm(position) for enemy in enemies] for position in positions]
    better = dict(moves)
    for place, position in enumerate(positions):
        ship = position.ship
        others = threats[:place] + threats[place + 1 :]
        elsewhere = [max([0.0, *[row[n] for row in others]]) for n in range(len(enemies))]
        chosen = position.path
        most = _merit(position, enemies, elsewhere, caution) + 0.5
        for move in _choices(book, ship):
            position.path = book.movement.path(ship, move)
            merit = _merit(position, enemies, elsewhere, caution)
            if merit > most and keep_safe(book, space, ship, move) is move:
                better[ship.name], chosen, most = move, position.path, merit
        position.path = chosen
        threats[place] = [enemy.harm(position) for enemy in enemies]
    return better


def _merit(
    position: Position, enemies: list[Position], elsewhere: list[float], caution: float
) -> float:
    """Each enemy is taken to fire at this ship unless it can do better `elsewhere`."""
    done = taken = 0.0
    for place, enemy in enumerate(enemies):
        done = max(done, position.harm(enemy))
        taken += max(0.0, enemy.harm(position) - elsewhere[place])
    if enemies and position.arcs_to(min(enemies, key=position.range_to)) & F:
        done += _BOW_ON
    return done - caution * taken - 0.05 * position.path.speed
