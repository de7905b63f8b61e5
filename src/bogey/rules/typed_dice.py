"""Real dice, typed in, in place of the keyed ones."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.dice import Cup, Dice, Roll
from bogey.rules.events import listed
from bogey.rules.refusals import Illegal

MOST_DICE: Final = 400
_BY_HAND: Final = {
    "initiative": "{} rolls a die for initiative",
    "lock": "roll a die for the attempt",
    "fire": "roll one more die: a re-roll, or the damage of a hit",
    "dust": "roll a die to fire through the dust",
    "ew": "{} rolls a die for EW",
    "ew unseen": "{} rolls a die for EW",
}
"""How players are asked for each die that they roll. Any other is Bogey's, even in a typed step.

Only EW dice are rolled out of sight, so only they may name a ship.
"""


@mypyc_attr(native_class=False)
class MoreDice(Illegal):
    """The step needs another die. The message says whose, and what for."""


class TypedCup(Cup):
    def __init__(self, dice: "TypedDice", roller: str, purpose: str) -> None:
        self.dice = dice
        self.roller = roller
        self.purpose = purpose

    def roll(self, faces: int = 6) -> int:
        dice = self.dice
        hand, count = dice.hand or [], len(dice.typed)
        if count == len(hand):
            raise MoreDice(_BY_HAND[self.purpose].format(self.roller.replace("\t", "'s ")))
        dice.typed.append(Roll(dice.turn, self.roller, self.purpose, count + 1, faces, hand[count]))
        return hand[count]


class TypedDice(Dice):
    """Keyed dice, except while it holds a `hand` of real ones."""

    saved_as = "TableDice"
    hand: list[int] | None = None
    typed: list[Roll]

    def __init__(self, seed: str) -> None:
        super().__init__(seed, True)
        self.typed = []

    def cup(self, roller: str, purpose: str) -> Cup:
        if self.hand is not None and purpose in _BY_HAND:
            return TypedCup(self, roller, purpose)
        return super().cup(roller, purpose)

    def pick_up(self, hand: list[int] | None) -> None:
        """Begin a step with these dice, in the order rolled; with None, Bogey rolls."""
        for die in hand or []:
            if not 1 <= die <= 6:
                raise Illegal(f"a die cannot show {die}; type what was rolled, from 1 to 6")
        if len(hand or []) > MOST_DICE:
            raise Illegal(f"that is past the limit of {MOST_DICE} dice; score them in batches")
        self.hand = hand
        self.typed = []

    def put_down(self) -> list[Roll]:
        """End the step, and return the dice that were typed."""
        spare = (self.hand or [])[len(self.typed) :]
        if spare:
            raise Illegal(f"there is nothing left to roll {listed(spare)} for; take it out")
        typed = self.typed
        self.pick_up(None)
        return typed
