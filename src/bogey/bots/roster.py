"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.charger import Charger
from bogey.bots.doctrines import DOCTRINES
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.rule_based import RuleBasedBot
from bogey.rules.refusals import Illegal, remedy


def _with_doctrine(doctrine: str) -> Callable[[], Bot]:
    return lambda: RuleBasedBot(DOCTRINES[doctrine])


DEFAULT_BOT: Final = "default"
BOTS: Final[dict[str, Callable[[], Bot]]] = {
    DEFAULT_BOT: _with_doctrine("adaptive"),
    **{name: _with_doctrine(name) for name in DOCTRINES},
    "strong": LookaheadBot,
    "charger": Charger,
}


def bot_named(name: str) -> Bot:
    """A fresh bot of one of the kinds in `BOTS`."""
    if name not in BOTS:
        raise Illegal(f"there is no bot '{name}'; {remedy(name, BOTS)}")
    return BOTS[name]()
