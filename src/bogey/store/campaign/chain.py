"""Finding a campaign's other battles.

A game names the one that it follows, and the earlier file is never written to for that. So the way
back is by that name, and the way on is by looking through the folder.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from bogey.rules.refusals import Refusal
from bogey.store.file import SUFFIX, GameFile
from bogey.store.opening import open_to_read

_KEY = "follows"


class Link(NamedTuple):
    """The game that another follows: its `fingerprint`, and its `path` from the other's folder.

    The follower was made `at` a time, under a `name` that tells it from its backups.
    """

    fingerprint: str
    path: str
    name: str
    at: float


class Card(NamedTuple):
    """What a file says of its place in a campaign. `seats` are ids, which a seat keeps."""

    path: Path
    fingerprint: str
    link: Link | None
    over: bool
    seats: frozenset[int]


def fingerprint(file: GameFile) -> str:
    """What a finished game shares with its backups and with no other game."""
    scenario = file.value("SELECT scenario FROM scenario")
    mark = file.value("SELECT at FROM journal ORDER BY number LIMIT 1")
    if mark is None:  # The first format kept no times.
        mark = file.value("SELECT battle FROM snapshots ORDER BY entry DESC LIMIT 1")
    return sha256(repr((scenario, mark)).encode()).hexdigest()


def link_of(file: GameFile) -> Link | None:
    text = file.get(_KEY)
    try:
        return None if text is None else Link(*file.parsed(text))
    except TypeError as error:
        raise file.damaged("its link to the last battle is garbled") from error


def link_to(earlier: GameFile, file: GameFile, path: Path | None) -> None:
    """Note in a new `file`, which will be saved at `path`, that it follows `earlier`."""
    way = ""
    if earlier.path is not None and path is not None:
        way = str(earlier.path.absolute())
        with suppress(ValueError):  # On Windows there is no way from one drive to another.
            way = Path(os.path.relpath(way, path.absolute().parent)).as_posix()
    link = Link(fingerprint(earlier), way, path.name if path else "", time.time())
    file.put(_KEY, json.dumps(link))


def card_of(path: Path) -> Card | None:
    """None unless the file is a game."""
    try:
        stat = path.stat()
        return _card(path, stat.st_ino, stat.st_mtime_ns, stat.st_size)
    except (OSError, Refusal):
        return None


@lru_cache(4096)
def _card(path: Path, *version: int) -> Card:
    with open_to_read(path) as game:
        seats = frozenset(seat.id for seat in game.seats.all())
        return Card(path, fingerprint(game.file), link_of(game.file), game.over, seats)


def _games_beside(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"*{SUFFIX}"))


def predecessor(path: Path | None, link: Link) -> Path | None:
    """Where it was left or, if it has been renamed, wherever it is in the follower's folder."""
    if path is None:
        return None

    def candidates() -> Iterator[Card | None]:
        yield card_of(path.parent / link.path)
        yield from map(card_of, _games_beside(path))

    found = (c.path for c in candidates() if c and c.over and c.fingerprint == link.fingerprint)
    return next(found, None)


def predecessors(path: Path) -> Iterator[Path]:
    """Back towards the first battle, for as far as the files can be found."""
    seen = {path}
    while (card := card_of(path)) and card.link and (earlier := predecessor(path, card.link)):
        if earlier in seen:
            return
        seen.add(path := earlier)
        yield path


def successors(path: Path, seat: int | None = None, among: list[Path] | None = None) -> list[Path]:
    """On to the latest battle, or to the last that has a `seat`.

    Where one has several sequels, the way is by the one that was made last. They are looked for
    `among` some files, or else in the whole folder.
    """
    cards = list(filter(None, map(card_of, _games_beside(path) if among is None else among)))
    card = card_of(path)
    found: list[Path] = []
    while card is not None:
        sequels = [
            ((link.at, link.name == each.path.name, each.over), each)
            for each in cards
            if (link := each.link) and link.fingerprint == card.fingerprint
            if each.path not in found
        ]
        card = max(sequels, key=lambda pair: pair[0])[1] if sequels else None
        if card and seat is not None and seat not in card.seats:
            break
        found += [card.path] if card else []
    return found
