"""Beam batteries."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.geometry import band
from bogey.rules.scoring import beam_table, throw
from bogey.rules.systems import System
from bogey.rules.weapons.weapon import Shot, Weapon

BAND: Final = 12.0


def beam_dice(level: int, distance: float) -> int:
    """As many dice as the class, less one for each band after the first."""
    return level - band(distance, BAND) + 1


def roll_beams(cup: Cup, dice: int, shot: Shot, damage: Damage, told: bool) -> Rolled | None:
    """Beam dice against the shot's screen. What the re-rolls score passes armour."""
    thrown = throw(cup, dice, beam_table(shot.screen, shot.modifier, shot.rerolls), told)
    damage.ordinary += thrown.first
    damage.penetrating += thrown.extra
    return thrown.rolled() if told else None


class Beam(Weapon):
    def __init__(self) -> None:
        super().__init__("beam", "beams", "guns")

    def reach(self, mount: System) -> float:
        return BAND * mount.level

    def bands(self, mount: System) -> list[float]:
        return [BAND * number for number in range(1, mount.level + 1)]

    def dice(self, mount: System, shot: Shot) -> int:
        return beam_dice(mount.level, shot.distance) - shot.fewer_dice

    def promise(self, mount: System, shot: Shot) -> float:
        return self.dice(mount, shot) * max(0.3, 0.8 - shot.screen / 6 + shot.modifier / 3)

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        return roll_beams(cup, self.dice(mount, shot), shot, damage, told)
