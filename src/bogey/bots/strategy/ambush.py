"""Lying in wait, behind a body or in dust, when time is on a side's side."""

from typing import Final

from bogey.bots.strategy.search import Search
from bogey.bots.strategy.situation import Situation
from bogey.bots.strategy.task import Task
from bogey.bots.strategy.travel import stop_at
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, course_of, east, length, north, within
from bogey.rules.space import Space
from bogey.rules.terrain.features import BODY, DEBRIS
from bogey.rules.units import Ship

_SPRING: Final = 30.0
_SPRING_UNSEEN: Final = 18.0
"""An ambush is sprung when an enemy is about to come this near to any of its ships: in that ship's
line of sight, and out of it."""
_BESIDE: Final = 10.0
"""A ship at rest is in cover this near to the edge of a body."""
_WORTH_GOING: Final = 24.0
_BERTH: Final = 3.0


def can_wait(situation: Situation) -> bool:
    """Whether the side is ahead, or its enemy must come to it, and no enemy is upon it yet.

    One that has ships to destroy waits for half the game at most.
    """
    view, aims = situation.view, situation.aims
    if aims is None:
        return not situation.foes and situation.lead > 0.0 and len(view.sides) == 2
    if aims.runners or aims.scouting:
        return False
    patient = aims.enemy_must_come and 2 * view.turn <= view.turns
    if not patient and (aims.lead <= 0 or aims.must_kill):
        return False
    for ship in view.line:
        if ship.hull < ship.design.hull and (situation.foes or aims.must_kill):
            return False
        for foe in situation.foes:
            inches = length(foe.x - ship.x, foe.y - ship.y)
            if within(inches, _SPRING_UNSEEN):
                return False
            if within(inches, _SPRING) and view.space.is_clear(ship.x, ship.y, foe.x, foe.y):
                return False
    return True


def lie_in_wait(situation: Situation, ship: Ship) -> Task | None:
    """With an enemy in sight, it is worth waiting only in cover or behind mines."""
    view, search = situation.view, situation.search
    if search is not None:
        return hide_from_unseen(view, ship, search)
    enemy = view.picture.nearest_ship(ship.x, ship.y)
    sheltered = view.mines or is_in_cover(view.space, ship)
    return _hide(view, ship, enemy.x, enemy.y) if enemy and sheltered else None


def hide_from_unseen(view: View, ship: Ship, search: Search) -> Task:
    """With no clue, the enemy is taken to be across the table. In open space any cover will do."""
    table = view.book.table
    if search.has_clue:
        return _hide(view, ship, search.x, search.y)
    if table is not None:
        return _hide(view, ship, table.width - search.from_x, table.height - search.from_y)
    if is_in_cover(view.space, ship):
        return Task(stop_at(view, ship, ship.x, ship.y, float(ship.facing)), True)
    return _hide(view, ship, search.x, search.y)


def _hide(view: View, ship: Ship, from_x: float, from_y: float) -> Task:
    """Come to rest, in cover from a place if there is any nearby, and keep quiet."""
    if not ship.speed and is_in_cover(view.space.on_turn(view.turn), ship):
        return Task(stop_at(view, ship, ship.x, ship.y, float(ship.facing)), True)
    x, y = hiding_place(view, ship.x, ship.y, ship.course, from_x, from_y) or (ship.x, ship.y)
    return Task(stop_at(view, ship, x, y, ship.course_to(from_x, from_y)), True)


def is_in_cover(space: Space, ship: Ship) -> bool:
    for each in space.features_near(ship.x, ship.y, _BESIDE):
        distance = length(each.x - ship.x, each.y - ship.y)
        if each.kind == BODY and within(distance, each.radius + _BESIDE):
            return True
    return space.is_dusty(ship.x, ship.y)


def hiding_place(
    view: View, x: float, y: float, course: float, from_x: float, from_y: float
) -> tuple[float, float] | None:
    """The place nearest to (x, y) that is hidden from another, if any is worth going to.

    Of equals it takes the one to port of `course`.
    """
    space, table = view.space.on_turn(view.turn), view.book.table
    place: tuple[float, float] | None = None
    least = _WORTH_GOING
    for each in space.features_near(x, y, _WORTH_GOING):
        away = course_of(each.x - from_x, each.y - from_y)
        behind = each.radius + _BERTH if each.kind == BODY else 0.0
        to_x, to_y = each.x + behind * east(away), each.y + behind * north(away)
        abeam = (to_x - x) * north(course) - (to_y - y) * east(course)
        effort = length(to_x - x, to_y - y) + 0.001 * abeam
        nearer = each.kind != DEBRIS and effort < least - TOLERANCE
        if nearer and (table is None or table.holds(to_x, to_y)) and not space.body_at(to_x, to_y):
            place, least = (to_x, to_y), effort
    return place
