"""Where each label goes, so that none covers a symbol or another label.

Labels keep their size while the map is zoomed, so the answer depends on the scale. It is worked
out for several scales, and the page uses the nearest one below its own.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Sequence
from math import inf
from operator import itemgetter, mul

from markupsafe import Markup

from bogey.draw.ground import Extent
from bogey.draw.svg import LETTER_WIDTH, Point, el, remembered, shortened, text
from bogey.draw.symbols import Mark
from bogey.rules.geometry import east, north

SCALES = (1.0, 1.7, 2.5, 3.5, 5.0, 7.0, 9.5, 13.0, 18.0, 28.0, 50.0)
"""Pixels to the inch."""
_LARGE_MAP = 400
"""More marks than any screen has room for, so that the page draws dots until it is zoomed in."""

HIDDEN = "-"
_SPOTS = {"e": (1, 0), "w": (-1, 0), "s": (0, -1), "n": (0, 1)}
_LETTERS = (13.5 * LETTER_WIDTH, 10 * LETTER_WIDTH)
"""The width of a letter of the title, which is bold, and of the detail."""

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in pixels: from a mark's centre, until it is `_moved` there."""

_Choices = Sequence[tuple[str, _Box]]
"""Each spot and its box: the whole label, and then its title alone, for each compass point."""

# In pixels.
_BODY = 10.0  # From a symbol's centre to its edge.
_GAP = 20  # From a symbol's centre to its label.
_SIGNS = (-18, -28, 18, -18)  # The box of a bogey's row of signs.
_LINE = 13
_HEAP = 16.0  # Symbols in one square of this side are a heap.
_STRIP = 48.0
_OVERHANG = 26  # The margin that the page leaves round the extent.

_LEFT = itemgetter(0)
_MOST_LETTERS = 26
_WIDEST = _MOST_LETTERS * max(_LETTERS)


def label(mark: Mark) -> Markup:
    """A mark's title over its detail. The style sheet moves it to its spot."""
    return _label(mark.title, mark.detail)


@remembered
def _label(title: str, detail: str) -> Markup:
    title, detail = shortened(title, _MOST_LETTERS), shortened(detail, _MOST_LETTERS)
    lines = text("title", 0, 0, title), text("detail", 0, _LINE, detail)
    return el("g", "label" if detail else "label bare", *lines)


def scales_for(marks: Sequence[Mark]) -> Sequence[float]:
    """A large map makes do with every other scale, since labels are half of the cost of it."""
    return SCALES[::2] if len(marks) > _LARGE_MAP else SCALES


def spots(marks: Sequence[Mark], scales: Sequence[float], within: Extent) -> list[str]:
    """For each mark, a letter for each scale: a compass point, or `HIDDEN`.

    It is a capital if the mark's detail and signs fit too. Labels keep `within` the picture's
    sides if they can. `scales` rise, and a label that is hidden at one is hidden at those below,
    so that none comes and goes as the map is zoomed out.
    """
    wanted = {index: _choices(mark) for index, mark in enumerate(marks)}
    layouts = []
    for scale in reversed(scales):
        found = _layout(marks, wanted, scale, within)
        wanted = {index: wanted[index] for index in found}
        layouts.append([found.get(index, HIDDEN) for index in range(len(marks))])
    return ["".join(letters) for letters in zip(*reversed(layouts), strict=True)]


