"""The bots that come with Bogey, by name."""

from collections.abc import Callable
from typing import Final

from bogey.bots.bot import Bot
from bogey.bots.captain import Captain
from bogey.bots.charger import Charger
from bogey.bots.doctrines import Adaptive, AlwaysActive, Doctrine, Escort, Guarded
from bogey.rules.refusals import Illegal, remedy

DOCTRINES: Final[dict[str, Doctrine]] = {
    "silent": Doctrine(),
    "active": AlwaysActive(),
    "guarded": Guarded(),
    "escort": Escort(),
    "adaptive": Adaptive(),
}


def _captain(doctrine: str) -> Callable[[], Bot]:
    return lambda: Captain(DOCTRINES[doctrine])


BOTS: Final[dict[str, Callable[[], Bot]]] = {
    "default": _captain("adaptive"),
    **{name: _captain(name) for name in DOCTRINES},
    "charger": Charger,
}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise Illegal(f"there is no bot '{name}'; {remedy(name, BOTS)}")
    return BOTS[name]()
