"""A sheet's damage track: the layers of armour, and the hull rows with their crew marks."""

from collections.abc import Collection, Iterator

from markupsafe import Markup

from bogey.draw.svg import el, join, moved, number, path, remembered, text
from bogey.rules.damage import Damage, take
from bogey.rules.design import Design
from bogey.rules.units import Ship

_STAR = "M0-4.5l1.2 3.3L4.5 0 1.2 1.2 0 4.5-1.2 1.2-4.5 0-1.2-1.2z"

WIDTH = 360
"""Of a whole sheet."""
_ROOM = WIDTH - 24
_WIDEST, _NARROWEST = 19.0, 12.0
_MOST_BOXES = 130
"""A longer row is written as a figure, since nobody could count it."""


def damage_track(design: Design, hull: int, layers: list[int]) -> Iterator[tuple[float, Markup]]:
    """Each row's height and picture, with so many boxes left. The outermost layer is on top."""
    pitch = max(_NARROWEST, min(_WIDEST, _ROOM / max(1, design.rows[0], *design.layers())))
    for layer, boxes in reversed(list(enumerate(design.layers()))):
        if boxes:
            row = _row(pitch, boxes, boxes - layers[layer], (), "", rounded=True)
            yield _named(row, f"armour.{layer + 1}" if design.outer_layers else "armour", boxes)
    before = 0
    for boxes in design.rows:
        crew = {mark - before - 1 for mark in design.crew}
        crossed = max(0, min(boxes, design.hull - hull - before))
        before += boxes
        if boxes:
            row = _row(pitch, boxes, crossed, crew, _threshold(design, design.hull - before))
            yield _named(row, "hull", design.hull - before + boxes)


def _threshold(design: Design, hull_left: int) -> str:
    """What a system fails on after the point of damage that leaves so many boxes, if it checks."""
    ship = Ship(0, "", "", design)
    ship.hull = hull_left + 1
    fails_on = take(ship, Damage(penetrating=1)).fails_on
    return {0: "", 6: "6"}.get(fails_on, f"{fails_on}+")


def _named(row: tuple[float, Markup], track: str, left: int) -> tuple[float, Markup]:
    """Says which track a row is of, and how many boxes that has from this row on."""
    return row[0], el("g", "", row[1], data_track=track, data_left=left)


def _row(
    pitch: float, boxes: int, crossed: int, crew: Collection[int], note: str, rounded: bool = False
) -> tuple[float, Markup]:
    """A row too long for the sheet runs on to further lines."""
    if boxes > _MOST_BOXES:
        words = f"{'armour' if rounded else 'hull row'}: {boxes - crossed} of {boxes} boxes"
        return _WIDEST, text("start", 0, 11, words)
    parts, across = [], int(_ROOM / pitch + 0.01)
    for index in range(boxes):
        down, along = divmod(index, across)
        x, y = (along + 0.5) * pitch, (down + 0.5) * pitch
        parts.append(_box(x - 1, y, pitch, index < crossed, index in crew, rounded))
    parts.append(text("state start", x + pitch / 2 + 2, y + 3, note))
    return y + pitch / 2 + (4 if rounded or down else 0), join(parts)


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
