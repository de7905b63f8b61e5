"""What a player must not miss about their own seat, such as orders that will not be played."""

from dataclasses import dataclass

from bogey.store.file import GameFile


@dataclass(frozen=True)
class Alert:
    """Something that a player must not miss, such as orders that will not be played.

    `number` counts one seat's alerts alone. `orders` is the text of any that were lost.
    """

    number: int
    turn: int
    text: str
    orders: str

    def __str__(self) -> str:
        return in_full(self.text, self.orders)


def in_full(text: str, orders: str) -> str:
    """An alert on one line, with the orders that it is about."""
    return f"{text} They were: {' / '.join(orders.splitlines())}" if orders else text


class Alerts:
    """An alert stands until its player dismisses it, or sends orders for a later turn.

    A rewind leaves them alone. Whoever adds one must also raise the revision of the seat's side.
    """

    def __init__(self, file: GameFile) -> None:
        self.file = file

    def add(self, seat: int, turn: int, text: str, orders: str = "") -> None:
        sql = (
            "INSERT INTO alerts (seat, number, turn, text, orders)"
            " SELECT ?1, count(*) + 1, ?2, ?3, ?4 FROM alerts WHERE seat = ?1"
        )
        self.file.rows(sql, seat, turn, text, orders)

    def standing(self, seat: int) -> list[Alert]:
        return self._select(seat, "NOT dismissed")

    def after(self, seat: int, number: int) -> list[Alert]:
        """Those since this one, dismissed or not."""
        return self._select(seat, "number > ?", number)

    def dismiss(self, seat: int, through: int) -> None:
        sql = "UPDATE alerts SET dismissed = 1 WHERE seat = ? AND number <= ?"
        self.file.rows(sql, seat, through)

    def dismiss_before(self, seat: int, turn: int) -> None:
        self.file.rows("UPDATE alerts SET dismissed = 1 WHERE seat = ? AND turn < ?", seat, turn)

    def _select(self, seat: int, condition: str, *arguments: int) -> list[Alert]:
        sql = f"SELECT number, turn, text, orders FROM alerts WHERE seat = ? AND {condition}"
        return [Alert(*row) for row in self.file.rows(f"{sql} ORDER BY number", seat, *arguments)]
