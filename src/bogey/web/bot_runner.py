"""Bots' long work, done in other processes so that the server's interpreter is left free.

A worker plays through the game's file as the command line would, and the open game notices.
"""

import logging
import time
from concurrent.futures import BrokenExecutor, Future
from pathlib import Path

from bogey.concurrency.process_pool import ProcessPool
from bogey.store.bot_play import play_bots
from bogey.store.file import recover
from bogey.web.open_game import RETRY_SECONDS, OpenGame

WORKERS = 2
SLICE_SECONDS = 1.0
"""After this long a game goes to the back of the queue."""
LINGER_SECONDS = 120.0
"""Workers that have had nothing to do for this long are stopped."""

log = logging.getLogger("bogey")


class BotRunner:
    """For the scheduler's thread alone."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._jobs: dict[Path, Future[None]] = {}
        self._failed_at: dict[Path, float] = {}
        self._last_busy = 0.0

    def collect(self, open_game: OpenGame) -> None:
        """Queue a game's bots, if they owe an answer and are not at work already."""
        path = open_game.path
        if open_game.bots_owe and path not in self._jobs and path not in self._failed_at:
            try:
                self._pool = self._pool or ProcessPool(WORKERS)
                self._jobs[path] = self._pool.submit(play_bots, path, SLICE_SECONDS)
            except (BrokenExecutor, OSError) as error:
                self._fail(path, error)
                self.stop()

    def tidy(self) -> None:
        """Forget the jobs that have ended."""
        now = time.monotonic()
        self._failed_at = {p: at for p, at in self._failed_at.items() if now - at < RETRY_SECONDS}
        for path, job in list(self._jobs.items()):
            self._last_busy = now
            if job.done():
                del self._jobs[path]
                if error := job.exception():
                    self._fail(path, error)
        if now - self._last_busy > LINGER_SECONDS:
            self.stop()

    def stop(self) -> None:
        """An answer that is half made is rolled back, and is made again by the next worker."""
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        for path in self._jobs:
            recover(path)  # So that the file alone is the whole game, for a host who copies it.
        self._pool = None
        self._jobs.clear()

    def _fail(self, path: Path, error: BaseException) -> None:
        log.error("%s: its bots could not play: %r", path.name, error)
        self._failed_at[path] = time.monotonic()
