"""A system from other rules, which has its own name, mass and points, and does nothing."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


class Inert(Equipment):
    title = "system that Bogey does not play"
    order = 290
    options: tuple[str, ...] = ("mass", "points")
    played = False
    checked = False

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        return part.mass

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        return part.points

    def figure(self, part: System) -> str:
        return "?"

    def caption(self, part: System) -> str:
        return "not played"
