"""One game while it is being served: its lock, its listeners and its chores."""

import logging
import math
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
PATIENCE_SECONDS = 1.0
"""How long work that goes through many games waits for a file that another program holds."""
CACHE_KILOBYTES = 128
"""A server has hundreds of files open, and the system caches them anyway."""


class Closed(Exception):
    """The game has been deleted, replaced or put away since it was looked up."""


def has_lapsed(tended: float, now: float) -> bool:
    """Whether the machine has slept in between, or its clock has been set."""
    return abs(now - tended) > LONGEST_DOZE


@contextmanager
def if_free(lock: "threading.Lock | threading.RLock") -> Iterator[bool]:
    """Hold a lock unless another thread does, and say which."""
    is_held = lock.acquire(blocking=False)
    try:
        yield is_held
    finally:
        if is_held:
            lock.release()


class OpenGame:
    """`unkept_since` is when a server last kept this game's clock, or None if one has all along."""

    def __init__(self, path: Path, link: str, unkept_since: float | None) -> None:
        self.inode = path.stat().st_ino
        self.game = open_any(path)
        self.game.defers_bots = True
        self.tended = time.time()
        with self.game.file.closed_on_failure():
            self.game.file.rows(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
            self.services = GameServices(self.game, link)
            if unkept_since is not None:
                self._make_up_time(unkept_since, self.tended)
        self.path = path
        self.last_used = -math.inf
        self.listeners: set[Listener] = set()
        self.notifying: set[int] = set()
        """The seats to which a notice is on its way."""
        self.drawn: dict[str, Any] = {}
        """What the game page keeps for each side, for as long as the game is open."""
        self.invitations: dict[int | None, str] = {}
        self.next_chore: float | None = 0.0
        self.bots_owe = False
        self.closed = False
        self.lock = threading.RLock()
        self._version = (0, 0)
        self._last_error = ""
        self._failed_at = -math.inf

    @contextmanager
    def held(self) -> Iterator[Game]:
        """The game, up to date and to oneself. Whatever is changed is pushed afterwards."""
        with self.lock:
            if self.closed:
                raise Closed
            self._tend()
            changes = self.game.file.db.total_changes
            try:
                yield self.game
            finally:
                if self.game.file.db.total_changes != changes:
                    self._tend()

    def tend(self) -> bool:
        """Notice the time, and what other processes have done. Say if the game was free for it.

        A game in use sees to itself, and one that has just failed is left for a while.
        """
        if time.monotonic() < self._failed_at + RETRY_SECONDS:
            return False
        with if_free(self.lock) as is_free:
            if is_free and not self.closed:
                self._tend()
                return True
        return False

    def is_due(self, by: float) -> bool:
        return self.next_chore is not None and self.next_chore <= by

    def is_attended(self) -> bool:
        """Whether a stream or a notice needs it to stay open."""
        return bool(self.listeners or self.notifying)

    def is_replaced(self) -> bool:
        try:
            return self.path.stat().st_ino != self.inode
        except FileNotFoundError:
            return True

    def invitation(self, seat: int | None) -> str:
        """A working token for a seat, or for the referee. The file holds only their hashes."""
        token = self.invitations.get(seat)
        if token is None or role_of(self.services, token) is None:
            token = self.invitations[seat] = self.game.seats.invite(seat)
        return token

    def close(self) -> None:
        with self.lock:
            self.closed = True
            hang_up(self.listeners)
            self.game.close()
            self.drawn.clear()

    def _make_up_time(self, since: float, now: float) -> None:
        if now < since:
            self.services.set_back(since - now)
        else:
            self.services.give_time_back(since, now)

    def _tend(self) -> None:
        now = time.time()
        try:
            if has_lapsed(self.tended, now) or now < self.tended:
                self._make_up_time(self.tended, now)
            self.tended = now
            others_commits = self.game.file.value("PRAGMA data_version")
            changed = (others_commits, self.game.file.db.total_changes) != self._version
            if changed or self.is_due(now):
                try:
                    self.services.keep_moving(now)
                    self.bots_owe = self.game.bots_owe()
                    self.next_chore = self.services.next_chore()
                finally:
                    self._version = (others_commits, self.game.file.db.total_changes)
                    push(list(self.listeners), self.services)
        except Exception as error:  # Whatever is wrong with its chores, its orders are still taken.
            if repr(error) != self._last_error:
                log.error("%s: %r", self.path.name, error)
            self._last_error, self._failed_at = repr(error), time.monotonic()
            self.next_chore = now + RETRY_SECONDS
