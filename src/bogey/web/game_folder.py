"""The folder of game files, and those of them that are open."""

import itertools
import re
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from bogey.store.file import SUFFIX, journal_of
from bogey.web.open_game import OpenGame

PULSE_FILE = "server.pulse"
"""Its date is when a server last kept the clocks in this folder."""
IDLE_SECONDS = 20.0
"""An open game holds its battle in memory, and is quick to open again."""


class GameFolder:
    """A game's id is its file's name without the suffix. `url` is the app's, if it is known."""

    def __init__(self, folder: Path, url: str) -> None:
        self.folder = folder
        self.url = url
        self.pulse = folder / PULSE_FILE
        self._down_since = self.pulse.stat().st_mtime if self.pulse.exists() else 0.0
        self._open: dict[str, OpenGame] = {}
        self._locks: dict[str, threading.Lock] = {}
        self._numbers: dict[str, Iterator[int]] = {}
        """For each stem of a file name, the numbers that have not been tried."""

    def paths(self) -> list[Path]:
        return sorted(path for path in self.folder.glob(f"*{SUFFIX}") if self.path_of(path.stem))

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

    def open(self, game_id: str) -> OpenGame | None:
        """None if there is no such game. A file that cannot be played raises its `Refusal`."""
        path = self.path_of(game_id)
        if path is None:
            return None
        with self._lock(game_id):
            if game_id in self._open and self._open[game_id].inode != path.stat().st_ino:
                self._put_away(game_id)
            if game_id not in self._open:
                link = f"{self.url}games/{quote(game_id)}/" if self.url else ""
                self._open[game_id] = OpenGame(path, link, self._down_since)
            self._open[game_id].last_used = time.monotonic()
            return self._open[game_id]

    def open_games(self) -> list[OpenGame]:
        return list(self._open.values())

    def close_idle(self) -> None:
        """Let go of games that are gone, or that nobody is playing or waiting on."""
        for game_id, open_game in list(self._open.items()):
            with self._lock(game_id):
                idle = time.monotonic() - open_game.last_used > IDLE_SECONDS
                unwanted = idle and not open_game.listeners and open_game.next_chore is None
                if not open_game.closed and (unwanted or not open_game.path.exists()):
                    self._put_away(game_id)

    def delete(self, path: Path) -> None:
        with self._lock(path.stem):
            self._put_away(path.stem)
            for file in (path, journal_of(path)):
                file.unlink(missing_ok=True)
        self._numbers.clear()

    def close(self) -> None:
        for game_id in list(self._open):
            with self._lock(game_id):
                self._put_away(game_id)

    def _lock(self, game_id: str) -> threading.Lock:
        """One for each game, so that a file that is slow to open holds up no other."""
        return self._locks.setdefault(game_id, threading.Lock())

    def _put_away(self, game_id: str) -> None:
        if open_game := self._open.pop(game_id, None):
            open_game.close()
