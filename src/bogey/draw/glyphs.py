"""An icon for each kind of system, about 36 pixels across, round the origin."""

from markupsafe import Markup

from bogey.draw.svg import NOTHING, join, path, remembered, sweep, text
from bogey.rules.systems import System

_RING = 16.5


def glyph(part: System, figure: str = "") -> Markup:
    """A system's icon, inside a ring of its arcs if it has any. `figure` is written on it."""
    piece = part.equipment()
    body = path("glyph", piece.symbol)
    if solid := piece.solid(part):
        body += path("full", solid)
    figure = figure or piece.figure(part)
    words = text("figure long" if len(figure) > 2 else "figure", 0, 0, figure)
    return join([_arcs(part.arcs) if piece.arcs else NOTHING, body, words])


@remembered
def _arcs(arcs: int) -> Markup:
    """Six segments, bow up: heavy where the mount bears."""
    segments = {"covered": "", "blind": ""}
    for index in range(6):
        segment = f"M{sweep(_RING, 2 * index - 0.87, 2 * index + 0.87)}"
        segments["covered" if arcs >> index & 1 else "blind"] += segment
    return join(path(classes, outline) for classes, outline in segments.items() if outline)
