"""Playing the answers that a server's transactions have left to be made in the background."""

import os
import time
from pathlib import Path

from bogey.store.game import Game


def play_bots(path: Path, seconds: float) -> None:
    """Let a game's bots answer until they owe nothing, or for about this long."""
    if not os.path.isfile(path):  # It was deleted while it waited for its turn.
        return
    with Game.open(path) as game:
        game.defers_bots = True
        stop = time.monotonic() + seconds
        while game.answer_for_bot() and time.monotonic() < stop:
            pass
