"""Who is asking: the dependencies that every route with anything to tell must name."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Header, HTTPException, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from starlette.datastructures import Headers

from bogey.concurrency import in_thread
from bogey.rules.log import joined
from bogey.rules.refusals import Refusal
from bogey.store.disk import Unwritable
from bogey.store.file import BATTLE, MODES, TABLE
from bogey.store.game import REFEREE, Game
from bogey.store.seats import Seat
from bogey.store.services.game_services import GameServices
from bogey.store.services.roster import who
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
_ACTS_ONCE = "A request that is sent again with the same key acts once."
RequestKey = Annotated[str, Header(alias="Idempotency-Key", max_length=200, description=_ACTS_ONCE)]


class Visitor:
    """The holder of a token, at one game. `side` is "" for anyone without a seat.

    Use `game` and `services` only while `playing`, or in an `action`. Bogey's own pages say in
    `headers` which browser they are in; a program says nothing.
    """

    modes: tuple[str, ...] = (BATTLE,)
    """The kinds of game that a route is for, if it takes this class of visitor."""

    def __init__(self, open_game: OpenGame, token: str, site: Site, headers: Headers) -> None:
        self.open_game = open_game
        self._games = site.games
        self.token = token
        self.is_host = site.is_host(token)
        self.in_hosts_browser = site.is_host(headers.get("bogey-host", ""))
        self.key = ""
        self.request = b""
        self.role = Role("")

    @property
    def game(self) -> Game:
        return self.open_game.game

    @property
    def services(self) -> GameServices:
        return self.open_game.services

    @property
    def seat(self) -> Seat | None:
        return self.role.seat

    @property
    def side(self) -> str:
        return self.role.seat.side if self.role.seat else ""

    @property
    def referees(self) -> bool:
        return self.is_host or self.role.audience == REFEREE

    def look(self, audience: str, what: str = "") -> None:
        """Tell the players that this referee or host is about to see an audience's secrets."""
        self.services.host.note_look(audience, what, by_host=self.is_host or self.in_hosts_browser)

    def look_at_fleet(self, side: str) -> None:
        self.look(side, f"the names of {side}'s ships")

    def arrive(self, headers: Headers) -> None:
        """Note that the token's link is in use. The host must agree to open another's seat."""
        is_hosts, seat, host = self.in_hosts_browser, self.role.seat, self.services.host
        on_screen = self.game.mode == BATTLE  # At a table the host is the game master.
        if seat and on_screen and is_hosts and not host.has(seat) and not self.game.secrets_out:
            if (plays := host.plays.get()) and "bogey-agreed" not in headers:
                told = "Its player" if seat.side in plays else "Everyone"
                question = f"You host this game and play {joined(plays)}, and this link is for"
                raise HTTPException(428, f"{question} {who(seat)}. {told} will be told. Open it?")
            host.sit(seat)
        if seat or (self.role.audience == REFEREE and not is_hosts):
            with suppress(Unwritable):  # A game on a full disk can still be read.
                self.services.devices.note(seat, headers.get("bogey-device", ""), is_hosts=is_hosts)

    @contextmanager
    def playing(self) -> Iterator[Game]:
        """The game, for as long as it is locked. The token is checked under the same lock.

        If the game has been closed to make room since the visitor came, it is opened again.
        """
        try:
            with self._games.held(self.open_game.path.stem, self.open_game) as open_game:
                if open_game.inode != self.open_game.inode:
                    raise Closed
                self.open_game = open_game
                role = role_of(self.services, self.token, self.is_host)
                if role is None:
                    raise unauthorized()
                self.role = role
                yield open_game.game
        except Closed:
            raise HTTPException(503, "the game's file has just been closed; try again") from None

    def act(self, change: Callable[[], BaseModel | None]) -> Response:
        """Change the game in one transaction, once however often the request is sent."""
        with self.playing() as game, game.transaction():

            def answer() -> str:
                result = change()
                self.services.clock.wind(time.time())
                return result.model_dump_json() if result else "{}"

            cache = self.services.idempotency
            body = cache.once(self.token, self.key, self.request, answer) if self.key else answer()
        return Response(body, media_type="application/json")


