"""When a bot cloaks: to cross the enemy's fire, or to get away from it."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.rules.cloaks import CLOAK, why_no_cloak, working_cloak
from bogey.rules.orders import Clause
from bogey.rules.units import Ship
from bogey.rules.weapon import ready_guns

_THREAT: Final = 36.0
"""Within this an enemy may well fire."""

_STRIKE: Final = 14.0
"""The range at which a ship would come out of its field."""

_MOST_TURNS: Final = 4
"""It is blind meanwhile, and after longer than this the enemy could be anywhere."""


def cloak_orders(assessment: Assessment, ship: Ship, runs: bool) -> list[Clause]:
    """A ship that `runs` wants no fight."""
    enemy = assessment.view.picture.nearest_ship(ship.x, ship.y)
    if enemy is None or why_no_cloak(ship):
        return []
    closing = max(4, ship.speed + enemy.speed)
    distance = enemy.range_from(ship.x, ship.y)
    if distance - 2 * closing > _THREAT:
        return []
    guns = ready_guns(ship) if ship.firecons else []
    armed = any(part.equipment().armament and ship.works(part) for part in ship.design.systems)
    runs = runs or not (guns or armed or ship.count("hangar"))
    if not (runs or guns):
        return []
    if working_cloak(ship) == "field":
        turns = _MOST_TURNS if runs else min(_MOST_TURNS, int((distance - _STRIKE) / closing) + 1)
        return [Clause(CLOAK.name, count=turns)] if turns > 1 else []
    outranged = runs or distance - closing > max([gun.reach for gun in guns])
    holds = ship.speed < assessment.view.book.rules.cloak_top_speed
    return [Clause(CLOAK.name)] if outranged and holds else []
