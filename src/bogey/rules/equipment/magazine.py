"""Salvo magazines. One that is lost takes its salvoes with it."""

from typing import Final

from bogey.rules.catalogue import Equipment
from bogey.rules.missiles import load_words
from bogey.rules.systems import System

STANDARD_SALVO_MASS: Final = 2
EXTENDED_SALVO_MASS: Final = 3


class Magazine(Equipment):
    title = "salvo magazine"
    order = 120
    number = "mass"
    usual_number = 6
    mass_per_number = 1.0
    options: tuple[str, ...] = ("er",)
    repairable = False
    armament = True
    symbol = "M-13-9l4-4H9l4 4v21h-26z"
    builder_name = "magazine"
    manager_name = "sm_magazine"
    manager_number = "capacity"

    def standard_salvoes(self, part: System) -> int:
        return (part.level - part.extended * EXTENDED_SALVO_MASS) // STANDARD_SALVO_MASS

    def caption(self, part: System) -> str:
        return f"holds {load_words(self.standard_salvoes(part), part.extended)}"
