"""Bots by name: one of Bogey's own, or a user's class as `module:Class` or `file.py:Class`."""

from bogey.bots.bot import Bot, Guest
from bogey.bots.roster import bot_named
from bogey.lab.guest_code import described, guest_class, is_guest
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.rules.refusals import Unreadable


class _Answering(Bot):
    """Catches the commonest slip, a forgotten `return`, before the referee trips over it."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def plot(self, view: View) -> Orders:
        return _as_orders(self.bot.plot(view))

    def react(self, view: View) -> Orders:
        return _as_orders(self.bot.react(view))


def _as_orders(answer: object) -> Orders:
    if not isinstance(answer, Orders):
        raise Unreadable(f"it must return Orders, not {answer!r:.40}")
    return answer


def load_bot(name: str) -> Bot:
    """A fresh bot. A user's is run as it is imported, so take such a name from the user alone."""
    if not is_guest(name):
        return bot_named(name.lower())
    kind = guest_class(name, Bot, "bot")
    try:
        return Guest(_Answering(kind()))
    except Exception as fault:
        cause = described(fault)
        raise Unreadable(f"bot {name}: {cause}; it must start with no arguments") from None
