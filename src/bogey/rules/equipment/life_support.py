"""Life support. A ship that loses it has air for a die of turns."""

from bogey.rules.catalogue import Equipment
from bogey.rules.dice import Cup
from bogey.rules.systems import System
from bogey.rules.units import WORKING, Ship


class LifeSupport(Equipment):
    title = "life support"
    order = 330
    core = True
    urgency = 59
    symbol = "M-12 0h6l3-8 5 16 3-8h7"

    def fails_check(self, ship: Ship, cup: Cup) -> None:
        ship.air_left = cup.roll()

    def set_status(self, ship: Ship, part: System, status: int) -> None:
        super().set_status(ship, part, status)
        if status == WORKING:
            ship.air_left = 0
