"""Which seats the host plays, and telling the players when the host or a referee looks."""

from bogey.rules.log import joined
from bogey.store.game import REFEREE, Game
from bogey.store.seats import Seat
from bogey.store.services.chat import Chat
from bogey.store.services.settings import Setting


class Host:
    """Whoever runs the server. They may also play, and are not the same person as the referee."""

    def __init__(self, game: Game, chat: Chat) -> None:
        self.game = game
        self.chat = chat
        self.plays = Setting[list[str]](game.file, "host plays", [])
        """The sides that every player has been told are the host's."""
        self._seats = Setting[list[int]](game.file, "host seats", [])

    def seats(self) -> list[Seat]:
        """The seats that the host comes back to."""
        return [seat for seat in self.game.seats.all() if self.has(seat)]

    def has(self, seat: Seat) -> bool:
        return seat.id in self._seats.get()

    def start_with(self, sides: list[str]) -> None:
        """The host plays these from the outset, so there is nothing to announce."""
        self.plays.set(sides)
        self._seats.set([self.game.seats.all(side)[0].id for side in sides])

    def sit(self, seat: Seat) -> None:
        """The host is about to play a seat, and so to see its side's secrets."""
        plays = self.plays.get()
        with self.game.transaction():
            self._seats.set(sorted({*self._seats.get(), seat.id}))
            if seat.side in plays or self.game.secrets_out:
                return
            self.plays.set([*plays, seat.side])
            if plays:
                text = f"The host, who plays {joined(plays)}, has opened {seat.side}'s seat too."
                self.game.announce(text)
            else:
                text = f"The host is playing {seat.side}."
            self.chat.announce(text)

    def stand_up(self, seat: Seat) -> None:
        """The seat is someone else's now."""
        self._seats.set([other for other in self._seats.get() if other != seat.id])

    def hand_over(self, seat: Seat) -> None:
        """A seat is passed on. If it was the host's only one of its side, so is the side."""
        if self.has(seat):
            self.stand_up(seat)
            if all(other.side != seat.side for other in self.seats()):
                self.plays.set([side for side in self.plays.get() if side != seat.side])

    def note_look(self, audience: str, what: str = "", *, by_host: bool) -> None:
        """The host or the referee is about to see a side's secrets, or the truth.

        Every side is told: once a turn and on record of a host who plays, and of anyone else once.
        """
        status, plays = self.game.status(), self.plays.get() if by_host else []
        if status.secrets_out or audience in plays:
            return
        what = what or ("the truth" if audience == REFEREE else f"what {audience} sees")
        last = Setting[int | None](self.game.file, f"looked at {what if plays else ''}", None)
        if last.get() == status.turn or (last.get() is not None and not plays):
            return
        with self.game.transaction():
            last.set(status.turn)
            if plays:
                text = f"The host, who plays {joined(plays)}, has looked at {what}."
                self.game.announce(text)
                self.chat.announce(text)
            else:
                self.chat.announce("A referee is watching, and can see every side's secrets.")
