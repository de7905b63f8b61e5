"""A playtest's statistics, added up from a summary of each battle."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import sub
from typing import Final

from bogey.lab.playtests.arms import Arm
from bogey.lab.trials.matchups import battle_seed
from bogey.lab.trials.stats import Ratio, Sums
from bogey.referee.statistics import BattleSummary, DetectionStats
from bogey.rules.record import Record

DETECTED: Final = "detected"
IDENTIFIED: Final = "identified"
FIRED_ON: Final = "fired on"
STAGES: Final = (DETECTED, IDENTIFIED, FIRED_ON)
"""In the order of a `FleetSummary`'s `firsts`."""


class Schedule(Record):
    """All that a worker needs to play any seed of a playtest of `battles` battles an arm."""

    def __init__(self, seed: str, arms: list[Arm], battles: int) -> None:
        self.seed = seed
        self.arms = arms
        self.battles = battles
        self.legs = len(arms[0].legs)


class _Tally:
    """One arm's battles in a batch, and their sums.

    A measure is worked out for all the battles at once, which keeps the cost of each one small.
    """

    def __init__(self, schedule: Schedule, arm: Arm, seeds: range) -> None:
        self.arm = arm
        self.sides = arm.legs[0].scenario.sides
        played = range(schedule.battles)[seeds.start * schedule.legs : seeds.stop * schedule.legs]
        self.legs = [arm.legs[battle % schedule.legs] for battle in played]
        self.summaries: list[BattleSummary] = []
        for battle, leg in zip(played, self.legs, strict=True):
            detections, seed = DetectionStats(), battle_seed(schedule.seed, battle // schedule.legs)
            self.summaries.append(BattleSummary(leg.fight(seed, detections), detections))
        self.winners = [summary.winner for summary in self.summaries]
        self.subject_won = [
            winner == self.sides[leg.subject]
            for winner, leg in zip(self.winners, self.legs, strict=True)
        ]

    def sums(self, baseline: "_Tally") -> Sums:
        """`change` is in the subject's wins, seed by seed, from those in the `baseline` arm."""
        decided = [winner is not None for winner in self.winners]
        sums = Sums()
        sums["subject"] = self._ratio(self.subject_won)
        sums["subject of decided"] = self._ratio(self.subject_won, decided)
        sums["drawn"] = self._ratio([winner is None for winner in self.winners])
        sums["turns"] = self._ratio([summary.turns for summary in self.summaries])
        sums["ship-turns"] = self._ratio([summary.ship_turns for summary in self.summaries])
        if baseline is not self:
            sums["change"] = self._ratio(list(map(sub, self.subject_won, baseline.subject_won)))
        winning_bots = [
            winner and leg.bots[self.sides.index(winner)]
            for winner, leg in zip(self.winners, self.legs, strict=True)
        ]
        seats = Counter(self.arm.legs[0].bots)
        for bot, held in seats.items():
            won = [winning == bot for winning in winning_bots]
            sums[f"bot/{bot}"] = self._ratio(won, [held] * len(won))
        for place, side in enumerate(self.sides):
            sums[f"side/{side}"] = self._ratio([winner == side for winner in self.winners])
            self._add_fleet(sums, place, side)
        return sums

    def _add_fleet(self, sums: Sums, place: int, side: str) -> None:
        fleets = [summary.fleets[place] for summary in self.summaries]
        ships = [fleet.ships for fleet in fleets]
        by_stage = zip(*[fleet.firsts for fleet in fleets], strict=True)
        for stage, firsts in zip(STAGES, by_stage, strict=True):
            reached = list(map(len, firsts))
            sums[f"{stage}/ever/{side}"] = self._ratio(reached, ships)
            sums[f"{stage}/turn/{side}"] = self._ratio(list(map(sum, firsts)), reached)
            for turn, count in Counter(chain.from_iterable(firsts)).items():
                sums[f"{stage}/on/{turn}"] += Ratio(top=count)
        used = [fleet.actions for fleet in fleets]
        for action in set().union(*used):
            # A batch with no use of it adds nothing, so the seeds are counted elsewhere.
            uses = self._ratio([it.get(action, 0) for it in used])
            sums[f"action/{place}/{action}"] = uses._replace(seeds=0, bottom=0, bottom_squares=0)

    def _ratio(self, tops: Sequence[int], bottoms: Sequence[int] = ()) -> Ratio:
        """From each battle's top, and its bottom if that is not 1."""
        return Ratio.of(self._by_seed(tops), self._by_seed(bottoms or [1] * len(tops)))

    def _by_seed(self, battles: Sequence[int]) -> Sequence[int]:
        legs = len(self.arm.legs)
        if legs == 1:
            return battles
        return [sum(battles[first : first + legs]) for first in range(0, len(battles), legs)]


def play_seeds(schedule: Schedule, seeds: range) -> Sums:
    """The sums of a `Schedule`'s seeds, each named `ARM/MEASURE`. Every arm has the same seed."""
    tallies = [_Tally(schedule, arm, seeds) for arm in schedule.arms]
    return Sums(
        (f"{place}/{name}", ratio)
        for place, tally in enumerate(tallies)
        for name, ratio in tally.sums(tallies[0]).items()
    )
