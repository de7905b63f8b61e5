"""Changes of seat. Each opens or closes a way to a side's secrets, so each is announced."""

from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.store.seats import Seat
from bogey.store.services.game_services import GameServices


def who(seat: Seat) -> str:
    """A player as others know them: always with the side, so no name can pass for another."""
    return seat.side if seat.player in ("", seat.side) else f"{seat.player} ({seat.side})"


class Roster:
    """Call these in a transaction."""

    def __init__(self, services: GameServices) -> None:
        self.services = services
        self.game: Game = services.game

    def add(self, side: str, player: str) -> Seat:
        seat = self.game.add_seat(side, player)
        self.services.chat.announce(f"There is a new seat for {who(seat)}.")
        return seat

    def remove(self, seat: Seat) -> None:
        self.game.remove_seat(seat.id)
        self.services.outbox.direct(seat.id, "")
        self.services.notes.clear(seat.id)
        self.services.host.hand_over(seat)
        self.services.chat.announce(f"{who(seat)} has left the game.")

    def rename(self, seat: Seat, player: str) -> None:
        self.game.seats.update(seat._replace(player=player))
        self.game.touch(seat.side, REFEREE)
        self.services.chat.announce(f"{who(seat)} is now {who(self.game.seats.get(seat.id))}.")

    def reissue(self, seat: Seat) -> str:
        """End a seat's links, and the notices that went with them. Gives the new token."""
        token = self.game.seats.reissue(seat.id)
        self.services.devices.forget(seat.id)
        if seat.sender:
            text = "The orders that this seat has in were sent before this link was made."
            turn = self.game.status().turn
            self.game.alerts.add(seat.id, turn, f"{text} They stand unless you change them.")
        self.services.outbox.direct(seat.id, "")
        self.services.chat.announce(f"{who(seat)} has a new link, and the old one no longer works.")
        return token

    def reissue_referee(self) -> str:
        """End the console's links. Gives the new token."""
        self.services.devices.forget(None)
        self.game.touch(PUBLIC)
        return self.game.seats.reissue(None)

    def concede(self, seat: Seat) -> None:
        """A player gives up for their whole side."""
        self.game.concede(seat.side)
        self.services.chat.announce(f"{who(seat)} has conceded.")

    def set_bot(self, seat: Seat, bot: str) -> None:
        if bot != seat.bot:
            self.services.chat.announce(f"{'A bot' if bot else 'A person'} now plays {who(seat)}.")
            self.game.set_bot(seat.id, bot)
