"""`bogey worth`: each option's gain, over one scenario or several."""

from collections.abc import Sequence
from typing import Any, Final

from bogey.lab.reports.figures import as_json
from bogey.lab.tactics.games import PLAYERS, Game, mix_json
from bogey.lab.tactics.heats import MERIT, SCORE, Budget
from bogey.lab.tactics.search import Search
from bogey.lab.tactics.trust import widened
from bogey.lab.trials.effort import usual_battles
from bogey.lab.trials.matchups import check_battles, seed_or_new
from bogey.lab.trials.plans import Plan, carry_out, together
from bogey.lab.trials.stats import Estimate, Ratio, average
from bogey.lab.trials.variations import need_two_sides
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.openings import Openings
from bogey.lab.worth.restrictions import Restriction, options_in
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Illegal, check_choice

UNRESTRICTED: Final = 0.25
"""The share of each option's battles that goes on the tactics from which all start."""


class OptionWorth:
    """What the `restrictions` of one option found, taken together."""

    def __init__(self, option: str, restrictions: Sequence[Restriction]) -> None:
        self.option = option
        self.restrictions = restrictions

    def within(self, scenario: Scenario) -> "OptionWorth":
        """The same for one of the study's scenarios."""
        return OptionWorth(self.option, [r for r in self.restrictions if r.scenario is scenario])

    @property
    def battles(self) -> int:
        return sum(each.budget.played for each in self.restrictions)

    @property
    def gain(self) -> Estimate | None:
        """The score of the side with the option, less a half. Below 0, the bots misuse it.

        Each scenario counts alike, though few battles are played where the option is idle.
        """
        swings = [it for each in self.restrictions if (it := each.sums[f"1/{SCORE} change"].gap())]
        if not swings:
            return None
        found = Estimate(*(each / 2 for each in average(swings)))
        if not self.changed_nothing:
            found = widened(found, self._unclaimed(has_it=False), self._unclaimed(has_it=True))
        return Estimate(found.value, max(-0.5, found.low), min(0.5, found.high))

    @property
    def changed_nothing(self) -> bool:
        """Whether every seed came out the same, whichever side had the option."""
        change = sum((each.sums[f"1/{MERIT} change"] for each in self.restrictions), Ratio())
        return change.seeds > 0 and change.top_squares == 0

    @property
    def still_to_gain(self) -> Estimate | None:
        """The share of battles that one more search gained the average side."""
        return (self._unclaimed(has_it=True) + self._unclaimed(has_it=False)).gap()

    def json(self) -> dict[str, Any]:
        return {
            "option": self.option,
            **as_json(self.gain, "gain"),
            "changed_nothing": self.changed_nothing,
            "still_to_gain": as_json(self.still_to_gain),
            "battles": self.battles,
            "tactics": [
                {
                    "scenario": each.scenario.name,
                    "has_it": each.scenario.sides[holder],
                    "mixes": _mixes(each.scenario, each.games[holder]),
                }
                for each in self.restrictions
                for holder in PLAYERS
            ],
        }

    def _unclaimed(self, has_it: bool) -> Ratio:
        return sum((each.unclaimed(has_it) for each in self.restrictions), Ratio())


