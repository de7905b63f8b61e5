"""The double oracle. No two of its steps share a seed.

1. Each player searches for its best reply to the other's mix.
2. A reply is admitted only if it then beats the player's own mix by more than luck would.
3. All that have been admitted play each other, and the equilibrium gives the new mixes.

That goes on until nothing is admitted, or the battles run low. The last replies are never played in
the answer: what they would gain is measured, and says how far the answer can be trusted. If that is
clearly something, they are admitted after all, and one further round is played and measured.
"""

import math
from collections.abc import Generator, Sequence
from itertools import product
from statistics import fmean, variance
from typing import Final

from bogey.bots.doctrine import DEFAULT_DOCTRINE, DOCTRINES
from bogey.lab.tactics.arenas import Arena
from bogey.lab.tactics.equilibrium import safest_mix
from bogey.lab.tactics.games import PLAYERS, Game, for_player
from bogey.lab.tactics.heats import MERIT, SCORE, Budget, Heat
from bogey.lab.tactics.replies import Reply
from bogey.lab.trials.plans import Plan, Task, together
from bogey.lab.trials.stats import Estimate, Ratio, Sums

FEWEST_SEEDS: Final = 150
"""With fewer than this for each player of each game, no search is made."""
SEEDS_A_ROUND: Final = 400
"""The rounds grow as the square root of a player's seeds over this, and so does their depth."""
MOST_ROUNDS: Final = 8
CONFIRMING: Final = 0.35
"""The share of a round that goes on confirming its replies."""
OVERTIME: Final = 0.5
"""The share of all the budget's other battles that a search which has not settled may take."""
SURE: Final = 1.645
"""A reply is admitted if it is this many standard errors ahead: 95%, on one side."""
LEAST_MERIT: Final = 0.02
"""A reply that adds less, which is about one win in a hundred, is not worth admitting."""

NAMED: Final = [name for name, doctrine in DOCTRINES.items() if doctrine != DEFAULT_DOCTRINE]
"""Entered in the first race, since they lie further out than a short search reaches."""


