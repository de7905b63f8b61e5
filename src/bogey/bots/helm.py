"""Each ship's move in a fight: the best of a few, by the fire exchanged and the position gained."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.appraisal import Appraisal
from bogey.bots.assessment import Assessment
from bogey.bots.detours import DIRECT, detour
from bogey.bots.engagement import Engagement
from bogey.bots.manoeuvres import COAST, MOST_TURN, burns, turns
from bogey.bots.munitions.plan import Munitions
from bogey.referee.pilot import keep_safe
from bogey.rules.cinematic import fly, turn_limit
from bogey.rules.geometry import FAR, TOLERANCE, nearest_point, points_between
from bogey.rules.movement import Path
from bogey.rules.orders import Move
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

_ROUNDING: Final = 7
"""The speed that a ship keeps up while a body hides its enemy, if it has the thrust."""


@mypyc_attr(acyclic=True)
class Helm:
    """Steers a fleet for one turn, a ship at a time. There must be an enemy ship on the plot.

    The fleet keeps `further` inches beyond the range that it finds best, and harm taken counts
    `caution` times as much as usual.
    """

    def __init__(self, assessment: Assessment, further: float, caution: float) -> None:
        view = assessment.view
        self._book = view.book
        self._space = view.space.on_turn(view.turn)
        self._plan = Engagement(view, assessment.foes, further, caution)

    def steer(self, ship: Ship, arms: Munitions | None, caution: float = 1.0) -> Move:
        """Its best move, in which its side's `arms` other than guns have a say."""
        book, space, stand_off = self._book, self._space, 0.0
        if arms is not None:
            stand_off = arms.stand_off(ship)
            arms.begin(ship)
        appraisal = Appraisal(book, space, self._plan, ship, caution, stand_off)
        move = self._way_round(ship, appraisal) if isinstance(space, Terrain) else None
        if move is None:
            search = _Search(ship, appraisal, arms)
            if book.vector:
                for each in self._moves(ship, appraisal):
                    search.weigh(book.movement.path(ship, each), each)
                move = search.move
            else:
                move = search.climb()
        move = keep_safe(book, space, ship, move)
        path = book.movement.path(ship, move)
        appraisal.commit(path)
        if arms is not None:
            arms.settle(path, appraisal.given, appraisal.taken)
        return move

    def ranked(self, ship: Ship) -> list[Move]:
        """A spread of its moves, from the best for its guns. They have yet to be kept safe."""
        appraisal = Appraisal(self._book, self._space, self._plan, ship, 1.0, 0.0)
        moves, path = self._moves(ship, appraisal), self._book.movement.path
        return sorted(moves, key=lambda move: -round(appraisal.merit(path(ship, move)), 5))

    def _moves(self, ship: Ship, appraisal: Appraisal) -> list[Move]:
        if not self._book.vector:
            return turns(ship)
        target, aim = appraisal.target, appraisal.guns.aim
        return burns(self._book.movement, ship, target.x, target.y, -aim if ship.rolled else aim)

    def _way_round(self, ship: Ship, appraisal: Appraisal) -> Move | None:
        """The move past a body that hides its target, if it has no other enemy in sight."""
        space, contact = self._space, appraisal.target.contact
        course = detour(space, self._book.table, ship, contact.x, contact.y)
        if course == DIRECT or (appraisal.keeps_off and not appraisal.in_line):
            return None
        for foe in appraisal.near:
            if space.is_clear(ship.x, ship.y, foe.x, foe.y):
                return None
        return self._book.movement.towards(ship, course, min(_ROUNDING, ship.thrust + 2), course)


@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    """Keeps the best `move` of those that it is shown. Of equals, that is the first."""

    def __init__(self, ship: Ship, appraisal: Appraisal, arms: Munitions | None) -> None:
        self._ship = ship
        self._appraisal = appraisal
        self._arms = arms
        self._most = -FAR
        self._turn = self._accel = 0
        self.move = COAST

    def weigh(self, path: Path, move: Move) -> bool:
        """Is it the best so far? Only the ship's other arms look at the `move` itself."""
        merit = self._appraisal.merit(path)
        if self._arms is not None:
            merit += self._appraisal.value * self._arms.worth(move, path)
        if merit <= self._most + TOLERANCE:
            return False
        self._most, self.move = merit, move
        return True

    def climb(self) -> Move:
        """Cinematic: the best speed straight on, the best turn at that, then the speed again."""
        ship, appraisal = self._ship, self._appraisal
        limit, brakes = min(MOST_TURN, turn_limit(ship)), min(ship.speed, ship.thrust)
        self._try(0, 0)
        self._try_speeds(0, 0)
        straight = self._accel
        for points in range(1, limit + 1):
            spare, side = ship.thrust - points, self._turn
            accel = max(-spare, min(spare, straight))
            leap = points == limit and bool(appraisal.near)
            if side == points - 1 or (leap and side >= 0):
                self._try(points, accel)
            if side == 1 - points or (leap and side <= 0):
                self._try(-points, accel)
        if self._turn:
            self._try_speeds(self._turn, self._accel)
        if abs(self._accel) > 2 and appraisal.near:
            self._try(self._turn, self._accel // abs(self._accel) * (abs(self._accel) // 2))
        if ship.thrust and not brakes:
            bearing = nearest_point(ship.course_to(appraisal.target.x, appraisal.target.y))
            aim = -appraisal.guns.aim if ship.rolled else appraisal.guns.aim
            self._try(points_between(ship.facing, bearing - aim), 0)
            if appraisal.keeps_off:
                self._try(points_between(ship.facing, bearing + 6), 0)
        elif self._arms is not None and limit:
            self._try(limit, ship.thrust - limit)
            self._try(-limit, ship.thrust - limit)
        return Move(self._turn, self._accel)

    def _try_speeds(self, turn: int, tried: int) -> None:
        spare = self._ship.thrust - abs(turn)
        slowest = -min(spare, self._ship.speed)
        if tried:
            self._try(turn, 0)
        if slowest and slowest != tried:
            self._try(turn, slowest)
        if spare and spare != tried:
            self._try(turn, spare)

    def _try(self, turn: int, accel: int) -> None:
        ship = self._ship
        path = fly(ship.x, ship.y, ship.facing, ship.speed + accel, turn)
        if self.weigh(path, COAST if self._arms is None else Move(turn, accel)):
            self._turn, self._accel = turn, accel
