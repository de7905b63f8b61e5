"""The threads that keep games moving between requests."""

import logging
import math
import threading
import time
from collections.abc import Callable

from bogey.concurrency import Thread, start_thread
from bogey.rules.refusals import Unreadable
from bogey.store.file import waiting_at_most
from bogey.web.alarms import AT_ONCE
from bogey.web.bot_runner import BotRunner
from bogey.web.catalogue import Summary
from bogey.web.game_folder import GameFolder
from bogey.web.notice_sender import NoticeSender
from bogey.web.open_game import PATIENCE_SECONDS, RETRY_SECONDS, OpenGame

TICK_SECONDS = 0.25
SURVEY_SECONDS = 3.0
SAVE_SECONDS = 60.0
"""The catalogue is written whole, so it is saved no more often than this."""

log = logging.getLogger("bogey")


class Scheduler:
    """One thread runs clocks, notices and bots. Another sees what other programs do to the folder.

    So no deadline waits while thousands of new files are read.
    """

    def __init__(self, games: GameFolder) -> None:
        self.games = games
        self.notice_sender = NoticeSender()
        self.bot_runner = BotRunner()
        self._stopping = threading.Event()
        self._surveyed: dict[str, Summary | None] = {}
        self._has_surveyed = False
        self._saved_at = -math.inf
        self._threads: list[Thread] = []

    def start(self) -> None:
        self._threads = [
            start_thread(self._repeat, self._tick, TICK_SECONDS),
            start_thread(self._repeat, self._survey, SURVEY_SECONDS),
        ]

    def is_alive(self) -> bool:
        return bool(self._threads) and all(thread.is_alive() for thread in self._threads)

    def stop(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        with waiting_at_most(PATIENCE_SECONDS):
            self.bot_runner.stop()
        self.games.catalogue.save()
        if self._has_surveyed:
            self._beat()

    def _repeat(self, work: Callable[[], None], seconds: float) -> None:
        while not self._stopping.is_set():
            try:
                with waiting_at_most(PATIENCE_SECONDS):
                    work()
            except Exception as error:  # The clocks must outlive a folder's bad moment.
                log.error("%s: %r", self.games.folder, error)
            self._stopping.wait(seconds)

    def _tick(self) -> None:
        self.bot_runner.tidy()
        for open_game in self.games.open_games():
            self._tend(open_game)
        self.games.close_idle()
        stop = time.monotonic() + 4 * TICK_SECONDS
        for game_id in self.games.alarms.due():
            self._wake(game_id)
            if time.monotonic() > stop:  # The open games have clocks too.
                break

    def _tend(self, open_game: OpenGame) -> None:
        if open_game.tend() and open_game.is_due(time.time()):
            try:
                self.notice_sender.collect(open_game)
                self.bot_runner.collect(open_game)
            except Exception as error:  # The other games must still have their turn.
                log.error("%s: %r", open_game.path.name, error)

    def _wake(self, game_id: str) -> None:
        try:
            open_game = self.games.open(game_id, for_visitor=False)
        except Unreadable:  # It is for the host's list to say.
            self.games.alarms.clear(game_id)
            return
        except Exception as error:  # If its alarm stayed first, no other game would be woken.
            log.error("%s: %r", game_id, error)
            self.games.alarms.set(game_id, time.time() + RETRY_SECONDS)
            return
        if open_game is not None:
            self._tend(open_game)
            self.games.close_idle()

    def _survey(self) -> None:
        """Wake each closed game that is new or has changed, if it may have a chore."""
        games, surveyed = self.games, {}
        games.close_replaced()
        for game_id in games.catalogue.ids():
            if self._stopping.is_set():
                return
            summary = None if games.is_open(game_id) else games.catalogue.summary(game_id)
            if summary and summary.needs_tending and summary is not self._surveyed.get(game_id):
                games.alarms.set(game_id, AT_ONCE)
            surveyed[game_id] = summary
        self._surveyed, self._has_surveyed = surveyed, True
        if time.monotonic() > self._saved_at + SAVE_SECONDS:
            games.catalogue.save()
            self._saved_at = time.monotonic()
        self._beat()

    def _beat(self) -> None:
        self.games.alarms.beat(any(game.next_chore is not None for game in self.games.open_games()))
