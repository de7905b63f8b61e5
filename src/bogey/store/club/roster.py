"""Changes of seat. Each opens or closes a way to a side's secrets, so each is announced."""

from bogey.store.club.club import Club
from bogey.store.game import Game
from bogey.store.seats import Seat


def who(seat: Seat) -> str:
    """A player as others know them: always with the side, so no name can pass for another."""
    return seat.side if seat.player in ("", seat.side) else f"{seat.player} ({seat.side})"


class Roster:
    """Call these in a transaction."""

    def __init__(self, club: Club) -> None:
        self.club = club
        self.game: Game = club.game

    def add(self, side: str, player: str) -> Seat:
        seat = self.game.add_seat(side, player)
        self.club.chat.announce(f"There is a new seat for {who(seat)}.")
        return seat

    def remove(self, seat: Seat) -> None:
        self.game.remove_seat(seat.id)
        self.club.outbox.direct(seat.id, "")
        self.club.notes.clear(seat.id)
        self.club.chat.announce(f"{who(seat)} has left the game.")

    def rename(self, seat: Seat, player: str) -> None:
        self.game.rename_seat(seat.id, player)
        self.club.chat.announce(f"{who(seat)} is now {who(self.game.seats.get(seat.id))}.")

    def reissue(self, seat: Seat) -> str:
        """End a seat's links, and the notices that went with them. Gives the new token."""
        token = self.game.seats.reissue(seat.id)
        self.club.outbox.direct(seat.id, "")
        self.club.chat.announce(f"{who(seat)} has a new link, and the old one no longer works.")
        return token

    def set_bot(self, seat: Seat, bot: str) -> None:
        if bot != seat.bot:
            self.club.chat.announce(f"{'A bot' if bot else 'A person'} now plays {who(seat)}.")
            self.game.set_bot(seat.id, bot)
