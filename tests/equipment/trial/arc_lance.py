"""Arc lances: beam dice in long bands, and for each hit a D3 of which half passes armour."""

from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable
from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon

D3 = DieTable([1, 1, 2, 2, 3, 3])


class ArcLance(Weapon):
    title = "arc lance"
    plural = "arc lances"
    number = "class"
    arcs = 2
    band_width = 15.0
    symbol = "M0-11l8 6V8H-8V-5z"
    builder_name = "arcLance"
    manager_name = "arc_lance"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return 3 * part.level

    def dice_by_band(self, mount: System) -> list[int]:
        return [mount.level, 1]

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return D3

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.add_split(points, depth)
