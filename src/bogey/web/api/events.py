"""A reader's status: asked for, or pushed as server-sent events."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.types import Receive, Scope, Send

from bogey.concurrency import in_thread
from bogey.web.access import TheSite, VisitingAny, Visitor
from bogey.web.handles import handles_for_streams
from bogey.web.listeners import Listener, push
from bogey.web.status import ReaderStatus, status_for

MOST_STREAMS_A_TOKEN = 12
MOST_STREAMS = 4000
PING_SECONDS = 15

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])


class Stream(EventSourceResponse):
    """It is among the game's listeners for exactly as long as it is being sent."""

    def __init__(self, visitor: Visitor, listener: Listener) -> None:
        super().__init__(
            _events(listener),
            sep="\n",
            ping=PING_SECONDS,
            ping_message_factory=lambda: ServerSentEvent(comment="", sep="\n"),
            send_timeout=2 * PING_SECONDS,
        )
        self.open_game = visitor.open_game
        self.listener = listener

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.open_game.listeners.discard(self.listener)


async def _events(listener: Listener) -> AsyncIterator[bytes]:
    yield b":\n\n"  # Some proxies hold back the headers until there is a body.
    while news := await listener.queue.get():
        yield f"id: {news.revision}\ndata: {news.model_dump_json()}\n\n".encode()


@router.get("/status")
def status(visitor: VisitingAny) -> ReaderStatus:
    """Who is waited for, the deadline, and this seat's part in the open decision."""
    with visitor.playing() as game, game.file.reading():
        return status_for(visitor.services, visitor.role.follows, visitor.seat)


@router.get("/events", response_class=EventSourceResponse)
async def events(
    site: TheSite,
    visitor: VisitingAny,
    last_event_id: Annotated[str, Header(max_length=18, pattern="^[0-9]*$")] = "",
) -> EventSourceResponse:
    """The status, now and after each change that this token may see.

    An event's id is its `revision`. If `Last-Event-ID` is the present one, nothing is sent yet.
    """
    heard = int(last_event_id) if last_event_id else None
    listener = Listener(visitor.token, visitor.is_host, heard)

    def admit() -> None:
        with visitor.playing():
            own = sum(other.token == visitor.token for other in list(visitor.open_game.listeners))
            streams = [n for game in site.games.open_games() if (n := len(game.listeners))]
            is_full = (
                sum(streams) >= MOST_STREAMS or sum(streams) + len(streams) >= handles_for_streams()
            )
            if own >= MOST_STREAMS_A_TOKEN or is_full:
                raise HTTPException(429, "too many open streams; close some", {"Retry-After": "5"})
            push([listener], visitor.services)  # If this fails, it must hold no place.
            visitor.open_game.listeners.add(listener)

    await in_thread(admit)
    return Stream(visitor, listener)
