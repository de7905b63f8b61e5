"""Minelayers, each of which lays one of its N mines a turn. One that is lost loses the rest."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.log import plural
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Minelayer(Equipment):
    title = "minelayer"
    origin = "Earlier editions"
    rule = 'Lays a mine a turn: four beam dice at the first enemy to pass within 3".'
    order = 124
    number = "mines"
    usual_number = 3
    mass = 2
    mass_per_number = 1.0
    repairable = False
    armament = True
    symbol = "M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-14v5M0 9v5M-14 0h5M9 0h5"
    builder_name = "mineLayer"
    builder_number = "capacity"
    manager_name = "minelayer"
    manager_number = "mines"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return 6 + 2 * part.level

    def standard_salvoes(self, part: System) -> int:
        return part.level

    def caption(self, part: System) -> str:
        return f"holds {plural(part.level, 'mine')}"
