"""Plain warships of any size, for a bot that may bring designs and finds too few on sale."""

from typing import Final

from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, FP, FS, F
from bogey.rules.pricing import PriceList, percent, price
from bogey.rules.systems import System

LEAST_POINTS: Final = 3
"""The price of the smallest hull that can be built."""
LARGEST_MASS: Final = 300

_BOW: Final = FP | F | FS
_FIRST: Final = (("firecon", 0, ALL_ARCS), ("beam", 1, ALL_ARCS))
_NEXT: Final = (
    ("beam", 2, _BOW),
    ("pds", 0, ALL_ARCS),
    ("beam", 2, _BOW),
    ("firecon", 0, ALL_ARCS),
    ("beam", 3, _BOW),
    ("beam", 1, ALL_ARCS),
    ("pds", 0, ALL_ARCS),
    ("beam", 3, _BOW),
)
_ROLES: Final = ((18, "Corvette"), (30, "Frigate"), (45, "Destroyer"), (95, "Cruiser"))


def stock_design(mass: int, prices: PriceList) -> Design:
    """Three tenths of its mass is hull, and what its drives leave is filled with beams."""
    role = "Battleship"
    for most, name in reversed(_ROLES):
        role = name if mass <= most else role
    thrust = 0 if mass < 4 else 6 if 10 <= mass <= 45 else 4
    bare = Design(
        f"{role} {mass}M", mass, percent(mass, 30), thrust, [], ftl=mass >= 6, role=role.lower()
    )
    room = mass - price(bare, prices).mass_used
    wanted = [System(kind, level, arcs) for kind, level, arcs in _FIRST]
    wanted += [System("screen")] * (mass >= 60)
    wanted += [System(kind, level, arcs) for kind, level, arcs in _NEXT] * (mass // 20 + 1)
    systems: list[System] = []
    for system in wanted:
        weight = prices.mass_of(system, bare)
        if weight <= room:
            systems.append(system)
            room -= weight
    return bare.replace(systems=sorted(systems, key=_listing))


def _listing(system: System) -> tuple[str, int]:
    return system.kind, -system.level


def dearest_within(points: int, prices: PriceList) -> Design | None:
    """The largest stock design that these points will buy, if they will buy any."""
    least, most = 0, min(LARGEST_MASS, points)
    found: Design | None = None
    while least < most:
        mass = (least + most + 1) // 2
        design = stock_design(mass, prices)
        if price(design, prices).total <= points:
            least, found = mass, design
        else:
            most = mass - 1
    return found
