"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bogey.bots.bot import DEFAULT_BOT, Bot
from bogey.bots.charger import Charger
from bogey.bots.doctrines import DOCTRINES
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.rule_based import RuleBasedBot
from bogey.rules.refusals import check_choice

BOTS: Final[dict[str, Callable[[], Bot]]] = {
    DEFAULT_BOT: partial(RuleBasedBot, DOCTRINES["adaptive"]),
    **{name: partial(RuleBasedBot, doctrine) for name, doctrine in DOCTRINES.items()},
    "strong": LookaheadBot,
    "charger": Charger,
}


def bot_named(name: str) -> Bot:
    """A fresh bot of one of the kinds in `BOTS`."""
    check_choice(name, BOTS, "there is no bot")
    return BOTS[name]()
