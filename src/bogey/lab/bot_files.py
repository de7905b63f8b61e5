"""Bots by name: one of Bogey's own, or a user's class as `module:Class` or `file.py:Class`."""

from bogey.bots.bot import Bot, Guest
from bogey.bots.roster import bot_named
from bogey.lab.guest_code import described, guest_class, is_guest
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal, Refusal, Unreadable


class _Answering(Bot):
    """Catches the commonest slip, a forgotten `return`, before the referee trips over it."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def plot(self, view: View) -> Orders:
        return _as_orders(self.bot.plot(view))

    def react(self, view: View) -> Orders:
        return _as_orders(self.bot.react(view))

    def muster(self, view: View) -> Orders:
        return _as_orders(self.bot.muster(view))


def _as_orders(answer: object) -> Orders:
    if not isinstance(answer, Orders):
        raise Unreadable(f"it must return Orders, not {answer!r:.40}")
    return answer


class _Reporting(Bot):
    """Reports a bot's failure with all that is needed to meet it again."""

    def __init__(self, bot: Bot, name: str, seed: str) -> None:
        self.bot = bot
        self.name = name
        self.seed = seed

    def decide(self, view: View) -> Orders:
        try:
            return self.bot.decide(view)
        except Refusal as refusal:
            cause = f"gave an illegal order: {refusal}"
        except (Exception, SystemExit) as fault:
            cause = f"raised {described(fault)}"
        raise Illegal(
            f"bot {self.name}, playing {view.side} on seed '{self.seed}', turn {view.turn}, "
            f"{cause}. Nothing is scored; mend the bot and run it again on the same seed"
        )


def load_bot(name: str, seed: str = "") -> Bot:
    """A fresh bot, for the battle on `seed`.

    A user's is run as it is imported, so take such a name from the user alone.
    """
    if not is_guest(name):
        return bot_named(name.lower())
    kind = guest_class(name, Bot, "bot")
    try:
        return _Reporting(Guest(_Answering(kind())), name, seed)
    except Exception as fault:
        cause = described(fault)
        raise Unreadable(f"bot {name}: {cause}; it must start with no arguments") from None
