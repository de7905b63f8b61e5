"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from typing import Final

from bogey.bots.admiral import Admiral
from bogey.bots.bot import Bot
from bogey.bots.captain import Captain
from bogey.bots.charger import Charger
from bogey.bots.doctrines import DOCTRINES
from bogey.rules.refusals import Illegal, remedy


def _captain(doctrine: str) -> Callable[[], Bot]:
    return lambda: Captain(DOCTRINES[doctrine])


DEFAULT_BOT: Final = "default"
BOTS: Final[dict[str, Callable[[], Bot]]] = {
    DEFAULT_BOT: _captain("adaptive"),
    **{name: _captain(name) for name in DOCTRINES},
    "strong": Admiral,
    "charger": Charger,
}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise Illegal(f"there is no bot '{name}'; {remedy(name, BOTS)}")
    return BOTS[name]()
