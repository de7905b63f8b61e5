"""Who is asking after a table game."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException

from bogey.referee.table.game import TableGame
from bogey.rules.refusals import Refusal
from bogey.store.table.file import TableFile
from bogey.store.table.links import MASTER, PLAYER, Pass, holder_of
from bogey.web.access import TheSite, Token, no_such_game, unauthorized
from bogey.web.site import Site


@dataclass
class Caller:
    table: TableFile
    holder: Pass

    @property
    def game(self) -> TableGame:
        return self.table.latest()


@contextmanager
def calling(site: Site, game_id: str, token: str) -> Iterator[Caller]:
    """Only the host is told whether a game exists, or what is wrong with its file."""
    is_host, path = site.is_host(token), site.games.path_of(game_id)
    if path is None:
        raise no_such_game() if is_host else unauthorized()
    with ExitStack() as stack:
        try:
            table = stack.enter_context(TableFile.open(path))
            holder = Pass(MASTER) if is_host else holder_of(table, token)
        except Refusal:
            if is_host:
                raise
            holder = None
        if holder is None:
            raise unauthorized()
        yield Caller(table, holder)


def _anyone(site: TheSite, game_id: str, token: Token) -> Iterator[Caller]:
    with calling(site, game_id, token) as caller:
        yield caller


Watching = Annotated[Caller, Depends(_anyone)]


async def _mastering(caller: Watching) -> Caller:
    if caller.holder.role != MASTER:
        raise HTTPException(403, "only the game master can do this")
    return caller


async def _playing(caller: Watching) -> Caller:
    if caller.holder.role != PLAYER:
        raise HTTPException(403, "only a player can do this; open a player's link")
    return caller


Mastering = Annotated[Caller, Depends(_mastering)]
Playing = Annotated[Caller, Depends(_playing)]
