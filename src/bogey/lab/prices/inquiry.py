"""Finding one break-even price, in three stages that never share a seed.

1. *Scouting* tries a few handicaps, to learn roughly where the buyer stops winning.
2. *Searching* finds the buyer's and the rival's best tactics there (`lab.tactics.search`).
3. *Scoring* plays either side of the break-even point, closing in on it. Only these battles go
   into the price.

The interval is widened by what one more search gained either of them.
"""

import math
from collections.abc import Sequence
from typing import Final

from bogey.lab.prices.curves import fit_curve
from bogey.lab.prices.duels import LEGS
from bogey.lab.prices.questions import Question
from bogey.lab.reports.figures import CANNOT_TELL
from bogey.lab.tactics.games import PLAYERS, Game
from bogey.lab.tactics.heats import SCORE, Budget, Heat, draws_for
from bogey.lab.tactics.search import Search
from bogey.lab.tactics.trust import widened
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.plans import Plan, Task, carry_out, together
from bogey.lab.trials.stats import Estimate, Ratio, Sums
from bogey.lab.trials.workers import WorkerPool

TOO_CHEAP: Final = "too cheap"
TOO_DEAR: Final = "too dear"

SCOUTED: Final = (-0.06, 0.07, 0.2, 0.4)
MOST_HANDICAP: Final = math.log(4)
USUAL_FALL: Final = 12.0
"""A first guess at how fast the log of the odds falls with the handicap."""

# Shares of the battles. Scoring gets the rest, in rounds of which each takes this much of it.
SCOUTING: Final = 0.08
SEARCHING: Final = 0.5
SCORING: Final = (0.2, 0.4, 1.0)


class Inquiry:
    """A question, the battles that it may spend, and what they have shown so far."""

    def __init__(self, question: Question, battles: int, seed: str) -> None:
        self.question = question
        self.seed = seed
        self.seeds = battles // LEGS
        self.budget = Budget(battles)
        self.game = Game()
        """The buyer is its first player, and the rival its second."""
        if question.doctrine:
            self.game.mixes = [{question.doctrine: 1.0} for _ in PLAYERS]
        self.unclaimed = [Ratio() for _ in PLAYERS]
        """What one more search added to the buyer's score, and to the rival's."""
        self.scouted: list[tuple[float, Ratio]] = []
        self.scored: list[tuple[float, Ratio]] = []
        self.example: tuple[Matchup, str] | None = None
        """One of the last battles played, and its seed."""

    @property
    def battles(self) -> int:
        return self.budget.played

    @property
    def doctrines(self) -> tuple[str, str]:
        """Those that the buyer and the rival use most."""
        return self.game.usual(0), self.game.usual(1)

    def still_to_gain(self) -> Estimate | None:
        """The share of battles that one more search gained the average side."""
        return sum(self.unclaimed, Ratio()).gap()

    def handicap(self) -> Estimate | None:
        """Where the buyer wins half. None unless battles near that point have shown it."""
        curve = fit_curve(self.scored)
        found = curve.break_even() if curve else None
        if curve is None or found is None:
            return None
        tried = [handicap for handicap, ratio in self.scored if ratio.seeds]
        room = max(tried) - min(tried)
        near = min(tried) - room / 2 <= found.value <= max(tried) + room / 2
        if not near:
            return None
        buyer, rival = self.unclaimed
        found = widened(found, rival, buyer, -4 / curve.slope)  # A logistic's slope at one half.
        return found if max(-found.low, found.high) < 2 * MOST_HANDICAP else None

    def worth(self) -> Estimate | None:
        """The points that a rival needs to match one ship's system, its carriage included."""
        found = self.handicap()
        return found and Estimate(*map(self.question.worth_a_ship, found))

    def fair_points(self, per: float = 1.0) -> Estimate | None:
        """The fair list price: the worth, less the carriage that the ship pays anyway."""
        worth, carried = self.worth(), self.question.bill.carriage
        if worth is None or not per:
            return None
        return Estimate(*((each - carried) / per for each in worth))

    def fair_points_per_mass(self) -> Estimate | None:
        return self.fair_points(self.question.bill.mass)

    def verdict(self) -> str:
        """What the battles say of the list price."""
        fair, listed = self.fair_points(), self.question.bill.points
        if fair is None or fair.holds(listed):
            return CANNOT_TELL
        return TOO_CHEAP if fair.low > listed else TOO_DEAR

    def plan(self) -> Plan:
        each = int(self.seeds * SCOUTING / len(SCOUTED))
        yield [self._measure(self.scouted, f"scout/{at}", at, each) for at in SCOUTED if each]
        if not self.question.doctrine:
            _, duel = self.question.duel(self._aim()[0])
            search = Search(duel, [self.game], self.seed, self.budget)
            self.unclaimed = search.unclaimed[0]
            yield from search.run(self.seeds * LEGS * SEARCHING)
        for share in SCORING:
            yield self._score(share)

    def _score(self, share: float) -> list[Task]:
        """Play where the buyer should win and where it should lose; further apart if few seeds."""
        centre, fall = self._aim()
        seeds = int(self.budget.spare // LEGS * share)
        reach = max(0.7, min(1.6, 8 / math.sqrt(self.seeds + 1))) / fall
        return [
            self._measure(self.scored, f"score/{share}/low", centre - reach, seeds // 2),
            self._measure(self.scored, f"score/{share}/high", centre + reach, seeds - seeds // 2),
        ]

    def _aim(self) -> tuple[float, float]:
        """The best guess so far at the break-even handicap, and at the fall."""
        enough = sum(ratio.seeds for _, ratio in self.scored) >= self.seeds * SCOUTING * 2
        points = self.scored if enough else self.scouted + self.scored
        curve = fit_curve(points)
        if curve is None:
            return SCOUTED[1], USUAL_FALL
        middle = sum(at * ratio.seeds for at, ratio in points) / curve.seeds
        fall = max(USUAL_FALL / 5, min(USUAL_FALL * 3, -curve.slope))
        centre = middle + (curve.level + curve.slope * middle) / fall
        return max(-MOST_HANDICAP, min(MOST_HANDICAP, centre)), fall

    def _measure(self, into: list[tuple[float, Ratio]], stage: str, at: float, seeds: int) -> Task:
        exact, duel = self.question.duel(at)
        pairing = self.game.pairing()
        heat = Heat(duel, f"{self.seed}/{stage}", [pairing])

        def record(sums: Sums) -> None:
            into.append((exact, sums[f"0/{SCORE}"]))
            if sums:
                seed, legs = next(duel.battles(heat.seed, range(1)))
                self.example = pairing.seated(legs[0], draws_for(seed)), seed

        return self.budget.spend(heat, seeds * LEGS, record)


def pursue(inquiries: Sequence[Inquiry], pool: WorkerPool) -> None:
    carry_out(together(inquiry.plan() for inquiry in inquiries), pool)
