"""What several kinds of weapon have in common."""

from typing import Final

from bogey.rules.design import Design
from bogey.rules.geometry import arc_count
from bogey.rules.pricing import half_mass
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable, beam_table
from bogey.rules.systems import MOST_CLASS, System
from bogey.rules.weapon import Shot, Weapon

CLASS_DICE: Final = [list(range(level, 0, -1)) for level in range(MOST_CLASS + 1)]
"""By class: that many dice, less one for each band after the first."""

_FIVE_BANDS: Final = [1, 1, 1, 1, 1]


def mounting_mass(arcs: int) -> int:
    """The mass of a pulser, or its like, that covers these arcs."""
    count = arc_count(arcs)
    return 2 if count == 1 else 3 if count <= 3 else 4


class Projectile(Weapon):
    """One die to hit: a 2 in the first of five bands, and one more for each band after it."""

    variant = "range"
    band_width = 6.0
    beam_dice = False
    usual_arcs = 1
    urgency = 22
    builder_variant = "modifier"
    manager_variant = "range"

    def variants(self) -> list[str]:
        return ["standard", "short", "long"]

    def caption(self, part: System) -> str:
        return part.variant if part.variant in ("short", "long") else ""

    def width(self, mount: System) -> float:
        variant = mount.variant
        return 4.0 if variant == "short" else 9.0 if variant == "long" else self.band_width

    def dice_by_band(self, mount: System) -> list[int]:
        return _FIVE_BANDS

    def needs(self, mount: System, shot: Shot) -> int:
        return self.band(mount, shot) + 1 - shot.modifier


class Battery(Weapon):
    """A later edition's battery, which has a beam's dice and a graser's mass."""

    number = "class"
    most_class = 4
    arcs = 6

    def builder_arcs(self, level: int) -> list[int]:
        return [3, 6] if level <= 2 else [1, 2, 3, 4, 5, 6]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        arcs = arc_count(part.arcs)
        if part.level >= 3:
            return (6 + 2 * arcs) * (part.level - 2)
        narrow, wide = (1, 2) if part.level == 1 else (4, 6)
        return narrow if arcs <= 3 else wide

    def dice_by_band(self, mount: System) -> list[int]:
        return CLASS_DICE[mount.level]


class DualPurpose(Weapon):
    """The same beam dice at any range in reach, or else one die as a PDS within its arcs."""

    arcs = 6
    points_per_mass = 4
    defends_in_arc = True
    has_broadside = False
    """Whether a mount of two arcs weighs only two and a half."""

    def builder_arcs(self, level: int) -> list[int]:
        return [1, 2, 3, 6] if self.has_broadside else [1, 3, 6]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        if self._is_broadside(part):
            return half_mass(
                2, part, [p for p in design.fitted(self.name) if self._is_broadside(p)]
            )
        return mounting_mass(part.arcs)

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        halves = 5 if self._is_broadside(part) else 2 * mounting_mass(part.arcs)
        return self.points_per_mass * halves // 2

    def _is_broadside(self, part: System) -> bool:
        return self.has_broadside and arc_count(part.arcs) == 2

    def defends(self, part: System) -> bool:
        return True

    def defence_table(self, screen: int) -> DieTable:
        return beam_table(screen)
