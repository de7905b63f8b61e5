"""The later editions' cloaking field. It has two boxes, and with one left works as a device."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class TwoBoxCloak(Equipment):
    title = "two-box cloaking field"
    order = 263
    mass = 1
    boxes = 2
    masks = True
    urgency = 18
    symbol = "M-13 0Q0-15 13 0 0 15-13 0zM-12 9L6-11M-6 11L12-9"
    builder_name = "cloakField"
    manager_name = "cloaking_field"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return design.mass
