"""When each closed game must be opened again, and how long its clock has gone unwatched."""

import threading
import time
from contextlib import suppress
from pathlib import Path

from bogey.web.open_game import OpenGame, has_lapsed

PULSE_FILE = "server.pulse"
"""Its date is when a server last kept the clocks in this folder."""
AT_ONCE = 0.0
SOONEST = 1.0
"""A game that is closed with work in hand waits this many seconds, so that others get a turn."""


class Alarms:
    """A closed game's clock counts as kept for as long as the scheduler looks at the alarms."""

    def __init__(self, folder: Path) -> None:
        self._pulse = folder / PULSE_FILE
        self._down_since = self._pulse.stat().st_mtime if self._pulse.exists() else 0.0
        self._times: dict[str, float] = {}
        self._lapses: dict[tuple[str, int], float | None] = {}
        """By id and inode, for each game that has been open: when the watch on it broke off."""
        self._looked = time.time()
        self._lock = threading.Lock()

    def set(self, game_id: str, when: float) -> None:
        with self._lock:
            self._times[game_id] = when

    def clear(self, game_id: str) -> None:
        with self._lock:
            self._times.pop(game_id, None)

    def due(self) -> list[str]:
        """The longest overdue first."""
        with self._lock:
            now = self._look()
            due = [(when, game_id) for game_id, when in self._times.items() if when <= now]
        return [game_id for _, game_id in sorted(due)]

    def unkept_since(self, game_id: str, inode: int) -> float | None:
        """For a game that is about to be opened. None if its clock has been kept all along."""
        with self._lock:
            self._look()
            return self._lapses.get((game_id, inode), self._down_since)

    def take_over(self, game_id: str, closed: OpenGame) -> None:
        """Keep the clock of a game that has just been closed."""
        with self._lock:
            now = self._look()
            lapsed = has_lapsed(closed.tended, now)
            self._lapses[game_id, closed.inode] = closed.tended if lapsed else None
            if closed.next_chore is not None:
                self._times[game_id] = AT_ONCE if lapsed else max(closed.next_chore, now + SOONEST)

    def beat(self, for_open_games: bool) -> None:
        """Record that the clocks are being kept, unless a game may still be owed lost time."""
        with self._lock:
            self._look()
            is_kept = (for_open_games or self._times) and AT_ONCE not in self._times.values()
        if is_kept:
            with suppress(OSError):  # A missed beat only gives more time back.
                self._pulse.touch()

    def _look(self) -> float:
        """The time. If the machine has slept or its clock has been set, every alarm goes off."""
        now = time.time()
        if has_lapsed(self._looked, now):
            for (game_id, inode), since in self._lapses.items():
                if since is None and game_id in self._times:
                    self._lapses[game_id, inode] = self._looked
            self._times = dict.fromkeys(self._times, AT_ONCE)
        self._looked = now
        return now