class Search:
    """Improves the mixes of some `games` in one arena.

    What a player finds in one game it may use in all, and the games share their mixes unless their
    results are seen to differ. So a lucky search in one game does not pass for a better game.
    """

    def __init__(self, arena: Arena, games: Sequence[Game], seed: str, budget: Budget) -> None:
        self.arena = arena
        self.games = games
        self.seed = f"{seed}/search"
        self.budget = budget
        self.rounds = 0
        self.unclaimed = [[Ratio() for _ in PLAYERS] for _ in games]
        """For each game, what each player's last reply added to its score."""
        self._known: list[list[str]] = []

    def still_to_gain(self) -> Estimate | None:
        """The share of battles that one more search gained the average player."""
        return sum((each for game in self.unclaimed for each in game), Ratio()).gap()

    def run(self, battles: float) -> Plan:
        """Spends at most `battles` of the budget, unless it goes into overtime."""
        kept = self.budget.spare - int(battles)
        seeds = battles / self.arena.legs / len(self.games) / len(PLAYERS)
        if seeds < FEWEST_SEEDS:
            return
        rounds = max(2, min(MOST_ROUNDS, round(math.sqrt(seeds / SEEDS_A_ROUND))))
        self._known = [
            list(dict.fromkeys(n for g in self.games for n in g.mixes[p])) for p in PLAYERS
        ]
        for left in range(rounds, 0, -1):
            share = (self.budget.spare - kept) / (left + CONFIRMING)
            replies = yield from self._replies(share * (1 - CONFIRMING))
            if left == 1:
                break
            changes = yield from self._compare(replies, MERIT, share * CONFIRMING)
            admitted = [r for r, change in zip(replies, changes, strict=True) if _is_gain(change)]
            if not admitted:
                break
            yield from self._admit(admitted, (self.budget.spare - kept) / (left + 1))
        admitted = yield from self._check(replies, min(share, self.budget.spare - kept))
        share = self.budget.spare * OVERTIME / 3
        if admitted and share >= battles / 20:
            yield from self._admit(admitted, share)
            replies = yield from self._replies(share)
            yield from self._check(replies, share)

    def _check(
        self, replies: Sequence[Reply], battles: float
    ) -> Generator[list[Task], None, list[Reply]]:
        """Measures what is unclaimed, and gives the replies that clearly gain."""
        changes = yield from self._compare(replies, SCORE, battles)
        clear = []
        for reply, change in zip(replies, changes, strict=True):
            self.unclaimed[self.games.index(reply.game)][reply.player] = change
            if (gain := change.gap()) and gain.low > 0:
                clear.append(reply)
        return clear

    def _replies(self, battles: float) -> Generator[list[Task], None, list[Reply]]:
        """One for each player of each game, in that order."""
        self.rounds += 1
        replies = [
            Reply(self.arena, game, player, f"{self.seed}/{self.rounds}/{n}.{player}", self.budget)
            for n, game in enumerate(self.games)
            for player in PLAYERS
        ]
        rivals = NAMED if self.rounds == 1 else []
        yield from together(
            it.find(
                battles / len(replies),
                [*rivals, *it.game.mixes[1 - it.player], *it.game.abstaining(it.player)],
            )
            for it in replies
        )
        return replies

    def _compare(
        self, replies: Sequence[Reply], measure: str, battles: float
    ) -> Generator[list[Task], None, list[Ratio]]:
        """What each reply adds to its player's `measure`, over that of its mix."""
        tasks, sums = [], [Sums() for _ in self.games]
        for n, game in enumerate(self.games):
            tries = [game.trying(it.player, it.doctrine) for it in replies if it.game is game]
            seed = f"{self.seed}/{self.rounds}/{n}/{measure}"
            heat = Heat(self.arena, seed, [game.pairing(), *tries])
            tasks.append(self.budget.spend(heat, battles / len(self.games), sums[n].update))
        yield tasks
        return [for_player(p, each[f"{p + 1}/{measure} change"]) for each in sums for p in PLAYERS]

    def _admit(self, replies: Sequence[Reply], battles: float) -> Plan:
        """Solves the games again, with every cell of every table on the same seeds."""
        for reply in replies:
            if reply.doctrine not in self._known[reply.player]:
                self._known[reply.player].append(reply.doctrine)
        rows, columns = self._known
        cells = {cell: Sums() for cell in product(rows, columns)}
        seed, each = f"{self.seed}/{self.rounds}/table", battles / len(cells)
        yield [
            self.budget.spend(
                Heat(self.arena, seed, [game.pairing(*cell) for game in self.games]),
                each,
                sums.update,
            )
            for cell, sums in cells.items()
        ]
        if not all(cells.values()):
            return
        everyone = range(len(self.games))
        alike = not any(
            _varies([it[f"{n}/{MERIT} change"] for it in cells.values()]) for n in everyone
        )
        for n, game in enumerate(self.games):
            merit = {
                cell: fmean(sums[f"{m}/{MERIT}"].value() for m in (everyone if alike else [n]))
                for cell, sums in cells.items()
            }
            game.mixes = [
                safest_mix(rows, [[merit[r, c] for c in columns] for r in rows]),
                safest_mix(columns, [[-merit[r, c] for r in rows] for c in columns]),
            ]


def _varies(changes: Sequence[Ratio]) -> bool:
    """Whether the gap between two games' tables differs from cell to cell by more than luck would.

    A gap that is the same everywhere changes nobody's best mix.
    """
    found = [mean for change in changes if (mean := change.mean())]
    if len(found) < 2:
        return False
    luck = fmean(each.error() ** 2 for each in found)
    return variance(each.value for each in found) > luck * (1 + 2 * math.sqrt(2 / (len(found) - 1)))


def _is_gain(change: Ratio) -> bool:
    found = change.mean()
    return found is not None and found.value > max(LEAST_MERIT, SURE * found.error())
