"""Where a bot flies each ship."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.bots.detours import DIRECT, detour
from bogey.bots.pickets import PICKET_SPEED, blocking_point
from bogey.bots.ruses import mimicked
from bogey.bots.sensing.ranges import sensing_range
from bogey.referee.pilot import Pilot, keep_safe
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, east, length, north, within
from bogey.rules.movement import stopping_distance
from bogey.rules.orders import Move
from bogey.rules.terrain.space import Terrain
from bogey.rules.units import Ship

_EXIT_COURSES: Final = {"left": 9.0, "right": 3.0, "bottom": 6.0, "top": 12.0}
_CRUISE: Final = 10
_DASH: Final = 16
_ROUNDING: Final = 6
"""The speed that a ship keeps up while a body hides its enemy, if it has the thrust."""
_SAFE: Final = 42.0
"""How far off a ship keeps if it is not to fight."""


def best_range(ship: Ship) -> float:
    """Just inside the band in which the ship's weapons do best for what it suffers."""
    stand_off, close = 0.0, _SAFE
    for part in ship.design.systems:
        piece = part.equipment()
        if piece.armament and ship.works(part):
            wanted = piece.best_range(ship, part)
            if not piece.direct_fire:
                stand_off = max(stand_off, wanted)
            elif wanted < close and ship.firecons:
                close = wanted
    return stand_off or close


def _exit_course(view: View, ship: Ship) -> float:
    """The course to the edge by which a goal wants this ship off; 0 if none does."""
    for goal in view.goals:
        if goal.kind == "exit" and (not goal.ships or ship.name in goal.ships):
            return _EXIT_COURSES.get(goal.edge, ship.course)
    return 0.0


def _is_precious(view: View, ship: Ship) -> bool:
    return any(goal.kind == "protect" and ship.name in goal.ships for goal in view.goals)


def steer(assessment: Assessment, ship: Ship, stand_off: float = 0.0) -> Move:
    """Close to the best range, plus `stand_off`, bow on, slowly enough to stop there."""
    view = assessment.view
    book, space = view.book, view.space.on_turn(view.turn)
    wanted = best_range(ship) + stand_off
    if view.goals:
        course = _exit_course(view, mimicked(view, ship))
        if course and not (assessment.scouting and _unidentified_remain(view)):
            return _dash(view, ship, course)
        if _is_precious(view, ship):
            wanted = max(wanted, 24.0)
        if assessment.scouting:
            wanted = min(wanted, 20.0)
    x, y = assessment.enemy_x, assessment.enemy_y
    distance = length(x - ship.x, y - ship.y)
    nearest, quarry = assessment.nearest[ship.name], assessment.focus
    runner = quarry if assessment.picket and quarry and assessment.is_quarry(quarry) else None
    if nearest is not None and nearest is not assessment.focus and runner is None:
        near_x, near_y = nearest.next_x(), nearest.next_y()
        near = length(near_x - ship.x, near_y - ship.y)
        if not within(distance, near + 8.0):
            x, y, distance, quarry = near_x, near_y, near, nearest
    course = face = ship.course_to(x, y)
    if nearest is None:
        speed = 4 if within(distance, 24.0) and assessment.has_clue else _CRUISE
    elif wanted >= _SAFE and not within(wanted, distance):
        course, speed = course + 6.0, _CRUISE
    else:
        if wanted < _SAFE:
            wanted = min(wanted, sensing_range(book.sensors, ship, nearest) - 1.0)
        speed = _approach_speed(distance - wanted + TOLERANCE, ship.thrust)
    if assessment.picket and wanted < _SAFE:
        block = None if runner is None else blocking_point(ship, runner)
        if block is not None:
            course = ship.course_to(block[0], block[1])
            speed = _approach_speed(length(block[0] - ship.x, block[1] - ship.y), ship.thrust)
        elif runner is None:
            speed = min(speed, PICKET_SPEED)
    if course == face and isinstance(space, Terrain):
        if quarry is not None:
            x, y = quarry.x, quarry.y
        way_round = detour(space, book.table, ship, x, y)
        if way_round != DIRECT:
            course, speed = way_round, max(speed, min(_ROUNDING, ship.thrust + 2))
    return keep_safe(book, space, ship, book.movement.towards(ship, course, speed, face))


def _dash(view: View, ship: Ship, course: float) -> Move:
    """For an edge, by which the ship is to leave."""
    book, space = view.book, view.space.on_turn(view.turn)
    if not isinstance(space, Terrain):
        return book.movement.towards(ship, course, _DASH, course)
    x, y = ship.x + 2 * _DASH * east(course), ship.y + 2 * _DASH * north(course)
    course = detour(space, None, ship, x, y) or course
    move = book.movement.towards(ship, course, _DASH, course)
    return Pilot(book, space, None, ship).safest(move)


def _unidentified_remain(view: View) -> bool:
    """A scout stays until it has seen enough, or until it is time to run for home."""
    picture = view.picture
    seen = sum(1 for contact in picture.contacts if contact.is_ship and contact.class_name)
    seen += len({ghost.contact.name for ghost in picture.ghosts if ghost.contact.name})
    wanted = max(goal.count or 99 for goal in view.goals if goal.kind == "identify")
    return seen < wanted and view.turn < view.turns * 0.6


def _approach_speed(gap: float, thrust: int) -> int:
    braking = max(1, thrust - 1)
    speed = min(_CRUISE, int(max(0.0, gap)))
    while speed and speed + stopping_distance(speed, braking) > gap:
        speed -= 1
    return speed