class AnyVisitor(Visitor):
    modes = (BATTLE, TABLE)


class Player(Visitor):
    @property
    def seat(self) -> Seat:
        assert self.role.seat is not None
        return self.role.seat


class AnyPlayer(AnyVisitor, Player):
    """A player, on screen or at a table."""


V = TypeVar("V", bound=Visitor)
P = ParamSpec("P")


def action(route: Callable[P, BaseModel | None]) -> Callable[P, Response]:
    """For a route that changes a game: all of it runs within its visitor's `act`."""

    @wraps(route)
    def act(*args: P.args, **kwargs: P.kwargs) -> Response:
        visitor = next(given for given in (*args, *kwargs.values()) if isinstance(given, Visitor))
        return visitor.act(lambda: route(*args, **kwargs))

    return act


def _enter(kind: type[V], site: Site, game_id: str, token: str, headers: Headers) -> V:
    try:
        open_game = site.games.open(game_id)
    except Refusal as fault:
        # A page forgets a token that is refused, so a fault that will pass must not look like that.
        if site.is_host(token) or isinstance(fault, Unwritable):
            raise
        open_game = None
    if open_game is None:
        raise no_such_game() if site.is_host(token) else unauthorized()
    visitor = kind(open_game, token, site, headers)
    with visitor.playing() as game:
        if game.mode not in kind.modes:
            raise HTTPException(422, f"this is {MODES[game.mode]}; open it from the start page")
        visitor.arrive(headers)
        return visitor


async def _whole(request: Request) -> bytes:
    return f"{request.method} {request.url.path} ".encode() + await request.body()


def admitting(
    kind: type[V], only: Callable[[V], object] | None = None, refusal: str = ""
) -> Callable[..., Awaitable[V]]:
    """A dependency that gives the holder of the request's token, as this class of visitor.

    One who fails the test `only` gets a 403 with the `refusal`.
    """

    async def admit(
        request: Request, site: TheSite, game_id: str, token: Token, key: RequestKey = ""
    ) -> V:
        visitor: V = await in_thread(_enter, kind, site, game_id, token, request.headers)
        if only and not only(visitor):
            raise HTTPException(403, refusal)
        if key:
            visitor.key, visitor.request = key, await _whole(request)
        return visitor

    return admit


async def _hosting(site: TheSite, token: Token) -> Site:
    if not site.is_host(token):
        raise unauthorized()
    return site


def seated(kind: type[V]) -> Callable[..., Awaitable[V]]:
    return admitting(kind, lambda v: v.role.seat, "only a player can do this; open a seat's link")


_seated = seated(Player)


def _refereeing(kind: type[V]) -> Callable[..., Awaitable[V]]:
    return admitting(kind, lambda v: v.referees, "only the referee or the host can do this")


def _recall(site: Site, game_id: str, token: str, key: str, request: bytes) -> str | None:
    with suppress(Refusal, Closed), site.games.held(game_id) as open_game:
        return open_game.services.idempotency.recall(token, key, request)
    return None


async def _leaving(
    request: Request, site: TheSite, game_id: str, token: Token, key: RequestKey = ""
) -> Player | Response:
    """For a route that ends its caller's token: the player, or the answer that they missed.

    The ended token gets that only by sending the same request again under the same key.
    """
    try:
        return await _seated(request, site, game_id, token, key)
    except HTTPException:
        answer = await in_thread(_recall, site, game_id, token, key, await _whole(request))
        if answer is None:
            raise
        return Response(answer, media_type="application/json")


SeatId = Annotated[int, Path(ge=0, le=2**31)]
Visiting = Annotated[Visitor, Depends(admitting(Visitor))]
VisitingAny = Annotated[AnyVisitor, Depends(admitting(AnyVisitor))]
Seated = Annotated[Player, Depends(_seated)]
SeatedAny = Annotated[AnyPlayer, Depends(seated(AnyPlayer))]
Leaving = Annotated[Player | Response, Depends(_leaving)]
Refereeing = Annotated[Visitor, Depends(_refereeing(Visitor))]
RefereeingAny = Annotated[AnyVisitor, Depends(_refereeing(AnyVisitor))]
Hosting = Annotated[Site, Depends(_hosting)]
