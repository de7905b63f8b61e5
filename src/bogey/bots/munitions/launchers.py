"""Mounts that put a marker on the table before ships move: a side's own, and its enemy's."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.odds import salvo_damage
from bogey.rules.bolts import BLAST_TABLES, LAUNCHER
from bogey.rules.design import Design
from bogey.rules.geometry import FP, FS, A, F
from bogey.rules.heavy_missiles import FLIGHT, MOUNT
from bogey.rules.missiles import EXTENDED_REACH, STANDARD_REACH, Launcher, has_launcher
from bogey.rules.rulings import GameRules
from bogey.rules.systems import System
from bogey.rules.units import WORKING, SalvoKind, Ship

A_MISSILE: Final = 0.45
"""What a heavy missile does, in salvoes."""


@mypyc_attr(acyclic=True)
class Tube:
    """A mount that is ready to launch. `salvoes` is what its shot does, measured in those."""

    def __init__(
        self, mount: System, kind: SalvoKind, reach: float, radius: float, salvoes: float
    ) -> None:
        self.mount = mount
        self.kind = kind
        self.reach = reach
        self.radius = radius
        self.salvoes = salvoes
        self.arcs = FP | F | FS if kind == "missile" else mount.arcs & ~A
        self.rounds = 1.0
        """The turns for which it could go on firing."""


def has_tubes(design: Design) -> bool:
    return has_launcher(design) or (
        design.has_ordnance() and (LAUNCHER in design.by_kind or MOUNT in design.by_kind)
    )


def own_tubes(ship: Ship, rules: GameRules) -> list[Tube]:
    """Those that are loaded, with bolt launchers that are recharging."""
    design = ship.design
    if not has_tubes(design):
        return []
    tubes = _unfed_tubes(design, ship.status, rules)
    drawn: list[System] = []
    for mount in design.systems:
        store = _store(design, ship.status, mount)
        if store is not None:
            extended = ship.salvoes_left(store, True)
            left, taken = extended + ship.salvoes_left(store, False), drawn.count(store)
            if left > taken:
                tubes.append(_salvo_tube(mount, extended > taken, rules))
                tubes[-1].rounds = left / (taken + 1)
                drawn.append(store)
    return tubes if ship.firecons else [tube for tube in tubes if tube.kind == "missile"]


def likely_tubes(design: Design, status: list[int] | None, rules: GameRules) -> list[Tube]:
    """An enemy's. Nobody can see what is left in a magazine."""
    if not has_tubes(design):
        return []
    tubes = _unfed_tubes(design, status, rules)
    for mount in design.systems:
        store = _store(design, status, mount)
        if store is not None:
            tubes.append(_salvo_tube(mount, store.extended > 0, rules))
    return tubes


def _works(status: list[int] | None, part: System) -> bool:
    return status is None or status[part.index] == WORKING


def _store(design: Design, status: list[int] | None, mount: System) -> System | None:
    piece = mount.equipment()
    if not isinstance(piece, Launcher) or not _works(status, mount):
        return None
    store = piece.store(design, mount)
    return store if store is not None and _works(status, store) else None


def _salvo_tube(mount: System, extended: bool, rules: GameRules) -> Tube:
    reach = EXTENDED_REACH if extended else STANDARD_REACH
    return Tube(mount, "salvo", reach, rules.salvo_radius, 1.0)


def _unfed_tubes(design: Design, status: list[int] | None, rules: GameRules) -> list[Tube]:
    tubes = []
    for mount in design.fitted(LAUNCHER):
        if _works(status, mount):
            salvoes = mount.level * BLAST_TABLES[0].mean / salvo_damage(1.0, 0.0)
            tubes.append(Tube(mount, "bolt", rules.bolt_range, rules.bolt_radius, salvoes))
    for mount in design.fitted(MOUNT):
        if _works(status, mount):
            tubes.append(Tube(mount, "missile", float(FLIGHT), rules.missile_radius, A_MISSILE))
    return tubes
