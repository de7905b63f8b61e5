"""The answers to recent requests, so that one which is sent again acts once."""

from collections.abc import Callable
from hashlib import sha256, shake_256

from bogey.rules.refusals import Stale
from bogey.store.file import GameFile

REMEMBERED = 200
"""For each sender apart, so that no one's traffic can push out another's."""


class IdempotencyCache:
    def __init__(self, file: GameFile) -> None:
        self.file = file

    def recall(self, token: str, key: str, request: bytes) -> str | None:
        """The answer that this token got to this very request under this key, if it got one."""
        sql = "SELECT answer FROM club_requests WHERE sender = ? AND key = ? AND digest = ?"
        rows = self.file.rows(sql, sha256(token.encode()).digest(), key, sha256(request).digest())
        return _masked(rows[0][0], token, key).decode() if rows else None

    def once(self, token: str, key: str, request: bytes, act: Callable[[], str]) -> str:
        """What `act` answered when this token first sent this key. Call it in a transaction."""
        if (first_answer := self.recall(token, key, request)) is not None:
            return first_answer
        sender, digest = sha256(token.encode()).digest(), sha256(request).digest()
        if self.file.rows("SELECT 1 FROM club_requests WHERE sender = ? AND key = ?", sender, key):
            raise Stale("this Idempotency-Key was used for another request; make a new one")
        answer = act()
        row = (sender, key, digest, _masked(answer.encode(), token, key))
        self.file.rows("INSERT INTO club_requests VALUES (?, ?, ?, ?)", *row)
        latest = "SELECT rowid FROM club_requests WHERE sender = ?1 ORDER BY rowid DESC LIMIT ?2"
        sql = f"DELETE FROM club_requests WHERE sender = ?1 AND rowid NOT IN ({latest})"
        self.file.rows(sql, sender, REMEMBERED)
        return answer


def _masked(answer: bytes, token: str, key: str) -> bytes:
    """An answer may hold a new token, so only its sender may read it. Twice unmasks it."""
    mask = shake_256(f"{token} {key}".encode()).digest(len(answer))
    return (int.from_bytes(answer) ^ int.from_bytes(mask)).to_bytes(len(answer))
