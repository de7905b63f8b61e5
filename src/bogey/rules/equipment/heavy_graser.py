"""Heavy grasers: long bands, and a whole die for each hit. Only high-intensity ones re-roll."""

from bogey.rules.design import Design
from bogey.rules.equipment.graser import Graser
from bogey.rules.geometry import arc_count
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import PLAIN_DIE, DieTable
from bogey.rules.systems import System
from bogey.rules.weapon import Shot
from bogey.rules.weapon_families import mounting_mass


class HeavyGraser(Graser):
    title = "heavy graser"
    plural = "heavy grasers"
    origin = "Later editions"
    rule = (
        "Each point of its beam dice is a hit for D6, split with armour. Only a high-intensity "
        "one re-rolls."
    )
    order = 46
    most_class = 3
    usual_arcs = 1
    variant = "intensity"
    band_width = 18.0
    symbol = "M-7-7H7V7H-7zM-9.5-9.5h19v19h-19z"
    builder_name = "graser heavy"
    builder_variant = "highIntensity"
    manager_name = "heavy_graser"
    manager_variant = "intensity"

    def variants(self) -> list[str]:
        return ["standard", "high"]

    def variant_from(self, word: str) -> str:
        return "high" if word == "true" else super().variant_from(word)

    def caption(self, part: System) -> str:
        return "high" if part.variant == "high" else ""

    def builder_arcs(self, level: int) -> list[int]:
        return [1, 3, 6] if level == 1 else [1, 2, 3, 4, 5, 6]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        if part.level == 1:
            return mounting_mass(part.arcs)
        return 6 + 3 * arc_count(part.arcs) if part.level == 2 else 18 + 6 * arc_count(part.arcs)

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return (4 if part.variant == "high" else 3) * self.weight(part, design, rulings)

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        return shot.beam_table(shot.screen, 0, mount.variant == "high")

    def damage_table(self, mount: System, shot: Shot) -> DieTable:
        return PLAIN_DIE
