"""What a ship's guns can do by range and arc, from the weapons' own odds."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64, mypyc_attr

from bogey.rules.design import Design
from bogey.rules.geometry import ALL_ARCS, COS_30, FP, FS, TOLERANCE, A, F
from bogey.rules.missiles import has_launcher
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS, WORKING, Ship
from bogey.rules.weapon import Gun, Shot, guns_of, weapons

_BLURS: Final = (1, 3, 5)
"""Tables are kept for a range that is in doubt by so many inches, either way."""
_MOST_BLUR: Final = 5
_BEST: Final = 6
"""The row for whichever arc is best at each range. Rows 0 to 5 are the arcs, from the bow."""
_UNIT: Final = 0.001
"""Damage is added up in whole numbers of this."""
_STEPS: Final = 240
"""The steps from no damage to a ship's most, in its tables."""
_ROWS: Final = 7
_MOST_KEPT: Final = 512
_TYPICAL_MASS: Final = 60.0
_LARGE: Final = 75.0
"""From this mass, a ship of unknown design is taken to have a gun of the third class."""


@mypyc_attr(acyclic=True)
class Firepower:
    """The damage that some guns do to an unscreened ship in a turn, on average.

    `close` is that at no range in the best arc, and `quarter` abaft the beam. `aim` is the bearing,
    in points from the bow, on which they would have their target.
    """

    def __init__(self, guns: list[Gun]) -> None:
        self.reach = max([0.0, *[gun.reach for gun in guns]])
        self._inches: i64 = int(self.reach) + _MOST_BLUR + 1
        rows = [[0] * self._inches for _ in range(_BEST)]
        met = [0.0] * (MOST_SCREENS + 1)
        for gun in guns:
            by_inch, by_screen = _odds_of(gun)
            for arc, row in enumerate(rows):
                if (gun.mount.arcs & ~A) >> arc & 1:
                    for inch, damage in enumerate(by_inch):
                        row[inch] = row[inch] + damage
            for screens, worth in enumerate(by_screen):
                met[screens] = met[screens] + worth
        self._through = [each / met[0] if met[0] else 1.0 for each in met]
        self.aim = _aim([sum(row) for row in rows])
        best, peak = rows[0].copy(), 1
        for row in rows:
            for inch, damage in enumerate(row):
                best[inch], peak = max(best[inch], damage), max(peak, damage)
        self._best = best
        self.close = best[0] * _UNIT
        self.quarter = max(rows[2][0], rows[4][0]) * _UNIT
        self._tables = _tabulate([*rows, best], peak)
        """By blur, row and inch, in steps. As bytes, a fleet's tables stay in the CPU's cache."""
        self._step = peak * _UNIT / _STEPS

    def through(self, screens: int) -> float:
        """The share of its damage that passes a level of screen."""
        return self._through[i64(screens)] if screens else 1.0

    def at(self, inches: float) -> float:
        """In the best arc."""
        return self._best[_inch(inches)] * _UNIT if inches < self.reach + TOLERANCE else 0.0

    def about(self, inches: float, blur: int) -> float:
        """In the best arc, at a range that may be `blur` inches more or less."""
        if inches > self.reach + _MOST_BLUR + TOLERANCE:
            return 0.0
        return self._step * self._tables[(_first_row(blur) + _BEST) * self._inches + _inch(inches)]

    def towards(self, ahead: float, abeam: float, inches: float, blur: int, aside: float) -> float:
        """The same, on a target that may also be so many inches `aside`, and so in the next arc."""
        if inches > self.reach + _MOST_BLUR + TOLERANCE:
            return 0.0
        arc: i64
        beside: i64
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
            arc, beside = 6 - arc if arc else arc, 6 - beside if beside else beside
        stride = self._inches
        at = _first_row(blur) * stride + _inch(inches)
        steps = float(self._tables[at + arc * stride])
        if gap < aside:
            steps += (float(self._tables[at + beside * stride]) - steps) * 0.5 * (1.0 - gap / aside)
        return steps * self._step


def _inch(inches: float) -> i64:
    return i64(inches - TOLERANCE)


def _first_row(blur: int) -> i64:
    return 0 if blur < 2 else _ROWS if blur < 4 else 2 * _ROWS


def _tabulate(rows: list[list[int]], peak: int) -> bytes:
    """Most arcs are like some other, and are worked out once."""
    twins = [rows.index(row) for row in rows]
    tables: list[bytes] = []
    for blur in _BLURS:
        first = len(tables)
        for place, twin in enumerate(twins):
            tables.append(
                tables[first + twin] if twin < place else _blurred(rows[twin], blur, peak)
            )
    return b"".join(tables)


