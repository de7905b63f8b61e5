"""Mass and points of a design."""

from typing import Final

from bogey.rules.design import Design
from bogey.rules.fighter_types import FIGHTER_TYPES
from bogey.rules.geometry import arc_count
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.systems import EMPTY, System

DECOY_POINTS: Final = 20
LARGEST_CRUISER: Final = 90

PRICE_KEYS: Final = [
    RuleKey("suite_points_per_mass", 5.0, "S9: points for each mass of suite.", most=1000.0),
    RuleKey(
        "suite_masses",
        [1, 2, 4, 8],
        "S8: the mass of suite classes 1 to 4 with their base arcs; it doubles from there.",
    ),
    RuleKey(
        "suite_arc_masses",
        [1, 1, 2],
        "S8: the mass of a class 2's other three arcs, and of each extra arc of a class 3 and a "
        "class 4; it doubles from there.",
    ),
]
LIST_PRICES: Final = Rulings(PRICE_KEYS, {})

_FIXED: Final = {
    "needle": (2, 6),
    "submunition": (1, 3),
    "pds": (1, 3),
    "sml": (3, 9),
    "hangar": (9, 27),
    "firecon": (1, 4),
    "adfc": (2, 8),
    "enhanced-sensors": (2, 8),
    "superior-sensors": (4, 16),
    "ecm": (4, 16),
    "area-ecm": (6, 24),
    "weasel-cruiser": (2, 8),
    "weasel-capital": (4, 16),
}


class Item:
    """One line of a design's bill."""

    def __init__(self, name: str, mass: int, points: int) -> None:
        self.name = name
        self.mass = mass
        self.points = points


class Price:
    """A design's bill. `points` leaves out its fighter groups, as printed prices do; `total`
    counts them.
    """

    def __init__(self, items: list[Item], fighter_points: int) -> None:
        self.items = items
        self.mass_used = sum(item.mass for item in items)
        self.points = sum(item.points for item in items)
        self.fighter_points = fighter_points
        self.total = self.points + fighter_points


def percent(mass: int, share: int) -> int:
    """A share of a ship's mass: rounded to the nearest, halves up, and at least 1."""
    return max(1, (mass * share + 50) // 100)


def _mount_mass(level: int, arcs: int, masses: list[int], extras: list[int]) -> int:
    if level < 1:
        return 0
    if level == 1:
        return masses[0]
    if level == 2:
        return masses[1] + (extras[0] if arcs > 3 else 0)
    if level == 3:
        return masses[2] + extras[1] * (arcs - 1)
    return (masses[3] + extras[2] * (arcs - 1)) << (level - 4)


def beam_mass(level: int, arcs: int) -> int:
    return _mount_mass(level, arcs, [1, 2, 4, 8], [1, 1, 2])


def suite_mass(level: int, arcs: int, rulings: Rulings = LIST_PRICES) -> int:
    """S8: the mass of a suite that covers `arcs` arcs."""
    masses = rulings.series("suite_masses")
    return _mount_mass(level, arcs, masses, rulings.series("suite_arc_masses"))


def suite_points(level: int, arcs: int, rulings: Rulings = LIST_PRICES) -> int:
    """S9."""
    return int(suite_mass(level, arcs, rulings) * rulings.number("suite_points_per_mass") + 0.5)


def _at(rate: int, name: str, mass: int) -> Item:
    return Item(name, mass, rate * mass)


def _screens(design: Design, generators: int) -> Item:
    """Generators are priced in pairs, so that a level-2 screen is rounded once."""
    pair = max(6, percent(design.mass, 10))
    single = max(3, percent(design.mass, 5))
    return _at(3, "screens", generators // 2 * pair + generators % 2 * single)


def system_item(system: System, design: Design, rulings: Rulings = LIST_PRICES) -> Item:
    """The mass and points of one system other than a screen."""
    kind, label, level = system.kind, system.label, system.level
    if kind == "transponder":
        kind = "weasel-cruiser" if level <= LARGEST_CRUISER else "weasel-capital"
    if kind in _FIXED:
        mass, points = _FIXED[kind]
        return Item(label, mass, points)
    arcs = arc_count(system.arcs)
    if kind == "beam":
        return _at(3, label, beam_mass(level, arcs))
    if kind == "suite":
        return Item(label, suite_mass(level, arcs, rulings), suite_points(level, arcs, rulings))
    if kind == "torpedo":
        return _at(3, label, 3 + arcs)
    if kind == "smr":
        return _at(3, label, 4 + system.extended)
    if kind == "magazine":
        return _at(3, label, level)
    if kind == "boat-bay":
        return _at(3, label, (level * 3 + 1) // 2)
    if kind == "cargo":
        return _at(0, label, level)
    if kind == "stealth":
        return Item(label, 0, 2 * (design.hull + design.armour))
    return Item(label, system.mass, system.points)


def price(design: Design, rulings: Rulings = LIST_PRICES) -> Price:
    if design.decoy:
        return Price([Item("dummy bogey", 0, DECOY_POINTS)], 0)
    mass = design.mass
    items = [Item("basic hull", 0, mass), _at(2, "hull boxes", design.hull)]
    if design.armour:
        items.append(_at(2, "armour", design.armour))
    if design.thrust:
        items.append(_at(2, "drive", percent(mass, 5 * design.thrust)))
    if design.ftl:
        items.append(_at(2, "ftl", percent(mass, 10)))
    if design.streamlining:
        items.append(_at(2, "streamlining", percent(mass, 10 * design.streamlining)))
    if design.fitted("screen"):
        items.append(_screens(design, len(design.fitted("screen"))))
    items += [system_item(s, design, rulings) for s in design.systems if s.kind != "screen"]
    groups = [bay.variant for bay in design.fitted("hangar") if bay.variant != EMPTY]
    return Price(items, sum(FIGHTER_TYPES[group].points for group in groups))
