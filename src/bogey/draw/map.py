"""The map. It is drawn from one view, so it can show nothing that the viewer does not know.

Its units are inches, with y negated. `chart.css` gives it its looks, and `map.js` its life.
"""

from collections.abc import Sequence

from markupsafe import Markup

from bogey.draw import labels
from bogey.draw.ground import Extent, extent_of, ground, whole_table
from bogey.draw.sides import side_classes
from bogey.draw.svg import NAMESPACE, el, join, line, number
from bogey.draw.symbols import Mark, marks
from bogey.draw.trails import latest_events, trails
from bogey.referee.view import REFEREE, View
from bogey.rules.log import Event


def draw_map(
    view: View,
    *,
    overlay: str = "",
    events: Sequence[Event] | None = None,
    extent: Extent | None = None,
) -> Markup:
    """The map for a page. `events` are those to leave trails for: by default, the last turn's."""
    shown = marks(view)
    extent = extent or map_extent(view, shown)
    table = whole_table(view)
    return el(
        "svg",
        "map",
        layers(view, shown, labels.spots(shown, labels.SCALES, extent), extent, overlay, events),
        xmlns=NAMESPACE,
        viewBox=extent.view_box(),
        role="img",
        aria_label=caption(view),
        data_extent=extent.view_box(),
        data_table=table.view_box() if table else None,
        data_scales=" ".join(map(number, labels.SCALES)),
    )


def map_extent(view: View, shown: Sequence[Mark]) -> Extent:
    """Wrecks are no part of the action, and nor are ghosts while there is anything better."""
    stale = "ghost" if view.picture.contacts else ""
    afloat = [mark for mark in shown if not mark.is_wreck and mark.kind != stale] or shown
    return extent_of(view, [point for mark in afloat for point in ((mark.x, mark.y), mark.ahead)])


def caption(view: View) -> str:
    whose = "The truth" if view.side == REFEREE else f"What {view.side or 'everyone'} sees"
    return f"{whose}, turn {view.turn}" if view.turn else f"{whose} at the start"


def layers(
    view: View,
    shown: Sequence[Mark],
    spots: Sequence[str],
    extent: Extent,
    overlay: str = "",
    events: Sequence[Event] | None = None,
) -> Markup:
    """All that is inside the map. `spots` has, for each mark, its label's spot at each scale."""
    colours = side_classes(view.sides)
    units = [_unit(mark, colours[mark.side], at) for mark, at in zip(shown, spots, strict=True)]
    return join(
        [
            el("g", "ground", ground(view, extent)),
            el("g", "trails", trails(view, latest_events(view) if events is None else events)),
            el("g", "overlay", Markup(overlay)),
            el("g", "units", *reversed(units)),
        ]
    )


def _unit(mark: Mark, colour: str, spots: str) -> Markup:
    x, y = mark.ahead
    course = line("course", [(0, 0), (x - mark.x, y - mark.y)]) if mark.speed else ""
    return el(
        "g",
        f"unit {colour} {mark.classes}",
        el("title", "", mark.description),
        course,
        el("g", "pin", el("circle", "halo", r=20), mark.symbol, labels.label(mark)),
        transform=f"translate({number(mark.x)} {number(-mark.y)})",
        data_pick=mark.kind,
        data_name=mark.name,
        data_side=mark.side,
        data_x=mark.x,
        data_y=mark.y,
        data_spot=spots[len(spots) // 2],
        data_spots=spots,
    )
