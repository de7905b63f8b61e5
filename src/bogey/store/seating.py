"""Laying out a game's seats, and changing them in mid-game."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from bogey.referee.scenario import Scenario
from bogey.rules.log import joined
from bogey.rules.refusals import Illegal, named
from bogey.store.seats import Seat, Seats
from bogey.store.teams import merged, share_of
from bogey.store.transaction import Transaction


class Tokens(TypedDict):
    """`seats` has the token of each side's first seat, and `players` that of every seat, by id."""

    seats: dict[str, str]
    players: dict[int, str]
    referee: str


def _known_bot(name: str) -> str:
    if name:
        from bogey.bots.roster import bot_named  # Not for a game that has no bot.

        bot_named(name)
    return name


def lay_out(seats: Seats, scenario: Scenario, bots: Mapping[str, str]) -> Tokens:
    """A seat for each player that the scenario names, and the first tokens."""
    for side in scenario.sides:
        commands: dict[str, list[str]] = {}
        for ship in scenario.in_play():
            if ship.side == side:
                commands.setdefault(ship.player, []).append(ship.name)
        for player, ships in (commands or {"": []}).items():
            seats.add(side, player, ships, _known_bot(bots.get(side, "")))
    return first_tokens(seats, scenario.sides)


def first_tokens(seats: Seats, sides: list[str]) -> Tokens:
    """A token for every seat and for the referee, to show to whoever has made the game."""
    tokens = {seat.id: seats.invite(seat.id) for seat in seats.all()}
    return {
        "seats": {side: tokens[seats.all(side)[0].id] for side in sides},
        "players": tokens,
        "referee": seats.invite(None),
    }


def move_ships(transaction: Transaction, ships: Iterable[str], taker: Seat) -> None:
    """Put ships under another seat of their side. Every seat keeps its orders for the rest.

    The ships bring their orders to a seat that is ready. One that is still writing gives its own.
    """
    seats, view = transaction.seats, transaction.view(taker.side)
    fleet = [ship.name for ship in view.ships]
    wanted = {named(name, fleet, f"ship of {taker.side}'s") for name in ships}
    moved = [name for name in fleet if name in wanted and name not in taker.ships]
    if not moved:
        return
    transaction.cause = f"ships were given to {taker.name}"
    givers = [seat for seat in seats.all(taker.side) if wanted & {*seat.ships} and seat != taker]
    brought = [share_of(seats.orders_of(seat), view, moved) for seat in givers if seat.sender]
    for part in brought:
        part.fleet = None  # What a player has bought stays theirs.
    for seat in givers:
        kept = tuple(ship for ship in seat.ships if ship not in moved)
        seats.update(seat._replace(ships=kept))
        if seat.ready:
            share = share_of(seats.orders_of(seat), view, kept)
            transaction.hand_in(seat, share, view, seat.sender)
    seats.update(taker._replace(ships=(*taker.ships, *moved)))
    transaction.match_seats()
    if taker.sender:
        own = seats.orders_of(taker)
        orders = merged([own, *brought])
        orders.auto, orders.passes = own.auto, own.passes
        transaction.hand_in(taker, orders, view, taker.sender)
        transaction.alert(
            [taker, *(seat for seat in givers if seat.sender)],
            f"{taker.name} now commands {joined(moved)}. The orders that were sent all stand, and "
            "standing orders fly any ship that has none.",
        )
    else:
        seats.hand_back(taker)
    # The side's answer is made afresh from its seats, once they are all in.
    transaction.withdraw_answer(taker.side)
    transaction.changed(taker.side)


def remove_seat(transaction: Transaction, seat: Seat) -> None:
    """The seat's ships go to the first that its side has left."""
    mates = [mate for mate in transaction.seats.all(seat.side) if mate.id != seat.id]
    if not mates:
        raise Illegal(f"this is {seat.side}'s only seat; hand it to a bot instead")
    move_ships(transaction, seat.ships, mates[0])
    transaction.cause = f"{seat.name}'s seat was removed"
    transaction.take_back(seat)
    transaction.seats.remove(seat)


def set_bot(transaction: Transaction, seat: Seat, bot: str) -> None:
    """A person's orders stand whoever takes over, but a bot's do not."""
    transaction.seats.update(seat._replace(bot=_known_bot(bot)))
    if seat.bot and seat.ready and not seat.sender and bot != seat.bot:
        transaction.take_back(seat)
    transaction.changed(seat.side)
