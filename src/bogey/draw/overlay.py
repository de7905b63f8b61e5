"""Plotting aids to lay over the map. Give them to a drawn or a live map as its `overlay`."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.svg import (
    NOTHING,
    Point,
    el,
    join,
    line,
    number,
    path,
    pin,
    polar,
    rim,
    runs,
    text,
    turned,
    wedge,
)
from bogey.referee.view import View
from bogey.rules.bolts import charged
from bogey.rules.geometry import ALL_ARCS, ARC_NAMES, POINT, A, east, north
from bogey.rules.missiles import launchers, salvo_reach
from bogey.rules.movement import Path
from bogey.rules.orders import Clause
from bogey.rules.units import Ship
from bogey.rules.weapon import ready_guns
from bogey.sensors.system import Ring

_DOT = "h.001"
"""A stroke too short to see. WebKit lets one of no length at all swell with the zoom."""
_TICK = 8.0
"""In inches. The style sheet shows only its first few pixels."""
_LEAST_ROSE = 6.0
_NAME_ASIDE = 20.0


def reach(
    view: View,
    ship: Ship,
    clauses: Sequence[Clause] = (),
    at: Path | None = None,
    *,
    weapons: bool = True,
    sensors: bool = True,
    rolled: bool | None = None,
) -> Markup:
    """A ship's arcs, weapon ranges and sensor rings: where it is, or `at` the end of a move.

    Pass `rolled` if that move rolls the ship, which swaps its port and starboard arcs.
    """
    stand = at or ship
    bearing = _Bearing(stand.x, stand.y, stand.facing, ship.rolled if rolled is None else rolled)
    ranges = view.book.sensors.rings(ship, list(clauses)) if sensors else []
    return el(
        "g",
        "reach",
        _weapons(ship, bearing) if weapons else "",
        _throws(view, ship) if weapons else "",
        _rings(ranges, bearing),
    )


def rings(ship: Ship, ranges: Sequence[Ring]) -> Markup:
    """Just these sensor rings, where the ship is."""
    return _rings(ranges, _Bearing(ship.x, ship.y, ship.facing, ship.rolled))


def plotted(ship: Ship, move: Path, words: str = "", *, tone: str = "own") -> Markup:
    """A planned move, and the ship's outline at its end. `tone` is own, mate or bad."""
    route = line("route", [(ship.x, ship.y), (move.corner_x, move.corner_y), (move.x, move.y)])
    outline = shapes.hull(ship.design.mass, move.facing, "outline")
    end = pin(move.x, move.y, outline, text("note", 0, -19, words))
    return el("g", f"plot {tone}", route, end)


def end_points(moves: Sequence[tuple[str, Path]], risks: Mapping[str, str]) -> Markup:
    """A dot to pick for each order, with a tick to show which way the ship would face.

    The dot of an order that is among `risks` is solid, and has those words.

    Dots and ticks are strokes, which keep their size under zoom at far less cost than a `pin`.
    """
    if not moves:
        return NOTHING
    dots = [
        _dot(end, f"end-point {'risky' * (order in risks)}", order, "move", risks.get(order, ""))
        for order, end in moves
    ]
    ticks = "".join(f"{_pen_at(end)}l{polar(_TICK, end.facing)}" for _, end in moves)
    holes = "".join(_pen_at(end) + _DOT for order, end in moves if order not in risks)
    return join([el("path", "ticks", d=ticks), *dots, el("path", "holes", d=holes)])


def chosen_point(end: Path, risky: bool) -> Markup:
    """The dot of the move that is plotted, to lie over the rest."""
    return _dot(end, f"end-point chosen {'risky' * risky}")


def _dot(
    end: Path, classes: str, order: str | None = None, pick: str | None = None, title: str = ""
) -> Markup:
    spot, named = _pen_at(end) + _DOT, [el("title", "", title)] if title else []
    return el(
        "path", classes, *named, d=spot, data_pick=pick, data_name=order, data_x=end.x, data_y=end.y
    )


def _pen_at(end: Path) -> str:
    return f"M{number(end.x)} {number(-end.y)}"


def aim(source: Point, target: Point, words: str = "", kind: str = "fire") -> Markup:
    """A line to a target. `kind` is fire or sensor."""
    middle = (source[0] + target[0]) / 2, (source[1] + target[1]) / 2
    note = pin(*middle, text("note", 0, -5, words)) if words else NOTHING
    return el("g", f"aim {kind}", line("", [source, target]), note)


