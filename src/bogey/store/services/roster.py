"""Changes of seat. Each opens or closes a way to a side's secrets, so each is announced.

Make them in a transaction.
"""

from bogey.store.game import PUBLIC, REFEREE
from bogey.store.seats import Seat
from bogey.store.services.correspondents import Correspondents
from bogey.store.services.game_services import GameServices


def who(seat: Seat) -> str:
    """A player as others know them: always with the side, so no name can pass for another."""
    return seat.side if seat.player in ("", seat.side) else f"{seat.player} ({seat.side})"


def add(services: GameServices, side: str, player: str) -> Seat:
    seat = services.game.add_seat(side, player)
    services.chat.announce(f"There is a new seat for {who(seat)}.")
    return seat


def remove(services: GameServices, seat: Seat) -> None:
    services.game.remove_seat(seat.id)
    services.outbox.direct(seat.id, "")
    Correspondents(services.game).forget(seat)
    services.notes.clear(seat.id)
    services.host.hand_over(seat)
    services.chat.announce(f"{who(seat)} has left the game.")


def rename(services: GameServices, seat: Seat, player: str) -> None:
    services.game.seats.update(seat._replace(player=player))
    services.game.touch(seat.side, REFEREE)
    services.chat.announce(f"{who(seat)} is now {who(services.game.seats.get(seat.id))}.")


def reissue(services: GameServices, seat: Seat) -> str:
    """End a seat's links, and the notices and mail that went with them. Gives the new token."""
    token = services.game.seats.reissue(seat.id)
    services.devices.forget(seat.id)
    Correspondents(services.game).forget(seat)
    if seat.sender:
        text = "The orders that this seat has in were sent before this link was made."
        turn = services.game.status().turn
        services.game.alerts.add(seat.id, turn, f"{text} They stand unless you change them.")
    services.outbox.direct(seat.id, "")
    services.chat.announce(f"{who(seat)} has a new link, and the old one no longer works.")
    return token


def reissue_referee(services: GameServices) -> str:
    """End the console's links. Gives the new token."""
    services.devices.forget(None)
    services.game.touch(PUBLIC)
    return services.game.seats.reissue(None)


def concede(services: GameServices, seat: Seat) -> None:
    """A player gives up for their whole side."""
    services.game.concede(seat.side)
    services.chat.announce(f"{who(seat)} has conceded.")


def set_bot(services: GameServices, seat: Seat, bot: str) -> None:
    if bot != seat.bot:
        services.chat.announce(f"{'A bot' if bot else 'A person'} now plays {who(seat)}.")
        services.game.set_bot(seat.id, bot)
