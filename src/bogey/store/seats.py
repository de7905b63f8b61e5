"""Who commands which ships, the orders that each has in, and the tokens that open each seat."""

import json
import os
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import Literal, NamedTuple

from bogey.rules.legibility import is_legible
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal
from bogey.store.file import GameFile, pack

MOST_SEATS = 1000
LONGEST_NAME = 80
_TOKEN_BYTES = 24
_SELECT = "SELECT id, side, player, ships, bot, occasion IS NOT NULL, text, sender FROM seats"

Sender = Literal["player", "side", ""]
"""Who sent a seat's orders: its player, someone for the whole side, or no person at all."""


class Seat(NamedTuple):
    """One player's place. It is `ready` once its orders, which are `text`, are in."""

    id: int
    side: str
    player: str
    ships: tuple[str, ...]
    bot: str
    ready: bool
    text: str
    sender: Sender = ""

    @property
    def name(self) -> str:
        """What the player's own side calls them."""
        return self.player or self.side


def _hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


def _player_name(player: str) -> str:
    if len(player) > LONGEST_NAME or not is_legible(player):
        raise Illegal(f"a player's name is one line of at most {LONGEST_NAME} characters")
    return player.strip()


class Seats:
    """The seats of one game. Change them through `Game`, which plays on if that is then due."""

    def __init__(self, file: GameFile) -> None:
        self.file = file

    def _select(self, condition: str, *arguments: object) -> list[Seat]:
        rows = self.file.rows(f"{_SELECT} WHERE {condition} ORDER BY id", *arguments)
        return [
            Seat(number, side, player, tuple(self.file.parsed(ships)), bot, bool(ready), *sent)
            for number, side, player, ships, bot, ready, *sent in rows
        ]

    def all(self, side: str | None = None) -> list[Seat]:
        return self._select("?1 IS NULL OR side = ?1", side)

    def get(self, seat: int) -> Seat:
        found = self._select("id = ?", seat) if abs(seat) < 2**63 else []
        if not found:
            numbers = ", ".join(str(known.id) for known in self.all())
            raise Illegal(f"there is no seat {seat}; choose from {numbers}")
        return found[0]

    def holder(self, token: str) -> Seat | None:
        found = self._select("id = (SELECT seat FROM tokens WHERE hash = ?)", _hashed(token))
        return found[0] if found else None

    def is_referee(self, token: str) -> bool:
        sql = "SELECT 1 FROM tokens WHERE hash = ? AND seat IS NULL"
        return bool(self.file.rows(sql, _hashed(token)))

    def invite(self, seat: int | None) -> str:
        """One more token for a seat, or with None for the referee. Only its hash is kept."""
        # The leading letter keeps a token from being taken for an option on a command line.
        token = "b" + urlsafe_b64encode(os.urandom(_TOKEN_BYTES)).decode()
        with self.file.transaction():
            holder = None if seat is None else self.get(seat).id
            self.file.rows("INSERT INTO tokens VALUES (?, ?)", _hashed(token), holder)
        return token

    def reissue(self, seat: int | None) -> str:
        """A new token, which ends all the old ones."""
        with self.file.transaction():
            self.file.rows("DELETE FROM tokens WHERE seat IS ?", seat)
            return self.invite(seat)

    def add(self, side: str, player: str, ships: Iterable[str] = (), bot: str = "") -> Seat:
        if self.file.value("SELECT count(*) FROM seats") >= MOST_SEATS:
            raise Illegal(f"a game has at most {MOST_SEATS:,} seats; remove one first")
        sql = "INSERT INTO seats (side, player, ships, bot) VALUES (?, ?, ?, ?)"
        self.file.rows(sql, side, _player_name(player), json.dumps(list(ships)), bot)
        return self.get(self.file.value("SELECT last_insert_rowid()"))

    def remove(self, seat: Seat) -> None:
        self.file.rows("DELETE FROM seats WHERE id = ?", seat.id)
        self.file.rows("DELETE FROM tokens WHERE seat = ?", seat.id)

    def update(self, seat: Seat) -> None:
        """Save a seat's player, ships and bot."""
        sql = "UPDATE seats SET player = ?, ships = ?, bot = ? WHERE id = ?"
        self.file.rows(sql, _player_name(seat.player), json.dumps(seat.ships), seat.bot, seat.id)

    def orders_of(self, seat: Seat) -> Orders:
        blob = self.file.value("SELECT orders FROM seats WHERE id = ?", seat.id)
        return self.file.unpack(blob, Orders)

    def hand_in(self, seat: Seat, occasion: str, orders: Orders, text: str, sender: Sender) -> None:
        sql = "UPDATE seats SET occasion = ?, orders = ?, text = ?, sender = ? WHERE id = ?"
        self.file.rows(sql, occasion, pack(orders), text, sender, seat.id)

    def hand_back(self, seat: Seat) -> None:
        self._clear("id = ?", seat.id)

    def keep_only(self, occasion: str) -> None:
        """Drop the orders that were for any other occasion."""
        self._clear("occasion != ?", occasion)

    def _clear(self, condition: str, argument: object) -> None:
        nothing = "occasion = NULL, orders = NULL, text = '', sender = ''"
        self.file.rows(f"UPDATE seats SET {nothing} WHERE {condition}", argument)
