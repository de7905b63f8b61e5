"""What both importers share: fitting a foreign design's systems, and accounting for its price."""

import re
from itertools import combinations

from bogey.formats.design_table import check_count, playable
from bogey.formats.sections import Section, folded
from bogey.formats.system_text import MOST_MASS, MOST_POINTS
from bogey.rules.design import Design
from bogey.rules.pricing import percent, price
from bogey.rules.systems import System

_FIXED_PRICES = {
    "heavy-missile": (2, 6),
    "ortillery": (3, 9),
    "minesweeper": (5, 15),
    "wave-gun": (12, 36),
    "nova-cannon": (20, 60),
    "damage-control-party": (0, 5),
    "marines": (0, 5),
}


class Intake:
    """One design on its way in. `mass` is the ship's."""

    def __init__(self, entry: Section, mass: int) -> None:
        self.entry = entry
        self.mass = mass
        self.systems: list[System] = []
        self._notes: dict[str, None] = {}
        self._unpriced: dict[str, None] = {}
        self._repricings: dict[str, int] = {}

    def fit(self, item: Section, system: System, count: int = 1) -> None:
        if system.level > MOST_MASS:
            raise item.refusal("", f"{system.name} is past the limit of mass {MOST_MASS:,}")
        if fault := system.fault():
            raise item.refusal("", fault)
        self.systems += [system] * count
        check_count(self.entry, self.systems)

    def note(self, text: str) -> None:
        self._notes[text] = None

    def carry(self, name: str, cost: tuple[int, int] | None = None) -> None:
        """Fits an inert system. `cost` is its mass and points, unless they are known or not."""
        name = "-".join(re.findall(r"\w+", folded(name)))[:60] or "unnamed"  # Orders need one word.
        cost = cost or self._known_cost(name)
        if cost is None:
            self._unpriced[name] = None
        mass, points = (min(part, MOST_POINTS - 1) for part in cost or (0, 0))
        self.fit(self.entry, System("inert", variant=name, mass=mass, points=points))

    def carry_minelayer(self, mines: int) -> None:
        self.carry("minelayer", (2 + mines, 6 + 2 * mines))

    def _known_cost(self, name: str) -> tuple[int, int] | None:
        if name in ("cloak", "reflex-field"):
            least, rate = (2, 10) if name == "cloak" else (10, 6)
            mass = max(least, percent(self.mass, 10))
            return mass, rate * mass
        return _FIXED_PRICES.get(name)

    def reprice(self, reason: str, dearer: int) -> None:
        """Records that the other tool charges `dearer` points more than we do, and why."""
        self._repricings[reason] = self._repricings.get(reason, 0) + dearer

    def finish(self, design: Design, stated: int | None) -> tuple[Design, list[str]]:
        """The design and its notes. `stated` is the price in the file, if it has one."""
        playable(self.entry, design)
        notes = [*self._notes, *self._repricings]
        if self._unpriced:
            notes.append(f"no mass or points are known for {', '.join(self._unpriced)}")
        if stated is not None and stated != (points := price(design).points):
            why = self._explanation(design, stated - points)
            notes.append(f"the file says {stated} points and Bogey makes it {points}: {why}")
        return design, notes

    def _explanation(self, design: Design, gap: int) -> str:
        causes = {
            "the file counts the fighter groups": price(design).fighter_points,
            "the file leaves out the basic hull, as early builders did": -design.mass,
            "the file prices the items above its own way": sum(self._repricings.values()),
        }
        for count in range(1, len(causes) + 1):
            for chosen in combinations(causes, count):
                if sum(causes[cause] for cause in chosen) == gap:
                    return ", and ".join(chosen)
        if self._unpriced:
            return "Bogey leaves out what it has no price for"
        if self._notes or self._repricings:
            return "the items above differ, or the file's figure is out of date"
        return "the file's figure does not match its own parts, so it is probably out of date"
