"""Cloaking devices, under which a ship stays on the plot and is very hard to hit (F14)."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class CloakingDevice(Equipment):
    title = "cloaking device"
    order = 264
    mass = 1
    masks = True
    urgency = 18
    symbol = "M-13-2Q0 11 13-2M-9 2l-3 6M0 5v7M9 2l3 6"
    builder_name = "cloakDevice"
    manager_name = "cloaking_device"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return (design.mass + 1) // 2
