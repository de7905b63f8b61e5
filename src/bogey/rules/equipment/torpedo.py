"""Pulse torpedoes: a die to hit, and a die of damage of which half passes armour."""

from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable, reduced_die
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon


class Torpedo(Weapon):
    title = "pulse torpedo"
    plural = "pulse torpedoes"
    channel = "torpedoes"
    order = 30
    arcs = 3
    usual_arcs = 1
    band_width = 6.0
    beam_dice = False
    urgency = 22
    symbol = "M0-9l5 7v5l-5-3-5 3v-5zM-4 8l4-3 4 3"
    builder_name = "torpedoPulse"
    manager_name = "pulse_torpedo"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return 3 + arc_count(part.arcs)

    def dice_by_band(self, mount: System) -> list[int]:
        return [1, 1, 1, 1, 1]

    def needs(self, mount: System, shot: Shot) -> int:
        """A 2 in the first band, and one more for each band after it."""
        return self.band(mount, shot) + 1 - shot.modifier

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return reduced_die(shot.advanced_screen)

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.add_split(points, depth)
