"""Playing the answers that a server's transactions have left to be made in the background."""

import time
from pathlib import Path

from bogey.rules.refusals import Refusal
from bogey.store.game import Game


def play_bots(path: Path, seconds: float) -> None:
    """Let a game's bots answer until they owe nothing, or for about this long."""
    try:
        with Game.open(path) as game:
            game.defers_bots = True
            stop = time.monotonic() + seconds
            while game.answer_for_bot() and time.monotonic() < stop:
                pass
    except Refusal:
        if path.exists():  # The host may delete a game at any moment.
            raise
