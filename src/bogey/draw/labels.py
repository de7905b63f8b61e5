"""Where each label goes, so that none covers a symbol or another label.

Labels keep their size while the map is zoomed, so the answer depends on the scale. It is worked
out for each of `SCALES`, and the page uses the nearest one below its own.
"""

from collections.abc import Sequence
from itertools import product

from markupsafe import Markup

from bogey.draw.svg import LETTER_WIDTH, el, shortened, text
from bogey.draw.symbols import Mark
from bogey.rules.geometry import east, north

SCALES = (1.0, 2.5, 4.0, 6.0, 9.0, 13.0, 20.0, 32.0, 60.0)
"""Pixels to the inch."""

HIDDEN = "-"
_SPOTS = {"e": (1, 0), "w": (-1, 0), "s": (0, -1), "n": (0, 1)}
_TITLE, _DETAIL = 12, 10.5
_LINE, _GAP, _BODY, _CELL = 13, 21, 10, 7
_MOST_LETTERS = 26

Cells = set[tuple[int, int]]


def label(mark: Mark) -> Markup:
    """A mark's title over its detail. The style sheet moves it to its spot."""
    title, detail = (shortened(words, _MOST_LETTERS) for words in (mark.title, mark.detail))
    return el("g", "label", text("title", 0, 0, title), text("detail", 0, _LINE, detail))


def spots(marks: Sequence[Mark], scale: float) -> list[str]:
    """For each mark a compass point: a capital if there is room for its detail, or `HIDDEN`."""
    places = [(mark.x * scale, -mark.y * scale) for mark in marks]
    taken: Cells = set()
    for x, y in places:
        taken |= _cells(x - _BODY, y - _BODY, 2 * _BODY, 2 * _BODY)
    found = [HIDDEN] * len(marks)
    for index, (mark, (x, y)) in enumerate(zip(marks, places, strict=True)):
        for whole, spot in product((True, False) if mark.detail else (False,), _best_first(mark)):
            box = _box(mark, spot, whole, x, y)
            if taken.isdisjoint(box):
                taken |= box
                found[index] = spot.upper() if whole else spot
                break
    return found


def _best_first(mark: Mark) -> list[str]:
    """Astern is best: ahead are the ship's course line, and the moves that it may plot."""
    if not mark.speed:
        return list(_SPOTS)
    dx, dy = east(mark.course), north(mark.course)
    return sorted(_SPOTS, key=lambda spot: _SPOTS[spot][0] * dx + _SPOTS[spot][1] * dy * 0.6)


def _box(mark: Mark, spot: str, whole: bool, x: float, y: float) -> Cells:
    width: float = min(len(mark.title), _MOST_LETTERS) * _TITLE * 1.1
    if whole:
        width = max(width, min(len(mark.detail), _MOST_LETTERS) * _DETAIL * 0.9)
    width *= LETTER_WIDTH
    height = 2 * _LINE - 3 if whole else _LINE - 3
    across, up = _SPOTS[spot]
    left = x + across * (_GAP + width / 2) - width / 2
    top = y - up * (_GAP + 4 + height / 2) - height / 2
    return _cells(left, top, width, height)


def _cells(left: float, top: float, width: float, height: float) -> Cells:
    columns = range(int(left // _CELL), int((left + width) // _CELL) + 1)
    return set(product(columns, range(int(top // _CELL), int((top + height) // _CELL) + 1)))
