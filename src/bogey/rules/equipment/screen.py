"""Screen generators, each of which is one level of screen."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS, Ship


class ScreenGenerator(Equipment):
    title = "screen generator"
    order = 160
    urgency = 36
    symbol = "M0-13l11 4Q11 8 0 13-11 8-11-9z"
    builder_name = "screen"
    builder_count = "level"
    manager_name = "screen"
    manager_count = "level"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        """The second of a pair makes up the pair's mass, so that level 2 is rounded only once."""
        single = max(3, percent(design.mass, 5))
        is_second = part in design.fitted(self.name)[1::2]
        return max(6, percent(design.mass, 10)) - single if is_second else single

    def set_status(self, ship: Ship, part: System, status: int) -> None:
        super().set_status(ship, part, status)
        ship.screens = min(MOST_SCREENS, ship.count(self.name))
