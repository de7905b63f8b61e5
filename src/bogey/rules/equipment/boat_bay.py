"""Boat bays, which weigh half as much again as the craft that they carry."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class BoatBay(Equipment):
    title = "boat bay"
    order = 280
    number = "mass carried"
    usual_number = 4
    checked = False
    symbol = "M-13-12v24h26v-24"
    builder_name = "bay tender"
    manager_name = "tender_bay"
    manager_number = "capacity"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return (part.level * 3 + 1) // 2
