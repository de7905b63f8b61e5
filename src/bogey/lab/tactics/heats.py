"""Several pairings of bots, played on the same seeds so that they can be compared closely."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from bogey.lab.tactics.arenas import Arena
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.plans import Task
from bogey.lab.trials.stats import Ratio, Sums
from bogey.lab.trials.workers import Trial
from bogey.rules.record import Record

Mix = dict[str, float]
"""Bots by name, the likeliest first, each with the chance that it plays any one battle."""

SCORE: Final = "score"
"""The first player's share of the battles, a draw counting half."""
MERIT: Final = "merit"
"""From -1 to 1: half for the result, and half for the lead. It is steadier than the score."""
ROUT: Final = 0.5
"""A lead of more than this share of a fleet has no further merit."""
_FINE: Final = 1000
"""Merit is counted in these parts, so that sums stay whole."""


class Pairing(Record):
    """Each player's mix. The player numbered `seer`, if any, is shown the truth."""

    def __init__(self, mixes: Sequence[Mix], seer: int | None = None) -> None:
        self.mixes = list(mixes)
        self.seer = seer

    def seated(self, leg: Matchup, draws: Sequence[float]) -> Matchup:
        """The leg with its bots, each chosen by its player's draw from 0 up to 1."""
        bots = [_chosen(mix, draw) for mix, draw in zip(self.mixes, draws, strict=True)]
        seer = None if self.seer is None else self.seer ^ leg.subject
        return Matchup(leg.scenario, bots[::-1] if leg.subject else bots, leg.subject, seer)


def _chosen(mix: Mix, draw: float) -> str:
    for name in sorted(mix):  # So that like mixes choose alike on one draw.
        draw -= mix[name]
        if draw < 0:
            break
    return name


def draws_for(seed: str) -> tuple[float, float]:
    chance = Random(f"{seed}/mixes")
    return chance.random(), chance.random()


class Heat(Record):
    def __init__(self, arena: Arena, seed: str, pairings: Sequence[Pairing]) -> None:
        self.arena = arena
        self.seed = seed
        self.pairings = list(pairings)


def play_heat(heat: Heat, numbers: range) -> Sums:
    """The first player's `N/score` and `N/merit` in pairing N, and the `battles` played.

    `N/score change` and `N/merit change` are from pairing 0, seed by seed.
    """
    arena = heat.arena
    leads: list[list[list[float]]] = [[] for _ in heat.pairings]
    for seed, legs in arena.battles(heat.seed, numbers):
        draws = draws_for(seed)
        for pairing, found in zip(heat.pairings, leads, strict=True):
            found.append([_lead(arena, pairing.seated(leg, draws), seed) for leg in legs])
    sums = Sums(battles=Ratio(top=len(numbers) * arena.legs * len(leads)))
    for name, measure, most in ((SCORE, _score, 2), (MERIT, _merit, _FINE)):
        tops = [[sum(map(measure, legs)) for legs in found] for found in leads]
        bottoms = [most * arena.legs] * len(numbers)
        for place, top in enumerate(tops):
            changes = [now - first for now, first in zip(top, tops[0], strict=True)]
            sums[f"{place}/{name}"] = Ratio.of(top, bottoms)
            sums[f"{place}/{name} change"] = Ratio.of(changes, bottoms)
    return sums


def _lead(arena: Arena, leg: Matchup, seed: str) -> float:
    outcome = leg.fight(seed).outcome
    assert outcome is not None
    return arena.lead(leg, outcome)


def _score(lead: float) -> int:
    return (lead > 0) + (lead >= 0)


def _merit(lead: float) -> int:
    return round(_FINE * (_score(lead) - 1 + max(-1.0, min(1.0, lead / ROUT))) / 2)


class Budget:
    """The battles that one question may play. `played` falls short only of a run cut short."""

    def __init__(self, battles: int) -> None:
        self.spare = battles
        self.played = 0

    def spend(self, heat: Heat, battles: float, record: Callable[[Sums], None]) -> Task:
        """A task of as many whole seeds as `battles` will pay for."""
        each = heat.arena.legs * len(heat.pairings)
        seeds = int(min(battles, self.spare)) // each
        self.spare -= seeds * each

        def count(sums: Sums) -> None:
            self.played += sums["battles"].top
            record(sums)

        return Trial(play_heat, heat, range(seeds), each), count