def _blurred(row: list[int], blur: int, peak: int) -> bytes:
    """For each inch of a row, the mean of those within `blur` of it, in steps."""
    whole, steps = peak * (2 * blur + 1), row.copy()
    total = row[0] * (blur + 1) + sum(row[:blur])
    for inch in range(len(row)):
        total += (row[inch + blur] if inch + blur < len(row) else 0) - row[max(0, inch - blur - 1)]
        steps[inch] = (total * _STEPS + whole // 2) // whole
    return bytes(steps)


@lru_cache(maxsize=4096)
def _odds_of(gun: Gun) -> tuple[list[int], list[float]]:
    """Its damage in units at each inch, and at close range through each level of screen.

    A gun that fires only once counts for half.
    """
    weapon, mount = gun.weapon, gun.mount
    share = 0.5 if weapon.one_shot else 1.0
    by_inch = [weapon.worth(mount, Shot(inch + 0.5)) for inch in range(int(gun.reach))]
    by_screen = [weapon.worth(mount, Shot(1.0, level)) for level in range(MOST_SCREENS + 1)]
    return [round(share * each / _UNIT) for each in by_inch], by_screen


def _aim(by_arc: list[int]) -> int:
    """The bearing with most fire a point to either side. Of equals, that nearest the bow."""
    aim = most = 0
    for point in (0, 1, -1, 2, -2, 3, -3, 4, -4):
        fire = by_arc[point // 2 % 6] + by_arc[(point + 1) // 2 % 6]
        if fire > most:
            aim, most = point, fire
    return aim


UNARMED: Final = Firepower([])


class Armament:
    """A design's `whole` firepower, and that of each set of its guns that has been asked for.

    `launchers` counts its other weapons, such as salvo launchers, magazines and hangars.
    """

    def __init__(self, design: Design) -> None:
        self._guns = guns_of(design)
        self.whole = Firepower(self._guns)
        arms = [part for part in design.systems if part.equipment().armament]
        self._launchers = [part for part in arms if not part.equipment().direct_fire]
        self.launchers = len(self._launchers)
        self.throws_salvoes = has_launcher(design)
        self._directors = design.fitted("firecon") + design.fitted("advanced-firecon")
        self._digits = _digits(self._guns)
        self._states: dict[int, Firepower] = {}
        self._undamaged = self.left([WORKING] * len(design.parts))

    def of(self, ship: Ship) -> Firepower:
        return self.left(ship.status) if ship.changes else self._undamaged

    def launchers_left(self, status: list[int]) -> int:
        return len([part for part in self._launchers if status[part.index] == WORKING])

    def left(self, status: list[int]) -> Firepower:
        """What works of it, given the state of each of the design's parts."""
        directed = False
        for part in self._directors:
            directed = directed or status[part.index] == WORKING
        lost = 0
        for place, gun in enumerate(self._guns):
            if not _can_fire(gun, status, directed):
                lost += self._digits[place]
        if not lost:
            return self.whole
        firepower = self._states.get(lost)
        if firepower is None:
            if len(self._states) >= _MOST_KEPT:
                self._states.clear()
            guns = [gun for gun in self._guns if _can_fire(gun, status, directed)]
            firepower = self._states[lost] = Firepower(guns)
        return firepower


def _can_fire(gun: Gun, status: list[int], directed: bool) -> bool:
    return status[gun.mount.index] == WORKING and (directed or not gun.weapon.needs_firecon)


def _digits(guns: list[Gun]) -> list[int]:
    """A number for each gun, whose sum over some guns says how many of each kind they are."""
    kinds = [(gun.mount.arcs, _odds_of(gun)) for gun in guns]
    digits: list[int] = []
    unused = 1
    for place, kind in enumerate(kinds):
        twin = kinds.index(kind)
        digits.append(digits[twin] if twin < place else unused)
        if twin == place:
            unused *= kinds.count(kind) + 1
    return digits


_ARMAMENTS: Final[dict[Design, Armament]] = {}


def armament_of(design: Design) -> Armament:
    armament = _ARMAMENTS.get(design)
    if armament is None:
        if len(_ARMAMENTS) >= _MOST_KEPT:
            _ARMAMENTS.clear()
        armament = _ARMAMENTS[design] = Armament(design)
    return armament


def firepower_of(ship: Ship) -> Firepower:
    """That of the guns that work, and have a FireCon if they need one."""
    return armament_of(ship.design).of(ship)


def _typical(large: bool) -> Firepower:
    weapon = next(iter(weapons().values()))
    mounts = [(1, ALL_ARCS), (2, ALL_ARCS), (2, FP | F | FS), (3 if large else 2, FP | F | FS)]
    return Firepower([Gun(System(weapon.name, level, arcs), weapon) for level, arcs in mounts])


_TYPICAL: Final[list[Firepower]] = []


def typical_firepower(mass: float) -> tuple[Firepower, float]:
    """What to expect of a ship of unknown design: some of the commonest gun, times a factor."""
    if not _TYPICAL:
        _TYPICAL[:] = [_typical(False), _typical(True)]
    return _TYPICAL[mass >= _LARGE], mass / _TYPICAL_MASS
