"""Fitting an electronics suite to a design that was drawn up without one."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from bogey.draw.svg import wedge
from bogey.formats.system_text import MOST_MASS
from bogey.referee.rulebook import rulings_from
from bogey.rules.armour import layered, stripped
from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS
from bogey.rules.pricing import price
from bogey.rules.systems import System
from bogey.sensors.suites.rules import ALL, BOGEY, LEVEL_NAMES, SIZE
from bogey.sensors.suites.system import Suites

MOST_TRADES = 4
_KEPT = ("firecon", "advanced-firecon", "magazine", "cargo", "stealth")


class Refit(NamedTuple):
    """One way to find room for a suite, and the design that results."""

    words: str
    design: Design


def excess(design: Design) -> int:
    return price(design).mass_used - design.mass


def ways_to_fit(design: Design, suite: System) -> list[Refit]:
    """The suite takes the place of any that is fitted. The least wasteful trade comes first."""
    fitted = design.replace(systems=[*(s for s in design.systems if s.kind != "suite"), suite])
    over = excess(fitted)
    if over <= 0:
        return [Refit("Fit it: there is room", fitted)]
    ways = sorted(_trades(fitted, over), key=lambda way: -excess(way.design))[:MOST_TRADES]
    if larger := _enlarged(fitted):
        ways.append(Refit(f"Enlarge the ship to mass {larger.mass}", larger))
    return [*ways, Refit(f"Fit it anyway, overweight by {over}", fitted)]


def _trades(design: Design, over: int) -> Iterator[Refit]:
    """Giving up just enough of any one thing."""
    for name in dict.fromkeys(s.name for s in design.systems if s.kind not in (*_KEPT, "suite")):
        yield from _taking_out(design, name)
    if design.armour >= over:
        thinner = design.replace(**layered(stripped(design.layers(), over)))
        yield Refit(f"Give up {over} armour", thinner)
    if design.hull >= 2 * over:
        boxes = f"{over} hull box{'es' * (over > 1)}"
        yield Refit(f"Give up {boxes}", design.replace(hull=design.hull - over))
    for thrust in range(design.thrust - 1, 0, -1):
        if excess(slower := design.replace(thrust=thrust)) <= 0:
            yield Refit(f"Drop to thrust {thrust}", slower)
            break


def _taking_out(design: Design, name: str) -> Iterator[Refit]:
    """The fewest of the systems with this name that make room, if any number will."""
    namesakes = [system for system in design.systems if system.name == name]

    def without(count: int) -> Design:
        gone = set(namesakes[len(namesakes) - count :])
        return design.replace(systems=[system for system in design.systems if system not in gone])

    count = bisect_left(range(len(namesakes) + 1), True, key=lambda n: excess(without(n)) <= 0)
    if count <= len(namesakes):
        yield Refit(f"Take out {count} \N{MULTIPLICATION SIGN} {name}", without(count))


def _enlarged(design: Design) -> Design | None:
    """The smallest hull that holds it all. Drive and screens grow too, so there may be none."""
    for _ in range(200):
        needed = price(design).mass_used
        if needed <= design.mass:
            return design
        if needed > MOST_MASS:
            break
        design = design.replace(mass=needed)
    return None


class Reach(NamedTuple):
    """How far a level of contact is had against a passive ship, in and out of the suite's arcs.

    `outline` draws it, bow upwards, for a viewBox 100 each way from the ship.
    """

    level: str
    inside: float
    outside: float
    outline: str


def reaches(suite: System) -> Iterator[Reach]:
    """The shortest first."""
    passive_range = Suites(rulings_from({}), False).passive_range
    scale, blind = 100 / passive_range(BOGEY, suite.level, False), ALL_ARCS & ~suite.arcs
    for level in (ALL, SIZE, BOGEY):
        inside, outside = passive_range(level, suite.level, False), passive_range(level, 0, False)
        outline = wedge(scale * inside, suite.arcs) + wedge(scale * outside, blind)
        yield Reach(LEVEL_NAMES[level], inside, outside, outline)
