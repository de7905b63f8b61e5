"""The folder of game files, and those of them that are open."""

import itertools
import re
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bogey.store.campaign import chain
from bogey.store.file import SUFFIX, journal_of
from bogey.web.alarms import Alarms
from bogey.web.catalogue import Catalogue
from bogey.web.handles import handles_for_idle_games
from bogey.web.links import game_link
from bogey.web.open_game import Closed, OpenGame, if_free

IDLE_SECONDS = 20.0
"""An open game holds its battle in memory, and is quick to open again."""
MOST_IDLE = 64
"""The games that are kept open with no stream on them."""


class GameFolder:
    """A game's id is its file's name without the suffix. `url` is the app's, if it is known."""

    def __init__(self, folder: Path, url: str) -> None:
        self.folder = folder
        self.url = url
        self.catalogue = Catalogue(folder)
        self.alarms = Alarms(folder)
        self._open: dict[str, OpenGame] = {}
        self._locks: dict[str, threading.Lock] = {}
        self._numbers: dict[str, Iterator[int]] = {}
        """For each stem of a file name, the numbers that have not been tried."""

    def path_of(self, game_id: str) -> Path | None:
        """The file of a game that exists. No id leads out of the folder."""
        path = self.folder / f"{game_id}{SUFFIX}"
        try:
            return path if path.stem == game_id and path.is_file() else None
        except OSError:  # Too long a name.
            return None

    def new_path(self, title: str) -> Path:
        """A free file name that reads like the title."""
        stem = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:40].rstrip("-") or "game"
        numbers = self._numbers.setdefault(stem, itertools.count(1))
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in numbers)
        return next(path for path in paths if not path.exists())

    def successors(self, path: Path, seat: int | None = None) -> list[Path]:
        """The later battles of a game's campaign, as far as the last that has a `seat`."""
        return chain.successors(path, seat, among=self.catalogue.sequels())

    def open(self, game_id: str, *, for_visitor: bool = True) -> OpenGame | None:
        """None if there is no such game. A file that cannot be played raises its `Refusal`.

        A game that is opened only for its chores is closed as soon as they are done.
        """
        path = self.path_of(game_id)
        if path is None:
            self.alarms.clear(game_id)
            return None
        with self._lock(game_id):
            if game_id in self._open and self._open[game_id].is_replaced():
                self._put_away(game_id)
            if is_new := game_id not in self._open:
                link = self.url and self.url + game_link(game_id, "")
                try:
                    unkept_since = self.alarms.unkept_since(game_id, path.stat().st_ino)
                    self._open[game_id] = OpenGame(path, link, unkept_since)
                except FileNotFoundError:  # It was deleted while this thread waited.
                    return None
            self.alarms.clear(game_id)
            open_game = self._open[game_id]
            if for_visitor:
                open_game.last_used = time.monotonic()
        if is_new and for_visitor:
            self.close_idle()
        return open_game

    @contextmanager
    def held(self, game_id: str, last_seen: OpenGame | None = None) -> Iterator[OpenGame]:
        """A game, open and to oneself. `Closed` if there is no such game.

        A thread that may hold the game already must say how it was `last_seen`, or could deadlock.
        """
        with ExitStack() as stack:
            while open_game := last_seen or self.open(game_id):
                last_seen = None
                with suppress(Closed):  # It was closed to make room before its lock could be had.
                    stack.enter_context(open_game.held())
                    break
            else:
                raise Closed
            yield open_game

    def is_open(self, game_id: str) -> bool:
        return game_id in self._open

    def open_games(self) -> list[OpenGame]:
        return list(self._open.values())

    def close_idle(self) -> None:
        """Close the games that nobody has used of late, and the least recent if there are too many.

        It waits for no game. An alarm opens each again for its next chore.
        """
        idle = [open_game for open_game in self.open_games() if not open_game.is_attended()]
        idle.sort(key=lambda open_game: open_game.last_used, reverse=True)
        most = min(MOST_IDLE, handles_for_idle_games())
        long_ago, soon = time.monotonic() - IDLE_SECONDS, time.time() + IDLE_SECONDS
        for place, open_game in enumerate(idle):
            if place >= most or (open_game.last_used < long_ago and not open_game.is_due(soon)):
                self._close_if_free(open_game)

    def close_replaced(self) -> None:
        """Let go of the games whose files have been deleted or replaced."""
        for game_id, open_game in list(self._open.items()):
            if open_game.is_replaced():
                with self._lock(game_id):
                    if self._open.get(game_id) is open_game:
                        self._put_away(game_id)

    def delete(self, path: Path) -> None:
        with self._lock(path.stem):
            self._put_away(path.stem)
            for file in (path, journal_of(path)):
                file.unlink(missing_ok=True)
        self.catalogue.forget(path.stem)
        self._numbers.clear()

    def close(self) -> None:
        for game_id in list(self._open):
            with self._lock(game_id):
                self._put_away(game_id)

    def _lock(self, game_id: str) -> threading.Lock:
        """One for each game, so that a file that is slow to open holds up no other."""
        return self._locks.setdefault(game_id, threading.Lock())

    def _close_if_free(self, open_game: OpenGame) -> None:
        game_id = open_game.path.stem
        with if_free(self._lock(game_id)) as may_close, if_free(open_game.lock) as is_unused:
            if may_close and is_unused and not (open_game.closed or open_game.is_attended()):
                self._put_away(game_id)

    def _put_away(self, game_id: str) -> None:
        if open_game := self._open.pop(game_id, None):
            open_game.close()
            self.alarms.take_over(game_id, open_game)
