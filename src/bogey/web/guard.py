"""What every request passes first: Host and Origin, its rate and its size."""

import asyncio
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bogey.web.site import Site

MEGABYTE = 2**20
MOST_BODY = MEGABYTE
MOST_HOST_BODY = 24 * MEGABYTE
"""Room for a 10 MB scenario or ship file, quoted as JSON."""

REQUESTS = (100, 1500)
"""The rate a second, and the burst, for one token at one address."""
WRONG_TOKENS = (10, 1000)
LONGEST_WAIT = 0.25
"""A client that is over its rate is slowed by this many seconds at most, and then refused."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class RateLimit:
    """A leaky bucket for each client: `burst` requests at once, then `rate` a second."""

    MOST_CLIENTS = 20_000

    def __init__(self, rate: float, burst: int, patience: float = 0.0) -> None:
        self.interval = 1 / rate
        self.credit = burst * self.interval
        self.patience = patience
        self.paid_until: dict[int, float] = {}

    def spend(self, client: object, now: float) -> float | None:
        """The seconds that this request must wait, or None if that would be too long."""
        key = hash(client)
        until = max(self.paid_until.get(key, now), now) + self.interval
        wait = max(0.0, until - now - self.credit)
        if wait > self.patience:
            return None
        if len(self.paid_until) >= self.MOST_CLIENTS:
            self.paid_until.clear()
        self.paid_until[key] = until
        return wait


class Guard:
    """ASGI middleware that refuses what should not reach a route, and hardens every answer."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        self.requests = RateLimit(*REQUESTS, patience=LONGEST_WAIT)
        self.wrong_tokens = RateLimit(*WRONG_TOKENS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        address = scope["client"][0] if scope.get("client") else ""
        scheme, _, token = headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        most = MOST_HOST_BODY if self.site.is_host(token) else MOST_BODY

        async def hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._harden(message, scope["path"], address)
            await send(message)

        try:
            self._check_source(headers)
            await self._pace((address, token))
            if int(headers.get("content-length", 0)) > most:
                raise _too_large(most)
        except HTTPException as refusal:
            answer = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            await answer(scope, receive, hardened)
        else:
            await self.app(scope, _capped(receive, most), hardened)

    def _check_source(self, headers: Headers) -> None:
        host = headers.get("host", "")
        if not self.site.answers_to(host):
            raise HTTPException(
                400, "this server does not answer to that name; the host can allow it with --url"
            )
        if "origin" in headers and not self.site.trusts(headers["origin"], host):
            raise HTTPException(403, "requests from other sites' pages are refused")

    async def _pace(self, client: tuple[str, str]) -> None:
        wait = self.requests.spend(client, time.monotonic())
        if wait is None:
            raise HTTPException(429, "too many requests; wait a second", {"Retry-After": "1"})
        if wait:
            await asyncio.sleep(wait)

    def _harden(self, start: Message, path: str, address: str) -> None:
        headers = start["headers"] = [*start.get("headers", []), *HEADERS]
        if not any(name == b"cache-control" for name, _ in headers):
            # A browser may keep a static file, but must ask after it, so an upgrade shows at once.
            caching = b"no-cache" if path.startswith("/static/") else b"no-store"
            headers.append((b"cache-control", caching))
        # Only the wrong guesses are counted, so that a neighbour's cannot lock a player out.
        if start["status"] == 401 and self.wrong_tokens.spend(address, time.monotonic()) is None:
            start["status"] = 429
            headers.append((b"retry-after", b"1"))


def _too_large(most: int) -> HTTPException:
    return HTTPException(413, f"the request is over {most // MEGABYTE} MB; send less")


def _capped(receive: Receive, most: int) -> Receive:
    """Count a body as it arrives, since a chunked one states no length."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise _too_large(most)
        return message

    return counting
