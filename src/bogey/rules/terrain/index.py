"""A spatial index of terrain: which pieces a rectangle may touch, in four look-ups."""

from typing import Final

from bogey.rules.geometry import TOLERANCE
from bogey.rules.terrain.features import Feature
from bogey.rules.terrain.route import passes_within

_LEAST_STRIPS: Final = 64
_OUTLIERS: Final = 16
"""One piece in this many, at each end of an axis, is left out when the strips are spaced."""


class _Axis:
    """Equal strips along one axis. The first and the last run on for ever.

    For each strip it has, as bits, the pieces that have `begun` by its end, and those that have
    `not_ended` before its start.
    """

    def __init__(self, lows: list[float], highs: list[float]) -> None:
        count = max(_LEAST_STRIPS, len(lows) // 4)
        spare = len(lows) // _OUTLIERS
        self.start = sorted(lows)[spare]
        self.last = count - 1
        self.scale = count / max(1.0, sorted(highs)[-1 - spare] - self.start)
        self.begun = [0] * count
        self.not_ended = [0] * count
        for place in range(len(lows)):
            self.begun[self.strip(lows[place])] |= 1 << place
            self.not_ended[self.strip(highs[place])] |= 1 << place
        for strip in range(1, count):
            self.begun[strip] |= self.begun[strip - 1]
            self.not_ended[self.last - strip] |= self.not_ended[count - strip]

    def strip(self, inches: float) -> int:
        strip = int((inches - self.start) * self.scale)
        return 0 if strip < 0 else self.last if strip > self.last else strip

    def between(self, one: float, other: float) -> int:
        """The pieces that may lie between two coordinates, given in either order."""
        if one > other:
            return self.begun[self.strip(one)] & self.not_ended[self.strip(other)]
        return self.begun[self.strip(other)] & self.not_ended[self.strip(one)]


class Index:
    """Some `features`. One that drifts is filed under all that its last move has swept."""

    def __init__(self, features: list[Feature]) -> None:
        self.features = features
        lefts: list[float] = []
        rights: list[float] = []
        bottoms: list[float] = []
        tops: list[float] = []
        for feature in features:
            before, reach = feature.after(-1), feature.radius + 2 * TOLERANCE
            lefts.append(min(feature.x, before.x) - reach)
            rights.append(max(feature.x, before.x) + reach)
            bottoms.append(min(feature.y, before.y) - reach)
            tops.append(max(feature.y, before.y) + reach)
        self.across = _Axis(lefts, rights) if features else None
        self.up = _Axis(bottoms, tops) if features else None

    def near(self, x: float, y: float, to_x: float, to_y: float) -> int:
        """Bit n is set if the nth feature may touch the rectangle with these opposite corners."""
        across, up = self.across, self.up
        if across is None or up is None:
            return 0
        return across.between(x, to_x) & up.between(y, to_y)

    def listed(self, bits: int) -> list[Feature]:
        """The features that some bits stand for."""
        found = []
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            found.append(self.features[place])
        return found

    def holding(self, x: float, y: float) -> Feature | None:
        """A feature that a point is inside."""
        bits = self.near(x, y, x, y)
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            if self.features[place].holds(x, y):
                return self.features[place]
        return None

    def crossed(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        """Whether a line passes inside any of the features."""
        bits = self.near(x, y, to_x, to_y)
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            feature = self.features[place]
            if passes_within(to_x - x, to_y - y, feature.x - x, feature.y - y, feature.bound()):
                return True
        return False
