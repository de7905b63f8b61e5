"""The virtual environment that `play.py` and `check.py` set up for themselves."""

import hashlib
import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(folder: str, requirement: str, *options: str) -> Path:
    """Install the checkout, uncompiled, into `folder` if need be, and return its Python.

    `options` are for `pip install`.
    """
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Bogey needs Python 3.11 or later.")
    environment = _Environment(ROOT / folder)
    if not environment.is_ready():
        print(f"Setting up {folder}; this happens once.", file=sys.stderr, flush=True)
        with environment.locked():
            if not environment.is_ready():  # Another start may have done it meanwhile.
                environment.install(*options, "--editable", requirement)
    return environment.python


class _Environment:
    """Its `stamp` holds the digests of its place and its pins, as of the last whole install."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.stamp = home / "stamp"

    def place(self) -> str:
        """Changes if the checkout is moved or copied, or the system's Python is replaced."""
        place = f"{self.home}\n{self.python.resolve()}\n{self.python.exists()}"
        return hashlib.sha256(os.fsencode(place)).hexdigest()

    def pins(self) -> str:
        pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
        return hashlib.sha256(pins).hexdigest()

    def stamped(self) -> list[str]:
        return self.stamp.read_text().split() if self.stamp.exists() else []

    def is_ready(self) -> bool:
        return self.stamped() == [self.place(), self.pins()]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """By SQLite, whose file lock works on every system and ends with its process."""
        self.home.mkdir(exist_ok=True)
        # Ctrl-C cannot interrupt a wait, so each is short.
        with closing(sqlite3.connect(self.home / "install.lock", timeout=0.2)) as lock:
            while not lock.in_transaction:
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
            yield

    def install(self, *arguments: str) -> None:
        stamped, pins = self.stamped(), self.pins()
        if self.place() not in stamped:
            self.create()
            if stamped:  # Each installed script names its Python by its full path.
                arguments = ("--force-reinstall", *arguments)
        pip = [str(self.python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        command = [*pip, "--constraint", "constraints.txt", *arguments]
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The install failed; pip's message above says why.")
        self.stamp.write_text(f"{self.place()}\n{pins}\n")

    def create(self) -> None:
        """Packages that are in it already stay."""
        import venv  # Too slow to import at every start.

        for old in self.python.parent.glob("python*"):
            old.unlink()
        # Links, as `python -m venv` makes: a copy of some Pythons cannot find its own library.
        venv.create(self.home, with_pip=True, symlinks=os.name != "nt")
