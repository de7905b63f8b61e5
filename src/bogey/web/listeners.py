"""A game's open streams, and the news that is pushed to them from whichever thread has it."""

import asyncio
from dataclasses import dataclass, field

from bogey.store.services.game_services import GameServices
from bogey.web.roles import role_of
from bogey.web.status import ReaderStatus, status_for


@dataclass(eq=False)
class Listener:
    """One open stream. It has been sent `revision`. None in its queue ends it."""

    token: str
    is_host: bool
    revision: int | None
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    queue: asyncio.Queue[ReaderStatus | None] = field(default_factory=asyncio.Queue)


def push(listeners: list[Listener], services: GameServices) -> None:
    """Tell each what has changed for it. It hears nothing at all of a change that it may not see.

    All are told from one reading of the file, which no other process can come between.
    """
    news: dict[Listener, ReaderStatus | None] = {}
    with services.game.file.reading():
        for listener in listeners:
            role = role_of(services, listener.token, listener.is_host)
            if role is None:
                news[listener] = None
            elif services.game.revision(role.follows) != listener.revision:
                news[listener] = status_for(services, role.follows, role.seat)
    for listener, told in news.items():  # Only now, or a failure above would lose them the news.
        listener.revision = told.revision if told else None
    _send(news)


def hang_up(listeners: set[Listener]) -> None:
    _send(dict.fromkeys(list(listeners)))


def _send(news: dict[Listener, ReaderStatus | None]) -> None:
    """The server has one loop, and waking it is dear, so it is woken once for all."""

    def deliver() -> None:
        for listener, item in news.items():
            listener.queue.put_nowait(item)

    if news:
        next(iter(news)).loop.call_soon_threadsafe(deliver)
