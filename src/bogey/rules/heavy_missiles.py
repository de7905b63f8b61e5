"""Heavy missiles: their orders, their flight and their three warheads."""

from fractions import Fraction
from typing import Final

from bogey.rules.catalogue import aim_fault
from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.events import WarheadDice
from bogey.rules.geometry import (
    TOLERANCE,
    A,
    arcs_towards,
    course_of,
    east,
    length,
    nearest_point,
    north,
)
from bogey.rules.movement import Path, Table
from bogey.rules.orders import ENEMY, PLACE, Budget, Clause, OrderContext, TargetKind, Verb, counted
from bogey.rules.rulings import GameRules
from bogey.rules.scoring import DieTable, reduced_die
from bogey.rules.space import Space
from bogey.rules.spreads import FACES, Spread, compounded, die_mean, first_chances
from bogey.rules.systems import System
from bogey.rules.units import Salvo, SalvoKind, Ship, Unit
from bogey.rules.weapon import DEFAULT_AIM

MOUNT: Final = "missile"
EMP: Final = "emp"
NEEDLE: Final = "needle"
FLIGHT: Final = 18
"""The most inches that a missile flies in a turn."""
TURNS: Final = 3
"""An extended-range missile flies for one more."""
NEEDLE_NEEDS: Final = 4
WEAPONS: Final = {"normal": "a heavy missile", EMP: "an EMP missile", NEEDLE: "a needle missile"}
"""By warhead, what the victim is told has hit it."""

_TURNS_TO_TRY: Final = (0, -1, 1, -2, 2)


class Missile(Salvo):
    """A heavy missile, which has `turns` of flight left.

    It makes for its `place` until it gets there, and then for the first of its `targets` that its
    side has plotted. A needle warhead goes for the system in `aim`.
    """

    saved_as = "Missile"
    mount: str
    warhead: str
    turns: int
    targets: tuple[str, ...] = ()
    place: tuple[float, float] | None = None
    aim: str = ""

    def __init__(self, ship: Ship, side_name: str, mount: System, x: float, y: float) -> None:
        super().__init__(ship, side_name, mount, x, y)
        self.name = f"{ship.name}'s {mount.label}"
        self.roller = f"{side_name}\t{self.name}"
        self.course = ship.course
        self.strength = 1
        self.mount = mount.label
        self.warhead = mount.variant
        self.turns = TURNS + mount.extended

    def kind(self) -> SalvoKind:
        return "missile"

    def defence_table(self, mount: System) -> DieTable | None:
        return mount.equipment().missile_table(mount)

    def radius(self, rules: GameRules) -> float:
        return rules.missile_radius

    def can_see(self, ship: Ship) -> bool:
        """It cannot attack a ship in its rear arc. One on the arc line is not."""
        return arcs_towards(ship.x - self.x, ship.y - self.y, nearest_point(self.course)) != A

    def stays(self) -> bool:
        return self.flying and self.turns > 0


class _Aimed(Verb):
    targets: tuple[TargetKind, ...] = (ENEMY, PLACE)
    mounts = True
    aimed = True

    def can_name(self, part: System) -> bool:
        return part.kind == MOUNT

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        if not clause.aim:
            return ""
        named = [mount for mount in ship.design.fitted(MOUNT) if mount.is_among(clause.systems)]
        if not any(mount.variant == NEEDLE for mount in named):
            return f"only a needle missile can aim at '{clause.aim}'"
        return aim_fault(clause.aim)


class _Launch(_Aimed):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and unit.count(MOUNT)
        return "" if able else "it has no heavy missile left"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget | None:
        if MOUNT not in ship.design.by_kind:
            return None
        return Budget("missiles", counted(clauses, self.name), ship.count(MOUNT))


class _Guide(_Aimed):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        return "" if in_flight(unit, context.salvoes) else "it has no heavy missile in flight"


MISSILE: Final = _Launch(
    "missile",
    "Launch heavy missiles along the ship's course. They steer for the target for three turns.",
    counted=True,
    declinable=True,
    phrase="launch heavy missiles at",
)
GUIDE: Final = _Guide(
    "guide",
    "Give the ship's missiles in flight, or those named, a new target or point.",
    phrase="guide its missiles to",
)


def in_flight(ship: Unit, salvoes: list[Salvo]) -> list[Missile]:
    """Those of a side's markers that are this ship's heavy missiles."""
    return [s for s in salvoes if isinstance(s, Missile) and s.flying and s.launcher == ship.name]


