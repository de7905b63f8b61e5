"""Where a game stands for one reader: what is polled, and what is pushed."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field

from bogey.store.alerts import Alert
from bogey.store.game import REFEREE
from bogey.store.seats import Seat
from bogey.store.services.game_services import GameServices

MOST_ALERTS = 20
"""The latest are given. The log has had the rest."""


class Asked(BaseModel):
    id: int = Field(description="Counts this side's decisions alone.")
    kind: str


class TeamMate(BaseModel):
    player: str
    ready: bool
    ships: list[str]
    orders: str | None
    autoplay: bool


class ReaderStatus(BaseModel):
    """What anyone at the game may know, and a player's own part in it."""

    revision: int = Field(description="Rises with each change that this reader may see.")
    title: str
    mode: str = Field(description="`battle`, or `table` for a game with miniatures.")
    pace: str
    turn: int
    phase: str
    over: bool
    sealed: bool = Field(description="Whether it is in a campaign that has not been closed.")
    waiting: list[str] = Field(
        description="The sides that owe an answer. In rounds among three or more, any that might."
    )
    conceded: list[str]
    clock: int = Field(description="The seconds allowed for each decision, or 0.")
    paused: bool
    chat: int = Field(description="The number of the last chat line.")
    host_plays: list[str]
    seat: int | None = None
    side: str = ""
    player: str = ""
    ships: list[str] = Field(default=[], description="The ships that this seat commands.")
    decision: Asked | None = None
    ready: bool = False
    orders: str | None = Field(
        default=None, description="This seat's orders for the open decision."
    )
    alerts: list[Alert] = []
    team: list[TeamMate] = []
    deadline: datetime | None = None
    autoplay: bool = False
    bot: bool = False
    seen: int = Field(default=0, description="The turn at which this player last looked.")


def status_for(services: GameServices, audience: str, seat: Seat | None) -> ReaderStatus:
    game = services.game
    public = game.status()
    own = game.sides if audience == REFEREE else [audience]
    told = ReaderStatus(
        **public._replace(waiting=public.waiting_as_seen(game.sides, own))._asdict(),
        revision=game.revision(audience),
        mode=game.mode,
        clock=services.clock.allowance.get(),
        paused=services.clock.paused,
        chat=services.chat.count(audience),
        host_plays=services.host.plays.get(),
    )
    if seat is not None:
        _add_own_part(told, services, seat)
    elif not public.by_turns or audience == REFEREE:
        # In rounds the deadline starts anew with each ship, so only the referee may watch it.
        told.deadline = _moment(services.clock.deadline())
    return told


def _add_own_part(told: ReaderStatus, services: GameServices, seat: Seat) -> None:
    decision = services.game.decision(seat.side)
    told.seat = seat.id
    told.side = seat.side
    told.player = seat.player
    told.ships = list(seat.ships)
    told.decision = Asked(id=decision[0], kind=decision[1]) if decision else None
    told.ready = seat.ready
    told.orders = seat.text if seat.ready else None
    told.alerts = services.game.alerts.standing(seat.id)[-MOST_ALERTS:]
    told.team = [
        TeamMate(
            player=mate.name,
            ready=mate.ready,
            ships=list(mate.ships),
            orders=mate.text if mate.ready else None,
            autoplay=services.autoplay.is_on(mate),
        )
        for mate in services.game.seats.all(seat.side)
        if mate.id != seat.id
    ]
    told.deadline = _moment(services.clock.deadline_for(seat.side))
    told.autoplay = services.autoplay.is_on(seat)
    told.bot = bool(seat.bot)
    told.seen = services.seen(seat.id).get()


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(int(seconds), UTC)
