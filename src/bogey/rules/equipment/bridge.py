"""The command bridge. A ship that loses it is out of control for a die of turns, or for good."""

from bogey.rules.catalogue import Equipment
from bogey.rules.dice import Cup
from bogey.rules.systems import System
from bogey.rules.units import FOR_GOOD, WORKING, Ship


class Bridge(Equipment):
    title = "command bridge"
    order = 320
    core = True
    urgency = 58
    symbol = "M-12 9V0a12 11 0 0 1 24 0v9zM-7-1H7"

    def fails_check(self, ship: Ship, cup: Cup) -> None:
        turns = cup.roll()
        ship.out_of_control = FOR_GOOD if turns == 6 else turns

    def set_status(self, ship: Ship, part: System, status: int) -> None:
        super().set_status(ship, part, status)
        if status == WORKING:
            ship.out_of_control = 0
