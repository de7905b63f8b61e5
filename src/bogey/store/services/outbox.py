"""Notices that wait to be sent, and the destinations that the host has chosen for them."""

from typing import NamedTuple

from bogey.store.file import GameFile
from bogey.store.services.settings import Setting

FIRST_RETRY = 2.0
LONGEST_RETRY = 3600.0
MOST_TRIES = 60
"""About two days' worth."""


class Notice(NamedTuple):
    """`body` is short, or can be cut short. `report` is the whole text, and `map` an SVG file.

    One that `expires` is not tried again after that time.
    """

    title: str
    body: str
    report: str = ""
    map: str = ""
    expires: float | None = None


class Delivery(NamedTuple):
    """A notice that waits in the outbox, and how many `tries` to send it have failed."""

    number: int
    destination: str
    tries: int
    notice: Notice


class Outbox:
    """A seat's notices are first tried in order. One that fails waits, and holds up no other."""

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
        self._drop("seat = ?", seat)

    def post(self, seat: int, notice: Notice) -> None:
        if seat in self.destinations():
            sql = "INSERT INTO club_outbox (seat, title, body) VALUES (?, ?, ?)"
            self.file.rows(sql, seat, notice.title, notice.body)
            sql = "INSERT INTO club_enclosures VALUES (last_insert_rowid(), ?, ?, ?)"
            self.file.rows(sql, notice.report, notice.map, notice.expires)

    def next_time(self) -> float | None:
        due: float | None = self.file.value("SELECT min(due) FROM club_outbox")
        return due

    def due(self, now: float) -> dict[int, Delivery]:
        """The next notice of each seat that has one to send now. New ones go before retries."""
        sql = "SELECT seat, number FROM club_outbox WHERE due <= ? ORDER BY tries > 0, number"
        destinations, firsts = self.destinations(), dict(reversed(self.file.rows(sql, now)))
        return {seat: self._delivery(number, destinations[seat]) for seat, number in firsts.items()}

    def _delivery(self, number: int, destination: str) -> Delivery:
        sql = (
            "SELECT tries, title, body, coalesce(report, ''), coalesce(map, ''), expires"
            " FROM club_outbox LEFT JOIN club_enclosures ON notice = number WHERE number = ?"
        )
        tries, *notice = self.file.rows(sql, number)[0]
        return Delivery(number, destination, tries, Notice(*notice))

    def bring_forward(self, seconds: float) -> None:
        self.file.rows("UPDATE club_outbox SET due = due - ? WHERE due", seconds)

    def failures(self, seat: int) -> int:
        """The most times that one of this seat's waiting notices has failed."""
        sql = "SELECT coalesce(max(tries), 0) FROM club_outbox WHERE seat = ?"
        return int(self.file.value(sql, seat))

    def record(self, delivery: Delivery, sent: bool, now: float) -> None:
        again = now + min(FIRST_RETRY * 2**delivery.tries, LONGEST_RETRY)
        expires = delivery.notice.expires
        if sent or delivery.tries + 1 >= MOST_TRIES or (expires is not None and expires < again):
            self._drop("number = ?", delivery.number)
        else:
            sql = "UPDATE club_outbox SET tries = tries + 1, due = ? WHERE number = ?"
            self.file.rows(sql, again, delivery.number)

    def _drop(self, condition: str, argument: int) -> None:
        with self.file.transaction():
            self.file.rows(f"DELETE FROM club_outbox WHERE {condition}", argument)
            waiting = "SELECT number FROM club_outbox"
            self.file.rows(f"DELETE FROM club_enclosures WHERE notice NOT IN ({waiting})")
