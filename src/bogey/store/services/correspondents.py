"""Whom a referee by e-mail writes to, and the code by which each one's replies are known."""

import re
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from bogey.rules.refusals import Illegal, named
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.store.services.settings import Setting

_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_LENGTH = 14
_CODE = re.compile(rf"\b([{_LETTERS}]{{{_LENGTH}}})(?:-([0-9]{{1,9}}))?\b")


def new_code() -> str:
    """About 66 bits, in letters that spell no word."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class Correspondent(NamedTuple):
    """A whole side, or one `seat` of it that has an address of its own."""

    side: str
    seat: Seat | None
    code: str
    addresses: Sequence[str]

    @property
    def name(self) -> str:
        return f"{self.seat.player} ({self.side})" if self.seat else self.side


def _key(who: Seat | str) -> str:
    return f"seat {who.id}" if isinstance(who, Seat) else f"side {who}"


class Correspondents:
    """A From line proves nothing, so only a code says whose a reply is."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.sender = Setting[str](game.file, "mail from", "")
        self._kept = Setting[dict[str, Any]](game.file, "correspondents", {})

    def all(self) -> list[Correspondent]:
        """Each side, which is given a code if it has none, and then each player with an address."""
        with self.game.transaction():
            fresh = {_key(side): [new_code(), []] for side in self.game.sides}
            self._kept.set(kept := fresh | self._kept.get())
        seats = [seat for seat in self.game.seats.all() if _key(seat) in kept]
        return [
            *(Correspondent(side, None, *kept[_key(side)]) for side in self.game.sides),
            *(Correspondent(seat.side, seat, *kept[_key(seat)]) for seat in seats),
        ]

    def direct(self, name: str, addresses: list[str]) -> None:
        """Write to these from now on. If anyone is left out who had the code, it is changed."""
        key, kept = _key(self._called(name)), dict(self._kept.get())
        code, before = kept.pop(key, [new_code(), []])
        if addresses:
            kept[key] = [code if set(before) <= set(addresses) else new_code(), addresses]
        self._kept.set(kept)

    def forget(self, seat: Seat) -> None:
        """A seat has changed hands, so the codes that spoke for it end, with their addresses."""
        ended = (_key(seat), _key(seat.side))
        self._kept.set({key: it for key, it in self._kept.get().items() if key not in ended})

    def _called(self, name: str) -> Seat | str:
        seats = [seat for seat in self.game.seats.all() if seat.player]
        found = named(name, [*self.game.sides, *(seat.player for seat in seats)], "side or player")
        if found in self.game.sides:
            return found
        first, *others = [seat for seat in seats if seat.player.casefold() == found.casefold()]
        if others:
            raise Illegal(f"more than one player is called {found}; rename one, or give the side")
        return first

    def unreachable(self) -> list[str]:
        """The people who have no address, of their own or of their side's."""
        reached = {_key(it.seat or it.side) for it in self.all() if it.addresses}
        conceded = self.game.status().conceded
        people = [seat for seat in self.game.seats.all() if not (seat.bot or seat.side in conceded)]
        return [seat.name for seat in people if not reached & {_key(seat), _key(seat.side)}]

    def holder(self, text: str) -> tuple[Correspondent, int]:
        """Whose code is in this text, and the latest decision that it was sent with, or 0."""
        known = {it.code: it for it in self.all()}
        found = [(code, int(n or 0)) for code, n in _CODE.findall(text.lower()) if code in known]
        if not found:
            raise Illegal("it has none of this game's reply codes")
        if len({code for code, _ in found}) > 1:
            raise Illegal("it has more than one reply code")
        code, decision = max(found)
        return known[code], decision
