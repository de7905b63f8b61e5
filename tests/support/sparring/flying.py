"""The manoeuvres that the scripts share. Each works under both kinds of movement."""

from functools import cache
from math import hypot
from typing import NamedTuple

from bogey import Move
from bogey.rules.cinematic import turn_limit
from bogey.rules.geometry import A, arcs_towards, course_of, east, north
from bogey.rules.movement import stopping_distance

EDGE = 8
"""A ship that is this near an edge has little room left to manoeuvre."""


class Target(NamedTuple):
    """Somewhere to fly: a contact, which has a `label`, or a guess at where the enemy is."""

    x: float
    y: float
    course: float = 12.0
    speed: int = 0
    label: str = ""

    @classmethod
    def of(cls, contact):
        return cls(contact.x, contact.y, contact.course, contact.speed, contact.label)

    def after(self, turns):
        run = turns * self.speed
        return self.x + run * east(self.course), self.y + run * north(self.course)

    def range_from(self, unit, turns=0):
        x, y = self.after(turns)
        return hypot(x - unit.x, y - unit.y)


class Ending(NamedTuple):
    """How a move would leave a ship, if its target flies straight on."""

    x: float
    y: float
    speed: int
    range: float
    next_range: float
    """After one more turn of coasting."""
    masked: float
    """The share of its best broadside that does not bear."""


def nearest_enemy(view, x, y):
    """The nearest plotted ship, or else a marker, a ghost, or somewhere to search."""
    picture, table = view.picture, view.book.table
    if contact := picture.nearest_ship(x, y):
        return Target.of(contact)
    ghosts = [ghost.contact for ghost in picture.ghosts if view.turn - ghost.turn < 3]
    if clues := picture.markers or ghosts:
        clue = min(clues, key=lambda clue: hypot(clue.x - x, clue.y - y))
        return Target(clue.x, clue.y)
    if table:
        return Target(table.width / 2, table.height / 2)
    course = view.line[0].course
    return Target(x + 90 * east(course), y + 90 * north(course))


def centre(ships):
    return sum(ship.x for ship in ships) / len(ships), sum(ship.y for ship in ships) / len(ships)


def stop(view, ship, target):
    """Brake, and turn the bow to where the target will be."""
    course = ship.course_to(*target.after(1))
    return view.book.movement.towards(ship, course, 0, course)


def close_to(view, ship, target, inches, top_speed=10):
    """Fly at the target, no faster than lets the ship stop at this range."""
    gap, braking = target.range_from(ship, 1) - inches, max(1, ship.thrust - 1)
    speed = min(top_speed, max(0, int(gap)))
    while speed and speed + stopping_distance(speed, braking) > gap:
        speed -= 1
    course = ship.course_to(*target.after(1))
    return view.book.movement.towards(ship, course, speed, course)


def cheapest(view, ship, target, cost):
    """The move whose `Ending` has the least `cost`, with the table's edge counted against it."""
    movement, table, masked = view.book.movement, view.book.table, _masked(ship.design)
    (x, y), (next_x, next_y) = target.after(1), target.after(2)

    def cost_of(move):
        path = movement.path(ship, move)
        on_x, on_y = Target(path.x, path.y, path.course, path.speed).after(1)
        arcs = arcs_towards(x - path.x, y - path.y, path.facing, ship.rolled)
        ranges = hypot(x - path.x, y - path.y), hypot(next_x - on_x, next_y - on_y)
        cramped = max(0, EDGE - table.margin(on_x, on_y)) if table else 0
        return cost(Ending(path.x, path.y, path.speed, *ranges, masked[arcs])) + cramped

    return min(_burns(view, ship, x, y) if view.book.vector else _turns(ship), key=cost_of)


def _turns(ship):
    limit = min(4, turn_limit(ship))
    for turn in range(-limit, limit + 1):
        spare = ship.thrust - abs(turn)
        for accel in {max(-ship.speed, spare * halves // 2) for halves in range(-2, 3)}:
            yield Move(turn, accel)
    if ship.thrust and not ship.speed:
        yield from (Move(turn) for turn in range(-5, 7) if abs(turn) > limit)


def _burns(view, ship, x, y):
    """Coasting, and a long and a short burn six ways, each ending with its best arc on (x, y)."""
    masked = _masked(ship.design)
    best_arc = min(range(6), key=lambda arc: masked[1 << arc])
    bearing = ship.course_to(x, y)
    burns = [(bearing + turn, ship.thrust / part) for turn in range(0, 12, 2) for part in (1, 2)]
    for way, inches in [(bearing, 0), *burns]:
        dx = ship.speed * east(ship.course) + inches * east(way)
        dy = ship.speed * north(ship.course) + inches * north(way)
        face = (course_of(x - ship.x - dx, y - ship.y - dy) - 2 * best_arc) % 12
        yield view.book.movement.towards(ship, course_of(dx, dy), round(hypot(dx, dy)), face)


@cache
def _masked(design):
    """`Ending.masked` for each set of arcs."""
    mounts = [part for part in design.systems if part.equipment().armament]
    weights = [sum(max(1, m.level) for m in mounts if m.arcs & arcs & ~A) for arcs in range(64)]
    best = max(weights[1 << arc] for arc in range(6)) or 1
    return [max(0, 1 - weight / best) for weight in weights]
