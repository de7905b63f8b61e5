"""Stealth hulls, which shorten the range of enemy locks. They are paid for by the box."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Stealth(Equipment):
    title = "stealth hull"
    order = 260
    checked = False
    symbol = "M0-11L14 8 6 5 0 10-6 5-14 8z"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return 2 * (design.hull + design.armour)
