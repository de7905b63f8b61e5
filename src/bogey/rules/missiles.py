"""Salvo missiles: what a ship can launch, and what a salvo does when it arrives."""

from typing import Final

from bogey.rules.damage import Damage
from bogey.rules.dice import Cup
from bogey.rules.geometry import A, arcs_towards, length, within
from bogey.rules.orders import ENEMY, PLACE, Verb
from bogey.rules.systems import System
from bogey.rules.units import SPENT, Ship

STANDARD_REACH: Final = 24.0
EXTENDED_REACH: Final = 36.0

SALVO: Final = Verb(
    "salvo",
    "Launch one salvo at a point, or at where a contact will be if it flies straight on.",
    targets=(ENEMY, PLACE),
    mounts=True,
    declinable=True,
)


def launchers(ship: Ship) -> list[System]:
    """The working launchers and unfired racks."""
    return ship.working("sml") + ship.working("smr")


def _store(ship: Ship, mount: System) -> System | None:
    if mount.kind == "smr":
        return mount
    magazines = ship.design.fitted("magazine")
    return magazines[mount.feed - 1] if magazines else None


def salvo_reach(ship: Ship, mount: System) -> float:
    """How far the mount can throw a salvo with what it has left; 0 if it has none."""
    store = _store(ship, mount)
    if store is None:
        return 0.0
    if ship.salvoes_left(store, True):
        return EXTENDED_REACH
    return STANDARD_REACH if ship.salvoes_left(store, False) else 0.0


def can_throw(ship: Ship, mount: System, x: float, y: float) -> bool:
    """Whether the mount has a salvo for a point. A point on an arc line is in arc."""
    dx, dy = x - ship.x, y - ship.y
    reach = salvo_reach(ship, mount)
    bears = arcs_towards(dx, dy, ship.facing, ship.rolled) & mount.arcs & ~A
    return reach > 0.0 and bears != 0 and within(length(dx, dy), reach)


def spend_salvo(ship: Ship, mount: System, distance: float) -> None:
    """Take a salvo from the mount's store: a standard one if there is one and it will reach."""
    store = _store(ship, mount)
    assert store is not None
    standard = within(distance, STANDARD_REACH) and ship.salvoes_left(store, False) > 0
    name = store.label if standard else f"{store.label} er"
    ship.salvoes_fired[name] = ship.salvoes_fired.get(name, 0) + 1
    ship.changes += 1
    if mount.kind == "smr":
        ship.set_status(mount, SPENT)


class Strike:
    """A salvo's attack: a die of missiles on target, less those shot down, and a die for each."""

    def __init__(self, cup: Cup, shot_down: int) -> None:
        self.on_target = cup.roll()
        self.dice = [cup.roll() for _ in range(self.on_target - shot_down)]
        self.damage = Damage()
        self.damage.add_split(sum(self.dice))
