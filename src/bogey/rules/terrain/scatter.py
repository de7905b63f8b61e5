"""Terrain scattered from a seed, so that no side has the better ground.

It goes by the table and the number of sides alone, since ships and zones are secret.
"""

import math
from typing import Final

from bogey.rules.dice import Cup, Dice
from bogey.rules.geometry import east, length, north
from bogey.rules.movement import Table
from bogey.rules.terrain.features import BODY, DEBRIS, DUST, Feature

_MIX: Final = (BODY, DUST, BODY, DEBRIS, BODY)
_RADII: Final = {BODY: (1.5, 4.0), DUST: (4.0, 7.0), DEBRIS: (3.0, 5.0)}
_ROOM: Final = 250.0
"""Square inches of table for each piece. With less, they are all made smaller."""
_GAP: Final = 2.0
_TRIES: Final = 20
_END: Final = 1 / 6
"""The share of the table that is left clear at each end, for two sides to set up in."""


def scattered(
    table: Table, count: int, sides: int, seed: str, placed: list[Feature]
) -> list[Feature]:
    """Up to `count` still pieces, as clear as they can be of each other and of those `placed`.

    They come in sets of one for each side, turned evenly about the middle of the table. If any are
    left over, one stands in the middle.
    """
    scatter = _Scatter(table, count, max(2, sides), Dice(seed).cup("", "terrain"), placed)
    if count % scatter.sides:
        scatter.add_middle()
    for number in range(count // scatter.sides):
        scatter.add_set(_MIX[number % len(_MIX)])
    return scatter.features


class _Scatter:
    def __init__(
        self, table: Table, count: int, sides: int, cup: Cup, placed: list[Feature]
    ) -> None:
        self.sides = sides
        self.cup = cup
        self.placed = placed
        self.features: list[Feature] = []
        self.x, self.y = table.width / 2, table.height / 2
        wide = table.width >= table.height
        self.across = self.x * (1 - 2 * _END) if wide else self.x
        self.up = self.y if wide else self.y * (1 - 2 * _END)
        if sides > 2:
            self.across = self.up = min(self.x, self.y) * (1 - _END)
        self.scale = min(1.0, math.sqrt(4 * self.across * self.up / (_ROOM * max(1, count))))

    def _between(self, least: float, most: float) -> float:
        return least + (most - least) * (self.cup.pick(250) * 250 + self.cup.pick(250)) / 62_499

    def _radius(self, kind: str) -> float:
        least, most = _RADII[kind]
        return max(0.1, round(self._between(least, most) * self.scale, 1))

    def add_middle(self) -> None:
        self.features.append(Feature(BODY, self.x, self.y, self._radius(BODY)))

    def add_set(self, kind: str) -> None:
        """The first of a few tries that has room, or else the roomiest."""
        radius, best_x, best_y, most = self._radius(kind), 0.0, 0.0, -math.inf
        across, up = max(0.0, self.across - radius), max(0.0, self.up - radius)
        for _ in range(_TRIES):
            dx, dy = self._between(-across, across), self._between(-up, up)
            if self.sides > 2 and length(dx, dy) > across:
                dx, dy = dx / math.sqrt(2.0), dy / math.sqrt(2.0)
            dx, dy = round(dx, 1), round(dy, 1)
            room = self._room(dx, dy, radius)
            if room > most:
                best_x, best_y, most = dx, dy, room
            if room >= _GAP * self.scale:
                break
        for side in range(self.sides):
            x, y = self._turned(best_x, best_y, side)
            self.features.append(Feature(kind, round(x, 6), round(y, 6), radius))

    def _turned(self, dx: float, dy: float, side: int) -> tuple[float, float]:
        """Where a side's copy of a piece stands, if the first is so far from the middle."""
        sine, cosine = east(12.0 * side / self.sides), north(12.0 * side / self.sides)
        return self.x + dx * cosine + dy * sine, self.y + dy * cosine - dx * sine

    def _room(self, dx: float, dy: float, radius: float) -> float:
        """The least gap between a piece so far from the middle and any other, its set included."""
        room = 2 * (length(dx, dy) * east(6.0 / self.sides) - radius)
        for side in range(self.sides):
            x, y = self._turned(dx, dy, side)
            for other in self.placed if side else self.placed + self.features:
                room = min(room, length(other.x - x, other.y - y) - other.radius - radius)
        return room