class WorthStudy:
    """It plays `battles` an option, on average. Scenarios share them, and each has its tactics.

    `options` are the verbs to value, and `sight`; by default, all that are in play.
    """

    def __init__(
        self,
        scenarios: Scenario | Sequence[Scenario],
        battles: int | None = None,
        seed: str | None = None,
        *,
        options: Sequence[str] = (),
    ) -> None:
        self.scenarios = [scenarios] if isinstance(scenarios, Scenario) else list(scenarios)
        if not self.scenarios:
            raise Illegal("there is no scenario to play; give at least one")
        for scenario in self.scenarios:
            need_two_sides(scenario, "finding what an option is worth")
        offered = [options_in(scenario) for scenario in self.scenarios]
        known = list(dict.fromkeys(option for each in offered for option in each))
        for option in options:
            check_choice(option, known, "this scenario has no option")
        self.seed = seed_or_new(seed)
        self.battles = usual_battles(self.scenarios, len(known)) if battles is None else battles
        check_battles(self.battles)
        self.interrupted = False
        asked = list(dict.fromkeys(options)) or known
        shares = {it: self.battles // sum(it in each for each in offered) for it in asked}
        self.most_battles = self.battles * len(asked)
        self.searches: list[Search] = []
        """For each scenario, the search in which both sides have every option."""
        self._restrictions: list[list[Restriction]] = []
        for number, (scenario, here) in enumerate(zip(self.scenarios, offered, strict=True), 1):
            arena, seed = Openings([scenario]), f"{self.seed}/{number}"
            levies = {it: int(shares[it] * UNRESTRICTED) for it in asked if it in here}
            self.searches.append(Search(arena, [Game()], seed, Budget(sum(levies.values()))))
            self._restrictions.append(
                [Restriction(arena, it, shares[it] - levy, seed) for it, levy in levies.items()]
            )
        self.options = [
            OptionWorth(it, [r for each in self._restrictions for r in each if r.option == it])
            for it in asked
        ]

    def run(self, pool: WorkerPool) -> "WorthStudy":
        carry_out(together(map(_plan, self.searches, self._restrictions)), pool)
        self.interrupted = pool.interrupted
        return self

    @property
    def played(self) -> int:
        shared = sum(search.budget.played for search in self.searches)
        return shared + sum(option.battles for option in self.options)

    @property
    def still_to_gain(self) -> Estimate | None:
        """The share of battles that one more search gained a side, in the whole study."""
        searches = [*self.searches, *(r.search for each in self._restrictions for r in each)]
        return sum((it for s in searches for game in s.unclaimed for it in game), Ratio()).gap()

    def balance(self, scenario: Scenario) -> Estimate | None:
        """The first side's score, with either side as likely to have any option."""
        scored = [r.sums for it in self.options for r in it.within(scenario).restrictions]
        return sum((sums[f"{n}/{SCORE}"] for sums in scored for n in PLAYERS), Ratio()).share()

    def json(self) -> dict[str, Any]:
        return {
            "scenario": ", ".join(scenario.name for scenario in self.scenarios),
            "seed": self.seed,
            "rules_version": RULES_VERSION,
            "interrupted": self.interrupted,
            "battles": self.played,
            "still_to_gain": as_json(self.still_to_gain),
            "options": [option.json() for option in self.options],
            "tactics": [
                {
                    "scenario": scenario.name,
                    "mixes": _mixes(scenario, search.games[0]),
                    "still_to_gain": as_json(search.still_to_gain()),
                }
                for scenario, search in zip(self.scenarios, self.searches, strict=True)
            ],
        }


def _plan(unrestricted: Search, restrictions: Sequence[Restriction]) -> Plan:
    yield from together(each.first_look() for each in restrictions)
    yield from unrestricted.run(unrestricted.budget.spare)
    yield from together(each.probe(unrestricted.games[0]) for each in restrictions)
    live = [each for each in restrictions if not each.is_idle()]
    idle = [each for each in restrictions if each not in live]
    unspent = sum(each.budget.spare for each in idle) + unrestricted.budget.spare
    for each in live:
        each.budget.spare += unspent // len(live)
    yield from together(each.adapt() for each in live)
    yield from together(each.score() for each in live)


def _mixes(scenario: Scenario, game: Game) -> dict[str, dict[str, float]]:
    return dict(zip(scenario.sides, map(mix_json, game.pairing().mixes), strict=True))


def worth(
    scenarios: Scenario | Sequence[Scenario],
    battles: int | None = None,
    seed: str | None = None,
    *,
    options: Sequence[str] = (),
    workers: int = 1,
    scheduler: str = "",
) -> WorthStudy:
    """Find what each sensor option is worth: each of the result's `options` has a `gain`."""
    study = WorthStudy(scenarios, battles, seed, options=options)
    with WorkerPool(workers, scheduler) as pool:
        return study.run(pool)
