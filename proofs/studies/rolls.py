"""The dice that `locks` adds to a turn, counted as the referee rolls them."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from bogey.bots.bot import DEFAULT_BOT
from bogey.lab.trials.matchups import Matchup, battle_seed
from bogey.lab.trials.stats import ZERO, Ratio, Sums
from bogey.lab.trials.workers import Trial, WorkerPool
from bogey.referee.battle import Battle
from bogey.referee.scenario import Scenario
from bogey.referee.watcher import Watcher
from bogey.rules.record import Record
from proofs.studies.figures import Rolls

BATTLES: Final = 100
FACES: Final = 6
"""The referee draws its lots with larger dice, which nobody rolls at a table."""


class Count(Record):
    def __init__(self, scenario: Scenario, seed: str) -> None:
        self.scenario = scenario
        self.seed = seed


class _DiceRecorder(Watcher):
    def turn_ended(self, battle: Battle) -> None:
        if battle.field.dice.rolls is None:
            battle.field.dice.rolls = []


def count_dice(count: Count, numbers: range) -> Sums:
    sums, matchup = Sums(), Matchup(count.scenario, [DEFAULT_BOT] * len(count.scenario.sides))
    for number in numbers:
        battle = matchup.fight(battle_seed(count.seed, number), _DiceRecorder())
        dice = [roll for roll in battle.field.dice.rolls or [] if roll.faces == FACES]
        locks = Counter(roll.turn for roll in dice if roll.purpose == "lock")
        turns = [battle.field.turn]
        sums["locks"] += Ratio.of([locks.total()], turns)
        sums["others"] += Ratio.of([len(dice) - locks.total()], turns)
        sums["most locks"] += Ratio.of([max(locks.values(), default=0)], [1])
        sums["ships"] += Ratio.of([battle.ship_turns], turns)
    return sums


def rolls(
    pool: WorkerPool, spread: Sequence[Scenario], seed: str, effort: float
) -> dict[str, Rolls]:
    seeds = range(max(2, int(BATTLES * effort)))
    played = pool.run([Trial(count_dice, Count(each, seed), seeds, 1) for each in spread])
    return {
        scenario.name: Rolls(
            sums["ships"].value(),
            *(sums[name].mean() or ZERO for name in ("locks", "most locks", "others")),
        )
        for scenario, sums in zip(spread, played, strict=True)
    }
