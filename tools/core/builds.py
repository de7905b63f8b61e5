"""The builds of the core, each in a folder that is named for what it was built from."""

import ast
import fcntl
import hashlib
import os
import shutil
from pathlib import Path

from tools.environment import ROOT

VENV = ROOT / ".venv"
BUILDS = VENV / "core"
FINDER = "tools/core/finder.py"
RECIPE = ("setup.py", "pyproject.toml", FINDER)
INDEPENDENT = ("src/bogey/referee/interventions.py", "src/bogey/referee/table/")
"""The parts of the core that are neither compiled nor imported by what is.

The other interpreted modules count as inputs, as mypyc builds their types and constants in.
"""
TRIES = 3
"""A build that has failed or been killed this often is given up, until its inputs change."""
SETTLE_SECONDS = 15 * 60
"""How long an edited core must be left alone before it is built again."""


def inputs(root: Path) -> list[str]:
    """The files that a build depends on, as paths from the root of a checkout."""
    (packages,) = (
        ast.literal_eval(line.removeprefix("CORE = "))
        for line in (root / "setup.py").read_text(encoding="utf-8").splitlines()
        if line.startswith("CORE = ")
    )
    modules = (
        f"{folder.removeprefix(f'{root}/')}/{name}"
        for package in packages
        for folder, _, names in os.walk(root / "src/bogey" / package)
        for name in names
        if name.endswith(".py") and not name.startswith(".")  # Editors leave hidden files.
    )
    return [*RECIPE, *sorted(path for path in modules if not path.startswith(INDEPENDENT))]


def digest(root: Path) -> str:
    """Changes with any input's name or text, the environment's Python or the optimisation."""
    settings = (VENV / "pyvenv.cfg").read_bytes().splitlines()
    # That line names the checkout's folder, which may move.
    hashed = hashlib.sha256(b"\n".join(s for s in settings if not s.startswith(b"command =")))
    hashed.update(os.environ.get("BOGEY_OPT_LEVEL", "").encode())
    for path in inputs(root):
        with open(f"{root}/{path}", "rb", buffering=0) as file:
            hashed.update(b"\0%b\0%b" % (os.fsencode(path), file.read()))
    return hashed.hexdigest()[:16]


def lock(path: Path, *, shared: bool = False) -> int | None:
    """A descriptor that locks `path` while any process has it open, or None if it is taken."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return None
    return descriptor


class Build:
    """One version of the core, whether or not it has been built."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = BUILDS / name
        self.modules = self.folder / "modules"
        self.log = self.folder / "log.txt"
        self.ready = self.folder / "ready"
        """Made last of all, and touched at each use."""
        self.offline = self.folder / "offline"
        """There from the start of a download of mypyc until one succeeds."""
        self._tries = self.folder / "tries"
        self._in_use = self.folder / "in-use"

    def tries(self) -> int:
        return self._tries.stat().st_size if self._tries.exists() else 0

    def count_try(self) -> None:
        with self._tries.open("a") as tally:
            tally.write("|")

    def use(self) -> bool:
        """If it is ready, keep it from removal until this process ends, through an `exec` too."""
        held = lock(self._in_use, shared=True) if self.ready.exists() else None
        if held is None or not self.ready.exists():  # It may have gone before it was locked.
            return False
        os.set_inheritable(held, True)
        self.ready.touch()
        return True

    def remove_unless_in_use(self) -> None:
        if (held := lock(self._in_use)) is not None:
            self.ready.unlink(missing_ok=True)
            shutil.rmtree(self.folder, ignore_errors=True)
            os.close(held)


def all_builds() -> list[Build]:
    return [Build(path.name) for path in BUILDS.iterdir() if path.is_dir()]
