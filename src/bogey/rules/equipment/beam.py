"""Beam batteries: as many dice as the class, less one for each band after the first."""

from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.pricing import battery_mass
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import WEAK_DEFENCE, DieTable
from bogey.rules.systems import System
from bogey.rules.weapon import Weapon
from bogey.rules.weapon_families import CLASS_DICE


class Beam(Weapon):
    title = "beam battery"
    plural = "beams"
    order = 10
    number = "class"
    arcs = 6
    splits_arcs_from = 3
    covers = ""
    symbol = "M-10 0a10 10 0 1 0 20 0 10 10 0 1 0-20 0"
    builder_name = "beam"
    manager_name = "beam"

    def builder_arcs(self, level: int) -> list[int]:
        return {1: [6], 2: [6, 3, 2]}.get(level, [6, 5, 4, 3, 2, 1])

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return battery_mass(part.level, arc_count(part.arcs), [1, 2, 4, 8], [1, 1, 2])

    def dice_by_band(self, mount: System) -> list[int]:
        return CLASS_DICE[mount.level]

    def defends(self, part: System) -> bool:
        return part.level == 1

    def defence_table(self, screen: int) -> DieTable:
        return WEAK_DEFENCE

    def bolt_table(self, part: System) -> DieTable | None:
        return None
