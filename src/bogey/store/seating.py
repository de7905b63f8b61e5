"""Laying out a game's seats, and changing them in mid-game."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from bogey.bots.roster import bot_named
from bogey.formats.orders.writer import write_orders
from bogey.referee.scenario import Scenario
from bogey.store.seats import Seat, Seats
from bogey.store.teams import share_of
from bogey.store.transaction import Transaction
from bogey.store.views import named


class Tokens(TypedDict):
    """`seats` has the token of each side's first seat, and `players` that of every seat, by id."""

    seats: dict[str, str]
    players: dict[int, str]
    referee: str


def _known_bot(name: str) -> str:
    if name:
        bot_named(name)
    return name


def lay_out(seats: Seats, scenario: Scenario, bots: Mapping[str, str]) -> Tokens:
    """A seat for each player that the scenario names, and the first tokens."""
    for side in scenario.sides:
        commands: dict[str, list[str]] = {}
        for ship in scenario.ships:
            if ship.side == side:
                commands.setdefault(ship.player, []).append(ship.name)
        for player, ships in (commands or {"": []}).items():
            seats.add(side, player, ships, _known_bot(bots.get(side, "")))
    tokens = {seat.id: seats.invite(seat.id) for seat in seats.all()}
    return {
        "seats": {side: tokens[seats.all(side)[0].id] for side in scenario.sides},
        "players": tokens,
        "referee": seats.invite(None),
    }


def move_ships(transaction: Transaction, ships: Iterable[str], taker: Seat) -> None:
    """Those who give ships up keep their orders for the rest."""
    seats, view = transaction.seats, transaction.view(taker.side)
    fleet = [ship.name for ship in view.ships]
    moved = {named(name, fleet, f"ship of {taker.side}'s") for name in ships} - set(taker.ships)
    for seat in seats.all(taker.side):
        kept = [ship for ship in seat.ships if ship not in moved]
        seats.update(seat._replace(ships=(*kept, *(moved if seat == taker else ()))))
        if seat.ready and len(kept) < len(seat.ships):
            share = share_of(seats.orders_of(seat), view, kept)
            seats.hand_in(seat, transaction.occasion(), share, write_orders(share, view))
    if moved:
        transaction.take_back(taker)
    transaction.match_seats()
    transaction.changed(taker.side)


def set_bot(transaction: Transaction, seat: Seat, bot: str) -> None:
    """A person's orders stand when a bot takes over, but a bot's do not."""
    transaction.seats.update(seat._replace(bot=_known_bot(bot)))
    if seat.bot and seat.ready and bot != seat.bot:
        transaction.take_back(seat)
    transaction.changed(seat.side)
