"""A summary of every game file in a folder, so that listing games opens only those that changed."""

import os
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from bogey.formats.bodies import Body, Name, Number
from bogey.rules.refusals import Refusal, Unreadable
from bogey.store.campaign.chain import link_of
from bogey.store.disk import Unwritable, write_secret
from bogey.store.file import BATTLE, SUFFIX, waiting_at_most
from bogey.store.game import PUBLIC
from bogey.store.migrations import FORMAT_VERSION
from bogey.store.opening import open_to_read
from bogey.store.services.game_services import GameServices
from bogey.web.open_game import PATIENCE_SECONDS

CATALOGUE_FILE = f"server.catalogue-{FORMAT_VERSION}"
"""Only a cache: if it is missing or garbled, the games are read again."""
COARSEST_DATE = 2.0
"""A file that changed within this many seconds may change again and keep its date."""


class HostSeat(Body):
    side: Name
    seat: Number | None = Field(None, description="Default: the host's own, else the first.")


class Listed(BaseModel):
    """A file in the data folder, by its public facts. If it has a `fault`, it cannot be played."""

    id: str
    changed: datetime
    mode: str = BATTLE
    fault: str | None = None
    title: str
    sensors: str = ""
    turn: int = 0
    turns: int = 0
    over: bool = False
    winner: str | None = None
    battle: int | None = Field(default=None, description="Its number, if it is in a campaign.")
    waiting: list[str] = []
    sides: list[str] = []
    bots: list[str] = []
    plays: list[str] = []
    seats: list[HostSeat] = Field(
        default=[], description="The host's own, each ready to be sent to `sit`."
    )


class Summary(NamedTuple):
    """It holds for as long as its file has this `version`, and with None is to be read again."""

    version: tuple[int, ...] | None
    listed: Listed
    needs_tending: bool = False
    is_sequel: bool = False


class _Saved(BaseModel):
    summaries: list[Summary]


class Catalogue:
    """It never writes to a game or takes an open game's lock. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._summaries: dict[str, Summary] = {}
        self._unsaved = False
        self._reading = threading.Lock()
        with suppress(OSError, ValidationError):
            saved = _Saved.model_validate_json((folder / CATALOGUE_FILE).read_bytes())
            self._summaries = {summary.listed.id: summary for summary in saved.summaries}

    def ids(self) -> list[str]:
        with os.scandir(self.folder) as entries:
            names = [e.name for e in entries if e.name.endswith(SUFFIX) and e.is_file()]
        ids = [name.removesuffix(SUFFIX) for name in names if name != SUFFIX]
        for gone in set(self._summaries).difference(ids):
            self.forget(gone)
        return ids

    def forget(self, game_id: str) -> None:
        self._summaries.pop(game_id, None)
        self._unsaved = True

    def sequels(self) -> list[Path]:
        """The games that follow another in a campaign. Play never changes that, so few are read."""
        found = []
        for game_id in self.ids():
            summary = self._summaries.get(game_id)
            if summary is None or summary.listed.fault:
                summary = self.summary(game_id)
            if summary and summary.is_sequel:
                found.append(self.folder / f"{game_id}{SUFFIX}")
        return sorted(found)

    def listing(self) -> list[Listed]:
        """Every game, the latest played first."""
        listed = [summary.listed for summary in map(self.summary, self.ids()) if summary]
        return sorted(listed, key=lambda game: (game.changed, game.id), reverse=True)

    def summary(self, game_id: str) -> Summary | None:
        """The same object until the file changes. None if the file has gone."""
        path = f"{self.folder}{os.sep}{game_id}{SUFFIX}"  # A `Path` costs more than its `stat`.
        try:
            stat = os.stat(path)
        except FileNotFoundError:
            return None
        version = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
        if known := self._known(game_id, version):
            return known
        with self._reading:  # Two threads that go through the folder together read each file once.
            if known := self._known(game_id, version):
                return known
            is_recent = abs(time.time() - stat.st_mtime) < COARSEST_DATE
            summary = _read(Path(path), stat.st_mtime, None if is_recent else version)
            self._summaries[game_id] = summary
            self._unsaved |= summary.version is not None
            return summary

    def save(self) -> None:
        """For the next server. A fault is left out, since an upgrade or a plugin may cure it."""
        if self._unsaved:
            self._unsaved = False
            sound = [each for each in list(self._summaries.values()) if not each.listed.fault]
            with suppress(Unwritable):
                write_secret(
                    self.folder / CATALOGUE_FILE, _Saved(summaries=sound).model_dump_json()
                )

    def _known(self, game_id: str, version: tuple[int, ...]) -> Summary | None:
        summary = self._summaries.get(game_id)
        return summary if summary and summary.version == version else None


def _read(path: Path, changed: float, version: tuple[int, ...] | None) -> Summary:
    name = _as_unicode(path.stem)
    listed = Listed(id=name, title=name, changed=datetime.fromtimestamp(changed, UTC))
    try:
        if name != path.stem:
            raise Unreadable(f"{path}: its name is not valid Unicode; rename it")
        with waiting_at_most(PATIENCE_SECONDS), open_to_read(path) as game, game.file.reading():
            services = GameServices(game)
            _describe(listed, services)
            return Summary(version, listed, services.needs_tending(), bool(link_of(game.file)))
    except Exception as error:  # Whatever is wrong with one file, the rest are listed.
        fault = str(error) if isinstance(error, Refusal) else f"{path}: it is damaged ({error!r})"
        listed = Listed(id=name, title=name, changed=listed.changed, fault=_as_unicode(fault))
        # A lack of handles, or another program's lock, passes with no change to the file.
        return Summary(None if isinstance(error, Unwritable) else version, listed)


def _as_unicode(text: str) -> str:
    return text.encode(errors="replace").decode()


def _describe(entry: Listed, services: GameServices) -> None:
    game = services.game
    status = game.status()
    entry.title, entry.sensors, entry.mode = status.title, status.sensors, game.mode
    entry.turn, entry.turns, entry.over = status.turn, status.turns, status.over
    entry.sides = list(game.sides)
    entry.bots = [side for side in game.sides if all(seat.bot for seat in game.seats.all(side))]
    entry.plays = services.host.plays.get()
    entry.seats = [HostSeat(side=seat.side, seat=seat.id) for seat in services.host.seats()]
    entry.waiting = status.waiting_as_seen(game.sides, entry.plays)
    if status.over or status.sealed:
        view = game.view(PUBLIC)
        entry.winner = view.outcome.winner if view.outcome else None
        entry.battle = view.campaign.number() if view.campaign else None
