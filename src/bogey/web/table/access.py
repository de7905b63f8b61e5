"""Who is asking after a table game: the game master, a player, or anyone with a link."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, HTTPException

from bogey.store.file import TABLE
from bogey.store.table.game import TableGame
from bogey.web.access import Visitor, admitting


class TableVisitor(Visitor):
    modes = (TABLE,)

    @contextmanager
    def at_table(self) -> Iterator[TableGame]:
        with self.playing() as game:
            assert isinstance(game, TableGame)
            yield game


Watching = Annotated[TableVisitor, Depends(admitting(TableVisitor))]


async def _mastering(visitor: Watching) -> TableVisitor:
    if not visitor.referees:
        raise HTTPException(403, "only the game master can do this")
    return visitor


async def _playing(visitor: Watching) -> TableVisitor:
    if visitor.seat is None:
        raise HTTPException(403, "only a player can do this; open a player's link")
    return visitor


Mastering = Annotated[TableVisitor, Depends(_mastering)]
Playing = Annotated[TableVisitor, Depends(_playing)]
