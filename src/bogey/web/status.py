"""Where a game stands for one reader: what is polled, and what is pushed."""

from datetime import UTC, datetime

from pydantic import BaseModel, Field

from bogey.store.game import REFEREE
from bogey.store.seats import Seat
from bogey.store.services.game_services import GameServices


class Asked(BaseModel):
    id: int = Field(description="Counts this side's decisions alone.")
    kind: str


class TeamMate(BaseModel):
    player: str
    ready: bool
    ships: list[str]
    orders: str | None


class ReaderStatus(BaseModel):
    """What anyone at the game may know, and a player's own part in it."""

    revision: int = Field(description="Rises with each change that this reader may see.")
    title: str
    pace: str
    turn: int
    phase: str
    over: bool
    waiting: list[str] = Field(description="The sides that owe an answer.")
    clock: int = Field(description="The seconds allowed for each decision, or 0.")
    paused: bool
    chat: int = Field(description="The number of the last chat line.")
    host_plays: list[str]
    side: str = ""
    player: str = ""
    ships: list[str] = Field(default=[], description="The ships that this seat commands.")
    decision: Asked | None = None
    ready: bool = False
    orders: str | None = Field(
        default=None, description="This seat's orders for the open decision."
    )
    team: list[TeamMate] = []
    deadline: datetime | None = None
    autoplay: bool = False
    bot: bool = False
    seen: int = Field(default=0, description="The turn at which this player last looked.")


def status_for(services: GameServices, audience: str, seat: Seat | None) -> ReaderStatus:
    game = services.game
    public = game.status()
    told = ReaderStatus(
        revision=game.revision(audience),
        title=public.title,
        pace=public.pace,
        turn=public.turn,
        phase=public.phase,
        over=public.over,
        waiting=list(public.waiting),
        clock=services.clock.allowance.get(),
        paused=services.clock.paused,
        chat=services.chat.count(audience),
        host_plays=services.host_plays.get(),
    )
    if seat is not None:
        _add_own_part(told, services, seat)
    elif public.pace == "turn" or (audience == REFEREE and not told.host_plays):
        # At step pace the deadline counts rounds of fire, so only a neutral referee may watch it.
        told.deadline = _moment(services.clock.deadline())
    return told


def _add_own_part(told: ReaderStatus, services: GameServices, seat: Seat) -> None:
    decision = services.game.decision(seat.side)
    told.side = seat.side
    told.player = seat.player
    told.ships = list(seat.ships)
    told.decision = Asked(id=decision[0], kind=decision[1]) if decision else None
    told.ready = seat.ready
    told.orders = seat.text if seat.ready else None
    told.team = [
        TeamMate(
            player=mate.player or mate.side,
            ready=mate.ready,
            ships=list(mate.ships),
            orders=mate.text if mate.ready else None,
        )
        for mate in services.game.seats.all(seat.side)
        if mate.id != seat.id
    ]
    told.deadline = _moment(services.clock.deadline_for(seat.side))
    told.autoplay = seat.side in services.autoplay.sides()
    told.bot = bool(seat.bot)
    told.seen = services.seen(seat.id).get()


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(int(seconds), UTC)
