"""Plasma bolts: which launchers can fire, and what a blast does."""

from fractions import Fraction
from typing import Final

from bogey.rules.geometry import length, within
from bogey.rules.missiles import in_arc_and_range
from bogey.rules.orders import ENEMY, PLACE, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.rulings import GameRules
from bogey.rules.scoring import PLAIN_DIE, DieTable
from bogey.rules.spreads import Spread, compounded, die_mean, first_chances
from bogey.rules.systems import System
from bogey.rules.units import Salvo, SalvoKind, Ship, Unit

LAUNCHER: Final = "pbl"
DEFENCE_REACH: Final = 6.0
"""How near a bolt a ship or a group must be to fire at it."""

BLAST_TABLES: Final = [PLAIN_DIE, DieTable([1, 2, 3, 4, 5, 0]), DieTable([1, 2, 3, 4, 0, 0])]
"""One die of a blast against screens 0, 1 and 2."""


class Bolt(Salvo):
    """A plasma bolt's marker. Point defence takes from its `strength`, and then it bursts."""

    saved_as = "Bolt"

    def __init__(self, ship: Ship, side_name: str, mount: System, x: float, y: float) -> None:
        super().__init__(ship, side_name, mount, x, y)
        self.strength = mount.level

    def kind(self) -> SalvoKind:
        return "bolt"

    def defence_table(self, mount: System) -> DieTable | None:
        return mount.equipment().bolt_table(mount)

    def radius(self, rules: GameRules) -> float:
        return rules.bolt_radius


class _Bolt(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        if not isinstance(unit, Ship) or not unit.count(LAUNCHER):
            return "it has no working plasma bolt launcher"
        return "" if charged(unit) else "its plasma bolt launchers are recharging this turn"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget | None:
        if LAUNCHER not in ship.design.by_kind:
            return None
        return Budget("charged launchers", counted(clauses, self.name), len(charged(ship)))

    def can_name(self, part: System) -> bool:
        return part.kind == LAUNCHER

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        if clause.place is None:
            return ""
        x, y = clause.place
        mounts = [mount for mount in charged(ship) if mount.is_among(clause.systems)]
        if any(can_place(ship, mount, x, y, context.rules) for mount in mounts):
            return ""
        return f"no charged launcher has ({x:g}, {y:g}) in arc and range"


BOLT: Final = _Bolt(
    "bolt",
    "Launch one plasma bolt at a point, or at where a contact will be if it flies straight on. "
    "Its blast hurts friends too.",
    targets=(ENEMY, PLACE),
    mounts=True,
    declinable=True,
    phrase="launch a plasma bolt at",
)


def charged(ship: Ship) -> list[System]:
    """The working launchers that fired neither last turn nor yet in this one."""
    resting = ship.recharging + ship.discharged
    return [mount for mount in ship.working(LAUNCHER) if mount.index not in resting]


def can_place(ship: Ship, mount: System, x: float, y: float, rules: GameRules) -> bool:
    """Whether a launcher can place a bolt at a point."""
    return in_arc_and_range(ship, mount, x, y, rules.bolt_range)


def in_blast(markers: list[Salvo], x: float, y: float, rules: GameRules) -> bool:
    """Whether any bolt among a side's markers will burst over a point."""
    for marker in markers:
        near = isinstance(marker, Bolt) and marker.flying
        if near and within(length(marker.x - x, marker.y - y), rules.bolt_radius):
            return True
    return False


def strength_odds(strength: int, defence: list[tuple[int, DieTable]]) -> Spread:
    """The strength with which a bolt bursts, after so many dice of defence on each table."""
    taken = first_chances(defence, strength)
    chances = [1 - sum(taken, Fraction(0)), *reversed(taken)]
    mean = sum([left * chance for left, chance in enumerate(chances)], Fraction(0))
    return Spread(chances, Fraction(0), mean)


def blast_odds(strength: int, screen: int, defence: list[tuple[int, DieTable]]) -> Spread:
    """What a bolt does to one ship in its blast."""
    return compounded(strength_odds(strength, defence), BLAST_TABLES[screen])


def blast_mean(strength: int, screen: int, defence: list[tuple[int, DieTable]]) -> Fraction:
    return strength_odds(strength, defence).mean * die_mean(BLAST_TABLES[screen])
