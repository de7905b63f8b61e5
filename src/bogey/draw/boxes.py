"""A sheet's damage track: a row of armour, and four rows of hull with their crew marks."""

from collections.abc import Collection

from markupsafe import Markup

from bogey.draw.svg import el, join, moved, number, path, remembered, text
from bogey.rules.design import Design

_STAR = "M0-4.5l1.2 3.3L4.5 0 1.2 1.2 0 4.5-1.2 1.2-4.5 0-1.2-1.2z"
_THRESHOLDS = ("6", "5+", "4+", "")
"""What a system fails on once each row is gone."""

_WIDEST, _NARROWEST = 19.0, 12.0
_MOST_BOXES = 130
"""A longer row is written as a figure, since nobody could count it."""


def damage_track(design: Design, hull: int, armour: int, width: float) -> tuple[Markup, float]:
    """The track with `hull` and `armour` boxes left, and its height."""
    room = width - 24
    pitch = max(_NARROWEST, min(_WIDEST, room / max(1, design.rows[0], design.armour)))
    track = _Track(pitch, int(room / pitch + 0.01))
    track.row(design.armour, design.armour - armour, (), "", rounded=True)
    before = 0
    for boxes, threshold in zip(design.rows, _THRESHOLDS, strict=True):
        crew = {mark - before - 1 for mark in design.crew}
        crossed = max(0, min(boxes, design.hull - hull - before))
        before += boxes
        track.row(boxes, crossed, crew, threshold if before < design.hull else "")
    return join(track.parts), track.height


class _Track:
    def __init__(self, pitch: float, across: int) -> None:
        self.pitch = pitch
        self.across = across
        self.parts: list[Markup] = []
        self.height = 0.0

    def row(
        self, boxes: int, crossed: int, crew: Collection[int], note: str, rounded: bool = False
    ) -> None:
        """A row too long for the sheet runs on to further lines."""
        if boxes > _MOST_BOXES:
            words = f"{'armour' if rounded else 'hull row'}: {boxes - crossed} of {boxes} boxes"
            self.parts.append(text("start", 0, self.height + 11, words))
            self.height += _WIDEST
        elif boxes:
            for index in range(boxes):
                down, along = divmod(index, self.across)
                x, y = (along + 0.5) * self.pitch, self.height + (down + 0.5) * self.pitch
                box = _box(x - 1, y, self.pitch, index < crossed, index in crew, rounded)
                self.parts.append(box)
            self.parts.append(text("state start", x + self.pitch / 2 + 2, y + 3, note))
            self.height = y + self.pitch / 2 + (4 if rounded or down else 0)


@remembered
def _box(x: float, y: float, pitch: float, gone: bool, crewed: bool, rounded: bool) -> Markup:
    half = pitch / 2 - 1.5
    classes = f"box {'armour' if rounded else 'hull'}{' gone' if gone else ''}"
    side, corner = 2 * half, half if rounded else 1.5
    box = el("rect", classes, x=-half, y=-half, width=side, height=side, rx=corner)
    mark = cross(half - 2) if gone else path("crew", _STAR) if crewed else ""
    return moved(x, y, box, mark)


def cross(reach: float) -> Markup:
    at = number(reach)
    return path("cross", f"M-{at}-{at}L{at} {at}M{at}-{at}L-{at} {at}")
