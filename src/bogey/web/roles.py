"""Whose secrets a token opens."""

import secrets
from typing import NamedTuple

from bogey.store.file import TABLE
from bogey.store.game import PUBLIC, REFEREE
from bogey.store.seats import Seat
from bogey.store.services.game_services import GameServices


class Role(NamedTuple):
    audience: str
    seat: Seat | None = None
    is_neutral_host: bool = False

    @property
    def follows(self) -> str:
        """The audience whose status this role is given. It names no ship, but can count them."""
        return REFEREE if self.is_neutral_host else self.audience


def role_of(services: GameServices, token: str, is_host: bool = False) -> Role | None:
    """The host may referee any game, but like the display is shown only what is public.

    At a table the host is the game master.
    """
    if is_host:
        audience = REFEREE if services.game.mode == TABLE else PUBLIC
        return Role(audience, is_neutral_host=not services.host.plays.get())
    if seat := services.game.seats.holder(token):
        return Role(seat.side, seat)
    if services.game.seats.is_referee(token):
        return Role(REFEREE)
    display = services.display_token.get()
    if display and secrets.compare_digest(token.encode(), display.encode()):
        return Role(PUBLIC)
    return None
