"""Where each label goes, so that none covers a symbol or another label.

Labels keep their size while the map is zoomed, so the answer depends on the scale. It is worked
out for each of `SCALES`, and the page uses the nearest one below its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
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

_LINE, _GAP, _BODY, _SQUARE = 13, 20, 10, 64
_OVERHANG = 26
_MOST_LETTERS = 26


def label(mark: Mark) -> Markup:
    """A mark's title over its detail. The style sheet moves it to its spot."""
    title, detail = (shortened(words, _MOST_LETTERS) for words in (mark.title, mark.detail))
    lines = text("title", 0, 0, title), text("detail", 0, _LINE, detail)
    return el("g", "label" if detail else "label bare", *lines)


def spots(marks: Sequence[Mark], scale: float, within: Extent) -> list[str]:
    """For each mark a compass point, or `HIDDEN`: a capital if its detail and signs fit too.

    Labels keep `within` the picture's sides if they can.
    """
    room = _Room()
    for mark in marks:
        x, y = mark.x * scale, mark.y * scale
        room.take(Extent(x - _BODY, y - _BODY, x + _BODY, y + _BODY))
    edges = within.left * scale - _OVERHANG, within.right * scale + _OVERHANG
    return [_settle(mark, scale, room, edges) for mark in marks]


class _Room:
    """The rectangles of the screen that are taken, filed by the squares that they touch."""

    def __init__(self) -> None:
        self.taken: defaultdict[tuple[int, int], list[Extent]] = defaultdict(list)

    def take(self, box: Extent) -> None:
        for square in self._squares(box):
            self.taken[square].append(box)

    def has(self, box: Extent) -> bool:
        return not any(
            left < box.right and box.left < right and bottom < box.top and box.bottom < top
            for square in self._squares(box)
            for left, bottom, right, top in self.taken[square]
        )

    def _squares(self, box: Extent) -> Iterable[tuple[int, int]]:
        columns = range(int(box.left // _SQUARE), int(box.right // _SQUARE) + 1)
        return product(columns, range(int(box.bottom // _SQUARE), int(box.top // _SQUARE) + 1))


def _settle(mark: Mark, scale: float, room: _Room, edges: tuple[float, float]) -> str:
    """Find a label's spot, and take it."""
    x, y = mark.x * scale, mark.y * scale
    signs = Extent(x - 18, y - 28, x + 18, y - 18)
    fits_whole = room.has(signs) if mark.has_signs else bool(mark.detail)
    choices = product(_best_first(mark), (True, False) if fits_whole else (False,))
    found = None
    for spot, whole in choices:
        box = _box(mark, spot, whole, x, y)
        inside = edges[0] <= box.left and box.right <= edges[1]
        if (inside or not found) and room.has(box):
            found = spot, whole, box
            if inside:
                break
    if not found:
        return HIDDEN
    spot, whole, box = found
    room.take(box)
    if whole and mark.has_signs:
        room.take(signs)
    return spot.upper() if whole else spot


def _best_first(mark: Mark) -> list[str]:
    """Astern is best: ahead are the ship's course line, and the moves that it may plot."""
    if not mark.speed:
        return list(_SPOTS)
    dx, dy = east(mark.course), north(mark.course)
    return sorted(_SPOTS, key=lambda spot: _SPOTS[spot][0] * dx + _SPOTS[spot][1] * dy * 0.6)


def _box(mark: Mark, spot: str, whole: bool, x: float, y: float) -> Extent:
    """Where the style sheet puts a label, in pixels."""
    detail = mark.detail if whole else ""
    lengths = (min(len(words), _MOST_LETTERS) for words in (mark.title, detail))
    half_width = max(map(mul, lengths, _LETTERS)) / 2
    half_height = (_LINE * (2 if detail else 1) - 1) / 2
    across, up = _SPOTS[spot]
    below_signs = 10 if whole and mark.has_signs and spot == "s" else 0
    x += across * (_GAP + half_width)
    y += up * (_GAP - 1 + below_signs + half_height)
    return Extent(x, y, x, y).grown(half_width, half_height)
