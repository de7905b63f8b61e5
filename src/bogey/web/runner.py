"""Running the app under uvicorn."""

import socket

import uvicorn
from fastapi import FastAPI

from bogey.web.site import Site

GRACE_SECONDS = 5


class Server(uvicorn.Server):
    """A server that ends its streams first, or it would wait for them for ever."""

    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self.site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.games.hang_up()
        await super().shutdown(sockets)


def settings(app: FastAPI) -> uvicorn.Config:
    """No access log: who asked for what, and when, is nobody's business."""
    return uvicorn.Config(
        app,
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
