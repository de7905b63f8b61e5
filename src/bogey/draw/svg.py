"""Writing SVG. Plain text is always escaped; only `Markup` passes as it is."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from markupsafe import Markup, escape

from bogey.rules.geometry import ALL_ARCS, east, north

Point = tuple[float, float]

NOTHING = Markup()
NAMESPACE = "http://www.w3.org/2000/svg"
LETTER_WIDTH = 0.6
"""In ems: generous for any system's sans-serif, since we cannot measure the reader's."""

_UNWRITABLE = "\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
_NOT_XML = re.compile(f"[{_UNWRITABLE}]")
_NOT_PLAIN = re.compile(f"[&<>'\"{_UNWRITABLE}]")

remembered = lru_cache(maxsize=4096, typed=True)
"""For the small pieces that recur in every drawing. It tells `Markup` from text that equals it."""

_markup: Callable[[str], Markup] = partial(str.__new__, Markup)
"""`Markup` of what is known to be a string, at a third of the cost."""


@remembered
def number(value: float) -> str:
    """To a thousandth, with no trailing zeros."""
    return f"{value:z.3f}".rstrip("0").rstrip(".")


def escaped(value: str) -> str:
    if isinstance(value, Markup) or not _NOT_PLAIN.search(value):
        return value
    return escape(_NOT_XML.sub("\ufffd", value))


def el(tag: str, classes: str = "", /, *inner: str, **attributes: str | float | None) -> Markup:
    """One element. `data_x` is written `data-x`, and an attribute that is None is left out."""
    opening = _opening(tag, classes)
    for key, value in attributes.items():
        if value is not None:
            written = escaped(value) if isinstance(value, str) else number(value)
            opening += f' {key.replace("_", "-")}="{written}"'
    if not inner:
        return _markup(f"{opening}/>")
    return _markup(f"{opening}>{_joined(inner)}</{tag}>")


@remembered
def _opening(tag: str, classes: str) -> str:
    return f'<{tag} class="{escaped(classes.strip())}"' if classes else f"<{tag}"


def _joined(parts: Iterable[str]) -> str:
    return "".join([part if type(part) is Markup else escaped(part) for part in parts])


def join(parts: Iterable[str]) -> Markup:
    return _markup(_joined(parts))


@remembered
def path(classes: str, outline: str) -> Markup:
    return el("path", classes, d=outline)


@remembered
def text(classes: str, x: float, y: float, words: str) -> Markup:
    return el("text", classes, words, x=x, y=y) if words else NOTHING


def moved(x: float, y: float, *inner: str) -> Markup:
    return el("g", "", *inner, transform=f"translate({number(x)} {number(y)})")


def turned(course: float, *inner: str) -> Markup:
    """Something drawn pointing up, turned to a course on the clock face."""
    return el("g", "", *inner, transform=f"rotate({number(course * 30 % 360)})")


def pin(x: float, y: float, *inner: str) -> Markup:
    """Something drawn in screen pixels at a point of the table. It keeps its size under zoom."""
    return moved(x, -y, el("g", "pin", *inner))


def line(classes: str, points: Iterable[Point], **attributes: str | float | None) -> Markup:
    """A line through points of the table, whose y runs up while SVG's runs down."""
    corners = " ".join([f"{number(x)},{number(-y)}" for x, y in points])
    return el("polyline", classes, points=corners, **attributes)


@remembered
def polar(radius: float, course: float) -> str:
    return f"{number(radius * east(course % 12))} {number(-radius * north(course % 12))}"


def sweep(radius: float, start: float, end: float) -> str:
    """Path data clockwise round the origin between two courses, to follow an `M` or an `L`."""
    size = number(radius)
    return f"{polar(radius, start)}A{size} {size} 0 {int(end - start > 6)} 1 {polar(radius, end)}"


def runs(arcs: int) -> list[tuple[int, int]]:
    """The courses, relative to the bow, at which each unbroken run of arcs starts and ends."""
    if arcs == ALL_ARCS:
        return [(0, 6), (6, 12)]
    found = []
    for first in range(6):
        if arcs >> first & 1 and not arcs >> (first - 1) % 6 & 1:
            past = next(index for index in range(first, 12) if not arcs >> index % 6 & 1)
            found.append((2 * first - 1, 2 * past - 1))
    return found


@remembered
def rim(radius: float, arcs: int) -> str:
    """Path data for the outer edge of some arcs, bow up."""
    return "".join(f"M{sweep(radius, start, end)}" for start, end in runs(arcs))


@remembered
def wedge(radius: float, arcs: int) -> str:
    """Path data for the area that some arcs cover, bow up."""
    return "".join(f"M0 0L{sweep(radius, start, end)}z" for start, end in runs(arcs))


def shortened(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1].rstrip()}…"
