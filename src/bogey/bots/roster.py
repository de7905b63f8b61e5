"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.charger import Charger
from bogey.bots.doctrine import DOCTRINES, read_doctrine
from bogey.bots.gentle import GentleBot
from bogey.bots.levels import GENTLE_BOT, LEVELS, STRONG_BOT
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.rule_based import RuleBasedBot
from bogey.rules.refusals import Illegal, check_choice

BOTS: Final[dict[str, Callable[[], Bot]]] = {
    **{name: partial(RuleBasedBot, doctrine) for name, doctrine in DOCTRINES.items()},
    GENTLE_BOT: GentleBot,
    STRONG_BOT: LookaheadBot,
    "charger": Charger,
}
_BY_LEVEL: Final = {level.words.casefold(): name for name, level in LEVELS.items()}

_doctrine_named: Final = lru_cache(maxsize=256)(read_doctrine)
"""The lab seats a bot afresh for every battle."""


def bot_named(name: str) -> Bot:
    """A fresh bot: one of `BOTS`, or a doctrine with changes, such as `default+no-paint`."""
    if "+" in name:
        return RuleBasedBot(_doctrine_named(name))
    if meant := _BY_LEVEL.get(name.casefold()):
        raise Illegal(f"there is no bot '{name}'; that level's bot is '{meant}'")
    check_choice(name, BOTS, "there is no bot")
    return BOTS[name]()
