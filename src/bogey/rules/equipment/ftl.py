"""The FTL drive, by which a ship arrives at a battle or jumps out of it."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Ftl(Equipment):
    title = "FTL drive"
    order = 310
    points_per_mass = 2
    urgency = 0
    symbol = "M-12-9l9 9-9 9M-4-9l9 9-9 9M4-9l9 9-9 9"
    builder_name = "ftl"

    def comes_with(self, design: Design) -> bool:
        return design.ftl

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return percent(design.mass, 10)
