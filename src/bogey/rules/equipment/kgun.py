"""Kra'Vak kinetic guns. A hit does the gun's class in piercing damage, or may do twice that."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.pricing import half_mass
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable, hitting_on
from bogey.rules.systems import MOST_CLASS, System
from bogey.rules.weapon import Shot
from bogey.rules.weapon_families import Projectile

_DAMAGE: Final = [
    [DieTable([2 * level] * doubles + [level] * (6 - doubles)) for doubles in range(6)]
    for level in range(MOST_CLASS + 1)
]
"""By class, and by how many faces double it. A 6 never does."""


def _is_short_k1(part: System) -> bool:
    return part.level == 1 and part.variant == "short"


class KineticGun(Projectile):
    title = "K-gun"
    plural = "K-guns"
    origin = "Kra'Vak"
    rule = (
        "A hit pierces for its class, doubled on a second die of its class or less, but never on "
        "a 6. A K-1 may instead kill a fighter or missile on a 5 or 6."
    )
    order = 42
    number = "class"
    usual_number = 3
    arcs = 6
    points_per_mass = 4
    covers = ""
    symbol = "M0-11l9.5 5.5v11L0 11l-9.5-5.5v-11z"
    builder_name = "kgun"
    manager_name = "kgun"

    def most_arcs(self, level: int) -> int:
        return 6 if level == 1 else 2 if level == 2 else 1

    def builder_arcs(self, level: int) -> list[int]:
        return [6] if level == 1 else [1, 2] if level == 2 else [1]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        if _is_short_k1(part):
            return half_mass(1, part, [p for p in design.fitted(self.name) if _is_short_k1(p)])
        level = part.level
        mass = 2 if level == 1 else 2 + arc_count(part.arcs) if level == 2 else 3 * level - 4
        return {"short": (mass + 1) // 2, "long": 2 * mass}.get(part.variant, mass)

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return 6 if _is_short_k1(part) else super().cost(part, design, rulings)

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return _DAMAGE[mount.level][max(0, min(5, mount.level - shot.advanced_screen))]

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        damage.add_piercing(points)

    def defends(self, part: System) -> bool:
        return part.level == 1

    def defence_table(self, screen: int) -> DieTable:
        return hitting_on(5)

    def bolt_table(self, part: System) -> DieTable | None:
        return None
