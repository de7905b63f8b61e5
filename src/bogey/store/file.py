"""A `.bogey` file of any mode: one SQLite database, which several processes may use at once.

It keeps a rollback journal and not a write-ahead log, so that between transactions the one file is
the whole game, and can be copied or mailed even while a server has it open.
"""

import json
import os
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, TypeVar

from bogey.formats.plugins import load_plugins
from bogey.referee.codec import Constants, decode, encode
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, Refusal, Unreadable
from bogey.store.disk import Unwritable
from bogey.store.migrations import FORMAT_VERSION, OldScenario, upgrade_records, upgrade_tables
from bogey.store.schema import create_tables

APPLICATION_ID = int.from_bytes(b"BOGY")
SUFFIX = ".bogey"
BATTLE = "battle"
TABLE = "table"
MODES = {BATTLE: "a game played on screen", TABLE: "a game played at a table"}

_patience = ContextVar("patience", default=30.0)
"""Seconds for which this thread waits for another process to finish with a file."""

_CURES = {
    sqlite3.SQLITE_FULL: "the disk is full; make room and try again",
    sqlite3.SQLITE_IOERR: "the disk failed or is full; mend that and try again",
    sqlite3.SQLITE_BUSY: "another program is holding the file; try again",
    sqlite3.SQLITE_READONLY: "the file is read-only or has been moved; check it and its folder",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened; check its permissions and its folder's",
}

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Busy(Unwritable):
    """Another program is holding the file."""


