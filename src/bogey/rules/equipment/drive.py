"""The main drive. A first loss halves its thrust and a second ends it; each takes a repair."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.pricing import percent
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System
from bogey.rules.units import LOST, WORKING, WRECKED, Ship


class Drive(Equipment):
    title = "drive"
    order = 300
    urgency = 37
    symbol = "M-6-13H6l7 21h-26zM-7 11v3M0 11v5M7 11v3"
    builder_name = "drive"

    def comes_with(self, design: Design) -> bool:
        return design.thrust > 0

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return percent(design.mass, 5 * design.thrust)

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return (3 if design.advanced_drive else 2) * self.weight(part, design, rulings)

    def can_fail(self, ship: Ship, part: System) -> bool:
        return ship.thrust > 0

    def set_status(self, ship: Ship, part: System, status: int) -> None:
        full, hits = ship.design.thrust, ship.drive_hits + (-1 if status == WORKING else 1)
        ship.drive_hits = hits = max(0, min(2 if full > 1 else 1, hits))
        ship.thrust = full if hits == 0 else full // 2 if hits == 1 else 0
        if ship.status[part.index] != WRECKED:
            super().set_status(ship, part, LOST if status == WORKING and hits else status)
