"""Who is asking: the dependencies that every route with anything to tell must name."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

from fastapi import Depends, Header, HTTPException, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from bogey.rules.refusals import Refusal
from bogey.store.game import REFEREE, Game
from bogey.store.seats import Seat
from bogey.web.open_game import Closed, OpenGame
from bogey.web.roles import Role, role_of
from bogey.web.site import Site

_bearer = HTTPBearer(auto_error=False, description="A link's token, or the host's key.")


def unauthorized() -> HTTPException:
    """The one answer to a missing or wrong token, whether or not the game exists."""
    return HTTPException(
        401,
        "this link opens nothing here; ask the host for a new one",
        {"WWW-Authenticate": "Bearer"},
    )


def no_such_game() -> HTTPException:
    """For the host alone."""
    return HTTPException(404, "there is no such game; it may have been deleted")


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise unauthorized()
    return given.credentials


TheSite = Annotated[Site, Depends(_site)]
Token = Annotated[str, Depends(_token)]
RequestKey = Annotated[
    str,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="A request that is sent again with the same key acts once.",
    ),
]


class Visitor:
    """The holder of a token, at one game. `side` is "" for anyone without a seat."""

    def __init__(self, open_game: OpenGame, token: str, is_host: bool) -> None:
        self.open_game = open_game
        self.services = open_game.services
        self.token = token
        self.is_host = is_host
        self.key = ""
        self.request = b""
        self.role = Role("")

    @property
    def seat(self) -> Seat | None:
        return self.role.seat

    @property
    def side(self) -> str:
        return self.role.seat.side if self.role.seat else ""

    @property
    def referees(self) -> bool:
        return self.is_host or self.role.audience == REFEREE

    @contextmanager
    def playing(self) -> Iterator[Game]:
        """The game, for as long as it is locked. The token is checked under the same lock."""
        try:
            with self.open_game.held() as game:
                role = role_of(self.services, self.token, self.is_host)
                if role is None:
                    raise unauthorized()
                self.role = role
                yield game
        except Closed:
            raise HTTPException(503, "the game's file has just been closed; try again") from None

    def act(self, action: Callable[[Game], BaseModel | None]) -> Response:
        """Change the game in one transaction, once however often the request is sent."""
        with self.playing() as game, game.transaction():

            def answer() -> str:
                result = action(game)
                self.services.clock.wind(time.time())
                return result.model_dump_json() if result else "{}"

            cache = self.services.idempotency
            body = cache.once(self.token, self.key, self.request, answer) if self.key else answer()
        return Response(body, media_type="application/json")


class Player(Visitor):
    @property
    def seat(self) -> Seat:
        assert self.role.seat is not None
        return self.role.seat


V = TypeVar("V", bound=Visitor)


def _enter(kind: type[V], site: Site, game_id: str, token: str) -> V:
    is_host = site.is_host(token)
    try:
        open_game = site.games.open(game_id)
    except Refusal:
        if is_host:
            raise
        open_game = None
    if open_game is None:
        raise no_such_game() if is_host else unauthorized()
    visitor = kind(open_game, token, is_host)
    with visitor.playing():
        return visitor


def visit(site: Site, game_id: str, token: str) -> Visitor:
    """What `Visiting` gives, for a route that must first see which mode a game is of."""
    return _enter(Visitor, site, game_id, token)


def _admitting(kind: type[V]) -> Callable[..., Awaitable[V]]:
    async def admit(
        request: Request, site: TheSite, game_id: str, token: Token, key: RequestKey = ""
    ) -> V:
        visitor = await run_in_threadpool(_enter, kind, site, game_id, token)
        if key:
            visitor.key = key
            visitor.request = (
                f"{request.method} {request.url.path} ".encode() + await request.body()
            )
        return visitor

    return admit


Visiting = Annotated[Visitor, Depends(_admitting(Visitor))]


async def _seated(player: Annotated[Player, Depends(_admitting(Player))]) -> Player:
    if player.role.seat is None:
        raise HTTPException(403, "only a player can do this; open a seat's link")
    return player


async def _refereeing(visitor: Visiting) -> Visitor:
    if not visitor.referees:
        raise HTTPException(403, "only the referee or the host can do this")
    return visitor


async def _hosting(site: TheSite, token: Token) -> Site:
    if not site.is_host(token):
        raise unauthorized()
    return site


SeatId = Annotated[int, Path(ge=0, le=2**31)]
Seated = Annotated[Player, Depends(_seated)]
Refereeing = Annotated[Visitor, Depends(_refereeing)]
Hosting = Annotated[Site, Depends(_hosting)]
