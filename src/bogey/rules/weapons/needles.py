"""Needle beams, which pick off one named system."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.geometry import within
from bogey.rules.systems import System
from bogey.rules.weapons.weapon import Shot, Weapon

REACH: Final = 12.0
DEFAULT_AIM: Final = "drive"


class Needle(Weapon):
    def __init__(self) -> None:
        super().__init__("needle", "needle beams", "needles")

    def reach(self, mount: System) -> float:
        return REACH

    def dice(self, mount: System, shot: Shot) -> int:
        return 1 - shot.fewer_dice if within(shot.distance, REACH) else 0

    def promise(self, mount: System, shot: Shot) -> float:
        return max(0.0, 0.7 + shot.modifier / 2)

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        aim = shot.aim or DEFAULT_AIM
        die = cup.roll()
        score = die + shot.modifier
        if score >= 5:
            damage.penetrating += 1
        if score >= 6:
            damage.needled = (*damage.needled, aim)
        return Rolled([die], int(score >= 5), aim=aim, on_the_mark=score >= 6) if told else None
