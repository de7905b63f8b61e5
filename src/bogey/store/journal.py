"""The record of a game: each command with the dice that it caused, and states to go back to."""

import json
import time
from collections.abc import Iterator
from typing import NamedTuple

from bogey.referee.battle import Battle
from bogey.referee.rulebook import RULES_VERSION
from bogey.rules.dice import Roll
from bogey.store.commands import Command
from bogey.store.file import GameFile, pack

START = "start"
ORDERS = "orders"
WITHDRAWAL = "withdrawal"
FORCE = "force"
CONCEDE = "concede"
INTERVENTION = "intervention"
ANNOUNCEMENT = "announcement"
REWIND = "rewind"
UNDO = "undo"
ALERT = "alert"
CLOSING = "closing"
NEW_RULES = "new rules"
NEW_RULES_TEXT = f"From here on, the game is played under version {RULES_VERSION} of Bogey's rules."

_ENTRIES = "SELECT number, turn, side, kind, text, undone, coalesce(place, number) FROM journal"


class Entry(NamedTuple):
    """One line of the journal. `undone` is the number of the entry that took it back, or 0.

    `place` is its own number, or else that of the entry that it was put in place of.
    """

    number: int
    turn: int
    side: str
    kind: str
    text: str
    undone: int
    place: int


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
        self,
        turn: int,
        side: str,
        kind: str,
        text: str,
        command: Command,
        rolls: list[Roll],
        place: int | None = None,
    ) -> None:
        self.file.rows(
            "INSERT INTO journal (turn, side, kind, text, command, rolls, at, place)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(turn, side, kind, text, pack(command), rolls_text(rolls), time.time(), place),
        )

    def entries(self) -> list[Entry]:
        """All of them, in the order of their places, which is the order of play."""
        return [Entry(*row) for row in self.file.rows(f"{_ENTRIES} ORDER BY 7, number")]

    def command(self, entry: Entry) -> Command:
        blob = self.file.value("SELECT command FROM journal WHERE number = ?", entry.number)
        return self.file.unpack(blob, Command)

    def times(self) -> list[tuple[float, str]]:
        """When each entry that stands was made, in seconds since the epoch, and its kind."""
        return self.file.rows("SELECT at, kind FROM journal WHERE NOT undone ORDER BY number")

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

    def standing(self, after: int = 0) -> Iterator[tuple[Entry, Command]]:
        """The commands that have not been taken back, from after a place."""
        for entry in self.entries():
            if entry.place > after and not entry.undone:
                yield entry, self.command(entry)

    def strike(self, entries: list[Entry]) -> None:
        """Mark entries as taken back by the next that is added."""
        by = self.file.value("SELECT max(number) + 1 FROM journal")
        for entry in entries:
            self.file.rows("UPDATE journal SET undone = ? WHERE number = ?", by, entry.number)

    def keep_snapshot(self, turn: int, packed_battle: bytes, place: int | None = None) -> None:
        """Keep the battle as it stands after the entry at a place, by default the last."""
        sql = "INSERT INTO snapshots SELECT coalesce(?, max(number)), ?, ? FROM journal"
        self.file.rows(sql, place, turn, packed_battle)

    def snapshot(self, place: int) -> bytes:
        """The packed battle as it was last kept, up to a place."""
        sql = "SELECT battle FROM snapshots WHERE entry <= ? ORDER BY entry DESC LIMIT 1"
        packed_battle: bytes = self.file.value(sql, place)
        return packed_battle

    def drop_snapshots(self, after: int) -> None:
        self.file.rows("DELETE FROM snapshots WHERE entry > ?", after)

    def turn_starts(self) -> dict[int, int]:
        """The place at which each turn began, by turn."""
        return dict(self.file.rows("SELECT turn, min(entry) FROM snapshots GROUP BY turn"))
