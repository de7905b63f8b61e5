"""What a ship's guns can do by range and arc, from the weapons' own odds."""

from functools import cache, lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, COS_30, FP, FS, TOLERANCE, A, F
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS, WORKING, Ship
from bogey.rules.weapon import Gun, Shot, guns_of, weapons

MOST_BLUR: Final = 8
"""The most inches by which a range can be taken to be in doubt, either way."""
_BEST: Final = 6
"""The row for whichever arc is best at each range. Rows 0 to 5 are the arcs, from the bow."""
_MOST_STATES: Final = 256
_TYPICAL_MASS: Final = 60.0
_LARGE: Final = 75.0
"""From this mass, a ship of unknown design is taken to have a gun of the third class."""


@mypyc_attr(acyclic=True)
class Firepower:
    """The damage that some guns do to an unscreened ship in a turn, on average.

    `close` is that at no range in the best arc. `aim` is the bearing, in points from the bow, on
    which they would have their target.
    """

    def __init__(self, guns: list[Gun]) -> None:
        self.reach = max([0.0, *[gun.reach for gun in guns]])
        self._inches = int(self.reach) + 1
        rows = [[0.0] * self._inches for _ in range(_BEST)]
        met = [0.0] * (MOST_SCREENS + 1)
        for gun in guns:
            by_inch = _by_inch(gun)
            for arc, row in enumerate(rows):
                if (gun.mount.arcs & ~A) >> arc & 1:
                    for inch, damage in enumerate(by_inch):
                        row[inch] += damage
            for screens in range(MOST_SCREENS + 1):
                met[screens] += gun.weapon.worth(gun.mount, Shot(1.0, screens))
        self._through = [each / met[0] if met[0] else 1.0 for each in met]
        self.aim = _aim([sum(row) for row in rows])
        self._best = [max([row[inch] for row in rows]) for inch in range(self._inches)]
        self.close = self._best[0]
        self._stride = self._inches + 3 * MOST_BLUR + 1
        self._sums: list[float] = []
        """Running totals of each row, so that the mean over any span takes two look-ups."""
        for row in [*rows, self._best]:
            total = 0.0
            for damage in [row[0]] * MOST_BLUR + row + [0.0] * (2 * MOST_BLUR + 1):
                self._sums.append(total)
                total += damage

    def through(self, screens: int) -> float:
        """The share of its damage that passes a level of screen."""
        return self._through[screens]

    def at(self, inches: float) -> float:
        """In the best arc."""
        inch = int(inches - TOLERANCE)
        return self._best[inch] if inch < self._inches else 0.0

    def about(self, inches: float, blur: int) -> float:
        """In the best arc, at a range that may be `blur` inches more or less."""
        inch = int(inches - TOLERANCE)
        return self._mean(_BEST, inch, blur) if inch < self._inches + blur else 0.0

    def towards(self, ahead: float, abeam: float, inches: float, blur: int, aside: float) -> float:
        """The same, on a target that may also be so many inches `aside`, and so in the next arc."""
        inch = int(inches - TOLERANCE)
        if inch >= self._inches + blur:
            return 0.0
        out = abs(abeam) * COS_30
        inside_fore, outside_aft = 0.5 * ahead - out, 0.5 * ahead + out
        if inches < TOLERANCE:
            arc, beside, gap = 0, 0, 0.0
        elif inside_fore > 0.0:
            arc, beside, gap = 0, 1, inside_fore
        elif ahead + inside_fore > TOLERANCE:
            arc, beside, gap = 1, 0, -inside_fore
        elif ahead > 0.0:
            arc, beside, gap = 1, 2, ahead
        elif ahead + outside_aft > TOLERANCE:
            arc, beside, gap = 2, 1, -ahead
        elif outside_aft > 0.0:
            arc, beside, gap = 2, 3, outside_aft
        else:
            arc, beside, gap = 3, 2, -outside_aft
        if abeam < -TOLERANCE:
            arc, beside = arc and 6 - arc, beside and 6 - beside
        damage = self._mean(arc, inch, blur)
        if gap >= aside:
            return damage
        return damage + (self._mean(beside, inch, blur) - damage) * 0.5 * (1.0 - gap / aside)

    def _mean(self, row: int, inch: int, blur: int) -> float:
        at = row * self._stride + MOST_BLUR + inch
        return (self._sums[at + blur + 1] - self._sums[at - blur]) / float(2 * blur + 1)


@lru_cache(maxsize=4096)
def _by_inch(gun: Gun) -> list[float]:
    """A gun that fires only once counts for half."""
    share = 0.5 if gun.weapon.one_shot else 1.0
    shots = [Shot(inch + 0.5) for inch in range(int(gun.reach))]
    return [share * gun.weapon.worth(gun.mount, shot) for shot in shots]


def _aim(by_arc: list[float]) -> int:
    """The bearing with most fire a point to either side. Of equals, that nearest the bow."""
    aim, most = 0, 0.0
    for point in (0, 1, -1, 2, -2, 3, -3, 4, -4):
        fire = by_arc[point // 2 % 6] + by_arc[(point + 1) // 2 % 6]
        if fire > most + TOLERANCE:
            aim, most = point, fire
    return aim


UNARMED: Final = Firepower([])


class Armament:
    """A design's `whole` firepower, and that of each set of its guns that has been asked for.

    `launchers` counts its other weapons, such as salvo launchers and hangars.
    """

    def __init__(self, design: Design) -> None:
        self._guns = guns_of(design)
        self.whole = Firepower(self._guns)
        pieces = [part.equipment() for part in design.systems]
        self.launchers = len([p for p in pieces if p.armament and not p.direct_fire])
        self._directors = design.fitted("firecon") + design.fitted("advanced-firecon")
        self._states: dict[int, Firepower] = {}

    def left(self, status: list[int]) -> Firepower:
        """What works of it, given the state of each of the design's parts."""
        directed = False
        for part in self._directors:
            directed = directed or status[part.index] == WORKING
        lost = 0
        for gun in self._guns:
            works = status[gun.mount.index] == WORKING
            lost += lost + (0 if works and (directed or not gun.weapon.needs_firecon) else 1)
        if not lost:
            return self.whole
        firepower = self._states.get(lost)
        if firepower is None:
            if len(self._states) >= _MOST_STATES:
                self._states.clear()
            last = len(self._guns) - 1
            guns = [gun for place, gun in enumerate(self._guns) if not lost >> (last - place) & 1]
            firepower = self._states[lost] = Firepower(guns)
        return firepower


@lru_cache(maxsize=512)
def armament_of(design: Design) -> Armament:
    return Armament(design)


def firepower_of(ship: Ship) -> Firepower:
    """That of the guns that work, and have a FireCon if they need one."""
    return armament_of(ship.design).left(ship.status)


@cache
def _typical(large: bool) -> Firepower:
    weapon = next(iter(weapons().values()))
    mounts = [(1, ALL_ARCS), (2, ALL_ARCS), (2, FP | F | FS), (3 if large else 2, FP | F | FS)]
    return Firepower([Gun(System(weapon.name, level, arcs), weapon) for level, arcs in mounts])


def typical_firepower(mass: float) -> tuple[Firepower, float]:
    """What to expect of a ship of unknown design: some of the commonest gun, times a factor."""
    return _typical(mass >= _LARGE), mass / _TYPICAL_MASS
