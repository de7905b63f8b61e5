"""Stealth hulls, each of which is one level of stealth (F14). They are paid for by the box."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.masking import MOST_STEALTH
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Stealth(Equipment):
    title = "stealth hull"
    order = 260
    checked = False
    masks = True
    symbol = "M0-11L14 8 6 5 0 10-6 5-14 8z"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return 2 * (design.hull + design.armour)

    def warning(self, design: Design) -> str:
        wasted = len(design.fitted(self.name)) > MOST_STEALTH
        return f"stealth counts for {MOST_STEALTH} levels at most" if wasted else ""
