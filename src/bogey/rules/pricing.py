"""Mass and points of a design."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.fighter_types import FIGHTER_TYPES
from bogey.rules.record import Record
from bogey.rules.rulings import RuleKey, Rulings
from bogey.rules.systems import EMPTY, System

_HULL_BOX_POINTS: Final = {3: 3.0, 4: 2.0, 5: 1.5, 6: 1.0}
"""By the number of rows."""

PRICE_KEYS: Final = [
    RuleKey("suite_points_per_mass", 5.0, "S9: points for each mass of suite.", most=1000.0),
    RuleKey(
        "suite_hull_percents",
        [0, 0, 0, 0],
        "S9: further points for suite classes 1 to 4, in per cent of the ship's mass; it doubles "
        "from there.",
        most=1000.0,
    ),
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
    RuleKey("decoy_points", 20, "F11: the points that a decoy costs, whatever its mass."),
    RuleKey(
        "decoys_per_ship", 1, "F11: the decoys that a side may have for each real ship.", most=100
    ),
]


@mypyc_attr(allow_interpreted_subclasses=True)
class PriceList(Record):
    """What each part of a design weighs and costs under a game's `rulings`.

    A game's sensor system is its price list, so a house rule may override either method.
    """

    saved_as = "PriceList"
    rulings: Rulings

    def __init__(self, rulings: Rulings) -> None:
        self.rulings = rulings

    def mass_of(self, part: System, design: Design) -> int:
        return part.equipment().weight(part, design, self.rulings)

    def points_of(self, part: System, design: Design) -> int:
        return part.equipment().cost(part, design, self.rulings)


LIST_PRICES: Final = PriceList(Rulings(PRICE_KEYS, {}))


class Item(NamedTuple):
    """One line of a design's bill."""

    name: str
    mass: int
    points: int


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


def half_mass(whole: int, part: System, like: list[System]) -> int:
    """The mass of one of some parts that each weigh `whole` and a half. An odd half rounds up."""
    return whole if part in like[1::2] else whole + 1


def battery_mass(level: int, arcs: int, masses: list[int], extras: list[int]) -> int:
    """The mass of a beam or a suite, from those of classes 1 to 4 and of their extra arcs."""
    if level < 1:
        return 0
    if level == 1:
        return masses[0]
    if level == 2:
        return masses[1] + (extras[0] if arcs > 3 else 0)
    if level == 3:
        return masses[2] + extras[1] * (arcs - 1)
    return (masses[3] + extras[2] * (arcs - 1)) << (level - 4)


def _structure(name: str, mass: int) -> Item:
    return Item(name, mass, 2 * mass)


def system_item(system: System, design: Design, prices: PriceList = LIST_PRICES) -> Item:
    """The mass and points of one part of a design."""
    return Item(system.label, prices.mass_of(system, design), prices.points_of(system, design))


def price(design: Design, prices: PriceList = LIST_PRICES) -> Price:
    if design.decoy:
        return Price([Item("dummy bogey", 0, prices.rulings.whole("decoy_points"))], 0)
    mass = design.mass
    boxes = int(design.hull * _HULL_BOX_POINTS[design.hull_rows] + 0.5)
    items = [Item("basic hull", 0, mass), Item("hull boxes", design.hull, boxes)]
    if design.armour:
        points = sum(2 * number * layer for number, layer in enumerate(design.layers(), 1))
        items.append(Item("armour", design.armour, points))
    drives = [p for p in design.parts if p.equipment().built_in and not p.equipment().core]
    items += [system_item(drive, design, prices) for drive in drives]
    if design.streamlining:
        items.append(_structure("streamlining", percent(mass, 10 * design.streamlining)))
    items += [system_item(system, design, prices) for system in design.systems]
    groups = [bay.variant for bay in design.fitted("hangar") if bay.variant != EMPTY]
    return Price(items, sum(FIGHTER_TYPES[group].points for group in groups))
