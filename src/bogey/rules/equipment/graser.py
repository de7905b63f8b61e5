"""Grasers: beam dice, each point of which is a hit for a D3 that is split with armour."""

from bogey.rules.damage import Damage
from bogey.rules.scoring import D3, DieTable
from bogey.rules.systems import System
from bogey.rules.weapon import Shot
from bogey.rules.weapon_families import Battery


class Graser(Battery):
    title = "graser"
    plural = "grasers"
    origin = "Later editions"
    rule = "Each point of its beam dice is a hit for D3, split with armour."
    order = 45
    symbol = "M-8-8H8V8H-8z"
    builder_name = "graser"
    manager_name = "graser"

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return D3

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.add_split(points, depth)
