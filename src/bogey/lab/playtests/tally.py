"""A playtest's statistics, gathered by watching battles from outside the rules."""

from collections import Counter
from operator import add
from typing import Final

from bogey.lab.playtests.arms import Arm
from bogey.lab.trials.matchups import Matchup, battle_seed
from bogey.lab.trials.stats import Ratio, Sums
from bogey.referee.battle import Battle
from bogey.referee.sequence import Watcher
from bogey.rules.record import Record
from bogey.sensors.plot import Track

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
    """Notes the turn on which each ship is first detected and identified by an enemy.

    Turn 0 is the set-up. It is called on every turn of every battle, so it looks only at ships
    that are still unidentified.
    """

    def __init__(self, arrivals: set[int]) -> None:
        self.arrivals = arrivals
        self.detected: dict[str, int] = {}
        self.identified: dict[str, int] = {}
        self._unknown: list[Track] = []

    def turn_ended(self, battle: Battle) -> None:
        turn = battle.field.turn
        if turn in self.arrivals:
            plots = battle.umpire.plots
            self._unknown = [t for plot in plots for t in plot.tracks if t.ship is not None]
        if self._unknown:
            self._look(turn)

    def _look(self, turn: int) -> None:
        unknown = []
        for track in self._unknown:
            unit = track.unit
            if track.identified:
                self.identified.setdefault(unit.roller, turn)
            elif unit.flying:
                unknown.append(track)
            if track.identified or track.level or track.contact is not None:
                self.detected.setdefault(unit.roller, turn)
        self._unknown = unknown


class _Ledger:
    """One arm's battles in a batch.

    Each battle is a row of tops and a row of bottoms under fixed `names`. A luck's rows are added
    together, and the columns are summed once at the end, which keeps the cost of a battle small.
    """

    def __init__(self, arm: Arm) -> None:
        first = arm.legs[0]
        self.legs = arm.legs
        self.sides = first.scenario.sides
        self.bots = list(dict.fromkeys(first.bots))
        self.arrivals = {0, *(ship.arrives for ship in first.scenario.ships)}
        self.names = ["subject", "subject of decided", "drawn", "turns", "ship-turns"]
        self.names += [f"bot/{bot}" for bot in self.bots]
        for side in self.sides:
            self.names.append(f"side/{side}")
            self.names += [
                f"{stage}/{what}/{side}" for stage in STAGES for what in ("ever", "turn")
            ]
        self.tops: list[list[int]] = []
        self.bottoms: list[list[int]] = []
        self.turns: list[list[int]] = [[] for _ in STAGES]
        self.actions: list[dict[str, int]] = [{} for _ in self.sides]

    def play(self, seed: str, legs: int) -> None:
        tops, bottoms = self._fight(self.legs[0], seed)
        for leg in self.legs[1:legs]:
            more_tops, more_bottoms = self._fight(leg, seed)
            tops, bottoms = [*map(add, tops, more_tops)], [*map(add, bottoms, more_bottoms)]
        self.tops.append(tops)
        self.bottoms.append(bottoms)

    def _fight(self, leg: Matchup, seed: str) -> tuple[list[int], list[int]]:
        lookout = Lookout(self.arrivals)
        battle = leg.fight(seed, lookout)
        assert battle.outcome is not None
        drawn = battle.outcome.winner is None
        winner = -1 if battle.outcome.winner is None else self.sides.index(battle.outcome.winner)
        won = winner == leg.subject
        tops = [won, won, drawn, battle.field.turn, battle.ship_turns]
        bottoms = [1, not drawn, 1, 1, 1]
        for bot in self.bots:
            tops.append(not drawn and leg.bots[winner] == bot)
            bottoms.append(leg.bots.count(bot))
        stages = (lookout.detected, lookout.identified, battle.fired_on)
        for fleet, actions in zip(battle.field.fleets, self.actions, strict=True):
            tops.append(winner == fleet.side)
            bottoms.append(1)
            rollers = [ship.roller for ship in fleet.ships]
            for firsts, all_turns in zip(stages, self.turns, strict=True):
                turns = [firsts[roller] for roller in rollers if roller in firsts]
                tops += len(turns), sum(turns)
                bottoms += len(rollers), len(turns)
                all_turns += turns
            for action, times in fleet.actions.items():
                actions[action] = actions.get(action, 0) + times
        return tops, bottoms

    def sums(self, baseline: "_Ledger") -> Sums:
        """`change` is in the subject's wins, luck by luck, from those in the `baseline` arm."""
        tops, bottoms = [*zip(*self.tops, strict=True)], [*zip(*self.bottoms, strict=True)]
        sums = Sums(zip(self.names, map(Ratio.of, tops, bottoms), strict=True))
        if baseline is not self:
            changes = [ours[0] - its[0] for ours, its in zip(self.tops, baseline.tops, strict=True)]
            sums["change"] = Ratio.of(changes, bottoms[0])
        for stage, turns in zip(STAGES, self.turns, strict=True):
            for turn, ships in Counter(turns).items():
                sums[f"{stage}/on/{turn}"] = Ratio(top=ships)
        for side, actions in enumerate(self.actions):
            for action, times in actions.items():
                sums[f"action/{side}/{action}"] = Ratio(top=times)
        return sums


def play_lucks(schedule: Schedule, lucks: range) -> Sums:
    """The sums of a `Schedule`'s lucks, each named `ARM/MEASURE`. Every arm has the same luck."""
    ledgers = [_Ledger(arm) for arm in schedule.arms]
    for luck in lucks:
        for ledger in ledgers:
            ledger.play(battle_seed(schedule.seed, luck), schedule.battles - luck * schedule.legs)
    return Sums(
        (f"{place}/{name}", ratio)
        for place, ledger in enumerate(ledgers)
        for name, ratio in ledger.sums(ledgers[0]).items()
    )
