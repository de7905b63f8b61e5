"""A playtest's statistics, gathered by watching battles from outside the rules."""

import json
from collections import Counter
from functools import lru_cache
from typing import Final

from bogey.formats.plugins import load_plugins
from bogey.lab.arms import Arm
from bogey.lab.matchups import Matchup, battle_seed
from bogey.lab.stats import Sums
from bogey.referee.battle import Battle
from bogey.referee.codec import decode
from bogey.referee.sequence import Watcher
from bogey.rules.record import Record

DETECTED: Final = "detected"
IDENTIFIED: Final = "identified"
FIRED_ON: Final = "fired on"
STAGES: Final = (DETECTED, IDENTIFIED, FIRED_ON)


class Schedule(Record):
    """All that a worker needs to play any luck of a playtest of `battles` battles an arm."""

    def __init__(self, seed: str, arms: list[Arm], battles: int) -> None:
        self.seed = seed
        self.arms = arms
        self.battles = battles
        self.legs = len(arms[0].legs)


class Lookout(Watcher):
    """Notes the turn on which each ship is first detected, identified and fired on by an enemy.

    Turn 0 is the set-up. Only ships with something left to happen to them are looked at.
    """

    def __init__(self) -> None:
        self.firsts: dict[str, dict[str, int]] = {stage: {} for stage in STAGES}

    def turn_ended(self, battle: Battle) -> None:
        turn = battle.field.turn
        detected, identified, fired_on = self.firsts.values()
        if len(battle.last_attacker) > len(fired_on):
            for roller in battle.last_attacker:
                fired_on.setdefault(roller, turn)
                detected.setdefault(roller, turn)
        if len(identified) < len(battle.scenario.ships):
            for plot in battle.umpire.plots:
                for track in plot.tracks:
                    if track.ship is not None and (
                        track.level or track.contact or track.identified
                    ):
                        roller = track.unit.roller
                        detected.setdefault(roller, turn)
                        if track.identified:
                            identified.setdefault(roller, turn)


class _Luck:
    """What one arm's battles on one luck add up to."""

    def __init__(self) -> None:
        self.tops: Counter[str] = Counter()
        self.bottoms: Counter[str] = Counter()

    def count(self, name: str, top: int, bottom: int = 1) -> None:
        self.tops[name] += top
        self.bottoms[name] += bottom

    def fight(self, leg: Matchup, seed: str) -> None:
        lookout = Lookout()
        battle = leg.fight(seed, lookout)
        assert battle.outcome is not None
        winner = battle.outcome.winner
        won = winner == leg.scenario.sides[leg.subject]
        self.count("drawn", winner is None)
        self.count("turns", battle.field.turn)
        self.count("ship-turns", battle.ship_turns)
        self.count("subject", won)
        self.count("subject of decided", won, winner is not None)
        for fleet in battle.field.fleets:
            side = fleet.name
            self.count(f"side/{side}", winner == side)
            self.count(f"bot/{leg.bots[fleet.side]}", winner == side)
            for action, times in fleet.actions.items():
                self.count(f"action/{fleet.side}/{action}", times)
            for stage, firsts in lookout.firsts.items():
                turns = [firsts[ship.roller] for ship in fleet.ships if ship.roller in firsts]
                self.count(f"{stage}/ever/{side}", len(turns), len(fleet.ships))
                self.count(f"{stage}/turn/{side}", sum(turns), len(turns))
                for turn in set(turns):
                    self.count(f"{stage}/on/{turn}", turns.count(turn))


def play_lucks(brief: str, lucks: range) -> Sums:
    """The sums of a `Schedule`'s lucks, each named `ARM/MEASURE`. Every arm has the same luck."""
    schedule = _schedule(brief)
    sums = Sums()
    for luck in lucks:
        seed = battle_seed(schedule.seed, luck)
        legs = schedule.battles - luck * schedule.legs
        played = [_Luck() for _ in schedule.arms]
        for place, (arm, this) in enumerate(zip(schedule.arms, played, strict=True)):
            for leg in arm.legs[:legs]:
                this.fight(leg, seed)
            if place:
                change = this.tops["subject"] - played[0].tops["subject"]
                this.count("change", change, this.bottoms["subject"])
            for name, top in this.tops.items():
                sums.add(f"{place}/{name}", top, this.bottoms[name])
    return sums


@lru_cache(maxsize=4)
def _schedule(brief: str) -> Schedule:
    load_plugins()
    return decode(json.loads(brief), Schedule)
