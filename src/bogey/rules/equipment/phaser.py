"""Phasers: a graser or a PDS, and with an advanced FireCon a needle beam or an ADS as well."""

from bogey.rules.design import Design
from bogey.rules.equipment.graser import Graser
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import DieTable, beam_table
from bogey.rules.systems import System
from bogey.rules.units import Ship
from bogey.rules.weapon import Weapon, weapons


class Phaser(Graser):
    title = "phaser"
    plural = "phasers"
    origin = "Later editions"
    rule = (
        "A graser, or one PDS die within its arcs. With an advanced FireCon, also a needle beam "
        "or an ADS."
    )
    order = 48
    defends_in_arc = True
    area_defence = "by FireCon"
    symbol = "M0-11L9-4V8H-9V-4z"
    builder_name = "phaser"
    manager_name = "phaser"

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        mass = self.weight(part, design, rulings)
        return 6 * mass if design.fitted("advanced-firecon") else 3 * mass + 2

    def aimed(self, ship: Ship) -> Weapon:
        return weapons()["needle"] if ship.count("advanced-firecon") else self

    def defends(self, part: System) -> bool:
        return True

    def defence_table(self, screen: int) -> DieTable:
        return beam_table(screen)
