"""Small named values in a game file."""

import json
from dataclasses import dataclass
from typing import Generic, TypeVar

from bogey.store.file import GameFile

T = TypeVar("T")


@dataclass
class Setting(Generic[T]):
    """One value that JSON can hold. It is read afresh each time, as a rollback may undo it."""

    file: GameFile
    name: str
    default: T

    def get(self) -> T:
        rows = self.file.rows("SELECT value FROM club_settings WHERE name = ?", self.name)
        value: T = self.file.parsed(rows[0][0]) if rows else self.default
        return value

    def set(self, value: T) -> None:
        if value != self.get():
            self.file.rows("REPLACE INTO club_settings VALUES (?, ?)", self.name, json.dumps(value))
