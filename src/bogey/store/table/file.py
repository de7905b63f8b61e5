"""A table game's file: every step, what came of it, and the game as it stood afterwards."""

import os
import secrets
import time
from collections.abc import Collection
from contextlib import closing
from itertools import pairwise
from typing import NamedTuple

from bogey.formats.events import event_text
from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import checked_orders
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario
from bogey.referee.table import sequence
from bogey.referee.table.board import Board
from bogey.referee.table.chores import chores
from bogey.referee.table.game import TableGame
from bogey.referee.table.step import Entry, Step
from bogey.referee.view import view_for
from bogey.rules.refusals import Illegal, Refusal, Stale
from bogey.store.creation import chosen_seed
from bogey.store.file import TABLE, GameFile, pack

START = "start"
UNDO = "undo"
MINUTES = 185
"""What is left of a four-hour slot once the game has been set up, taught and packed away."""

_STEPS = """CREATE TABLE table_steps (
    number INTEGER PRIMARY KEY, request TEXT, at REAL NOT NULL, kind TEXT NOT NULL,
    public INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    step BLOB NOT NULL, entry BLOB NOT NULL, game BLOB NOT NULL
)"""
_STANDING = f"undone = 0 AND kind != '{UNDO}'"


class Caution(Illegal):
    """An undo that cannot take back all that it should. Ask again, and be `sure`."""


class Line(NamedTuple):
    """One line of the record. `kind` is its step's `do`, or `START` or `UNDO`."""

    number: int
    at: float
    kind: str
    undone: bool
    entry: Entry


