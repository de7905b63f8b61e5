"""Electronics suites, which sense and roll EW dice under `suites`."""

from bogey.rules.catalogue import Equipment
from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, FP, FS, F, arc_count
from bogey.rules.pricing import battery_mass
from bogey.rules.rulings import Rulings
from bogey.rules.systems import System


def base_arcs(level: int) -> int:
    """The arcs that a suite of this class comes with, facing forward (S8)."""
    return {1: ALL_ARCS, 2: FP | F | FS}.get(level, F)


class Suite(Equipment):
    title = "electronics suite"
    order = 180
    number = "class"
    arcs = 6
    urgency = 20
    symbol = "M0-11L11 0 0 11-11 0z"

    def weight(self, part: System, design: Design, rulings: Rulings) -> int:
        masses, extras = rulings.series("suite_masses"), rulings.series("suite_arc_masses")
        return battery_mass(part.level, arc_count(part.arcs), masses, extras)

    def cost(self, part: System, design: Design, rulings: Rulings) -> int:
        by_mass = self.weight(part, design, rulings) * rulings.number("suite_points_per_mass")
        share = battery_mass(part.level, 1, rulings.series("suite_hull_percents"), [0, 0, 0])
        return int(by_mass + design.mass * share / 100 + 0.5)

    def misfit(self, part: System, design: Design) -> str:
        several = len(design.fitted(self.name)) > 1
        return "a ship carries one bought suite; take the others out" if several else ""