def circle(x: float, y: float, radius: float, words: str = "") -> Markup:
    """A plain range, such as how far a fighter group can fly."""
    note = pin(x, y + radius, text("note", 0, -5, words)) if words else NOTHING
    return el("g", "range", el("circle", cx=x, cy=-y, r=radius), note)


class _Bearing:
    """Where a ship stands and how it lies, to turn its arcs into places on the table."""

    def __init__(self, x: float, y: float, facing: int, rolled: bool) -> None:
        self.x, self.y, self.facing, self.hand = x, y, facing, -1 if rolled else 1

    def place(self, *inner: str) -> Markup:
        """Lay shapes drawn in inches, bow up, on the table."""
        lie = turned(self.facing, el("g", "", *inner, transform=f"scale({self.hand} 1)"))
        return el("g", "", lie, transform=f"translate({number(self.x)} {number(-self.y)})")

    def note(self, classes: str, radius: float, off_bow: float, words: str) -> Markup:
        course = (self.facing + self.hand * off_bow) % 12
        x, y = self.x + radius * east(course), self.y + radius * north(course)
        return pin(x, y, text(f"note {classes}", 0, 4, words))


def weapon_bands(ship: Ship) -> dict[float, int]:
    """The arcs in which some ready gun has a range band that ends at each distance."""
    bands: dict[float, int] = {}
    for gun in ready_guns(ship):
        for edge in gun.weapon.bands(gun.mount):
            bands[edge] = bands.get(edge, 0) | gun.mount.arcs & ~A
    return {edge: arcs for edge, arcs in sorted(bands.items()) if arcs}


def _weapons(ship: Ship, bearing: _Bearing) -> Markup:
    """Bands lie one over another, so the shade is deepest where the guns are strongest."""
    bands = weapon_bands(ship)
    rose = max([_LEAST_ROSE, *bands])
    spokes = "".join(f"M0 0L{polar(rose, course)}" for course in range(1, 12, 2))
    return join(
        [
            bearing.place(
                *(path("band", wedge(edge, arcs)) for edge, arcs in bands.items()),
                *(path("band-edge", rim(edge, arcs)) for edge, arcs in bands.items()),
                path("spokes", spokes),
            ),
            *(bearing.note("arc", rose * 0.86, 2 * n, name) for n, name in enumerate(ARC_NAMES)),
            *(bearing.note("gun", edge, _middle(arcs) - 1, f'{edge:g}"')
              for edge, arcs in bands.items()),
        ]
    )  # fmt: skip


def _throws(view: View, ship: Ship) -> Markup:
    """Salvoes and bolts are launched before the move, so they reach from where the ship is."""
    bearing = _Bearing(ship.x, ship.y, ship.facing, ship.rolled)
    salvoes = {(salvo_reach(ship, mount), mount.arcs & ~A, "salvo") for mount in launchers(ship)}
    salvoes |= {(view.book.rules.bolt_range, mount.arcs & ~A, "bolt") for mount in charged(ship)}
    throws = sorted(throw for throw in salvoes if all(throw))
    return join(
        bearing.place(path("band-edge throw", rim(far, arcs)))
        + bearing.note("gun", far, _middle(arcs) + 1, f'{what} {far:g}"')
        for far, arcs, what in throws
    )


def _middle(arcs: int) -> float:
    """How far off the bow the middle of a run of arcs lies, in clock points."""
    return 0.0 if arcs == ALL_ARCS else sum(runs(arcs)[0]) / 2


def _rings(ranges: Sequence[Ring], bearing: _Bearing) -> Markup:
    radii = [ring.radius for ring in ranges]
    return join(_ring(ring, bearing, radii[:n].count(ring.radius)) for n, ring in enumerate(ranges))


def _ring(ring: Ring, bearing: _Bearing, sharers: int) -> Markup:
    """Its name stands clear of the course line, and of the `sharers` of its radius before it."""
    aside = min(0.6, _NAME_ASIDE / POINT / max(1.0, ring.radius))
    off_bow = _middle(ring.arcs) + aside * (1, -1, 1.5, -1.5)[sharers % 4]
    words = ring.label if '"' in ring.label else f'{ring.label} {ring.radius:g}"'
    return el(
        "g",
        "ring exposure" if ring.exposure else "ring",
        bearing.place(path("", rim(ring.radius, ring.arcs))),
        bearing.note("", ring.radius, off_bow, words),
    )
