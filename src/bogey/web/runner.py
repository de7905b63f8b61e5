"""Running the app under uvicorn."""

import socket

import uvicorn
from fastapi import FastAPI

from bogey.web.game_folder import GameFolder
from bogey.web.listeners import hang_up

GRACE_SECONDS = 5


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

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for open_game in self.games.open_games():
            hang_up(open_game.listeners)
        await super().shutdown(sockets)
