"""Pulse torpedoes: a die to hit, and a die of damage of which half passes armour."""

from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable, reduced_die
from bogey.rules.systems import System
from bogey.rules.weapon import Shot
from bogey.rules.weapon_families import Projectile


class Torpedo(Projectile):
    title = "pulse torpedo"
    plural = "pulse torpedoes"
    channel = "torpedoes"
    order = 30
    arcs = 3
    symbol = "M0-9l5 7v5l-5-3-5 3v-5zM-4 8l4-3 4 3"
    builder_name = "torpedoPulse"
    manager_name = "pulse_torpedo"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        arcs = arc_count(part.arcs)
        return {"short": min(3, 1 + arcs), "long": 6 + 2 * arcs}.get(part.variant, 3 + arcs)

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return reduced_die(shot.advanced_screen)

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.add_split(points, depth)
