"""When a bot raises a shroud, and how it keeps off the mines that it has plotted."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.referee.pilot import keep_safe
from bogey.referee.view import View
from bogey.rules.bolts import charged
from bogey.rules.design import Design
from bogey.rules.geometry import length, within
from bogey.rules.heavy_missiles import MOUNT
from bogey.rules.mines import SWEEPER, first_within, loaded_layers
from bogey.rules.missiles import has_launcher, launchers
from bogey.rules.orders import Move
from bogey.rules.shrouds import GLAND
from bogey.rules.terrain.route import NEVER, Route
from bogey.rules.units import MOST_SCREENS, Ship
from bogey.rules.weapon import ready_guns, weapons

_SLACK: Final = 4.0
"""How far an enemy may end from where it would if it flew straight on."""
_LAUNCH_REACH: Final = 36.0
_LIKELY_REACH: Final = 36.0
"""That of a ship of unknown design."""
_SWERVES: Final = (0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0)


def wants_shroud(assessment: Assessment, ship: Ship, move: Move | None) -> bool:
    """While it is under the enemy's guns and short of its own range, with no craft to fend off."""
    view, enemy = assessment.view, assessment.nearest[ship.name]
    if enemy is None or not ship.count(GLAND) or ship.screens >= MOST_SCREENS:
        return False
    if any(not c.is_ship for c in view.picture.contacts) or ship.design.fitted("hangar"):
        return False
    design = enemy.design
    if design is not None and (has_launcher(design) or design.fitted(MOUNT)):
        return False
    end = view.book.movement.path(ship, move or Move())
    gap = min([length(c.next_x() - end.x, c.next_y() - end.y) for c in view.picture.contacts])
    threat = _LIKELY_REACH if design is None else _gun_reach(design)
    return _reach(ship) + _SLACK < gap <= threat + _SLACK


def _reach(ship: Ship) -> float:
    launches = charged(ship) or launchers(ship) or ship.working(MOUNT) or loaded_layers(ship)
    return max([_LAUNCH_REACH if launches else 0.0, *[gun.reach for gun in ready_guns(ship)]])


def _gun_reach(design: Design) -> float:
    kinds = weapons()
    return max([0.0, *[kinds[p.kind].reach(p) for p in design.systems if p.kind in kinds]])


def round_mines(view: View, ship: Ship, move: Move) -> Move:
    """The move most like this one that meets the fewest plotted mines. A sweeper flies on."""
    fewest = _mines_met(view, ship, move)
    if not fewest or ship.count(SWEEPER):
        return move
    movement, space = view.book.movement, view.space.on_turn(view.turn)
    wanted = movement.path(ship, move)
    for speed in (wanted.speed, wanted.speed // 2, 0):
        for swerve in _SWERVES:
            course = (wanted.course + swerve + 11.0) % 12.0 + 1.0
            other = keep_safe(view.book, space, ship, movement.towards(ship, course, speed, course))
            met = _mines_met(view, ship, other)
            if met < fewest:
                move, fewest = other, met
            if not fewest:
                return move
    return move


def _mines_met(view: View, ship: Ship, move: Move) -> int:
    route = Route(ship.x, ship.y, view.book.movement.path(ship, move), view.book.vector)
    radius, met = view.book.rules.mine_radius, 0
    for mine in view.picture.mines:
        near = within(length(mine.x - ship.x, mine.y - ship.y), route.length() + radius)
        if near and first_within(route, mine.x, mine.y, radius) != NEVER:
            met += 1
    return met
