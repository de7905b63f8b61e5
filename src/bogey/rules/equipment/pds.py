"""Point defence systems: a beam die at fighters or a salvo."""

from bogey.rules.catalogue import Equipment
from bogey.rules.scoring import DieTable, beam_table
from bogey.rules.systems import System


class PointDefence(Equipment):
    title = "point defence"
    order = 130
    mass = 1
    symbol = "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M0-13v7M-11 7l6-4M11 7L5 3"
    builder_name = "pds"
    manager_name = "pds"

    def defends(self, part: System) -> bool:
        return True

    def defence_table(self, screen: int) -> DieTable:
        return beam_table(screen)
