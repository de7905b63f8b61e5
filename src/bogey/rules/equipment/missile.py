"""Heavy missiles. Each is one shot, and its variant is its warhead."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class HeavyMissile(Equipment):
    title = "heavy missile"
    origin = "Earlier editions"
    rule = 'One shot. It steers for its target at 18" a turn, for three turns.'
    order = 114
    variant = "warhead"
    options: tuple[str, ...] = ("er",)
    one_shot = True
    repairable = False
    armament = True
    symbol = "M0-14l4 6V7l4 6H-8l4-6V-8z"
    builder_name = "missile"
    manager_name = "mt_missile"

    def variants(self) -> list[str]:
        return ["normal", "emp", "needle"]

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return 2 + part.extended

    def standard_salvoes(self, part: System) -> int:
        return 1 - part.extended

    def solid(self, part: System) -> str:
        heads = {"normal": "M0-14l4 6h-8z", "emp": "M1-7l-4 7h3l-1 6 4-8H0z"}
        return heads.get(part.variant, "M0-12l1 17h-2z")

    def caption(self, part: System) -> str:
        warhead = "EMP" if part.variant == "emp" else part.variant
        return f"{warhead} ER" if part.extended else warhead
