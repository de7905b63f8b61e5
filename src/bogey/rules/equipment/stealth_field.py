"""Stealth field generators, each of which adds a level of stealth while it runs (F14)."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class StealthField(Equipment):
    title = "stealth field generator"
    order = 261
    points_per_mass = 6
    masks = True
    urgency = 24
    symbol = "M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0M0-8L9 5 4 3 0 7-4 3-9 5z"
    builder_name = "stealthField"
    manager_name = "stealth_field"
    manager_count = "level"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return percent(design.mass, 5)
