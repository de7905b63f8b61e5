"""Where stealth acts on fire: when a ship gives up a level of it, to pick a target further off."""

from typing import Final

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.stakes import Friend
from bogey.referee.view import View
from bogey.rules.cloaks import UNSTEALTH, target_limit
from bogey.rules.geometry import FAR, TOLERANCE, length
from bogey.rules.orders import Clause, counted
from bogey.rules.weapon import longest_reach
from bogey.sensors.system import GO_ACTIVE

_UNSTEALTH: Final = Clause(UNSTEALTH.name)


def lower_stealth(view: View, doctrine: Doctrine, friend: Friend) -> None:
    """It does if the nearest enemy will be in reach of its guns, and beyond stealth 2's limit."""
    ship, rules = friend.ship, view.book.rules
    enemy = view.picture.nearest_ship(friend.x, friend.y)
    if (
        enemy is None
        or friend.dark
        or ship.design.merchant
        or counted(friend.line.clauses, "active")
    ):
        return
    limited = target_limit(ship, rules) < FAR or (ship.stealth_off and ship.count("stealth-field"))
    distance = length(enemy.next_x() - friend.x, enemy.next_y() - friend.y) - TOLERANCE
    if limited and rules.stealth_2_range < distance < longest_reach(ship.design):
        emits = doctrine.emission > 0.0 and doctrine.allows("active") and not ship.stealth_off
        if emits and distance < rules.stealth_2_active_range:
            friend.line.clauses.append(GO_ACTIVE)
        elif ship.count("stealth-field"):
            friend.line.clauses.append(_UNSTEALTH)
