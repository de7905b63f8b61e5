"""How a bot hides things: it lies in wait behind a body, and flies decoys like what they mimic."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.referee.view import View
from bogey.rules.geometry import length, within
from bogey.rules.units import Ship

_COVER: Final = 10.0
"""A ship is in cover this near to the edge of a body."""
_SPRING: Final = 30.0
"""An ambush is sprung when an enemy is about to come this near to any of its ships."""


def lies_in_wait(assessment: Assessment, ship: Ship) -> bool:
    """Whether a ship that is at rest in cover stays so, because the enemy must come to it.

    It waits for half the game at most.
    """
    view = assessment.view
    if ship.speed or 2 * view.turn > view.turns or not _enemy_must_come(view):
        return False
    for friend in view.line:
        enemy = assessment.nearest[friend.name]
        if friend.hull < friend.design.hull:
            return False
        if enemy and within(length(enemy.next_x() - friend.x, enemy.next_y() - friend.y), _SPRING):
            return False
    return any(
        each.kind == "body"
        and within(length(each.x - ship.x, each.y - ship.y), each.radius + _COVER)
        for each in view.space.features()
    )


def _enemy_must_come(view: View) -> bool:
    """Whether it has a public goal that takes it forward, while this side need go nowhere."""
    if any(goal.kind in ("exit", "identify") for goal in view.goals):
        return False
    theirs = [g for side, goals in view.public_goals.items() if side != view.side for g in goals]
    return any(goal.kind in ("exit", "destroy") for goal in theirs)


def mimicked(view: View, ship: Ship) -> Ship:
    """The ship that a decoy passes for, which is one of its own mass; or else the ship itself."""
    if ship.design.decoy:
        for other in view.line:
            if not other.design.decoy and other.design.mass == ship.design.mass:
                return other
    return ship


def has_double(view: View, ship: Ship) -> bool:
    """Whether an unhurt ship with a goal of its own can still be taken for one of the decoys."""
    if ship.hull < ship.design.hull or not any(ship.name in goal.ships for goal in view.goals):
        return False
    return any(other.design.decoy and mimicked(view, other) is ship for other in view.line)
