"""Hangar bays. A bay's variant is the type of the fighter group that it carries."""

from bogey.rules.catalogue import Equipment
from bogey.rules.fighter_types import FIGHTER_TYPES
from bogey.rules.systems import EMPTY, System


class Hangar(Equipment):
    title = "hangar bay"
    order = 170
    variant = "fighters"
    mass = 9
    armament = True
    symbol = "M-13 12V-5l6-7H7l6 7v17"
    builder_name = "hangar"
    manager_name = "hangar"
    manager_count = "bays"

    def variants(self) -> list[str]:
        return [*FIGHTER_TYPES, EMPTY]

    def solid(self, part: System) -> str:
        return "" if part.variant == EMPTY else "M0-6l6 15-6-3.5L-6 9z"
