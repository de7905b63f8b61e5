"""Notices that wait to be sent, and the destinations that the host has chosen for them."""

from typing import NamedTuple

from bogey.store.file import GameFile
from bogey.store.services.settings import Setting

FIRST_RETRY = 2.0
LONGEST_RETRY = 3600.0
MOST_TRIES = 60
"""About two days' worth."""


class Notice(NamedTuple):
    number: int
    destination: str
    title: str
    body: str
    tries: int


class Outbox:
    """Each seat's notices go out in order, and one seat's failures never delay another's."""

    FIRST_OF_EACH = "rowid IN (SELECT min(rowid) FROM club_outbox GROUP BY seat)"

    def __init__(self, file: GameFile) -> None:
        self.file = file
        self._destinations = Setting[dict[str, str]](file, "destinations", {})

    def destinations(self) -> dict[int, str]:
        """Apprise URLs, by seat."""
        return {int(seat): url for seat, url in self._destinations.get().items()}

    def direct(self, seat: int, destination: str) -> None:
        """Send a seat's notices here, or nowhere if it is empty. Unsent ones are dropped."""
        chosen = {**self._destinations.get(), str(seat): destination}
        self._destinations.set({key: url for key, url in chosen.items() if url})
        self.file.rows("DELETE FROM club_outbox WHERE seat = ?", seat)

    def post(self, seat: int, title: str, body: str) -> None:
        if seat in self.destinations():
            sql = "INSERT INTO club_outbox (seat, title, body) VALUES (?, ?, ?)"
            self.file.rows(sql, seat, title, body)

    def next_time(self) -> float | None:
        sql = f"SELECT min(due) FROM club_outbox WHERE {self.FIRST_OF_EACH}"
        due: float | None = self.file.value(sql)
        return due

    def due(self, now: float) -> dict[int, Notice]:
        """The next notice of each seat that has one to send now."""
        destinations = self.destinations()
        sql = "SELECT seat, rowid, title, body, tries FROM club_outbox WHERE due <= ?"
        rows = self.file.rows(f"{sql} AND {self.FIRST_OF_EACH}", now)
        return {
            seat: Notice(number, destinations[seat], title, body, tries)
            for seat, number, title, body, tries in rows
        }

    def bring_forward(self, seconds: float) -> None:
        self.file.rows("UPDATE club_outbox SET due = due - ? WHERE due", seconds)

    def failures(self, seat: int) -> int:
        """How often the notice at the head of this seat's queue has failed."""
        sql = "SELECT coalesce(max(tries), 0) FROM club_outbox WHERE seat = ?"
        return int(self.file.value(sql, seat))

    def record(self, notice: Notice, sent: bool, now: float) -> None:
        if sent or notice.tries + 1 >= MOST_TRIES:
            self.file.rows("DELETE FROM club_outbox WHERE rowid = ?", notice.number)
        else:
            again = now + min(FIRST_RETRY * 2**notice.tries, LONGEST_RETRY)
            sql = "UPDATE club_outbox SET tries = tries + 1, due = ? WHERE rowid = ?"
            self.file.rows(sql, again, notice.number)
