"""Drawings that carry their own styles: for a file, an e-mail or a printed page."""

from functools import cache
from importlib.resources import files

from markupsafe import Markup

from bogey.draw.ground import Extent, around, ground, rectangle, whole_table
from bogey.draw.labels import spots
from bogey.draw.map import caption, layers, map_extent
from bogey.draw.svg import NAMESPACE, el
from bogey.draw.symbols import marks
from bogey.draw.terrain import corners, terrain
from bogey.referee.view import View

_MARGIN = 34
"""Pixels round the table, for the numbers along its edges."""
_PRINTED_WIDTH = 620


@cache
def asset(name: str) -> str:
    """A style sheet, script or picture from `static/`, which the served pages share."""
    return (files("bogey.draw") / "static" / name).read_text("utf-8")


def styles(*more: str) -> Markup:
    """The CSS of maps, sheets and counters, and then that of `more` style sheets."""
    return Markup("".join(map(asset, ("drawing.css", "chart.css", "sheet.css", *more))))


def map_image(
    view: View,
    *,
    width: int = 900,
    ink: bool = False,
    overlay: str = "",
    extent: Extent | None = None,
) -> Markup:
    """The map as a whole SVG file, `width` pixels wide at most, and no taller than that."""
    shown = marks(view)
    extent = extent or map_extent(view, shown)
    scale, box = _framed(extent, width)
    return _svg(
        "map ink" if ink else "map",
        scale,
        box,
        el("title", "", caption(view)),
        el("style", "", styles()),
        rectangle("backdrop", box),
        layers(view, shown, spots(shown, [scale], extent), extent, overlay),
        xmlns=NAMESPACE,
    )


def terrain_map(view: View) -> Markup:
    """The table and its terrain alone, in ink, for a page that has the styles."""
    extent = whole_table(view) or around(corners(view.space))
    inner = ground(view, extent), terrain(view.space)
    return _svg("map ink", *_framed(extent, _PRINTED_WIDTH), *inner, aria_label="The terrain")


def _framed(extent: Extent, width: int) -> tuple[float, Extent]:
    """The pixels to the inch at which it fits `width` with a margin, and all that is then shown."""
    scale = (width - 2 * _MARGIN) / max(extent.width, extent.height)
    return scale, extent.grown(_MARGIN / scale, _MARGIN / scale)


def _svg(classes: str, scale: float, box: Extent, *inner: str, **attributes: str) -> Markup:
    return el(
        "svg",
        classes,
        *inner,
        **attributes,
        viewBox=box.view_box(),
        width=round(box.width * scale),
        height=round(box.height * scale),
        role="img",
        style=f"--k:{1 / scale:.6g}",
    )
