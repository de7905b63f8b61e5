"""Which links have been used, and from how many browsers."""

from hashlib import sha256

from bogey.store.game import PUBLIC, REFEREE
from bogey.store.seats import Seat
from bogey.store.services.host import Host
from bogey.store.services.settings import Setting

MOST_REMEMBERED = 50
PROGRAM = ""
"""The device of a client that names none. It uses a link up, but is not counted as a browser."""


class Devices:
    """A browser names itself with a random word. A `seat` of None is the referee's link."""

    def __init__(self, host: Host) -> None:
        self.game = host.game
        self.host = host

    def has_been_used(self, seat: int | None) -> bool:
        return bool(self._known(seat).get())

    def forget(self, seat: int | None) -> None:
        """The seat has a new link, which nobody has used."""
        self._known(seat).set([])

    def note(self, seat: Seat | None, device: str, *, is_hosts: bool) -> None:
        """A link is in use on this device. Its player is told of each browser after the first."""
        setting = self._known(seat.id if seat else None)
        known, device = setting.get(), device and sha256(device.encode()).hexdigest()[:16]
        if device in known:
            return
        with self.game.transaction():
            setting.set([*known, device][-MOST_REMEMBERED:])
            if not known:  # The lobby stops showing the link.
                self.game.touch(PUBLIC, REFEREE)
            if seat is None or device == PROGRAM:
                return
            if any(other != PROGRAM for other in known):
                self._warn(seat)
            elif not is_hosts:
                self.host.stand_up(seat)

    def _warn(self, seat: Seat) -> None:
        """It goes in the chat too, where whoever has just come in cannot dismiss it."""
        news = f"{seat.name}'s seat has been opened on another device."
        advice = "If you do not own every device that has opened it, ask the host for a new link."
        self.game.alerts.add(seat.id, self.game.status().turn, f"{news} {advice}")
        self.host.chat.announce(news, seat.side)

    def _known(self, seat: int | None) -> Setting[list[str]]:
        return Setting[list[str]](self.game.file, f"devices of {seat or REFEREE}", [])
