"""The check, at the end of every transaction, that no order with a receipt has gone missing."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bogey.store.seats import Seat, Seats


class Loss(NamedTuple):
    """Lines of orders that will not be played. `seat` is as it was when it held them."""

    seat: Seat
    lines: list[str]

    def words(self, turn: int, cause: str) -> str:
        some = "Some of " if len(self.lines) < len(self.seat.text.splitlines()) else ""
        when = f"turn {turn}" if turn else "set-up"
        return f"{some}{self.seat.name}'s orders for {when} will not be played, because {cause}."


class Ledger:
    """The lines of orders that people had in when a transaction began.

    A line is accounted for once it is played, or its sender replaces it or takes it back. Any other
    that no seat of its side holds at the end is a loss, whatever removed it. So code that changes
    seats or the battle need not remember to tell anyone.
    """

    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._open = {seat.id: seat for seat in seats.all() if seat.sender and seat.text}

    def replaced(self, seats: Iterable[Seat]) -> None:
        """Their senders have replaced these seats' orders, or taken them back."""
        for seat in seats:
            self._open.pop(seat.id, None)

    def played(self, sides: Collection[str]) -> None:
        self.replaced([seat for seat in self._open.values() if seat.side in sides])

    def losses(self) -> list[Loss]:
        now = self._seats.all() if self._open else []
        held = {(seat.side, line) for seat in now if seat.sender for line in seat.text.splitlines()}
        found = [
            Loss(seat, [line for line in seat.text.splitlines() if (seat.side, line) not in held])
            for seat in self._open.values()
        ]
        return [loss for loss in found if loss.lines]
