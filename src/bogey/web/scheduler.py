"""The thread that keeps games moving between requests."""

import contextlib
import logging
import os
import threading
import time

from bogey.concurrency import Thread, start_thread
from bogey.rules.refusals import Refusal
from bogey.store.file import SUFFIX
from bogey.web.game_folder import GameFolder
from bogey.web.notice_sender import NoticeSender

TICK_SECONDS = 0.25
SURVEY_SECONDS = 3.0

log = logging.getLogger("bogey")


class Scheduler:
    """It runs the clocks, sends the notices, and sees what other programs do to the folder."""

    def __init__(self, games: GameFolder) -> None:
        self.games = games
        self.notice_sender = NoticeSender()
        self._stopping = threading.Event()
        self._dates: dict[str, int] = {}
        self._thread: Thread | None = None

    def start(self) -> None:
        self._thread = start_thread(self._run)

    def is_alive(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def _run(self) -> None:
        next_survey = 0.0
        while not self._stopping.is_set():
            try:
                if time.monotonic() >= next_survey:
                    next_survey = time.monotonic() + SURVEY_SECONDS
                    self._survey()
            except Exception as error:  # The clocks must outlive a folder's bad moment.
                log.error("%s: %r", self.games.folder, error)
            for open_game in self.games.open_games():
                open_game.tend()
                if open_game.next_chore is not None and open_game.next_chore <= time.time():
                    self.notice_sender.collect(open_game)
            self._stopping.wait(TICK_SECONDS)

    def stop(self) -> None:
        self._stopping.set()
        if self._thread is not None:
            self._thread.join()
        self._beat()

    def _survey(self) -> None:
        """Open each file that is new or has changed, in case it has a clock or a notice due."""
        with os.scandir(self.games.folder) as entries:
            dates = {e.name: e.stat().st_mtime_ns for e in entries if e.name.endswith(SUFFIX)}
        for name, date in dates.items():
            if self._dates.get(name) != date:
                try:
                    self.games.open(name.removesuffix(SUFFIX))
                except (Refusal, OSError) as fault:  # It is for the host's list to say.
                    log.info("%s", fault)
        self._dates = dates
        self.games.close_idle()
        self._beat()

    def _beat(self) -> None:
        if any(open_game.next_chore is not None for open_game in self.games.open_games()):
            with contextlib.suppress(OSError):  # A missed beat only gives more time back.
                self.games.pulse.touch()
