"""An icon for each kind of system, about 36 pixels across, round the origin."""

from markupsafe import Markup

from bogey.draw.svg import NOTHING, el, join, path, remembered, sweep, text
from bogey.rules.systems import EMPTY, KINDS, System

_RING = 16.5
_SQUARE = "M-12-12h24v24h-24z"
_DISH = "M-10 2a10 10 0 0 0 20 0zM0 2v-5"
_STATIC = "M-9 0l3-6 4 12 4-12 4 12 3-6"
_MASK = "M-12-6q12-4 24 0 0 13-7 13L0 3l-5 4q-7 0-7-13zM-7-1h3M4-1h3"

_OUTLINES = {
    "torpedo": "M0-9l5 7v5l-5-3-5 3v-5zM-4 8l4-3 4 3",
    "needle": "M0-10L2.5 4 0 9-2.5 4z",
    "submunition": "M0 8V-8M0 8L-7-4M0 8L7-4",
    "sml": "M0-9l3 4V5l3 3H-6l3-3V-5z",
    "smr": "M0-8l2.5 4v9h-5v-9zM-6-2V8H6V-2",
    "magazine": "M-13-9l4-4H9l4 4v21h-26z",
    "pds": "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0M0-13v7M-11 7l6-4M11 7L5 3",
    "adfc": "M0-14l12 7V7L0 14-12 7V-7zM0-7v7l-6 4M0 0l6 4",
    "firecon": "M-9-9H9V9H-9zM0-13v9M0 4v9M-13 0h9M4 0h9",
    "screen": "M0-13l11 4Q11 8 0 13-11 8-11-9z",
    "hangar": "M-13 12V-5l6-7H7l6 7v17",
    "suite": "M0-11L11 0 0 11-11 0z",
    "enhanced-sensors": f"{_DISH}M-5-6q5-4 10 0",
    "superior-sensors": f"{_DISH}M-5-6q5-4 10 0M-9-10q9-7 18 0",
    "ecm": _SQUARE + _STATIC,
    "area-ecm": f"M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0{_STATIC}",
    "weasel-cruiser": _MASK,
    "weasel-capital": f"{_MASK}M-6-12h12",
    "transponder": "M-13-8H7l7 8-7 8h-20z",
    "stealth": "M0-11L14 8 6 5 0 10-6 5-14 8z",
    "cargo": "M-13-8h26v20h-26zM-13-8l4-4H9l4 4",
    "boat-bay": "M-13-12v24h26v-24",
    "drive": "M-6-13H6l7 21h-26zM-7 11v3M0 11v5M7 11v3",
    "ftl": "M-12-9l9 9-9 9M-4-9l9 9-9 9M4-9l9 9-9 9",
    "bridge": "M-12 9V0a12 11 0 0 1 24 0v9zM-7-1H7",
    "life-support": "M-12 0h6l3-8 5 16 3-8h7",
    "power-core": "M0-13l11 6.5v13L0 13l-11-6.5v-13zM2-7l-6 8h8l-6 7",
}
_SHOWS_LEVEL = ("beam", "suite", "magazine", "cargo", "boat-bay", "transponder")


def glyph(part: System, figure: str = "") -> Markup:
    """A system's icon, inside a ring of its arcs if it has any. `figure` is written on it."""
    kind = KINDS.get(part.kind)
    if part.kind == "beam":
        body = el("circle", "glyph", r=10)
    else:
        body = path("glyph", _OUTLINES.get(part.kind, _SQUARE))
    if part.kind == "hangar" and part.variant != EMPTY:
        body += path("full", "M0-6l6 15-6-3.5L-6 9z")
    if part.kind in _SHOWS_LEVEL:
        figure = str(part.level)
    elif part.kind == "inert":
        figure = "?"
    words = text("figure long" if len(figure) > 2 else "figure", 0, 0, figure)
    return join([_arcs(part.arcs) if kind and kind.arcs else NOTHING, body, words])


@remembered
def _arcs(arcs: int) -> Markup:
    """Six segments, bow up: heavy where the mount bears."""
    segments = {"covered": "", "blind": ""}
    for index in range(6):
        segment = f"M{sweep(_RING, 2 * index - 0.87, 2 * index + 0.87)}"
        segments["covered" if arcs >> index & 1 else "blind"] += segment
    return join(path(classes, outline) for classes, outline in segments.items() if outline)
