"""How a bot stops a ship that is known to be running for an edge."""

from typing import Final

from bogey.referee.view import View
from bogey.rules.geometry import east, north
from bogey.rules.units import Ship
from bogey.sensors.picture import Contact

PICKET_SPEED: Final = 6
"""A ship that goes out faster than this cannot turn back in time."""
_UPON_US: Final = 12.0
"""With a runner less far than this from passing it, a ship turns to fight."""


def is_picket(view: View) -> bool:
    """Whether the side must destroy certain ships of an enemy whose goal to leave is public."""
    if not any(goal.kind == "destroy" and goal.ships for goal in view.goals):
        return False
    theirs = [g for side, goals in view.public_goals.items() if side != view.side for g in goals]
    return any(goal.kind == "exit" for goal in theirs)


def blocking_point(ship: Ship, runner: Contact) -> tuple[float, float] | None:
    """The nearest point of the runner's track, while that is still well ahead of the runner."""
    x, y, dx, dy = runner.next_x(), runner.next_y(), east(runner.course), north(runner.course)
    ahead = (ship.x - x) * dx + (ship.y - y) * dy - _UPON_US
    return (x + ahead * dx, y + ahead * dy) if runner.speed and ahead > 0.0 else None
