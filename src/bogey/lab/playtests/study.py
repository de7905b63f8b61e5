"""Playtests: bots play a scenario many times, under one setting or several."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, Final

from bogey.lab.playtests.arms import BOTS, Arm, arms_for
from bogey.lab.playtests.tally import STAGES, Schedule, play_seeds
from bogey.lab.reports.figures import as_json
from bogey.lab.trials.matchups import Matchup, battle_seed, check_battles, seed_or_new
from bogey.lab.trials.stats import Estimate, Sums, wilson
from bogey.lab.trials.workers import Trial, WorkerPool
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Illegal

BATTLES: Final = 400


class ArmResult:
    """How one arm came out. Its `sums` are named as `tally` names them."""

    def __init__(self, arm: Arm, sums: Sums) -> None:
        self.arm = arm
        self.sums = sums
        self.sides = arm.legs[0].scenario.sides
        self.battles = sums["drawn"].bottom
        self.draws = sums["drawn"].top
        self.wins = {side: sums[f"side/{side}"].top for side in self.sides}
        self.ship_turns = sums["ship-turns"].top
        self.bots = list(dict.fromkeys(arm.legs[0].bots)) if arm.swap == BOTS else []

    def share(self, measure: str) -> Estimate | None:
        return self.sums[measure].share()

    def mean(self, measure: str) -> Estimate | None:
        """An average of something that cannot be negative."""
        return _at_least_nothing(self.sums[measure].mean())

    def uses(self, side: str, action: str) -> Estimate | None:
        """One of `actions`, with its interval."""
        every_seed = self.sums["drawn"]._replace(top=0, top_squares=0, products=0)
        used = self.sums[f"action/{self.sides.index(side)}/{action}"]
        return _at_least_nothing((every_seed + used).mean())

    def actions(self, side: str) -> dict[str, float]:
        """How many times a battle the side used each kind of action."""
        used = self.sums.under(f"action/{self.sides.index(side)}/")
        return {action: ratio.top / self.battles for action, ratio in used.items()}

    def by_turn(self, stage: str) -> list[Estimate]:
        """The share of all ships that had reached a stage by the end of each turn, from 0.

        The intervals count each seed as one trial, and so err on the wide side.
        """
        ships = sum(self.sums[f"{stage}/ever/{side}"].bottom for side in self.sides)
        turns = range(self.arm.legs[0].scenario.turns + 1 if ships else 0)
        reached = accumulate(self.sums[f"{stage}/on/{turn}"].top for turn in turns)
        return [wilson(min(1.0, count / ships), self.sums["drawn"].seeds) for count in reached]

    def json(self) -> dict[str, Any]:
        stages = {
            stage.replace(" ", "_"): {
                side: {
                    "share": as_json(self.share(f"{stage}/ever/{side}")),
                    "turn": as_json(self.mean(f"{stage}/turn/{side}")),
                }
                for side in self.sides
            }
            for stage in STAGES
        }
        return {
            "settings": self.arm.settings,
            "bots": dict(zip(self.sides, self.arm.legs[0].bots, strict=True)),
            "swap": self.arm.swap or None,
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.draws,
            "ship_turns": self.ship_turns,
            "win_rates": {side: as_json(self.share(f"side/{side}")) for side in self.sides},
            "bot_wins": {bot: self.sums[f"bot/{bot}"].top for bot in self.bots},
            "draw_rate": as_json(self.share("drawn")),
            "subject": self.arm.subject(),
            "subject_win_rate": as_json(self.share("subject")),
            "subject_share_of_decided": as_json(self.share("subject of decided")),
            "change_from_first": as_json(self.sums["change"].gap()),
            "turns": as_json(self.mean("turns")),
            "first": stages,
            "actions": {
                side: {action: round(times, 4) for action, times in self.actions(side).items()}
                for side in self.sides
            },
        }


def _at_least_nothing(found: Estimate | None) -> Estimate | None:
    return found and found._replace(low=max(0.0, found.low))


class Playtest:
    """`battles` battles for each of the `arms`, or for the scenario as it is.

    Once it is run, `battles`, `wins`, `draws` and `ship_turns` are totals over all its `arms`.
    """

    def __init__(
        self, scenario: Scenario, battles: int, seed: str | None, arms: list[Arm] | None = None
    ) -> None:
        check_battles(battles)
        self.scenario = scenario
        self.seed = seed_or_new(seed)
        self._schedule = Schedule(self.seed, arms or arms_for(scenario), battles)
        self.most_battles = battles * len(self._schedule.arms)
        self._add_up(Sums())

    def run(self, pool: WorkerPool) -> "Playtest":
        schedule = self._schedule
        seeds = range(math.ceil(schedule.battles / schedule.legs))
        trial = Trial(play_seeds, schedule, seeds, schedule.legs * len(self.arms))
        self._add_up(*pool.run([trial]))
        return self

    def _add_up(self, sums: Sums) -> None:
        self.arms = [
            ArmResult(arm, sums.under(f"{place}/")) for place, arm in enumerate(self._schedule.arms)
        ]
        self.battles = sum(arm.battles for arm in self.arms)
        self.wins = {side: sum(arm.wins[side] for arm in self.arms) for side in self.scenario.sides}
        self.draws = sum(arm.draws for arm in self.arms)
        self.ship_turns = sum(arm.ship_turns for arm in self.arms)
        self.interrupted = self.battles < self.most_battles

    def battle(self, number: int) -> tuple[Matchup, str]:
        """A battle's matchup and seed. Battles count from 1, through one arm and then the next."""
        if not 1 <= number <= self.most_battles:
            raise Illegal(f"there is no battle {number}; choose from 1 to {self.most_battles}")
        arm, battle = divmod(number - 1, self._schedule.battles)
        number, leg = divmod(battle, self._schedule.legs)
        return self._schedule.arms[arm].legs[leg], battle_seed(self.seed, number)

    def json(self) -> dict[str, Any]:
        """With one arm, its figures stand at the top level too."""
        arms = [arm.json() for arm in self.arms]
        return {
            "scenario": self.scenario.name,
            "seed": self.seed,
            "rules_version": RULES_VERSION,
            "interrupted": self.interrupted,
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.draws,
            "ship_turns": self.ship_turns,
            **(arms[0] if len(arms) == 1 else {"arms": arms}),
        }


def playtest(
    scenario: Scenario,
    battles: int = BATTLES,
    seed: str | None = None,
    *,
    bots: Sequence[str] = (),
    swap: bool | None = None,
    compare: Mapping[str, Sequence[object]] | None = None,
    workers: int = 1,
    scheduler: str = "",
) -> Playtest:
    """Let bots play a scenario `battles` times under each setting.

    `bots` names one for each side in turn, or as `SIDE=NAME`; other sides get the default. With
    `swap`, each seed is played again with the bots on other sides or, if they are alike, with the
    fleets at each other's ends. Bots that differ and are not tied to sides swap unless told not to.
    `compare` gives values for `bot` (the first), `sensors` or any `[rules]` key.
    """
    test = Playtest(scenario, battles, seed, arms_for(scenario, bots, swap, compare))
    with WorkerPool(workers, scheduler) as pool:
        return test.run(pool)
