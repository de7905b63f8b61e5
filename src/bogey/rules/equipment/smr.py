"""Salvo missile racks, which hold one salvo and are spent with it."""

from bogey.rules.design import Design
from bogey.rules.missiles import Launcher
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class SalvoRack(Launcher):
    title = "salvo missile rack"
    order = 110
    options: tuple[str, ...] = ("er",)
    repairable = False
    one_shot = True
    symbol = "M0-8l2.5 4v9h-5v-9zM-6-2V8H6V-2"
    builder_name = "salvo"
    manager_name = "sm_rack"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return 4 + part.extended

    def standard_salvoes(self, part: System) -> int:
        return 1 - part.extended

    def caption(self, part: System) -> str:
        return "ER" if part.extended else ""
