"""What both importers share: fitting a foreign design's systems, and accounting for its price."""

import re
from itertools import combinations

from bogey.formats.design_table import check_count, playable
from bogey.formats.sections import Section, folded
from bogey.formats.system_text import MOST_MASS, MOST_POINTS
from bogey.rules.armour import MOST_LAYERS
from bogey.rules.design import Design
from bogey.rules.geometry import arc_count, arc_names, arc_span, arcs_adjoin
from bogey.rules.log import joined
from bogey.rules.pricing import percent, price
from bogey.rules.systems import System

_FIXED_PRICES = {
    "ortillery": (3, 9),
    "wave-gun": (12, 36),
    "nova-cannon": (20, 60),
    "damage-control-party": (0, 5),
    "marines": (0, 5),
}
_KRAVAK_FIGHTERS = {"standard": "rasan", "heavy": "vasan"}


class Intake:
    """One design on its way in. `mass` is the ship's.

    `their_fighters` is what the other tool charges for its groups, where that is known.
    """

    def __init__(self, entry: Section, mass: int) -> None:
        self.entry = entry
        self.mass = mass
        self.systems: list[System] = []
        self.is_kravak = False
        self.their_fighters = 0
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

    def aim(self, mount: System, arcs: int) -> None:
        """Gives a mount these arcs, or else as many of them as it can have, nearest the bow."""
        most = mount.equipment().most_arcs(mount.level)
        mount.arcs = arcs
        if arc_count(arcs) > most or not (arcs_adjoin(arcs) or mount.may_split_arcs()):
            runs = [arc_span(first, count) for count in range(most, 0, -1) for first in range(6)]
            runs = [run for run in runs if run & arcs == run]
            mount.arcs = max(runs, key=lambda run: (arc_count(run), -_distance_from_bow(run)))
            asked, kept = (" ".join(arc_names(each)) for each in (arcs, mount.arcs))
            self.note(f"a {mount.name} cannot cover {asked}, and keeps {kept}")

    def within_the_limit(self, layers: list[int]) -> list[int]:
        """Armour past the last layer that Bogey has joins that layer."""
        if any(layers[MOST_LAYERS:]):
            self.note(f"its {len(layers)} layers of armour are played as {MOST_LAYERS}")
        return [*layers[: MOST_LAYERS - 1], sum(layers[MOST_LAYERS - 1 :])]

    def fighters(self, kind: str) -> str:
        """The type that a group is played as. Neither tool marks a Kra'Vak ship's as its own."""
        return _KRAVAK_FIGHTERS.get(kind, kind) if self.is_kravak else kind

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

    def _known_cost(self, name: str) -> tuple[int, int] | None:
        if name == "reflex-field":
            mass = max(10, percent(self.mass, 10))
            return mass, 6 * mass
        return _FIXED_PRICES.get(name)

    def reprice(self, what: str, dearer: int, why: str) -> None:
        """Records that the other tool charges `dearer` points more for something, and why."""
        if dearer:
            self._repricings[what] = self._repricings.get(what, 0) + dearer
            self.note(why)

    def finish(self, design: Design, stated: int | None) -> tuple[Design, list[str]]:
        """The design and its notes. `stated` is the price in the file, if it has one."""
        playable(self.entry, design)
        notes, cost = list(self._notes), price(design)
        if self._unpriced:
            notes.append(f"no mass or points are known for {', '.join(self._unpriced)}")
        if stated not in (None, cost.points, cost.total):
            assert stated is not None
            why = self._explanation(design, stated)
            notes.append(f"the file says {stated} points and Bogey makes it {cost.points}: {why}")
        return design, notes

    def their_total(self, points: int) -> int:
        """What the other tool makes of the sum of its parts."""
        return points

    def _explanation(self, design: Design, stated: int) -> str:
        cost = price(design)
        theirs, ours = self.their_fighters or cost.fighter_points, cost.fighter_points
        rate = "" if theirs == ours else f" (at {theirs}, where Bogey charges {ours} for them)"
        repriced = joined(list(self._repricings))
        causes = {
            f"counts the fighter groups{rate}": theirs,
            f"prices {repriced} its own way": sum(self._repricings.values()),
            "leaves out the basic hull, as early builders did": -design.mass,
        }
        causes = {cause: points for cause, points in causes.items() if points}
        for count in range(len(causes) + 1):
            for chosen in combinations(causes, count):
                total = cost.points + sum(causes[cause] for cause in chosen)
                if self.their_total(total) == stated:
                    discount = ["takes off 20% for a flawed design"] if total != stated else []
                    return f"the file {', and '.join([*chosen, *discount])}"
        if self._unpriced:
            return "Bogey leaves out what it has no price for"
        if self._notes:
            return "the items above differ, or the file's figure is out of date"
        return "the file's figure does not match its own parts, so it is probably out of date"


def _distance_from_bow(arcs: int) -> int:
    return sum(min(arc, 6 - arc) for arc in range(6) if arcs >> arc & 1)
