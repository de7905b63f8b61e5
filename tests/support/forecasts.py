"""The odds that the game page would show beside a side's orders."""

from bogey.planner.draft import Draft
from bogey.planner.forecast import Forecast
from bogey.planner.plan import Plan
from bogey.referee.cautions import cautions as cautions_given
from bogey.referee.rehearsal import Rehearsal


def cautions(view, orders, ships=None):
    """For a player with no team-mates' orders to allow for."""
    alone = Rehearsal(view, orders)
    return cautions_given(view, orders, view.units() if ships is None else ships, lambda _: alone)


def odds_shown(view, orders):
    """The unit, clause and words of each order."""
    draft = Draft(view, [ship.name for ship in view.ships])
    draft.plans = {line.name: Plan.of(view, draft.units[line.name], line) for line in orders.units}
    forecast = Forecast(draft, Draft(view, []))
    return [
        (plan.unit, clause, forecast.odds(plan, clause))
        for plan in draft.plans.values()
        for clause in plan.given
    ]
