"""Pulse torpedoes."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.geometry import band
from bogey.rules.systems import System
from bogey.rules.weapons.weapon import Shot, Weapon

BAND: Final = 6.0
BANDS: Final = 5


def torpedo_needs(distance: float, modifier: int = 0) -> int:
    """The face that hits: 2 in the first band, and one more for each band after it."""
    return band(distance, BAND) + 1 - modifier


class Torpedo(Weapon):
    def __init__(self) -> None:
        super().__init__("torpedo", "pulse torpedoes", "torpedoes")

    def reach(self, mount: System) -> float:
        return BAND * BANDS

    def bands(self, mount: System) -> list[float]:
        return [BAND * number for number in range(1, BANDS + 1)]

    def dice(self, mount: System, shot: Shot) -> int:
        return 1 - shot.fewer_dice if band(shot.distance, BAND) <= BANDS else 0

    def promise(self, mount: System, shot: Shot) -> float:
        return max(0, 7 - torpedo_needs(shot.distance, shot.modifier)) * 3.5 / 6

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        needs = torpedo_needs(shot.distance, shot.modifier)
        die = cup.roll()
        points = cup.roll() if die >= needs else 0
        damage.add_split(points)
        return Rolled([die], points, needs=needs) if told else None
