"""The latest replays, each drawn once however many people open it."""

import threading
from functools import lru_cache

from bogey.draw.replay.document import Replay
from bogey.draw.replay.record import audiences_shown, moments_for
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
    digest = Views(game.file).digest(audiences_shown(game.view(audience)))
    with _finding:
        slot = _slot(digest)
    with slot.lock:
        if slot.replay is None:
            slot.replay = Replay(moments_for(audience, game.view, game.past_turns()))
        return slot.replay
