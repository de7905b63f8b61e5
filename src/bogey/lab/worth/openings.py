"""Battles whose opening ranges vary by seed.

From fixed places, bots close in the same way every time, and one side gets the first shot. An
option that altered their speed by an inch would be credited with that shot, or blamed for its loss.
"""

from collections.abc import Iterator
from random import Random

from bogey.lab.tactics.arenas import Arena
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.variations import nudged, random_nudge
from bogey.referee.scenario import Placement, Scenario


class Openings(Arena):
    """Each seed shifts the ships that have fixed places, alike in all of its battles."""

    def battles(self, seed: str, numbers: range) -> Iterator[tuple[str, list[Matchup]]]:
        for numbered, legs in super().battles(seed, numbers):
            listed, chance = legs[0].scenario, Random(numbered)
            shifted = listed.varied(ships=[_shifted(listed, it, chance) for it in listed.ships])
            yield numbered, [Matchup(shifted, [], leg.subject) for leg in legs]


def _shifted(scenario: Scenario, ship: Placement, chance: Random) -> Placement:
    if ship.is_by_lot() or scenario.forces[scenario.sides.index(ship.side)].zone:
        return ship
    moved = nudged(ship, *random_nudge(chance), scenario.table)
    return ship if scenario.space.body_at(moved.x, moved.y) else moved
