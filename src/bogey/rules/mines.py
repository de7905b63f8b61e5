"""Mines: the orders to lay and to sweep them, and where along a move one is laid or met."""

from typing import Final

from bogey.rules.geometry import TOLERANCE, length
from bogey.rules.orders import PLACE, Budget, Clause, OrderContext, Verb, counted
from bogey.rules.systems import System
from bogey.rules.terrain.route import Route
from bogey.rules.units import Ship, Unit

LAYER: Final = "minelayer"
SWEEPER: Final = "minesweeper"
MOST_MINES: Final = 1000
"""That one side may have laid at a time."""
SETS_OFF: Final = 1
"""A sweeper's die on which the mine attacks it."""
SWEEPS: Final = 3
"""The least die that removes a mine. Between the two, it stays live and lets the sweeper by."""


class _Mine(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and loaded_layers(unit)
        return "" if able else "it has no working minelayer with a mine left"

    def budget(self, ship: Ship, clauses: list[Clause]) -> Budget | None:
        if LAYER not in ship.design.by_kind:
            return None
        return Budget("loaded minelayers", counted(clauses, self.name), len(loaded_layers(ship)))

    def can_name(self, part: System) -> bool:
        return part.kind == LAYER


class _Sweep(Verb):
    def unfitness(self, unit: Unit, context: OrderContext) -> str:
        able = isinstance(unit, Ship) and unit.count(SWEEPER)
        return "" if able else "it has no working minesweeper"


MINE: Final = _Mine(
    "mine",
    "Lay one mine where the ship's path comes nearest to a point. It is live from next turn.",
    targets=(PLACE,),
    optional=True,
    mounts=True,
    declinable=True,
    label="Lay mine",
    phrase="lay a mine on its path, nearest to",
    alone="lay a mine at the best point of its path",
)
SWEEP: Final = _Sweep(
    "sweep",
    "Sweep for mines, as a minesweeper does unless it is told `sweep none`.",
    single=True,
    declinable=True,
    phrase="sweep for mines",
)


def mines_left(ship: Ship, layer: System) -> int:
    return ship.salvoes_left(layer, False)


def loaded_layers(ship: Ship) -> list[System]:
    return [layer for layer in ship.design.fitted(LAYER) if mines_left(ship, layer) > 0]


def nearest_on(route: Route, to_x: float, to_y: float) -> tuple[float, float]:
    """The point of a route that is nearest to another."""
    x, y = _nearest(route.x, route.y, route.corner_x, route.corner_y, to_x, to_y)
    late = _nearest(route.corner_x, route.corner_y, route.end_x, route.end_y, to_x, to_y)
    return late if length(late[0] - to_x, late[1] - to_y) < length(x - to_x, y - to_y) else (x, y)


def _nearest(
    x: float, y: float, end_x: float, end_y: float, to_x: float, to_y: float
) -> tuple[float, float]:
    dx, dy = end_x - x, end_y - y
    share = ((to_x - x) * dx + (to_y - y) * dy) / max(TOLERANCE, dx * dx + dy * dy)
    share = max(0.0, min(1.0, share))
    return x + dx * share, y + dy * share


def first_within(route: Route, x: float, y: float, radius: float) -> float:
    """How far along a route a ship comes within a mine's radius, edge included; or `NEVER`."""
    return route.entry(x, y, radius + TOLERANCE)
