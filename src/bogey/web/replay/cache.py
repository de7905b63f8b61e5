"""The latest replays, each drawn once however many people open it."""

import threading
from functools import lru_cache

from bogey.draw.replay.document import Replay
from bogey.draw.replay.record import moments_for
from bogey.referee.view import REFEREE
from bogey.store.game import Game
from bogey.store.views import Views

_MOST_KEPT = 8
_finding = threading.Lock()


class _Slot:
    """Whoever comes while its replay is being drawn waits at its lock."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.replay: Replay | None = None


@lru_cache(maxsize=_MOST_KEPT)
def _slot(_digest: bytes) -> _Slot:
    return _Slot()


def replay_for(game: Game, audience: str) -> Replay:
    """It is kept under a digest of the views that it shows.

    So it is never stale, and is given only to someone who may see those very views.
    """
    audiences = [*game.sides, REFEREE] if game.secrets_out else [audience]
    digest = Views(game.file).digest(audiences)
    with _finding:
        slot = _slot(digest)
    with slot.lock:
        if slot.replay is None:
            slot.replay = Replay(moments_for(audiences[0], game.view, game.past_turns()))
        return slot.replay