class TableFile:
    """Each change is one synced transaction. An undone step stays on record, marked.

    A change that is given a `request` key it has seen before does nothing, so that a tap which is
    sent twice counts once.
    """

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self._latest: TableGame | None = None

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        scenario: Scenario,
        seed: str | None = None,
        *,
        keeps_hulls: bool = False,
        minutes: int = MINUTES,
    ) -> "TableFile":
        """`minutes` is the playing time that the pace clock counts against."""
        game, entry = sequence.set_up(scenario, chosen_seed(seed), keeps_hulls)
        with closing(GameFile.new(TABLE)) as file:
            file.rows(_STEPS)
            file.put("title", scenario.name)
            file.put("rules version", str(RULES_VERSION))
            file.put("minutes", str(minutes))
            file.put("link secret", secrets.token_hex(32))
            cls(file)._append(Step(START), entry, game)
            file.save_as(path)
        return cls.open(path)

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "TableFile":
        return cls(GameFile.open(path, TABLE))

    def __enter__(self) -> "TableFile":
        return self

    def __exit__(self, *exception: object) -> None:
        self.file.close()

    def game(self) -> TableGame:
        """The game as it stands. It is the caller's own copy."""
        return self._game("1")

    def latest(self) -> TableGame:
        """The game as it was first read through this handle, or last changed. Only look at it."""
        self._latest = self._latest or self.game()
        return self._latest

    def _game(self, where: str) -> TableGame:
        last = f"SELECT game FROM table_steps WHERE {where} ORDER BY number DESC LIMIT 1"
        return self.file.unpack(self.file.value(last), TableGame)

    def turn_ends(self) -> list[TableGame]:
        """The game as it was set up, and at the end of each turn before its locks lapsed."""
        kinds = self.file.rows(f"SELECT number, kind FROM table_steps WHERE {_STANDING}")
        ends = [number for (number, _), (_, then) in pairwise(kinds) if then == "end turn"]
        return [self._game(f"number = {number}") for number in [kinds[0][0], *ends]]

    def lines(self, most: int = -1, *, public: bool = False) -> list[Line]:
        """The record, latest first."""
        rows = self.file.rows(
            "SELECT number, at, kind, undone, entry FROM table_steps WHERE public >= ? "
            "ORDER BY number DESC LIMIT ?",
            public,
            most,
        )
        return [
            Line(n, at, kind, bool(undone), self.file.unpack(entry, Entry))
            for n, at, kind, undone, entry in rows
        ]

    def times(self) -> list[tuple[float, str]]:
        """When each step that stands was taken, and its kind."""
        return self.file.rows(f"SELECT at, kind FROM table_steps WHERE {_STANDING}")

    def standing(self, after: int = 0) -> list[tuple[int, Step, Entry]]:
        """The steps that have not been undone, in order."""
        query = f"SELECT number, step, entry FROM table_steps WHERE {_STANDING} AND number > ?"
        unpack = self.file.unpack
        return [(n, unpack(s, Step), unpack(e, Entry)) for n, s, e in self.file.rows(query, after)]

    def take(self, step: Step, request: str = "") -> Entry:
        """Play one step and save it. If it is refused, nothing has changed."""
        with self.file.transaction():
            if repeated := self._answered(request):
                return repeated
            game = self.game()
            entry = sequence.take(game, step, event_text)
            self._append(step, entry, game, request)
        self._latest = game
        return entry

    def give_orders(
        self, side: str, text: str, ships: Collection[str] | None = None, asked: str = ""
    ) -> list[str]:
        """Take written orders for some of a side's ships, and read them back.

        `asked`, if given, is the game's `question` that they were written for.
        """
        with self.file.transaction():
            game = self.game()
            game.expect_orders(asked or game.question())
            view = view_for(game.battle, game.battle.side_named(side))
            orders = checked_orders(text, view, ships)
            self.take(Step("orders", side=side, what=game.question(), orders=orders))
        return read_back(orders, view, [line.name for line in orders.units])

    def undo(
        self, number: int = 0, *, onward: bool = False, sure: bool = False, request: str = ""
    ) -> Entry:
        """Take back one step, by default the last, or with `onward` all those since as well.

        The steps after it are played again, and must come out as they did.
        """
        with self.file.transaction():
            if repeated := self._answered(request):
                return repeated
            last = f"SELECT max(number) FROM table_steps WHERE {_STANDING} AND kind != 'orders'"
            number = number or self.file.value(last)
            steps = self.standing(number - 1)
            if not steps or steps[0][0] != number or steps[0][1].do == START:
                raise Stale("there is no such step left to undo")
            struck, kept = (steps, []) if onward else (steps[:1], steps[1:])
            now, game = self.game(), self._game(f"{_STANDING} AND number < {number:d}")
            for later in kept:
                if not self._replay(game, *later):
                    struck.append(later)
            entry = _undone([entry for _, _, entry in struck], now.battle.field.turn, sure)
            entry.chores = chores(Board(now).pieces, Board(game).pieces)
            undo = self._append(Step(UNDO), entry, game, request)
            for done, _, _ in struck:
                self.file.rows("UPDATE table_steps SET undone = ? WHERE number = ?", undo, done)
        self._latest = game
        return entry

    def _replay(self, game: TableGame, number: int, step: Step, entry: Entry) -> bool:
        """False for orders that answered a question which is no longer asked."""
        try:
            again = sequence.take(game, step, event_text)
        except Refusal:
            if step.do == "orders":
                return False
            again = None
        if again is None or outcome(again) != outcome(entry):
            later = f"'{entry.lines[0]}'" if entry.lines else "a later, secret step"
            raise Illegal(f"{later} depends on it; go back to before it, or overrule the result")
        self.file.rows("UPDATE table_steps SET game = ? WHERE number = ?", pack(game), number)
        return True

    def _answered(self, request: str) -> Entry | None:
        rows = self.file.rows("SELECT entry FROM table_steps WHERE request = ?", request)
        return self.file.unpack(rows[0][0], Entry) if rows else None

    def _append(self, step: Step, entry: Entry, game: TableGame, request: str = "") -> int:
        self.file.rows(
            "INSERT INTO table_steps (request, at, kind, public, step, entry, game) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(request or None, time.time(), step.do, entry.is_public()),
            *(pack(step), pack(entry), pack(game)),
        )
        return int(self.file.value("SELECT last_insert_rowid()"))


def outcome(entry: Entry) -> tuple[object, ...]:
    """All of a step's result that has been announced, and every die behind it."""
    dice = [(roll.roller, roll.purpose, roll.value) for roll in entry.rolled + entry.typed]
    return entry.lines, dice


def _undone(entries: list[Entry], turn: int, sure: bool) -> Entry:
    shown = list(dict.fromkeys(what for entry in entries for what in entry.revealed))
    seen = ", ".join(shown[:6]) + (", and more" if len(shown) > 6 else "")
    if shown and not sure:
        raise Caution(f"the players have already been shown {seen}, and will not forget it")
    undo = Entry(turn)
    for entry in entries:
        undo.lines += [f"Undone: {line}" for line in entry.lines[:1]]
        if not entry.lines:
            undo.secrets += [f"Undone: {line}" for line in (entry.secrets + entry.rulings)[:1]]
    if shown:
        undo.lines.append(f"The players had already been shown {seen}.")
    return undo
