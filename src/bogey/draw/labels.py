"""Where each label goes, so that none covers a symbol or another label.

Labels keep their size while the map is zoomed, so the answer depends on the scale. It is worked
out for each of `SCALES`, and the page uses the nearest one below its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from math import floor, inf
from operator import mul

from markupsafe import Markup

from bogey.draw.ground import Extent
from bogey.draw.svg import LETTER_WIDTH, el, shortened, text
from bogey.draw.symbols import Mark
from bogey.rules.geometry import east, north

SCALES = (1.0, 2.5, 3.5, 5.0, 7.0, 9.5, 13.0, 18.0, 28.0, 50.0)
"""Pixels to the inch."""

HIDDEN = "-"
_SPOTS = {"e": (1, 0), "w": (-1, 0), "s": (0, -1), "n": (0, 1)}
_LETTERS = (13.5 * LETTER_WIDTH, 10 * LETTER_WIDTH)
"""The width of a letter of the title, which is bold, and of the detail."""

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in pixels: from a mark's centre, until it is `_moved` there."""

_BODY, _SIGNS = (-10, -10, 10, 10), (-18, -28, 18, -18)
_LINE, _GAP, _SQUARE = 13, 20, 64
_OVERHANG = 26
_MOST_LETTERS = 26


def label(mark: Mark) -> Markup:
    """A mark's title over its detail. The style sheet moves it to its spot."""
    title, detail = (shortened(words, _MOST_LETTERS) for words in (mark.title, mark.detail))
    lines = text("title", 0, 0, title), text("detail", 0, _LINE, detail)
    return el("g", "label" if detail else "label bare", *lines)


def spots(marks: Sequence[Mark], scales: Sequence[float], within: Extent) -> list[str]:
    """For each mark, a letter for each scale: a compass point, or `HIDDEN`.

    It is a capital if the mark's detail and signs fit too. Labels keep `within` the picture's
    sides if they can.
    """
    choices = [_choices(mark) for mark in marks]
    layouts = []
    for scale in scales:
        room = _FreeSpace()
        for mark in marks:
            room.take(_moved(_BODY, mark.x * scale, mark.y * scale))
        edges = within.left * scale - _OVERHANG, within.right * scale + _OVERHANG
        layouts.append(
            [_settle(*each, scale, room, edges) for each in zip(marks, choices, strict=True)]
        )
    return ["".join(letters) for letters in zip(*layouts, strict=True)]


class _FreeSpace:
    """The rectangles of the screen that are taken, filed by the squares that they touch."""

    def __init__(self) -> None:
        self.taken: defaultdict[tuple[int, int], list[_Box]] = defaultdict(list)

    def take(self, box: _Box) -> None:
        for square in _squares(box):
            self.taken[square].append(box)

    def has(self, box: _Box) -> bool:
        x1, y1, x2, y2 = box
        for square in _squares(box):
            for left, bottom, right, top in self.taken[square]:
                if left < x2 and x1 < right and bottom < y2 and y1 < top:
                    return False
        return True


def _squares(box: _Box) -> Iterable[tuple[int, int]]:
    left, bottom, right, top = box
    columns = range(floor(left / _SQUARE), floor(right / _SQUARE) + 1)
    return product(columns, range(floor(bottom / _SQUARE), floor(top / _SQUARE) + 1))


def _moved(box: _Box, x: float, y: float) -> _Box:
    left, bottom, right, top = box
    return left + x, bottom + y, right + x, top + y


def _settle(
    mark: Mark, choices: dict[str, _Box], scale: float, room: _FreeSpace, edges: tuple[float, float]
) -> str:
    """Take a label's best free spot, or else that in which least of it is past the `edges`."""
    x, y = mark.x * scale, mark.y * scale
    signs = _moved(_SIGNS, x, y)
    fits_whole = room.has(signs) if mark.has_signs else bool(mark.detail)
    found, least = HIDDEN, inf
    for spot, place in choices.items():
        if least and (fits_whole or spot.islower()):
            left, _, right, _ = box = _moved(place, x, y)
            cut_off = max(edges[0] - left, 0, right - edges[1])
            if cut_off < least and room.has(box):
                found, least = spot, cut_off
    if found != HIDDEN:
        room.take(_moved(choices[found], x, y))
    if found.isupper() and mark.has_signs:
        room.take(signs)
    return found


def _choices(mark: Mark) -> dict[str, _Box]:
    """Best first, which is astern: ahead are the course line, and the moves that may be plotted."""
    dx, dy = (east(mark.course), north(mark.course)) if mark.speed else (0.0, 0.0)
    best_first = sorted(_SPOTS, key=lambda spot: _SPOTS[spot][0] * dx + _SPOTS[spot][1] * dy * 0.6)
    return {letter: _box(mark, letter) for spot in best_first for letter in (spot.upper(), spot)}


def _box(mark: Mark, spot: str) -> _Box:
    """Where the style sheet puts a label."""
    detail = mark.detail if spot.isupper() else ""
    lengths = (min(len(words), _MOST_LETTERS) for words in (mark.title, detail))
    half_width = max(map(mul, lengths, _LETTERS)) / 2
    half_height = (_LINE * (2 if detail else 1) - 1) / 2
    across, up = _SPOTS[spot.lower()]
    below_signs = 10 if spot == "S" and mark.has_signs else 0
    x, y = across * (_GAP + half_width), up * (_GAP - 1 + below_signs + half_height)
    return x - half_width, y - half_height, x + half_width, y + half_height
