"""Keyed dice: each roll is a function of the seed, the turn, the roller, the purpose and a count.

So a hidden roll never shifts anyone else's dice, a rewind cannot fish for a better one, and two
fleets can be compared on the same luck.
"""

from hashlib import blake2b, sha256
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.record import Record

_FAIR: Final = 252
"""Bytes from here up are rejected. It divides by 2, 3, 4, 6 and 12."""

_BLOCK: Final = 64
# Compiled, a constant is not looked up at each call.
_HASH: Final = blake2b
_DIGEST: Final = blake2b.digest


def commitment(seed: str) -> str:
    """The hash that is shown at the start of a game: SHA-256 of the seed's UTF-8."""
    return sha256(seed.encode()).hexdigest()


class Roll(Record):
    """One die, with all that is needed to check it against the seed."""

    saved_as = "Roll"
    turn: int
    roller: str
    purpose: str
    count: int
    faces: int
    value: int

    def __init__(
        self, turn: int, roller: str, purpose: str, count: int, faces: int, value: int
    ) -> None:
        self.turn = turn
        self.roller = roller
        self.purpose = purpose
        self.count = count
        self.faces = faces
        self.value = value


@mypyc_attr(allow_interpreted_subclasses=True)
class Cup(Record):
    """Where the rules get dice from. A table's real dice and a test's script are subclasses."""

    def roll(self, faces: int = 6) -> int:
        raise NotImplementedError

    def pick(self, choices: int) -> int:
        """A fair choice from 0 up to `choices`, of which at most 252 count."""
        choices = min(choices, _FAIR)
        while choices > 1:
            value = self.roll(_FAIR) - 1
            if value < _FAIR - _FAIR % choices:
                return value % choices
        return 0


class KeyedCup(Cup):
    """One roller's dice for one purpose in one turn: BLAKE2b in counter mode.

    The key is the start of the message, which BLAKE2 allows and which halves the work.
    """

    saved_as = "KeyedCup"
    dice: "Dice"
    roller: str
    purpose: str
    count: int = 0
    drawn: int = 0
    block: bytes = b""

    def __init__(self, dice: "Dice", roller: str, purpose: str) -> None:
        self.dice = dice
        self.roller = roller
        self.purpose = purpose

    def roll(self, faces: int = 6) -> int:
        dice = self.dice
        while True:
            place = self.drawn % _BLOCK
            if place == 0:
                counter = f"\n{self.drawn // _BLOCK}" if self.drawn else "\n0"
                name = f"{dice.turn_key}{self.roller}\n{self.purpose}{counter}"
                self.block = _DIGEST(_HASH(name.encode()))
            self.drawn += 1
            byte = self.block[place]
            if byte < _FAIR:
                break
        value = byte % faces + 1
        self.count += 1
        if dice.rolls is not None:
            dice.rolls.append(Roll(dice.turn, self.roller, self.purpose, self.count, faces, value))
        return value


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice(Record):
    """All the dice of a game. With `recorded`, each roll waits in `rolls` for the game file."""

    saved_as = "Dice"
    seed: str
    key: str
    turn: int = 0
    turn_key: str
    rolls: list[Roll] | None
    cups: dict[str, KeyedCup]

    def __init__(self, seed: str, recorded: bool = False) -> None:
        self.seed = seed
        self.key = blake2b(seed.encode(), digest_size=32).hexdigest()
        self.rolls = [] if recorded else None
        self.start_turn(0)

    def start_turn(self, turn: int) -> None:
        self.turn = turn
        self.turn_key = f"{self.key}\n{turn}\n"
        self.cups = {}

    def cup(self, roller: str, purpose: str) -> Cup:
        name = purpose + roller
        cup = self.cups.get(name)
        if cup is None:
            cup = self.cups[name] = KeyedCup(self, roller, purpose)
        return cup

    def lot(self, roller: str) -> str:
        """A secret, steady draw for putting things in an order that says nothing about them."""
        return blake2b(f"{self.key}\nlot\n{roller}".encode(), digest_size=8).hexdigest()


def false_rolls(seed: str, rolls: list[Roll]) -> list[Roll]:
    """Those of a game's rolls, given in the order made, that the seed does not produce."""
    dice = Dice(seed)
    false = []
    for roll in rolls:
        if roll.turn != dice.turn:
            dice.start_turn(roll.turn)
        if dice.cup(roll.roller, roll.purpose).roll(roll.faces) != roll.value:
            false.append(roll)
    return false
