"""A design's mounts that put a marker on the table before ships move, and its point defence."""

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
_RELUCTANCE: Final = 0.6
"""What a mount counts for in defence if that costs it a shot at a ship, or its only shot."""
_MOST_KEPT: Final = 512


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
        self.store = mount
        """Where its shots come from."""
        self.rounds = 1.0
        """The turns for which it could go on firing."""


def has_tubes(design: Design) -> bool:
    return has_launcher(design) or (
        design.has_ordnance() and (LAUNCHER in design.by_kind or MOUNT in design.by_kind)
    )


class Fittings:
    """What a design has against munitions, and to launch them, under one game's `rules`.

    Each method takes the state of a ship's parts, or None if that is not known.
    """

    def __init__(self, design: Design, rules: GameRules) -> None:
        self.rules = rules
        self._tubes: list[Tube] = []
        self._defences: list[tuple[int, float]] = []
        self._defence = 0.0
        for mount in design.fitted(LAUNCHER):
            salvoes = mount.level * BLAST_TABLES[0].mean / salvo_damage(1.0, 0.0)
            self._tubes.append(Tube(mount, "bolt", rules.bolt_range, rules.bolt_radius, salvoes))
        for mount in design.fitted(MOUNT):
            tube = Tube(mount, "missile", float(FLIGHT), rules.missile_radius, A_MISSILE)
            self._tubes.append(tube)
        for mount in design.systems:
            piece = mount.equipment()
            store = piece.store(design, mount) if isinstance(piece, Launcher) else None
            if store is not None:
                self._tubes.append(self._salvo_tube(mount, store, store.extended > 0))
            if piece.defends(mount):
                kills = piece.defence_dice * piece.defence_table(0).mean
                kills *= _RELUCTANCE if piece.direct_fire else 1.0
                self._defences.append((mount.index, kills))
                self._defence += kills

    def _salvo_tube(self, mount: System, store: System, extended: bool) -> Tube:
        reach = EXTENDED_REACH if extended else STANDARD_REACH
        tube = Tube(mount, "salvo", reach, self.rules.salvo_radius, 1.0)
        tube.store = store
        return tube

    def point_defence(self, status: list[int] | None) -> float:
        """The fighters or missiles that it can expect to shoot down in a turn."""
        if status is None:
            return self._defence
        total = 0.0
        for index, kills in self._defences:
            total += kills if status[index] == WORKING else 0.0
        return total

    def likely_tubes(self, status: list[int] | None) -> list[Tube]:
        """An enemy's, which must not be changed. Nobody can see what is left in a magazine."""
        if status is None or not self._tubes:
            return self._tubes
        return [
            tube
            for tube in self._tubes
            if status[tube.mount.index] == WORKING and status[tube.store.index] == WORKING
        ]

    def loaded_tubes(self, ship: Ship) -> list[Tube]:
        """Those of a side's own ship, with bolt launchers that are recharging."""
        loaded: list[Tube] = []
        for tube in self.likely_tubes(ship.status):
            if tube.kind == "missile" or (ship.firecons and tube.kind == "bolt"):
                loaded.append(tube)
            elif ship.firecons:
                store, taken = tube.store, 0
                for other in loaded:
                    taken += other.store is store
                extended = ship.salvoes_left(store, True) if store.extended else 0
                left = extended + ship.salvoes_left(store, False)
                if left > taken:
                    loaded.append(self._salvo_tube(tube.mount, store, extended > taken))
                    loaded[-1].rounds = left / (taken + 1)
        return loaded


_FITTINGS: Final[dict[Design, Fittings]] = {}


def fittings_of(design: Design, rules: GameRules) -> Fittings:
    fittings = _FITTINGS.get(design)
    if fittings is None or fittings.rules is not rules:
        if len(_FITTINGS) >= _MOST_KEPT:
            _FITTINGS.clear()
        fittings = _FITTINGS[design] = Fittings(design, rules)
    return fittings