def pack(record: Record, constants: Constants | None = None) -> bytes:
    data = {"format": FORMAT_VERSION, **encode(record, constants)}
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return zlib.compress(text.encode(), 1)


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to undo an unfinished change to a file."""
    return path.with_name(f"{path.name}-journal")


def recover(path: Path) -> None:
    """Undo any change that a killed process left half made, if the file can be opened."""
    with suppress(Refusal):
        GameFile.open(path, as_it_is=True).close()


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """For work on many games, which one file that another program holds must not stop."""
    before = _patience.set(seconds)
    try:
        yield
    finally:
        _patience.reset(before)


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share's goes at the start of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=rw"


def _sync_fully(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")  # Without it macOS leaves a commit in the drive's cache.


def _connect(path: Path | None) -> sqlite3.Connection:
    where = ":memory:" if path is None else sqlite_uri(path.absolute())
    return sqlite3.connect(
        where, _patience.get(), isolation_level=None, check_same_thread=False, uri=path is not None
    )


class GameFile(AbstractContextManager["GameFile"]):
    """Make one with `new` or `open`. It is for one thread at a time."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.id = path.name.removesuffix(SUFFIX) if path else ""
        self.mode = ""
        self.version = FORMAT_VERSION
        """Its format, as it was when it was opened."""
        self._known_sound = path is None
        self._answers: dict[object, list[Any]] | None = None
        self._patience = _patience.get()
        with self._explained():
            self.db = _connect(path)

    @classmethod
    def new(cls, mode: str) -> "GameFile":
        """An empty game in memory. Fill it and then `save_as`, so that no file is half made."""
        file = cls(None)
        file.mode = mode
        file.rows(f"PRAGMA application_id = {APPLICATION_ID}")
        file.rows(f"PRAGMA user_version = {FORMAT_VERSION}")
        create_tables(file.rows)
        file.put("mode", mode)
        return file

    @classmethod
    def open(
        cls, path: str | os.PathLike[str], mode: str | None = None, *, as_it_is: bool = False
    ) -> "GameFile":
        """Open a game file, and bring its tables up to the present format.

        A file that is newer, damaged or of another `mode` is refused, and left untouched.
        One that is opened `as_it_is` keeps its format, and is only to be copied.
        """
        path = Path(path)
        if not os.path.isfile(path):
            raise Unreadable(f"{path}: there is no such game file; make one with 'bogey new'")
        file = cls(path)
        with file.closed_on_failure():
            file._admit(mode)
            if file.version < FORMAT_VERSION and not as_it_is:
                file._upgrade()
        return file

    def _admit(self, mode: str | None) -> None:
        """Read the file's version and mode, and refuse it if it cannot be played."""
        if self.rows("PRAGMA application_id")[0][0] != APPLICATION_ID:
            raise Unreadable(f"{self.path}: this is not a game file; make one with 'bogey new'")
        version = self.version = self.value("PRAGMA user_version")
        if version > FORMAT_VERSION:
            cause = f"its format is version {version}, and this Bogey reads up to {FORMAT_VERSION}"
            raise Unreadable(f"{self.path}: {cause}; upgrade Bogey")
        with self._explained():
            _sync_fully(self.db)
        self.rows("PRAGMA trusted_schema = OFF")
        self.rows("PRAGMA cache_spill = OFF")  # So a long change shuts readers out only to commit.
        self.mode = self.get("mode") or ""
        if self.mode not in MODES or mode not in (None, self.mode):
            cause = f"this is {MODES.get(self.mode, 'a game of an unknown kind')}"
            raise Unreadable(f"{self.path}: {cause}; open it from the page of 'bogey serve'")

    def _upgrade(self) -> None:
        """A file that cannot be written is read from a copy, which takes no changes."""
        try:
            self._upgrade_tables()
        except Busy:
            raise
        except Unwritable:
            with closing(self.db):
                self.db = self.in_memory().db
            self._upgrade_tables()
            self.rows("PRAGMA query_only = ON")

    def _upgrade_tables(self) -> None:
        with self._decoding(), self.transaction():
            upgrade_tables(self, self.value("PRAGMA user_version"))
            self.rows(f"PRAGMA user_version = {FORMAT_VERSION}")

    def close(self) -> None:
        self.db.close()

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def closed_on_failure(self) -> Iterator[None]:
        """For the rest of the work of opening it."""
        try:
            yield
        except BaseException:
            self.close()
            raise

    def damaged(self, how: object) -> Unreadable:
        return Unreadable(f"{self.path}: the file is damaged ({how}); restore it from a backup")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeEncodeError as error:
            raise Unreadable("the text holds a character that is not valid Unicode") from error
        except UnicodeDecodeError as error:
            raise self.damaged("its tables are garbled") from error
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _CURES:
                kind = Busy if code == sqlite3.SQLITE_BUSY else Unwritable
                raise kind(f"{self.path}: nothing was changed: {_CURES[code]}") from error
            if code == sqlite3.SQLITE_NOTADB:
                cause = "this is not a game file, or its start is damaged"
                raise Unreadable(f"{self.path}: {cause}; check the name") from error
            raise self.damaged(error) from error

    def rows(self, sql: str, *arguments: object) -> list[Any]:
        """Run one statement."""
        if self._answers is None:
            return self._run(sql, arguments)
        if (sql, arguments) not in self._answers:
            self._answers[sql, arguments] = self._run(sql, arguments)
        return self._answers[sql, arguments]

    def _run(self, sql: str, arguments: tuple[object, ...]) -> list[Any]:
        with self._explained():
            if self._patience != _patience.get():
                self._patience = _patience.get()
                self.db.execute(f"PRAGMA busy_timeout = {1000 * self._patience:.0f}")
            return self.db.execute(sql, arguments).fetchall()

    def value(self, sql: str, *arguments: object) -> Any:
        """The one value of a row that every sound file has."""
        rows = self.rows(sql, *arguments)
        if not rows:
            raise self.damaged("a record is missing")
        return rows[0][0]

    def get(self, key: str) -> str | None:
        rows = self.rows("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    def put(self, key: str, value: str) -> None:
        self.rows("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    def parsed(self, text: str | bytes | None) -> Any:
        """JSON that was read from this file."""
        try:
            return json.loads(text or "")
        except (ValueError, TypeError) as error:
            raise self.damaged("a record is garbled") from error

    def unpack(self, blob: bytes, kind: type[R], constants: Constants | None = None) -> R:
        return self.read(blob, lambda data: decode(data, kind, constants), constants is not None)

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except zlib.error as error:
            raise self.damaged("a record fails its checksum") from error
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise self.damaged("a record is of the wrong shape") from error

    def _inflated(self, blob: bytes) -> Any:
        with self._decoding():
            return self.parsed(zlib.decompress(blob))

    @cached_property
    def _old_scenario(self) -> OldScenario:
        return OldScenario(self._inflated(self.value("SELECT scenario FROM scenario")))

    def read(self, blob: bytes, build: Callable[[Any], T], with_scenario: bool = False) -> T:
        """What `build` makes of the data that was packed, in the present format.

        Data that was packed `with_scenario` refers to the records of the file's scenario.
        """
        data = self._inflated(blob)
        with self._decoding():
            if data.get("format") != FORMAT_VERSION:
                data = upgrade_records(data, self._old_scenario if with_scenario else None)
            with suppress(Unreadable):
                return build(data)
            try:
                load_plugins()  # It names a type that no sensor system in hand provides.
                return build(data)
            except Unreadable as refusal:
                raise Unreadable(f"{self.path}: {refusal}") from None

    def check_sound(self) -> None:
        """Look over every page, once. Reading alone needs no more than each record's checksum."""
        if not self._known_sound:
            if self.rows("PRAGMA quick_check(1)")[0][0] != "ok":
                raise self.damaged("its pages do not add up")
            self._known_sound = True

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on the disk before the outermost one returns. They may nest."""
        nested = self.db.in_transaction
        self.check_sound()
        self.rows("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
        try:
            with self._explained():
                yield
            self.rows("RELEASE part" if nested else "COMMIT")
        except BaseException:
            if self.db.in_transaction:  # After a full disk SQLite has rolled back already.
                for sql in ("ROLLBACK TO part", "RELEASE part") if nested else ("ROLLBACK",):
                    self.rows(sql)
            raise

    @contextmanager
    def reading(self) -> Iterator[None]:
        """For reading alone. No process can change the file meanwhile, so no query runs twice."""
        self.rows("BEGIN")
        self._answers = {}
        try:
            yield
        finally:
            self._answers = None
            self.db.rollback()

    def in_memory(self) -> "GameFile":
        """A copy as of one moment, to be read at leisure without holding up play."""
        self.check_sound()
        copy = GameFile(None)
        copy.path, copy.id, copy.mode = self.path, self.id, self.mode
        with self._explained():
            self.db.backup(copy.db)
        return copy

    def upgraded_copy(self) -> "GameFile":
        """For a file that is open as it is: a copy in memory, in the present format."""
        copy = self.in_memory()
        if copy.value("PRAGMA user_version") < FORMAT_VERSION:
            copy._upgrade_tables()
        return copy

    def contents(self) -> bytes:
        """The bytes of a copy, as of one moment."""
        from tempfile import TemporaryDirectory  # Too slow to import for every command.

        with TemporaryDirectory() as folder:
            self.save_as(copy := Path(folder, "copy"))
            return copy.read_bytes()

    def save_as(self, path: str | os.PathLike[str]) -> None:
        """Write a copy that only its owner can read. Safe during play; never overwrites.

        It takes its name only once it is whole, so a crash leaves no half of a game. It may leave
        a draft, which the next copy to that name clears.
        """
        path = Path(path)
        draft = path.parent / f"{_draft_prefix(path)}{os.urandom(8).hex()}.part"
        with self.in_memory() as source:
            source.path = path
            if os.path.lexists(path):
                _clear_drafts(path)
                raise _taken(path)
            _claim(draft, path)
            try:
                with source._explained(), closing(_connect(draft)) as target:
                    _sync_fully(target)
                    source.db.backup(target)
                _publish(draft, path)
            finally:
                draft.unlink(missing_ok=True)
        _clear_drafts(path)


def _draft_prefix(path: Path) -> str:
    """The name itself might be too long to add to."""
    return f".{zlib.crc32(os.fsencode(path.name)):08x}-"


def _clear_drafts(path: Path) -> None:
    """Only once the name is taken, since until then a draft may be a running program's."""
    for draft in path.parent.glob(f"{_draft_prefix(path)}*.part*"):  # Its journal too.
        with suppress(OSError):
            draft.unlink()


def _taken(path: Path) -> Illegal:
    cause = "it already exists, and a game is never overwritten"
    return Illegal(f"{path}: {cause}; choose another name")


def _claim(path: Path, shown: Path) -> None:
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        raise _taken(shown) from None
    except OSError as error:
        raise Unwritable(f"{shown}: {error.strerror}; choose another place") from error


def _publish(draft: Path, path: Path) -> None:
    """A link is the one step that cannot overwrite. A memory stick's file system has none."""
    try:
        os.link(draft, path)
    except OSError:
        _claim(path, path)
        os.replace(draft, path)
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
