"""Transponders, which give a false mass under `locks`. One weighs as a weasel emitter does."""

from typing import Final

from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System

LARGEST_CRUISER: Final = 90


class Transponder(Equipment):
    title = "transponder"
    order = 250
    number = "false mass"
    usual_number = 100
    points_per_mass = 4
    symbol = "M-13-8H7l7 8-7 8h-20z"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        guise = "cruiser" if part.level <= LARGEST_CRUISER else "capital"
        return catalogue()[f"weasel-{guise}"].mass
