"""Counters and chits to cut out. They are black on white, and sized in millimetres."""

from collections.abc import Sequence

from markupsafe import Markup

from bogey.draw import shapes
from bogey.draw.sides import short_names
from bogey.draw.svg import LETTER_WIDTH, NAMESPACE, el, join, moved, path, polar, shortened, text
from bogey.rules.geometry import east, north

COUNTER_MM = 30
CHIT_MM = 18

_CHITS = {
    "active": ("ACTIVE", shapes.RADIATING + el("circle", "solid", r=9)),
    "painted": ("PAINTED", shapes.PAINTED + el("circle", "solid", r=5)),
    "lock": ("LOCK", shapes.LOCKED + el("circle", "hollow", r=5)),
    "ecm": ("ECM", path("paint", "M-22 0l6-14 10 28 11-28 11 28 6-14")),
    "marker": ("BOGEYS", shapes.cloud("?")),
    "fighters": ("FIGHTERS", shapes.enlarged(shapes.fighters(12, "solid"))),
    "salvo": ("SALVO", shapes.enlarged(shapes.salvo("solid"))),
    "bolt": ("BOLT", shapes.enlarged(shapes.bolt("solid"))),
    "missile": ("MISSILE", shapes.enlarged(shapes.missile(12, "solid"))),
    "mine": ("MINE", shapes.enlarged(shapes.mine("solid"))),
    "shroud": ("SHROUD", shapes.SHROUD + el("circle", "solid", r=9)),
}
_MARKS = (
    "M-6-6H6V6H-6z",
    "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    "M0-7l8 7-8 7-8-7z",
    "M-9-3H9V3H-9z",
)
"""A shape for each side. Every other one is left hollow, so that eight sides all differ."""


def side_mark(side: str, sides: Sequence[str]) -> Markup:
    place = sides.index(side)
    return path("edge" if place % 2 else "bow", _MARKS[(place + place // 4) % 4])


def bogey_counter(label: str = "", side: str = "", sides: Sequence[str] = ()) -> Markup:
    """A bogey, which looks the same whatever it stands for. Its rim is a clock face, bow at 12."""
    ticks = "".join(f"M{polar(44, hour)}L{polar(49, hour)}" for hour in range(1, 12))
    hours = (
        moved(37.5 * east(hour), -37.5 * north(hour), _word(str(hour), 0, 8.5, 14))
        for hour in range(1, 12)
    )
    face = [el("circle", "edge", r=49), path("edge", ticks), path("bow", "M0-49l8 16H-8z"), *hours]
    if side:
        face += [moved(0, -22, side_mark(side, sides)), _word(short_names(sides)[side], 19, 13, 42)]
    return _counter(join([*face, _word(label, -1, 24, 60)]), COUNTER_MM)


def chit(kind: str, words: str = "") -> Markup:
    """One of `_CHITS`; `words` follow its name."""
    name, symbol = _CHITS[kind]
    edge = el("rect", "edge", x=-49, y=-49, width=98, height=98, rx=6)
    picture = moved(0, -12, shapes.enlarged(symbol, 1.25))
    return _counter(edge + picture + _word(f"{name} {words}".strip(), 33, 17, 88), CHIT_MM)


def _word(words: str, y: float, largest: float, room: float) -> Markup:
    words = shortened(words, 16)
    size = min(largest, room / (1.2 * LETTER_WIDTH * max(1, len(words))))
    return el("g", "", text("caption", 0, y, words), font_size=size)


def _counter(face: Markup, millimetres: int) -> Markup:
    size, box = f"{millimetres}mm", "-50 -50 100 100"
    return el("svg", "counter", face, xmlns=NAMESPACE, viewBox=box, width=size, height=size)