def _layout(
    marks: Sequence[Mark], wanted: dict[int, _Choices], scale: float, within: Extent
) -> dict[int, str]:
    """The spots of the `wanted` labels that fit, by their marks' places in the list.

    Symbols that lie in a heap are one obstacle, so a crowd costs no more than its area.
    Once one of a heap's labels finds no spot, those that matter less are hidden too.
    """
    places = [(mark.x * scale, mark.y * scale) for mark in marks]
    heaps = [(x // _HEAP, y // _HEAP) for x, y in places]
    outlines: dict[Point, _Box] = {}
    for heap, (x, y) in zip(heaps, places, strict=True):
        box = x - _BODY, y - _BODY, x + _BODY, y + _BODY
        outlines[heap] = _enclosing(outlines[heap], box) if heap in outlines else box
    room = _FreeSpace(within.left * scale - _OVERHANG, within.right * scale + _OVERHANG)
    for box in outlines.values():
        room.take(box)
    found, crowded_out = {}, set()
    for index, choices in wanted.items():
        if heaps[index] not in crowded_out:
            if spot := room.settle(marks[index], choices, *places[index]):
                found[index] = spot
            else:
                crowded_out.add(heaps[index])
    return found


def _enclosing(a: _Box, b: _Box) -> _Box:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


class _FreeSpace:
    """The screen between two edges. What is taken is kept in strips, each from left to right."""

    def __init__(self, left: float, right: float) -> None:
        self.left, self.right = left, right
        self.strips: defaultdict[float, list[_Box]] = defaultdict(list)

    def take(self, box: _Box) -> None:
        strip, last = box[1] // _STRIP, box[3] // _STRIP
        while strip <= last:
            insort(self.strips[strip], box, key=_LEFT)
            strip += 1

    def obstacle(self, x1: float, y1: float, x2: float, y2: float) -> _Box | None:
        """Something that is in the way of this box."""
        strip, last, farthest = y1 // _STRIP, y2 // _STRIP, x1 - _WIDEST
        while strip <= last:
            taken = self.strips[strip]
            index = bisect_left(taken, x2, key=_LEFT)
            while index:
                index -= 1
                left, bottom, right, top = box = taken[index]
                if x1 < right and bottom < y2 and y1 < top:
                    return box
                if left < farthest:
                    break
            strip += 1
        return None

    def settle(self, mark: Mark, choices: _Choices, x: float, y: float) -> str:
        """Take a label's best free spot, or else that in which least of it is past the edges."""
        signs = _moved(_SIGNS, x, y) if mark.has_signs else None
        fits_whole = not self.obstacle(*signs) if signs else bool(mark.detail)
        found, place, least = "", None, inf
        left = bottom = right = top = inf  # The last obstacle, which often bars the next spot too.
        for spot, (x1, y1, x2, y2) in choices if fits_whole else choices[1::2]:
            x1, y1, x2, y2 = x1 + x, y1 + y, x2 + x, y2 + y
            if left < x2 and x1 < right and bottom < y2 and y1 < top:
                continue
            if obstacle := self.obstacle(x1, y1, x2, y2):
                left, bottom, right, top = obstacle
            elif (cut_off := max(self.left - x1, 0, x2 - self.right)) < least:
                found, place, least = spot, (x1, y1, x2, y2), cut_off
                if not least:
                    break
        if place:
            self.take(place)
        if signs and found.isupper():
            self.take(signs)
        return found


def _moved(box: _Box, x: float, y: float) -> _Box:
    left, bottom, right, top = box
    return left + x, bottom + y, right + x, top + y


def _choices(mark: Mark) -> _Choices:
    title, detail = min(len(mark.title), _MOST_LETTERS), min(len(mark.detail), _MOST_LETTERS)
    return _boxes(mark.course if mark.speed else None, title, detail, mark.has_signs)


@remembered
def _boxes(course: float | None, title: int, detail: int, has_signs: bool) -> _Choices:
    """Best first, which is astern: ahead are the course line, and the moves that may be plotted."""
    dx, dy = (0.0, 0.0) if course is None else (east(course), north(course))
    best_first = sorted(_SPOTS, key=lambda spot: _SPOTS[spot][0] * dx + _SPOTS[spot][1] * dy * 0.6)
    return [
        (letter, _box(letter, title, shown, has_signs))
        for spot in best_first
        for letter, shown in ((spot.upper(), detail), (spot, 0))
    ]


def _box(spot: str, title: int, detail: int, has_signs: bool) -> _Box:
    """Where the style sheet puts a label whose two lines have so many letters."""
    half_width = max(map(mul, (title, detail), _LETTERS)) / 2
    half_height = (_LINE * (2 if detail else 1) - 1) / 2
    across, up = _SPOTS[spot.lower()]
    below_signs = 10 if spot == "S" and has_signs else 0
    x, y = across * (_GAP + half_width), up * (_GAP - 1 + below_signs + half_height)
    return x - half_width, y - half_height, x + half_width, y + half_height
