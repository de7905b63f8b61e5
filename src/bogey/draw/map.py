"""The map. It is drawn from one view, so it can show nothing that the viewer does not know.

Its units are inches, with y negated. `chart.css` styles it, and `map.js` makes it interactive.
"""

from collections.abc import Sequence

from markupsafe import Markup

from bogey.draw import labels
from bogey.draw.ground import Extent, around, extent_of, ground, whole_table
from bogey.draw.ordnance import ordnance
from bogey.draw.sides import side_classes
from bogey.draw.svg import NAMESPACE, el, escaped, join, line, number, remembered
from bogey.draw.symbols import Mark, marks
from bogey.draw.terrain import corners, terrain
from bogey.draw.trails import latest_events, trails
from bogey.referee.view import REFEREE, View
from bogey.rules.geometry import east, north
from bogey.rules.log import Event

_ALWAYS_FRAMED, _NEVER_FRAMED = 120.0, 240.0
"""Inches from the fleet within which an enemy is always framed with it, and past which never."""


def draw_map(
    view: View,
    *,
    overlay: str = "",
    events: Sequence[Event] | None = None,
    extent: Extent | None = None,
    shown: Sequence[Mark] | None = None,
) -> Markup:
    """The map for a page. `events` are those to leave trails for: by default, the last turn's.

    `shown` are the view's marks, if the caller has made them already.
    """
    shown = marks(view) if shown is None else shown
    extent = extent or map_extent(view, shown)
    table, scales = whole_table(view), labels.scales_for(shown)
    whole = table or around([(mark.x, mark.y) for mark in shown] + corners(view.space))
    return el(
        "svg",
        "map",
        layers(view, shown, labels.spots(shown, scales, extent), extent, overlay, events),
        xmlns=NAMESPACE,
        viewBox=extent.view_box(),
        role="img",
        aria_label=caption(view),
        data_extent=extent.view_box(),
        data_whole=whole.view_box(),
        data_table="" if table else None,
        data_scales=" ".join(map(number, scales)),
    )


def map_extent(view: View, shown: Sequence[Mark]) -> Extent:
    """Wrecks are no part of the action, and nor are ghosts while there is anything better."""
    stale = "ghost" if view.picture.contacts else ""
    afloat = [mark for mark in shown if not mark.is_wreck and mark.kind != stale] or shown
    action = _near_the_fleet(afloat, view.side)
    return extent_of(view, [point for mark in action for point in ((mark.x, mark.y), mark.ahead)])


def _near_the_fleet(shown: Sequence[Mark], side: str) -> Sequence[Mark]:
    """Without any enemy so far off that the rest would be drawn in a heap to make room for it."""
    own = [(mark.x, mark.y) for mark in shown if mark.side == side]
    if len(own) in (0, len(shown)):
        return shown
    fleet = around(own)
    nearest = min(fleet.gap(mark.x, mark.y) for mark in shown if mark.side != side)
    reach = min(_NEVER_FRAMED, max(_ALWAYS_FRAMED, 2 * nearest))
    return [mark for mark in shown if fleet.gap(mark.x, mark.y) <= reach]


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
    events = latest_events(view) if events is None else list(events)
    units = [_unit(mark, colours[mark.side], at) for mark, at in zip(shown, spots, strict=True)]
    return join(
        [
            el("g", "ground", ground(view, extent)),
            terrain(view.space),
            el("g", "trails", ordnance(view, events), *trails(view, events)),
            el("g", "overlay", Markup(overlay)),
            el("g", "dots"),
            el("g", "units", *reversed(units)),
        ]
    )


@remembered
def _course(course: float, speed: int) -> str:
    return line("course", [(0, 0), (speed * east(course), speed * north(course))]) if speed else ""


def _unit(mark: Mark, colour: str, spots: str) -> Markup:
    """Written out and not built with `el`: a large battle's replay has 40,000 of them."""
    classes, x, y = f"unit {colour} {mark.classes}".strip(), number(mark.x), number(mark.y)
    return Markup(
        f'<g class="{classes}" transform="translate({x} {number(-mark.y)})" data-pick="{mark.kind}"'
        f' data-name="{escaped(mark.name)}" data-side="{escaped(mark.side)}"'
        f' data-x="{x}" data-y="{y}" data-spot="{spots[len(spots) // 2]}" data-spots="{spots}">'
        f"<title>{escaped(mark.description)}</title>{_course(mark.course, mark.speed)}"
        f'<g class="pin"><circle class="halo" r="20"/>{mark.symbol}{labels.label(mark)}</g></g>'
    )
