"""Putting a backup in a game's place."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from bogey.rules.refusals import Illegal
from bogey.store.file import GameFile, journal_of, recover


def restore(copy: Path, game: Path) -> Path | None:
    """Returns where the file that was replaced has been kept, if there was one.

    A journal that a crash left belongs to the old file, and SQLite would replay it onto whatever
    took that file's name. So the two are moved aside together, before the backup moves in.
    """
    incoming = game.with_name(f"{game.name}.incoming")
    with GameFile.open(copy, as_it_is=True) as backup:
        if game.exists() and game.samefile(copy):
            raise Illegal(f"{copy} is the game itself; name the backup first, and then the game")
        for leftover in (incoming, journal_of(incoming)):
            leftover.unlink(missing_ok=True)
        backup.save_as(incoming)
    recover(game)
    names = (game.with_name(f"{game.name}.replaced-{number}") for number in count(1))
    kept = next(path for path in names if not (path.exists() or journal_of(path).exists()))
    for old, new in ((game, kept), (journal_of(game), journal_of(kept))):
        with suppress(FileNotFoundError):
            os.rename(old, new)
    os.replace(incoming, game)
    return kept if kept.exists() else None
