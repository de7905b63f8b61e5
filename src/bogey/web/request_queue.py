"""Requests start one after another, since a busy server does more that way.

Each query of a game's file hands Python's lock to another thread. With dozens of requests under
way the handing over costs half as much again as the work, and a server that has fallen behind
never catches up.
"""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEAD_START_SECONDS = 0.03
"""A request that takes longer, whether it is working or waiting, holds up the next no more."""


class RequestQueue:
    """ASGI middleware. A slow connection holds up nobody, in sending or in receiving."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._last: asyncio.Event | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        out_of_the_way = asyncio.Event()
        unread: list[Message] = []

        async def read() -> Message:
            """A request joins the line when the last of it has come."""
            if unread:
                return unread.pop()
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                await self._wait_in_line(out_of_the_way)
            return message

        async def answer(message: Message) -> None:
            out_of_the_way.set()
            await send(message)

        try:
            unread.append(await read())  # Not every route reads its request.
            await self.app(scope, read, answer)
        finally:
            out_of_the_way.set()

    async def _wait_in_line(self, out_of_the_way: asyncio.Event) -> None:
        ahead, self._last = self._last, out_of_the_way
        if ahead is not None:
            await ahead.wait()
        asyncio.get_running_loop().call_later(HEAD_START_SECONDS, out_of_the_way.set)
