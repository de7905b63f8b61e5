"""Cloaking fields, under which a ship is unseen and blind (F13)."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class CloakingField(Equipment):
    title = "cloaking field"
    order = 262
    points_per_mass = 10
    masks = True
    urgency = 18
    symbol = "M-13 0Q0-15 13 0 0 15-13 0zM-10 11L10-11"
    manager_name = "cloak"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return max(2, percent(design.mass, 10))
