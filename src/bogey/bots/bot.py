"""What a bot is, and how bots are seated."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.referee.battle import Battle
from bogey.referee.checks import check
from bogey.referee.codec import copy
from bogey.referee.sequence import accept
from bogey.referee.view import View, view_for
from bogey.referee.watcher import Watcher
from bogey.rules.orders import MUSTER, ORDERS, Orders

DEFAULT_BOT: Final = "default"


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Subclass this and write `plot`. A bot sees what a person in its seat would see.

    A saved game makes its bots afresh, so whatever a bot remembers should come from the view.
    """

    def plot(self, view: View) -> Orders:
        """This turn's orders."""
        raise NotImplementedError

    def react(self, view: View) -> Orders:
        """The answer to any other decision. By default, standing orders decide."""
        return Orders(auto=True)

    def muster(self, view: View) -> Orders:
        """The fleet to buy on `view.terms`. By default, standing orders buy a sound one (F4)."""
        return Orders()

    def decide(self, view: View) -> Orders:
        if view.decision_kind == MUSTER:
            return self.muster(view)
        return self.plot(view) if view.decision_kind == ORDERS else self.react(view)


class Guest(Bot):
    """Seats a bot from outside Bogey: it gets a copy of the view, and its orders are checked."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def decide(self, view: View) -> Orders:
        orders = copy(self.bot.decide(copy(view)))
        check(view, orders)
        return orders


def play(battle: Battle, bots: list[Bot | None], watcher: Watcher | None = None) -> None:
    """Let each side's bot answer, until the game is over or waits for a side that has none."""
    answered = True
    while answered:
        answered = False
        for index, side in enumerate(battle.sides):
            bot, decision = bots[index], side.decision
            if bot is not None and decision is not None and not decision.answered:
                accept(battle, index, bot.decide(view_for(battle, index)), watcher)
                answered = True
