"""Bots' long work, done in other processes so that the server's interpreter is left free.

A worker plays through the game's file as the command line would, and the open game notices.
"""

import logging
import time
from concurrent.futures import BrokenExecutor, Future

from bogey.concurrency.process_pool import ProcessPool
from bogey.store.bot_play import play_bots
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
        self._jobs: dict[str, Future[None]] = {}
        self._failed_at: dict[str, float] = {}
        self._last_busy = 0.0

    def collect(self, open_game: OpenGame) -> None:
        """Queue a game's bots, if they owe an answer and are not at work already."""
        name = open_game.path.name
        if open_game.bots_owe and name not in self._jobs and name not in self._failed_at:
            try:
                self._pool = self._pool or ProcessPool(WORKERS)
                self._jobs[name] = self._pool.submit(play_bots, open_game.path, SLICE_SECONDS)
            except (BrokenExecutor, OSError) as error:
                self._fail(name, error)
                self.stop()

    def tidy(self) -> None:
        """Forget the jobs that have ended."""
        now = time.monotonic()
        self._failed_at = {n: at for n, at in self._failed_at.items() if now - at < RETRY_SECONDS}
        for name, job in list(self._jobs.items()):
            self._last_busy = now
            if job.done():
                del self._jobs[name]
                if error := job.exception():
                    self._fail(name, error)
        if now - self._last_busy > LINGER_SECONDS:
            self.stop()

    def stop(self) -> None:
        """An answer that is half made is rolled back, and is made again by the next worker."""
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
        self._jobs.clear()

    def _fail(self, name: str, error: BaseException) -> None:
        log.error("%s: its bots could not play: %r", name, error)
        self._failed_at[name] = time.monotonic()
