"""The `strong` bot, which plays its plans a few turns ahead in battles that might be real."""

from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.doctrine import DEFAULT_DOCTRINE
from bogey.bots.rule_based import RuleBasedBot
from bogey.bots.search.plans import Plan, distinct, fleet_plans, replies
from bogey.bots.search.sampling import MOST_UNITS, scale_model, size_of
from bogey.bots.search.worlds import Worlds
from bogey.referee.view import View
from bogey.rules.dice import Dice
from bogey.rules.geometry import FAR
from bogey.rules.orders import Orders

EFFORT: Final = 5000
"""The ship-turns that it imagines for one turn's orders. A count, so that games repeat."""
_FIGHTING_TURNS: Final = 3
_APPROACH_TURNS: Final = 2
"""It looks so much further ahead while the fleets have yet to close."""
_IN_REACH: Final = 36.0
_CLOSING_SPEED: Final = 14.0
_FORECASTS: Final = 4
_FINALISTS: Final = 3
_MOST_WORLDS: Final = 24
_AS_GOOD: Final = 0.008
"""Plans whose merits are this close are taken to be equal."""


class LookaheadBot(Bot):
    """Races its plans against a mix of enemies, and draws one of the best by its side's secret lot.

    In a large battle it races only doctrines and styles, on a scale model.
    """

    def __init__(self, effort: int = EFFORT) -> None:
        self.effort = effort

    def plot(self, view: View) -> Orders:
        if not view.line:
            return Orders()
        seed = f"{view.lot} {view.turn}"
        cup, whole = Dice(seed).cup("", "plans"), size_of(view) <= MOST_UNITS
        seen = view if whole else scale_model(view)
        worlds, turns = Worlds(seen, seed), _horizon(seen)
        trials = self.effort // (size_of(seen) * turns)
        plans = fleet_plans(seen, cup)
        if whole:
            forecasts = worlds.first(max(1, min(_FORECASTS, trials // 10)))
            plans[1:1] = replies(view, forecasts, plans[0])
        best = _race(distinct(plans)[: max(2, trials // 2)], worlds, turns, trials)
        plan = best[cup.pick(len(best))]
        return plan.orders if whole else plan.then.plot(view)

    def react(self, view: View) -> Orders:
        return RuleBasedBot(DEFAULT_DOCTRINE).react(view)


def _horizon(view: View) -> int:
    """How many turns to play ahead."""
    gap = FAR
    for contact in view.picture.contacts:
        for ship in view.line:
            gap = min(gap, contact.range_from(ship.x, ship.y))
    approach = int(max(0.0, min(float(_APPROACH_TURNS), (gap - _IN_REACH) / _CLOSING_SPEED + 0.99)))
    return min(_FIGHTING_TURNS + approach, view.turns - view.turn + 1)


def _race(plans: list[Plan], worlds: Worlds, turns: int, trials: int) -> list[Plan]:
    """The plans that are as good as any. Each round has its share of `trials`, and drops half."""
    rounds = max(1, ((len(plans) - 1) // _FINALISTS).bit_length() + 1)
    played = 0
    for _ in range(rounds):
        played = min(_MOST_WORLDS, played + max(1, trials // (rounds * len(plans))))
        for plan in plans:
            for world in worlds.first(played)[len(plan.scores) :]:
                plan.scores.append(world.outcome(plan.orders, plan.then, turns))
        plans = sorted(plans, key=_demerit)[: max(_FINALISTS, (len(plans) + 1) // 2)]
    return [plan for plan in plans if plan.merit() >= plans[0].merit() - _AS_GOOD]


def _demerit(plan: Plan) -> float:
    return -plan.merit()
