"""One server to a folder: a second would run every clock and send every notice again."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from bogey.rules.refusals import Illegal
from bogey.store.disk import write_secret

LOCK_FILE = "server.lock"
ADDRESS_FILE = "server.address"
_PATIENCE = 30.0
"""Seconds to wait for a server that is starting or stopping."""


class FolderLock:
    """SQLite's file lock, which works on every system and ends with its process."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._address = folder / ADDRESS_FILE
        self._db: sqlite3.Connection | None = None

    def take(self) -> str | None:
        """Take the folder and give None, or give the address of the server that has it."""
        give_up = time.monotonic() + _PATIENCE
        while not self._try():
            with suppress(FileNotFoundError):
                return self._address.read_text(encoding="utf-8")
            if time.monotonic() > give_up:
                raise Illegal(f"{self.folder}: another Bogey is using this folder; stop it first")
            time.sleep(0.1)
        return None

    def publish(self, address: str) -> None:
        if self._db is not None:
            write_secret(self._address, address)

    def close(self) -> None:
        if self._db is not None:
            self._address.unlink(missing_ok=True)
            self._db.close()

    def _try(self) -> bool:
        try:
            db = sqlite3.connect(self.folder / LOCK_FILE, timeout=0, isolation_level=None)
        except sqlite3.OperationalError:
            return True  # No game can change in a folder that cannot be written.
        try:
            db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            db.close()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        self._db = db
        self._address.unlink(missing_ok=True)  # A server that was killed has left its own.
        return True
