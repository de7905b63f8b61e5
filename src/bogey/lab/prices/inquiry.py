"""Finding one break-even price, in three stages that never share a seed.

1. *Scouting* tries a few handicaps, to learn roughly where the buyer stops winning.
2. *Choosing* finds the buyer's best doctrine there, and then the rival's best reply.
3. *Scoring* plays either side of the break-even point, closing in on it. Only these battles go
   into the price.

A doctrine may be chosen by chance, so the interval is widened by what the others might have gained.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import linear_regression
from typing import Final

from bogey.lab.prices.contests import Contest, Heat, play_heat
from bogey.lab.prices.curves import fit_curve
from bogey.lab.prices.duels import LEGS, play_duels
from bogey.lab.prices.questions import Question
from bogey.lab.reports.figures import CANNOT_TELL
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.stats import Estimate, Ratio, Sums
from bogey.lab.trials.workers import Trial, WorkerPool

TOO_CHEAP: Final = "too cheap"
TOO_DEAR: Final = "too dear"

ALL_ROUNDER: Final = "adaptive"
DOCTRINES: Final = (ALL_ROUNDER, "silent", "active", "guarded", "escort")
DICELESS_DOCTRINES: Final = (ALL_ROUNDER, "silent", "active")
"""With no suite there are no dice, so the other doctrines add nothing."""

SCOUTED: Final = (-0.06, 0.07, 0.2, 0.4)
MOST_HANDICAP: Final = math.log(4)
USUAL_FALL: Final = 12.0
"""A first guess at how fast the log of the odds falls with the handicap."""

# Shares of the seeds. Scoring gets the rest, in rounds of which each takes this much of it.
SCOUTING: Final = 0.08
CHOOSING: Final = ((0.15, 0.1, 0.1), (0.06, 0.06))
SCORING: Final = (0.2, 0.4, 1.0)

Task = tuple[Trial, Callable[[Sums], None]]
"""Duels to play, and what to do with their sums."""


class Inquiry:
    """A question, the battles that it may spend, and what they have shown so far."""

    def __init__(self, question: Question, battles: int, seed: str) -> None:
        self.question = question
        self.seed = seed
        self.seeds = battles // LEGS
        self.battles = 0
        armed = any(ship.design.fitted("suite") for ship in question.scenario.ships)
        self.contests = [
            Contest([question.doctrine] if question.doctrine else doctrines)
            for doctrines in (DOCTRINES, DOCTRINES if armed else DICELESS_DOCTRINES)
        ]
        """The buyer's, and the rival's."""
        self.scouted: list[tuple[float, Ratio]] = []
        self.scored: list[tuple[float, Ratio]] = []
        self.example: tuple[Matchup, str] | None = None
        """One of the last battles played, and its seed."""
        self._spare = range(self.seeds)
        self._margins: list[tuple[float, float]] = []

    @property
    def doctrines(self) -> tuple[str, str]:
        return self.contests[0].best(), self.contests[1].best()

    def handicap(self) -> Estimate | None:
        """Where the buyer wins half. None unless battles near that point have shown it."""
        curve = fit_curve(self.scored)
        found = curve.break_even() if curve else None
        if found is None:
            return None
        tried = [handicap for handicap, ratio in self.scored if ratio.seeds]
        room = max(tried) - min(tried)
        near = min(tried) - room / 2 <= found.value <= max(tried) + room / 2
        fall = -linear_regression(*zip(*self._margins, strict=True)).slope
        if not near or fall <= 0:
            return None
        doubts = (contest.doubt() for contest in self.contests)
        up, down = (self.question.whole_margin() / 2 if math.isinf(it) else it for it in doubts)
        low = found.value - math.hypot(found.value - found.low, down / fall)
        high = found.value + math.hypot(found.high - found.value, up / fall)
        return Estimate(found.value, low, high) if max(-low, high) < 2 * MOST_HANDICAP else None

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

    def scout(self) -> list[Task]:
        each = int(self.seeds * SCOUTING / len(SCOUTED))
        return [self._measure(self.scouted, "scout", at, each) for at in SCOUTED if each]

    def choose(self, who: int, share: float) -> list[Task]:
        """A heat for the buyer (0) or the rival (1), unless its choice is already clear."""
        contest, (buyer, rival) = self.contests[who], self.doctrines
        each = int(self.seeds * share / len(contest.running))
        if not each or len(contest.running) == 1:
            return []
        seed, (centre, _) = f"{self.seed}/choose", self._aim()
        duels = {
            name: self.question.duel(seed, centre, (buyer, name) if who else (name, rival))[1]
            for name in contest.running
        }
        heat, seeds = Heat(duels, -1 if who else 1), self._take(each * len(duels))[:each]
        return [(Trial(play_heat, heat, seeds, LEGS * len(duels)), contest.record)]

    def score(self, share: float) -> list[Task]:
        """Play where the buyer should win and where it should lose; further apart if few seeds."""
        centre, fall = self._aim()
        seeds = int(len(self._spare) * share)
        reach = max(0.7, min(1.6, 8 / math.sqrt(self.seeds + 1))) / fall
        return [
            self._measure(self.scored, "score", centre - reach, seeds // 2),
            self._measure(self.scored, "score", centre + reach, seeds - seeds // 2),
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

    def _take(self, count: int) -> range:
        """The next seeds that no stage has used."""
        taken, self._spare = self._spare[:count], self._spare[count:]
        return taken

    def _measure(self, into: list[tuple[float, Ratio]], stage: str, at: float, seeds: int) -> Task:
        exact, duel = self.question.duel(f"{self.seed}/{stage}", at, self.doctrines)
        taken = self._take(seeds)

        def record(sums: Sums) -> None:
            into.append((exact, sums["score"]))
            if sums:
                self._margins.append((exact, sums["margin"].value()))
                self.example = next(duel.legs(taken[:1]))

        return Trial(play_duels, duel, taken, LEGS), record


def pursue(inquiries: Sequence[Inquiry], pool: WorkerPool) -> None:
    """Take the inquiries through their stages together, which keeps every worker busy."""
    stages: list[Callable[[Inquiry], list[Task]]] = [Inquiry.scout]
    stages += [partial(Inquiry.choose, who=who, share=it) for who in (0, 1) for it in CHOOSING[who]]
    stages += [partial(Inquiry.score, share=share) for share in SCORING]
    for stage in stages:
        if pool.interrupted:
            return
        try:
            tasks = [(inquiry, *task) for inquiry in inquiries for task in stage(inquiry)]
        except KeyboardInterrupt:
            pool.interrupted = True
            return
        played = pool.run([trial for _, trial, _ in tasks])
        for (inquiry, _, record), sums in zip(tasks, played, strict=True):
            inquiry.battles += sums["battles"].top
            record(sums)
