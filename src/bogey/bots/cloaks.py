"""When a bot cloaks: to cross fire that it cannot answer, or to get away."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.bots.firepower import armament_of, firepower_of
from bogey.bots.foes import Foe
from bogey.rules.cloaks import CLOAK, why_no_cloak, working_cloak
from bogey.rules.orders import Clause
from bogey.rules.units import Ship

_MOST_TURNS: Final = 4
"""It is blind meanwhile, and after longer than this the enemy could be anywhere."""
_LEAST_CLOSING: Final = 4
_BLUR: Final = 3
_OUTRANGED: Final = 3.0
"""A ship hides from an enemy who has this many times as much of its fire in range."""
_LONG_REACH: Final = 36.0
"""Ordnance is taken to reach this far, and so is a little of the fire of an unknown ship."""
_UNKNOWN_GUNS: Final = 1.0


def cloak_orders(assessment: Assessment, ship: Ship, runs: bool) -> list[Clause]:
    """A ship that `runs` wants no fight.

    Any other cloaks only while it is outranged: its own fire is lost meanwhile, and the fire that
    it escapes may fall on a friend.
    """
    enemy = assessment.view.picture.nearest_ship(ship.x, ship.y)
    if enemy is None or why_no_cloak(ship):
        return []
    guns, launchers = firepower_of(ship), armament_of(ship.design).launchers
    runs = runs or not (guns.close or launchers)
    if launchers and not runs:
        return []
    closing = max(_LEAST_CLOSING, ship.speed + enemy.speed)
    distance, turns = enemy.range_from(ship.x, ship.y), 0
    if runs:
        turns = _MOST_TURNS if _share_in_range(assessment.foes, distance - 2 * closing) else 0
    while not runs and turns < _MOST_TURNS:
        inches = max(0.0, distance - (turns + 1) * closing)
        own = guns.about(inches, _BLUR) / guns.close
        if _share_in_range(assessment.foes, inches) <= _OUTRANGED * own:
            break
        turns += 1
    if not turns:
        return []
    if working_cloak(ship) == "field":  # It comes out as its last move ends, and may then fire.
        return [Clause(CLOAK.name, count=min(_MOST_TURNS, turns + 1))]
    holds = ship.speed < assessment.view.book.rules.cloak_top_speed
    return [Clause(CLOAK.name)] if holds else []


def _share_in_range(foes: list[Foe], inches: float) -> float:
    """How much of its greatest fire the enemy's fleet has at a range."""
    there = most = 0.0
    for foe in foes:
        there += foe.strength * foe.firepower.about(max(0.0, inches), _BLUR)
        if inches < _LONG_REACH:
            there += foe.launchers + (_UNKNOWN_GUNS if foe.contact.design is None else 0.0)
        most += foe.strength * foe.firepower.close + foe.launchers
    return there / most if most else 0.0
