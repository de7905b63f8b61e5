"""The odds that the game page would show beside a side's orders."""

from bogey.planner.draft import Draft
from bogey.planner.forecast import Forecast
from bogey.planner.plan import Plan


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
