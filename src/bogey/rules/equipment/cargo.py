"""Holds and quarters, which take up mass and cost nothing."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Cargo(Equipment):
    title = "cargo or passenger space"
    order = 270
    number = "mass"
    usual_number = 6
    points_per_mass = 0
    checked = False
    symbol = "M-13-8h26v20h-26zM-13-8l4-4H9l4 4"
    builder_name = "bay"
    manager_name = "hold"
    manager_number = "mass"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return part.level
