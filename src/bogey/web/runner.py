"""Running the app under uvicorn."""

import logging
import socket
import time

import uvicorn
from fastapi import FastAPI

from bogey.web.game_folder import GameFolder
from bogey.web.guard import RateLimit
from bogey.web.handles import RationedSocket
from bogey.web.listeners import hang_up

GRACE_SECONDS = 5
LOG_LINES = (1 / 60, 20)
"""The rate a second, and the burst, for each kind of fault."""


def log_sparingly() -> None:
    """Log faults to standard error, but not a flood of any one kind."""
    limit, handler = RateLimit(*LOG_LINES), logging.StreamHandler()

    def is_wanted(record: logging.LogRecord) -> bool:
        kind = (record.pathname, record.lineno, record.exc_info and record.exc_info[0])
        return limit.spend(kind, time.monotonic()) is not None

    handler.addFilter(is_wanted)
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING, handlers=[handler])


class Server(uvicorn.Server):
    """A server that ends its streams first, or it would wait for them for ever."""

    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            access_log=False,  # Who asked for what, and when, is nobody's business.
            log_config=None,
            log_level="warning",
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)
        self.games: GameFolder = app.state.site.games

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        super().run([RationedSocket(fileno=each.detach()) for each in sockets or []])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for open_game in self.games.open_games():
            hang_up(open_game.listeners)
        await super().shutdown(sockets)
