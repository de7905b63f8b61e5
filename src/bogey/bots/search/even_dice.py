"""Dice for imagined battles, which give each side almost exactly its average luck."""

from typing import Final

from bogey.rules.dice import Cup, Dice

_GOLDEN: Final = 0.6180339887498949
"""Steps of this much round a circle spread themselves more evenly than any others."""


class EvenCup(Cup):
    """Each face comes up as often as any other, give or take a roll or two."""

    def __init__(self, start: float) -> None:
        self.place = start

    def roll(self, faces: int = 6) -> int:
        place = self.place + _GOLDEN
        self.place = place = place - 1.0 if place >= 1.0 else place
        return int(place * faces) + 1


class EvenDice(Dice):
    """A side's units share one `EvenCup` for each purpose, from turn to turn.

    Two plans then differ by their merits and hardly by their luck, so a few trials can rank them.
    """

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.shared: dict[str, EvenCup] = {}

    def cup(self, roller: str, purpose: str) -> Cup:
        # Rollers that are no unit share a cup, so that a roll-off cannot tie for ever.
        name = purpose + roller[: roller.find("\t") + 1]
        cup = self.shared.get(name)
        if cup is None:
            cup = self.shared[name] = EvenCup(int(self.lot(name)[:6], 16) / 0x1000000)
        return cup
