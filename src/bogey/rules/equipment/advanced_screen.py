"""Advanced screens, which also blunt submunitions, torpedoes, missiles and K-guns."""

from bogey.rules.design import Design
from bogey.rules.equipment.screen import ScreenGenerator
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class AdvancedScreen(ScreenGenerator):
    title = "advanced screen generator"
    origin = "Later editions"
    rule = (
        "A screen that also meets submunitions. Its level comes off each damage die of torpedoes "
        "and missiles, and off a K-gun's class for doubling."
    )
    stands_for = "screen"
    order = 162
    points_per_mass = 4
    symbol = "M0-13l11 4Q11 8 0 13-11 8-11-9zM0-8l6.5 2.5Q6 4 0 8-6 4-6.5-5.5z"
    builder_name = "screen advanced"
    manager_name = "advanced_screen"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        """7.5% a level. The second of a pair makes up the pair's mass, which is rounded once."""
        single = max(3, (design.mass * 75 + 500) // 1000)
        is_second = part in design.fitted(self.name)[1::2]
        return max(6, percent(design.mass, 15)) - single if is_second else single

    def misfit(self, part: System, design: Design) -> str:
        mixed = design.fitted("screen")
        return "standard and advanced screens cannot be mixed; fit one kind" if mixed else ""
