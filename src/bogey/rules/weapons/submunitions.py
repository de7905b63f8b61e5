"""Submunition packs: one burst of beam dice that screens do not stop."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.geometry import band
from bogey.rules.systems import System
from bogey.rules.weapons.beams import roll_beams
from bogey.rules.weapons.weapon import Shot, Weapon

BAND: Final = 6.0
BANDS: Final = 3


class Submunition(Weapon):
    def __init__(self) -> None:
        super().__init__("submunition", "submunitions", "guns", one_shot=True)

    def reach(self, mount: System) -> float:
        return BAND * BANDS

    def bands(self, mount: System) -> list[float]:
        return [BAND * number for number in range(1, BANDS + 1)]

    def dice(self, mount: System, shot: Shot) -> int:
        return BANDS + 1 - band(shot.distance, BAND) - shot.fewer_dice

    def promise(self, mount: System, shot: Shot) -> float:
        dice = self.dice(mount, shot)
        return dice * max(0.3, 0.8 + shot.modifier / 3) if dice > 1 else 0.0

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        unscreened = Shot(shot.distance, 0, shot.modifier, rerolls=shot.rerolls)
        return roll_beams(cup, self.dice(mount, shot), unscreened, damage, told)
