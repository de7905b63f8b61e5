"""Where two players meet: the battles that a seed stands for, and how each is judged."""

from collections.abc import Iterator, Sequence

from bogey.lab.trials.matchups import Matchup, battle_seed
from bogey.lab.trials.variations import need_two_sides
from bogey.referee.battle import Outcome
from bogey.referee.scenario import Scenario
from bogey.rules.record import Record


class Arena(Record):
    """A seed is `legs` battles of one of the `scenarios`, which take turns.

    With one leg the first player has the first side. With two, the players then change sides.
    """

    def __init__(self, scenarios: Sequence[Scenario], legs: int = 1) -> None:
        for scenario in scenarios:
            need_two_sides(scenario, "the search for tactics")
        self.scenarios = list(scenarios)
        self.legs = legs

    def battles(self, seed: str, numbers: range) -> Iterator[tuple[str, list[Matchup]]]:
        """Each numbered seed and its legs. They have no bots yet; `subject` is the first player."""
        for number in numbers:
            scenario = self.scenarios[number % len(self.scenarios)]
            yield battle_seed(seed, number), [Matchup(scenario, [], n) for n in range(self.legs)]

    def lead(self, leg: Matchup, outcome: Outcome) -> float:
        """How far ahead the first player ended, in fleets destroyed. Winning on goals is one."""
        ours, theirs = outcome.scores[leg.subject], outcome.scores[1 - leg.subject]
        if ours.goal_points != theirs.goal_points:
            return 1.0 if ours.goal_points > theirs.goal_points else -1.0
        return (ours.destroyed - theirs.destroyed) / fleet_points(leg.scenario)


def fleet_points(scenario: Scenario) -> float:
    """What the average fleet is worth, with all that it may muster."""
    given = sum(scenario.points_of(ship.design) for ship in scenario.ships)
    return max(1, given + sum(force.points for force in scenario.forces)) / 2
