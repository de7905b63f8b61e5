"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.charger import Charger
from bogey.rules.refusals import Illegal, remedy

BOTS: Final[dict[str, Callable[[], Bot]]] = {"default": Charger, "charger": Charger}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise Illegal(f"there is no bot '{name}'; {remedy(name, BOTS)}")
    return BOTS[name]()
