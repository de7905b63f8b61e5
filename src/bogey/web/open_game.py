"""One game while it is being served: its lock, its listeners and its chores."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bogey.store.game import Game
from bogey.store.opening import open_any
from bogey.store.services.game_services import GameServices
from bogey.web.listeners import Listener, hang_up, push
from bogey.web.roles import role_of

log = logging.getLogger("bogey")

LONGEST_DOZE = 10.0
"""A game that has not been tended for this many seconds has been asleep with its machine."""
RETRY_SECONDS = 5.0
CACHE_KILOBYTES = 128
"""A server has hundreds of files open, and the system caches them anyway."""


class Closed(Exception):
    """The game has been deleted, replaced or put away since it was looked up."""


class OpenGame:
    """`down_since` is when a server last kept this game's clock."""

    def __init__(self, path: Path, link: str, down_since: float) -> None:
        self.inode = path.stat().st_ino
        self.game = open_any(path)
        try:
            self.services = GameServices(self.game, link)
            self.services.give_time_back(down_since, time.time())
        except BaseException:
            self.game.close()
            raise
        self.game.file.rows(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
        self.path = path
        self.last_used = 0.0
        self.listeners: set[Listener] = set()
        self.drawn: dict[str, Any] = {}
        """What the game page keeps for each side, for as long as the game is open."""
        self.invitations: dict[int | None, str] = {}
        self.next_chore: float | None = 0.0
        self.closed = False
        self._lock = threading.RLock()
        self._tended = time.time()
        self._version = (0, 0)
        self._ailment = ""

    @contextmanager
    def held(self) -> Iterator[Game]:
        """The game, up to date and to oneself. Whatever is changed is pushed afterwards."""
        with self._lock:
            if self.closed:
                raise Closed
            self._tend()
            changes = self.game.file.db.total_changes
            try:
                yield self.game
            finally:
                if self.game.file.db.total_changes != changes:
                    self._tend()

    def tend(self) -> None:
        """Notice the time, and what the command line has done. A game in use sees to itself."""
        if self._lock.acquire(blocking=False):
            try:
                if not self.closed:
                    self._tend()
            finally:
                self._lock.release()

    def invitation(self, seat: int | None) -> str:
        """A working token for a seat, or for the referee. The file holds only their hashes."""
        token = self.invitations.get(seat)
        if token is None or role_of(self.services, token) is None:
            token = self.invitations[seat] = self.game.seats.invite(seat)
        return token

    def close(self) -> None:
        with self._lock:
            self.closed = True
            hang_up(self.listeners)
            self.game.close()
            self.drawn.clear()

    def _tend(self) -> None:
        now = time.time()
        try:
            if now - self._tended > LONGEST_DOZE:
                self.services.give_time_back(self._tended, now)
            elif now < self._tended:
                self.services.set_back(self._tended - now)
            self._tended = now
            others_commits = self.game.file.value("PRAGMA data_version")
            changed = (others_commits, self.game.file.db.total_changes) != self._version
            if changed or (self.next_chore is not None and self.next_chore <= now):
                try:
                    self.services.keep_moving(now)
                    self.next_chore = self.services.next_chore()
                finally:
                    self._version = (others_commits, self.game.file.db.total_changes)
                    push(list(self.listeners), self.services)
        except Exception as error:  # Whatever ails one game, its orders and the others go on.
            if repr(error) != self._ailment:
                log.error("%s: %r", self.path.name, error)
            self._ailment = repr(error)
            self.next_chore = now + RETRY_SECONDS
