"""Seats and their links. Nothing here names a ship unless that has been asked for."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bogey.formats.bodies import Body, Name
from bogey.referee.scenario import MOST_SHIPS
from bogey.store.seats import Seat
from bogey.store.services import roster
from bogey.web.access import Refereeing, SeatId, Visitor, action

router = APIRouter(prefix="/api/games/{game_id}")


class Place(BaseModel):
    id: int
    side: str
    player: str
    bot: str = Field(description="The bot that plays it, if any.")
    token: str
    used: bool = Field(description="Whether any of its links has been used.")


class Places(BaseModel):
    seats: list[Place]
    referee: str = Field(description="The console's token.")
    display: str = Field(description="The public display's token.")


class NewSeat(Body):
    side: Name
    player: Name


class SeatChange(Body):
    """Whatever is left out stays as it is."""

    player: Name | None = None
    bot: Name | None = Field(None, description="A bot's name, or empty for a person.")


class Ships(Body):
    ships: list[Name] = Field(max_length=MOST_SHIPS)


def places(referee: Visitor) -> Places:
    return Places(
        seats=[_place(referee, seat) for seat in referee.game.seats.all()],
        referee=referee.open_game.invitation(None),
        display=referee.services.display_invitation(),
    )


def _place(referee: Visitor, seat: Seat) -> Place:
    token = referee.open_game.invitation(seat.id)
    used = referee.services.devices.has_been_used(seat.id)
    return Place(**seat._asdict(), token=token, used=used)


@router.get("/seats")
def list_seats(referee: Refereeing) -> Places:
    """Every seat, with a token that opens it."""
    with referee.playing() as game, game.transaction():
        return places(referee)


@router.post("/seats")
@action
def add_seat(referee: Refereeing, wish: NewSeat) -> Place:
    """Seat another player on a side. They command nothing until ships are moved to them."""
    return _place(referee, roster.add(referee.services, wish.side, wish.player))


@router.patch("/seats/{seat_id}")
@action
def change_seat(referee: Refereeing, seat_id: SeatId, wish: SeatChange) -> None:
    """Rename a seat's player, hand the seat to a bot, or take it back."""
    seat = referee.game.seats.get(seat_id)
    if wish.player not in (None, seat.player):
        roster.rename(referee.services, seat, wish.player or "")
    if wish.bot is not None:
        roster.set_bot(referee.services, referee.game.seats.get(seat_id), wish.bot)


@router.delete("/seats/{seat_id}")
@action
def remove_seat(referee: Refereeing, seat_id: SeatId) -> None:
    """Take a seat away. Its ships go to a team-mate."""
    roster.remove(referee.services, referee.game.seats.get(seat_id))


@router.post("/seats/{seat_id}/reissue")
@action
def reissue_seat(referee: Refereeing, seat_id: SeatId) -> Place:
    """End a seat's links, streams and notices, and make a new token for it."""
    seat = referee.game.seats.get(seat_id)
    referee.open_game.invitations[seat.id] = roster.reissue(referee.services, seat)
    return _place(referee, seat)


@router.post("/seats/{seat_id}/ships")
def move_ships(referee: Refereeing, seat_id: SeatId, wish: Ships) -> Response:
    """Put ships of its own side under a seat's command. This counts as a look at that fleet."""
    with referee.playing() as game:
        referee.look_at_fleet(game.seats.get(seat_id).side)
    return referee.act(lambda: game.move_ships(wish.ships, seat_id))


@router.post("/reissue")
@action
def reissue_others(referee: Refereeing) -> Places:
    """End the console's and the display's links, and make new ones."""
    referee.open_game.invitations[None] = roster.reissue_referee(referee.services)
    referee.services.display_token.set("")
    return places(referee)
