"""How many battles a study plays when it is not told: fewer, the larger they are.

It goes by the scenario and never by the clock, so a seed gives the same figures on any machine.
"""

from collections.abc import Sequence
from typing import Final

from bogey.referee.scenario import Scenario

SHIP_TURNS: Final = 6_000_000
"""A whole study's work: about a minute on two cores, compiled."""
MOST: Final = 20_000
FEWEST: Final = 20
SETTING_UP: Final = 24
"""What it costs to start a battle, in ship-turns."""
POINTS_A_SHIP: Final = 100
"""For a fleet that is yet to be mustered."""


def usual_battles(scenarios: Sequence[Scenario], questions: float) -> int:
    """The battles for each of so many questions, to two figures."""
    size = sum(map(_ship_turns, scenarios)) / len(scenarios)
    return max(FEWEST, min(MOST, int(float(f"{SHIP_TURNS / size / questions:.2g}"))))


def _ship_turns(scenario: Scenario) -> float:
    """A fighter group or a launcher is as much work as a ship."""
    parts = ("hangar", "sml", "smr", "pbl", "missile")
    units = sum(1 + sum(len(s.design.fitted(kind)) for kind in parts) for s in scenario.ships)
    mustered = sum(force.points for force in scenario.forces) / POINTS_A_SHIP
    return SETTING_UP + (units + mustered) * scenario.turns
