"""How dice are read: the tables that the referee rolls on and the lab takes its odds from."""

from functools import cache
from typing import Final

from mypy_extensions import mypyc_attr

from bogey.rules.dice import Cup
from bogey.rules.events import Rolled


class DieTable:
    """What each face of a die scores, from 1 to 6, and what a natural 6's extra die is read on."""

    def __init__(self, scores: list[int], reroll: "DieTable | None" = None) -> None:
        self.scores = scores
        self.reroll = reroll
        self.thirtieths = 5 * sum(scores) + (0 if reroll is None else sum(reroll.scores))
        """Its mean score with all its re-rolls, times 30, which is a whole number."""
        self.mean = self.thirtieths / 30


def exploding(scores: list[int]) -> DieTable:
    """A die whose 6 rolls again on the same table."""
    table = DieTable(scores, DieTable(scores))
    table.reroll = table
    return table


BEAM_ROWS: Final = [[0, 0, 0, 1, 1, 2], [0, 0, 0, 0, 1, 2], [0, 0, 0, 0, 1, 1]]
"""A beam die against screens 0, 1 and 2."""

UNSCREENED: Final = exploding(BEAM_ROWS[0])
"""Beam re-rolls, EW dice, point defence and dogfights."""

WEAK_DEFENCE: Final = exploding([0, 0, 0, 0, 1, 1])
"""A class-1 beam in defence, and a fighter against missiles."""

SIXES_ONLY: Final = DieTable([0, 0, 0, 0, 0, 1])
"""Fighters that are spent, or not built for the target."""

PLAIN_DIE: Final = DieTable([1, 2, 3, 4, 5, 6])

D3: Final = DieTable([1, 1, 2, 2, 3, 3])

_REDUCED: Final = [DieTable([max(0, face - less) for face in range(1, 7)]) for less in range(7)]


def reduced_die(less: int) -> DieTable:
    """A die of damage with so much taken off it, as by an advanced screen."""
    return _REDUCED[min(6, less)] if less else PLAIN_DIE


MOST_MODIFIER: Final = 6

_HITTING_ON: Final = [DieTable([0] * misses + [1] * (6 - misses)) for misses in range(7)]


def hitting_on(face: int) -> DieTable:
    """A die that scores one hit on this face or better."""
    return _HITTING_ON[max(0, min(6, face - 1))]


def modified(scores: list[int], modifier: int) -> list[int]:
    """What each face scores when `modifier` is added to it."""
    return [scores[max(1, min(6, face + modifier)) - 1] for face in range(1, 7)]


def _beam_table(screen: int, modifier: int, rerolls: bool) -> DieTable:
    return DieTable(modified(BEAM_ROWS[screen], modifier), UNSCREENED if rerolls else None)


@cache
def masked_beam_table(
    screen: int, modifier: int, rerolls: bool, holofield: bool, reroll_modifier: int
) -> DieTable:
    """A beam die against a holofield or a cloaking device, which hinder re-rolls too (F14)."""
    first, later = (BEAM_ROWS[2], BEAM_ROWS[2]) if holofield else (BEAM_ROWS[screen], BEAM_ROWS[0])
    reroll = exploding(modified(later, reroll_modifier)) if rerolls else None
    return DieTable(modified(first, modifier), reroll)


_BEAM_TABLES: Final = [
    _beam_table(screen, modifier, rerolls)
    for rerolls in (False, True)
    for screen in range(3)
    for modifier in range(-MOST_MODIFIER, MOST_MODIFIER + 1)
]


def beam_table(screen: int = 0, modifier: int = 0, rerolls: bool = True) -> DieTable:
    """A beam die with `modifier` added. A natural 6 re-rolls, unmodified and unscreened (L13)."""
    column = MOST_MODIFIER + (max(-MOST_MODIFIER, min(MOST_MODIFIER, modifier)) if modifier else 0)
    return _BEAM_TABLES[(screen + (3 if rerolls else 0)) * (2 * MOST_MODIFIER + 1) + column]


_UNNOTED: Final[list[int]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Throw:
    """Dice as they fell. `first` is what the dice scored and `extra` what their re-rolls did.

    `rounds` divides `extra`: the re-rolls of the first dice, then the re-rolls of those, and so on.
    """

    def __init__(self, noted: bool) -> None:
        self.dice: list[int] = [] if noted else _UNNOTED
        self.rerolls: list[int] = [] if noted else _UNNOTED
        self.first = 0
        self.extra = 0
        self.rounds: tuple[int, ...] = ()

    def total(self) -> int:
        return self.first + self.extra

    def rolled(self) -> Rolled:
        """For the log."""
        return Rolled(self.dice, self.total(), tuple(self.rerolls))


def throw(cup: Cup, count: int, table: DieTable, noted: bool = True) -> Throw:
    """Roll `count` dice, and one more for each 6, without limit. Faces are kept only if `noted`."""
    thrown = Throw(noted)
    sixes = 0
    for _ in range(count):
        die = cup.roll()
        if noted:
            thrown.dice.append(die)
        thrown.first += table.scores[die - 1]
        if die == 6:
            sixes += 1
    reroll = table.reroll
    while sixes and reroll is not None:
        count, score = sixes, 0
        for _ in range(count):
            die = cup.roll()
            if noted:
                thrown.rerolls.append(die)
            score += reroll.scores[die - 1]
            if die != 6:
                sixes -= 1
        thrown.extra += score
        thrown.rounds += (score,)
    return thrown
