"""An opponent for a first game, which makes a beginner's mistakes."""

from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.doctrine import DOCTRINES
from bogey.bots.rule_based import RuleBasedBot
from bogey.bots.search.styles import StyledBot
from bogey.referee.checks import line_fault
from bogey.referee.view import View
from bogey.rules.orders import BIGGEST, Clause, Orders

_PLAIN: Final = DOCTRINES["active"].without("protect", "expose", "paint", "ecm", "boost", "reach")
_HOLD: Final = Clause("hold", topic="fire")
_FIRE: Final = Clause("fire", (BIGGEST,))
_TURNS_A_VOLLEY: Final = 3


class GentleBot(Bot):
    """Shows itself and closes, or makes for its goals, and wages no electronic warfare.

    Its ships take turns to fire, each at the biggest target, so that it seldom finishes one off.
    """

    def __init__(self) -> None:
        self.seeker = RuleBasedBot(_PLAIN)
        self.brawler = StyledBot(self.seeker, "close", False)

    def plot(self, view: View) -> Orders:
        brawls = all(goal.kind == "destroy" for goal in view.goals)
        orders = self.brawler.plot(view) if brawls else self.seeker.plot(view)
        for line in orders.units:
            ship = view.ship(line.name)
            if ship is not None and ship.in_command() and view.decision is not None:
                others = [clause for clause in line.clauses if clause.topic != _FIRE.topic]
                holds = (ship.number + view.turn) % _TURNS_A_VOLLEY
                line.clauses = [*others, _HOLD if holds else _FIRE]
                if line_fault(view, view.decision, ship, line):  # Such as having no FireCon free.
                    line.clauses = others
        return orders

    def react(self, view: View) -> Orders:
        return self.seeker.react(view)
