"""Chat to one side or to all, and the announcements among it."""

from dataclasses import dataclass

from bogey.rules.refusals import Illegal
from bogey.store.game import PUBLIC, Game

MOST_LINES = 5000
"""For each side apart, so that one side's talk cannot be measured by another's refusal."""


@dataclass(frozen=True)
class Line:
    """`number` counts only the lines that its reader may see. An announcement has no `author`."""

    number: int
    turn: int
    author: str
    to_all: bool
    text: str


class Chat:
    def __init__(self, game: Game) -> None:
        self.game = game

    def say(self, side: str, author: str, text: str, *, to_all: bool) -> None:
        if not text.strip():
            raise Illegal("The message is empty; type something to send")
        said = self.game.file.value("SELECT count(*) FROM club_chat WHERE speaker = ?", side)
        if said >= MOST_LINES:
            raise Illegal(f"a side may send {MOST_LINES:,} messages a game; talk on elsewhere")
        self._add(side, PUBLIC if to_all else side, author, text.strip())

    def announce(self, text: str, side: str = PUBLIC) -> None:
        self._add(PUBLIC, side, "", text)

    def count(self, side: str) -> int:
        sql = "SELECT count(*) FROM club_chat WHERE audience IN ('', ?)"
        return int(self.game.file.value(sql, side))

    def lines(self, side: str, after: int = 0) -> list[Line]:
        sql = "SELECT turn, author, audience, text FROM club_chat WHERE audience IN ('', ?)"
        rows = self.game.file.rows(f"{sql} ORDER BY rowid LIMIT -1 OFFSET ?", side, after)
        return [
            Line(number, turn, author, audience == PUBLIC, text)
            for number, (turn, author, audience, text) in enumerate(rows, after + 1)
        ]

    def _add(self, speaker: str, audience: str, author: str, text: str) -> None:
        game = self.game
        with game.transaction():
            line = (speaker, audience, game.status().turn, author, text)
            game.file.rows("INSERT INTO club_chat VALUES (?, ?, ?, ?, ?)", *line)
            if audience == PUBLIC:
                game.touch()
            else:
                game.touch(audience)
