"""The record of a game: each deed with the dice that it caused, and each turn's starting state."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from bogey.referee.battle import Battle
from bogey.referee.rulebook import RULES_VERSION
from bogey.rules.dice import Roll
from bogey.rules.refusals import Illegal
from bogey.store.deeds import Deed
from bogey.store.file import GameFile, pack

TABLES = (
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, side TEXT NOT NULL,"
    " kind TEXT NOT NULL, text TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,"
    " deed BLOB NOT NULL, rolls TEXT NOT NULL)",
    "CREATE TABLE snapshots (turn INTEGER PRIMARY KEY, entry INTEGER NOT NULL,"
    " battle BLOB NOT NULL)",
    "CREATE INDEX journal_kinds ON journal (kind)",
)

START = "start"
ORDERS = "orders"
WITHDRAWAL = "withdrawal"
FORCE = "force"
CONCEDE = "concede"
INTERVENTION = "intervention"
ANNOUNCEMENT = "announcement"
REWIND = "rewind"
ALERT = "alert"
NEW_RULES = "new rules"
NEW_RULES_TEXT = f"From here on, the game is played under version {RULES_VERSION} of Bogey's rules."


class Entry(NamedTuple):
    """`undone` is the number of the rewind that took the entry back, or 0."""

    number: int
    turn: int
    side: str
    kind: str
    text: str
    undone: int


def drained_rolls(battle: Battle) -> list[Roll]:
    """The dice rolled since this was last asked."""
    dice = battle.field.dice
    rolls, dice.rolls = dice.rolls or [], []
    return rolls


def rolls_text(rolls: list[Roll]) -> str:
    rows = [[r.turn, r.roller, r.purpose, r.count, r.faces, r.value] for r in rolls]
    return json.dumps(rows, separators=(",", ":"))


class Journal:
    """Nothing is ever taken out of it. It is secret until the game is over."""

    def __init__(self, file: GameFile) -> None:
        self.file = file

    def add(
        self, turn: int, side: str, kind: str, text: str, deed: Deed, rolls: list[Roll]
    ) -> None:
        sql = "INSERT INTO journal (turn, side, kind, text, deed, rolls) VALUES (?, ?, ?, ?, ?, ?)"
        self.file.rows(sql, turn, side, kind, text, pack(deed), rolls_text(rolls))

    def entries(self) -> list[Entry]:
        sql = "SELECT number, turn, side, kind, text, undone FROM journal ORDER BY number"
        return [Entry(*row) for row in self.file.rows(sql)]

    def rolls(self, entry: Entry) -> list[Roll]:
        text = self.file.value("SELECT rolls FROM journal WHERE number = ?", entry.number)
        try:
            return [Roll(*row) for row in self.file.parsed(text)]
        except TypeError as error:
            raise self.file.damaged("a roll is garbled") from error

    def present_rules_since(self) -> int | None:
        """The entry from which the game has been played under today's rules, if it has at all."""
        sql = "SELECT number, text FROM journal WHERE kind = ? AND NOT undone ORDER BY number"
        if changes := self.file.rows(sql, NEW_RULES):
            return changes[-1][0] if changes[-1][1] == NEW_RULES_TEXT else None
        return 0 if self.file.get("rules version") == str(RULES_VERSION) else None

    def snapshot_after(self, number: int) -> tuple[int, bytes] | None:
        """The first turn's starting state that was kept since an entry, and its own entry."""
        sql = "SELECT entry, battle FROM snapshots WHERE entry >= ? ORDER BY entry LIMIT 1"
        return next(iter(self.file.rows(sql, number)), None)

    def standing(self, after: int = 0) -> Iterator[tuple[Entry, Deed]]:
        """The deeds that have not been taken back."""
        for entry in self.entries():
            if entry.number > after and not entry.undone:
                blob = self.file.value("SELECT deed FROM journal WHERE number = ?", entry.number)
                yield entry, self.file.unpack(blob, Deed)

    def keep_snapshot(self, turn: int, packed_battle: bytes) -> None:
        sql = "INSERT INTO snapshots SELECT ?, max(number), ? FROM journal"
        self.file.rows(sql, turn, packed_battle)

    def go_back(self, turn: int) -> bytes:
        """The packed battle as that turn began. The next entry marks all since as undone."""
        first, last = self.file.rows("SELECT min(turn), max(turn) FROM snapshots")[0]
        sql = "SELECT entry, battle FROM snapshots WHERE turn = ?"
        rows = self.file.rows(sql, turn) if first <= turn <= last else []
        if not rows:
            raise Illegal(f"there is no turn {turn} to go back to; choose from {first} to {last}")
        entry: int = rows[0][0]
        packed_battle: bytes = rows[0][1]
        rewind = self.file.value("SELECT max(number) + 1 FROM journal")
        self.file.rows(
            "UPDATE journal SET undone = ? WHERE number > ? AND NOT undone", rewind, entry
        )
        self.file.rows("DELETE FROM snapshots WHERE turn > ?", turn)
        return packed_battle
