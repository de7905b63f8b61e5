"""Submunition packs: one burst of beam dice that only advanced screens stop."""

from bogey.rules.scoring import DieTable
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon


class Submunition(Weapon):
    title = "submunition pack"
    plural = "submunitions"
    order = 20
    arcs = 3
    mass = 1
    band_width = 6.0
    one_shot = True
    urgency = 10
    symbol = "M0 8V-8M0 8L-7-4M0 8L7-4"
    builder_name = "submunition"
    manager_name = "submunition"

    def dice_by_band(self, mount: System) -> list[int]:
        return [3, 2, 1]

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        return shot.beam_table(shot.advanced_screen)

    def worth(self, mount: System, shot: Shot) -> float:
        """A pack is not spent for a single die."""
        return super().worth(mount, shot) if self.dice(mount, shot) > 1 else 0.0
