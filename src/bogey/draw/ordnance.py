"""Mines and the blasts of plasma bolts, which lie on the map under the units."""

from collections.abc import Iterator

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.sides import side_class
from bogey.draw.svg import el, join, pin
from bogey.referee.view import View
from bogey.rules.events import Happened
from bogey.rules.log import Event


def ordnance(view: View, events: list[Event]) -> Markup:
    """Each with the ring within which it strikes. `events` are those that leave trails."""
    return join([*_mines(view), *_blasts(view, events)])


def _mines(view: View) -> Iterator[Markup]:
    radius = view.book.rules.mine_radius
    for own in view.mines:
        title = f"{own.name}, laid on turn {own.laid}"
        yield _zone(view, view.sides[own.side], own.x, own.y, radius, title, shapes.mine("solid"))
    for seen in view.picture.mines:
        title = f"A mine of {seen.side}'s, last seen on turn {seen.turn}"
        yield _zone(view, seen.side, seen.x, seen.y, radius, title, shapes.mine("hollow"))


def _blasts(view: View, events: list[Event]) -> Iterator[Markup]:
    """Of bolts that are on the table, and of a side's own that have just burst."""
    bolts = [
        (view.sides[s.side], s.x, s.y) for s in view.salvoes if s.flying and s.kind() == "bolt"
    ]
    bolts += [(c.side, c.x, c.y) for c in view.picture.contacts if c.kind == "bolt"]
    for event in events:
        if isinstance(event.fact, Happened) and event.fact.what == "bolt bursts":
            bolts.append((view.sides[event.side], *event.path[-1]))
    for side, x, y in bolts:
        yield _zone(view, side, x, y, view.book.rules.bolt_radius, f"The blast of {side}'s bolt")


def _zone(
    view: View, side: str, x: float, y: float, radius: float, title: str, symbol: str = ""
) -> Markup:
    return el(
        "g",
        f"danger-zone {side_class(view.sides, side)}",
        el("title", "", title),
        el("circle", cx=x, cy=-y, r=radius),
        pin(x, y, symbol) if symbol else "",
    )
