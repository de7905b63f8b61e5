"""Salvo missiles: what a ship can launch, and what a salvo does when it arrives."""

from fractions import Fraction
from typing import Final

from bogey.rules.catalogue import Equipment, equipment_named
from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.geometry import A, arcs_towards, length, within
from bogey.rules.log import plural
from bogey.rules.orders import ENEMY, PLACE, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.scoring import DieTable, reduced_die
from bogey.rules.spreads import FACES, SIXTH, Spread, compounded, first_chances
from bogey.rules.systems import System
from bogey.rules.units import SPENT, Ship, Unit

STANDARD_REACH: Final = 24.0
EXTENDED_REACH: Final = 36.0


class _Salvo(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and launchers(unit)
        return "" if able else "it has no working salvo launcher"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget:
        loaded = [mount for mount in launchers(ship) if salvo_reach(ship, mount)]
        return Budget("loaded launchers", counted(clauses, self.name), len(loaded))

    def can_name(self, part: System) -> bool:
        return isinstance(part.equipment(), Launcher)

    def fault(self, ship: Ship, clause: Clause, context: OrderContext) -> str:
        if clause.place is None:
            return ""
        x, y = clause.place
        mounts = [mount for mount in launchers(ship) if mount.is_among(clause.systems)]
        able = any(can_throw(ship, mount, x, y) for mount in mounts)
        return "" if able else f"no launcher with a salvo left has ({x:g}, {y:g}) in arc and range"


SALVO: Final = _Salvo(
    "salvo",
    "Launch one salvo at a point, or at where a contact will be if it flies straight on.",
    targets=(ENEMY, PLACE),
    mounts=True,
    declinable=True,
    phrase="launch a salvo at",
)


class Launcher(Equipment):
    """A kind of mount that throws salvoes."""

    arcs = 3
    armament = True

    def store(self, design: Design, mount: System) -> System | None:
        """The part that holds the mount's salvoes. A mount that holds its own is spent with it."""
        return mount


def _fitted_launchers(design: Design) -> list[System]:
    mounts = design._launchers
    if mounts is None:
        mounts = [
            part for part in design.parts_in_order() if isinstance(part.equipment(), Launcher)
        ]
        design._launchers = mounts
    return mounts


def has_launcher(design: Design) -> bool:
    return bool(_fitted_launchers(design))


def launchers(ship: Ship) -> list[System]:
    """The working launchers and unfired racks."""
    return [mount for mount in _fitted_launchers(ship.design) if ship.works(mount)]


def _store(ship: Ship, mount: System) -> System | None:
    launcher = mount.equipment()
    return launcher.store(ship.design, mount) if isinstance(launcher, Launcher) else None


def load_words(standard: int, extended: int) -> str:
    """What a magazine holds, as in "3 salvoes" or "2 + 1 ER"."""
    if extended:
        return f"{standard} + {extended} ER"
    return plural(standard, "salvo", "salvoes") if standard else "empty"


def salvo_reach(ship: Ship, mount: System) -> float:
    """How far the mount can throw a salvo with what it has left; 0 if it has none."""
    store = _store(ship, mount)
    if store is None:
        return 0.0
    if ship.salvoes_left(store, True):
        return EXTENDED_REACH
    return STANDARD_REACH if ship.salvoes_left(store, False) else 0.0


def in_arc_and_range(ship: Ship, mount: System, x: float, y: float, reach: float) -> bool:
    """Whether a launcher covers a point. One on an arc line is in arc, and one in arc A is not."""
    dx, dy = x - ship.x, y - ship.y
    if not within(length(dx, dy), reach):
        return False
    return arcs_towards(dx, dy, ship.facing, ship.rolled) & mount.arcs & ~A != 0


def can_throw(ship: Ship, mount: System, x: float, y: float) -> bool:
    """Whether the mount has a salvo that it can place at a point."""
    reach = salvo_reach(ship, mount)
    return reach > 0.0 and in_arc_and_range(ship, mount, x, y, reach)


def spend_salvo(ship: Ship, mount: System, distance: float) -> None:
    """Take a salvo from the mount's store: a standard one if there is one and it will reach."""
    store = _store(ship, mount)
    assert store is not None
    standard = within(distance, STANDARD_REACH) and ship.salvoes_left(store, False) > 0
    name = store.label if standard else f"{store.label} er"
    ship.salvoes_fired[name] = ship.salvoes_fired.get(name, 0) + 1
    ship.changes += 1
    if store is mount:
        ship.set_status(mount, SPENT)


class SalvoAttack:
    """A salvo's attack: a die of missiles on target, less those shot down, and a die for each.

    An advanced `screen` takes its level off each of those.
    """

    def __init__(self, cup: Cup, shot_down: int, screen: int = 0) -> None:
        self.on_target = cup.roll()
        self.dice = [cup.roll() for _ in range(self.on_target - shot_down)]
        self.damage = Damage()
        self.damage.add_split(sum([max(0, die - screen) for die in self.dice]))


def salvo_odds(pds: int = 0, beams: int = 0) -> Spread:
    """The damage of one salvo, through so many PDS and class-1 beams."""
    mounts = {"pds": pds, "beam": beams}
    return strike_odds([(mounts[kind], equipment_named(kind).defence_table(0)) for kind in mounts])


def strike_odds(defence: list[tuple[int, DieTable]], screen: int = 0) -> Spread:
    """The damage of one `SalvoAttack`, through so many dice of point defence on each table."""
    kills = first_chances(defence, 6)
    through = [sum(kills[: 7 - missiles], Fraction(0)) * SIXTH for missiles in FACES]
    mean = sum([missiles * through[missiles - 1] for missiles in FACES], Fraction(0))
    chances = [1 - sum(through, Fraction(0)), *through]
    return compounded(Spread(chances, Fraction(0), mean), reduced_die(screen))
