"""Vapour shroud glands: for a turn, screen 2 at the price of firing nothing."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class VapourShroud(Equipment):
    title = "vapour shroud"
    origin = "Phalon"
    rule = "By order, screen 2 for a turn in which the ship fires nothing."
    order = 165
    urgency = 18
    symbol = "M-7 8a6 6 0 0 1-1-12 8 8 0 0 1 15-1A6.5 6.5 0 0 1 7 8z"
    builder_name = "shroud"
    manager_name = "vapour_shroud"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return percent(design.mass, 5)
