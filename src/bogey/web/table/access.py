"""Who is asking after a table game: the game master, a player, or anyone with a link."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends

from bogey.store.file import TABLE
from bogey.store.table.game import TableGame
from bogey.web.access import Player, Visitor, admitting, seated


class TableVisitor(Visitor):
    modes = (TABLE,)

    @contextmanager
    def at_table(self) -> Iterator[TableGame]:
        with self.playing() as game:
            assert isinstance(game, TableGame)
            yield game


class TablePlayer(TableVisitor, Player):
    """A player with a phone."""


_mastering = admitting(TableVisitor, lambda v: v.referees, "only the game master can do this")

Watching = Annotated[TableVisitor, Depends(admitting(TableVisitor))]
Mastering = Annotated[TableVisitor, Depends(_mastering)]
Playing = Annotated[TablePlayer, Depends(seated(TablePlayer))]