def flight(missile: Unit, x: float, y: float, space: Space, table: Table | None) -> Path:
    """The move that ends nearest a point: whole inches, with up to two points of turn halfway.

    It never leaves the table or crosses a body. Of equals it takes that which ends best aimed.
    """
    best = _path(missile, 0, 0)
    least = _miss(best, x, y)
    for turn in _TURNS_TO_TRY:
        heading = missile.course + turn + 12.0
        along_x = (east(missile.course) + east(heading)) / 2
        along_y = (north(missile.course) + north(heading)) / 2
        ideal = (x - missile.x) * along_x + (y - missile.y) * along_y
        ideal /= along_x * along_x + along_y * along_y
        for inches in range(max(0, min(FLIGHT, int(ideal + 0.5 + TOLERANCE))), -1, -1):
            path = _path(missile, turn, inches)
            if not inches or _is_clear(missile, path, space, table):
                miss = _miss(path, x, y)
                if miss < least - TOLERANCE:
                    best, least = path, miss
                break
    return best


def _path(missile: Unit, turn: int, inches: int) -> Path:
    course, half = (missile.course + turn + 12.0) % 12.0 or 12.0, inches / 2
    corner_x = missile.x + half * east(missile.course)
    corner_y = missile.y + half * north(missile.course)
    x, y = corner_x + half * east(course), corner_y + half * north(course)
    return Path(corner_x, corner_y, x, y, course, inches, nearest_point(course))


def _miss(path: Path, x: float, y: float) -> float:
    """The inches left to a point. Over a long way, each point off the bow counts for more."""
    dx, dy = x - path.x, y - path.y
    left = length(dx, dy)
    off = abs((course_of(dx, dy) - path.course + 18.0) % 12.0 - 6.0)
    return left + off * max(0.0, left - 6.0) / 10


def _is_clear(missile: Unit, path: Path, space: Space, table: Table | None) -> bool:
    if table is not None and not table.holds(path.x, path.y):
        return False
    first = space.is_clear(missile.x, missile.y, path.corner_x, path.corner_y)
    return first and space.is_clear(path.corner_x, path.corner_y, path.x, path.y)


def pulse(die: int, screen: int) -> int:
    """What every system fails on after an EMP warhead's die; 0 if there is no check."""
    return 4 if die - screen >= 5 else 5 if die - screen >= 3 else 0


class Detonation:
    """A warhead that has got through. Only EMP meets a `screen`; the rest meet `advanced` ones."""

    def __init__(self, warhead: str, aim: str, screen: int, advanced: int, cup: Cup) -> None:
        self.warhead = warhead
        self.die = cup.roll() if warhead in (EMP, NEEDLE) else 0
        self.dice = [cup.roll() for _ in range(_damage_dice(warhead))]
        self.aim = (aim or DEFAULT_AIM) if warhead == NEEDLE else ""
        self.damage = damage = Damage()
        damage.add_split(sum([reduced_die(advanced).scores[face - 1] for face in self.dice]))
        damage.pulse = pulse(self.die, screen) if warhead == EMP else 0
        damage.needled = (self.aim,) if self.aim and self.die >= NEEDLE_NEEDS else ()

    def rolled(self) -> WarheadDice:
        """For the log."""
        return WarheadDice(self.warhead, self.die, self.dice, self.aim, bool(self.damage.needled))


def _damage_dice(warhead: str) -> int:
    return 0 if warhead == EMP else 1 if warhead == NEEDLE else 2


def chance_through(defence: list[tuple[int, DieTable]]) -> Fraction:
    """That a missile outlives so many dice of defence on each table."""
    return first_chances(defence, 1)[0]


def missile_odds(defence: list[tuple[int, DieTable]]) -> Spread:
    """The damage of one missile with a normal warhead, through that defence."""
    through = chance_through(defence)
    dice = Spread([1 - through, Fraction(0), through], Fraction(0), 2 * through)
    return compounded(dice, reduced_die(0))


def damage_mean(warhead: str, advanced: int) -> Fraction:
    """What a warhead that gets through scores on average."""
    return _damage_dice(warhead) * die_mean(reduced_die(advanced))


def failure_chance(warhead: str, screen: int) -> Fraction:
    """That a warhead which gets through itself knocks out each system, or the one aimed at."""
    if warhead == EMP:
        return Fraction(sum([7 - pulse(die, screen) for die in FACES if pulse(die, screen)]), 36)
    return Fraction(7 - NEEDLE_NEEDS, 6) if warhead == NEEDLE else Fraction(0)
