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

    def once(self, token: str, key: str, request: bytes, act: Callable[[], str]) -> str:
        """What `act` answered when this token first sent this key. Call it in a transaction."""
        sender, digest = sha256(token.encode()).digest(), sha256(request).digest()
        sql = "SELECT digest, answer FROM club_requests WHERE sender = ? AND key = ?"
        for first_digest, first_answer in self.file.rows(sql, sender, key):
            if first_digest != digest:
                raise Stale("this Idempotency-Key was used for another request; make a new one")
            return _masked(first_answer, token, key).decode()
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
