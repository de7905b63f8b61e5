"""The answers to recent requests, so that one which is sent again acts once."""

from collections.abc import Callable
from hashlib import sha256

from bogey.rules.refusals import Stale
from bogey.store.file import GameFile

REMEMBERED = 200
"""For each sender apart, so that no one's traffic can push out another's."""


class Repeats:
    def __init__(self, file: GameFile) -> None:
        self.file = file

    def once(self, token: str, key: str, request: bytes, act: Callable[[], str]) -> str:
        """What `act` answered when this token first sent this key. Call it in a transaction."""
        sender, digest = sha256(token.encode()).digest(), sha256(request).digest()
        sql = "SELECT digest, answer FROM club_requests WHERE sender = ? AND key = ?"
        for first_digest, first_answer in self.file.rows(sql, sender, key):
            if first_digest != digest:
                raise Stale("this Idempotency-Key was used for another request; make a new one")
            return str(first_answer)
        answer = act()
        self.file.rows("INSERT INTO club_requests VALUES (?, ?, ?, ?)", sender, key, digest, answer)
        self.file.rows(
            "DELETE FROM club_requests WHERE rowid IN (SELECT rowid FROM club_requests"
            " WHERE sender = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            sender,
            REMEMBERED,
        )
        return answer
