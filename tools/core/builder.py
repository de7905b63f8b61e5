"""The background process that builds the core. `start` runs it, and hands it the builder's lock."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import tomllib
from pathlib import Path

from tools.core.builds import FINDER, RECIPE, SETTLE_SECONDS, TRIES, Build, all_builds, digest
from tools.environment import ROOT


class Builder:
    def __init__(self, build: Build, held_lock: int) -> None:
        self.build = build
        self.held_lock = held_lock
        self.scratch = build.folder / "scratch"
        self.mypyc = self.scratch / "mypyc"
        self.source = self.scratch / "source"

    def run(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
        shutil.rmtree(self.build.modules, ignore_errors=True)
        try:
            self.copy_source()
            if digest(self.source) != self.build.name:
                sys.exit("The source changed while it was being copied.")
            self.download_mypyc()
            self.build.count_try()
            self.python("setup.py", "build_ext", "--build-lib", self.build.modules)
            install_finder(self.source / FINDER)
            self.check()
            self.build.ready.touch()
            print("Ready.")
        finally:
            shutil.rmtree(self.scratch, ignore_errors=True)

    def copy_source(self) -> None:
        """Edits made during the build must not get into it."""
        litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")
        shutil.copytree(ROOT / "src", self.source / "src", ignore=litter)
        for path in (*RECIPE, "README.md", "LICENSE"):
            (self.source / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, self.source / path)

    def download_mypyc(self) -> None:
        """A step of its own, so that having no network is not taken for a failed build."""
        project = tomllib.loads((self.source / "pyproject.toml").read_text(encoding="utf-8"))
        pip = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check"]
        options = ["--no-compile", "--no-warn-conflicts", f"--constraint={ROOT}/constraints.txt"]
        self.python(*pip, *options, "--target", self.mypyc, *project["build-system"]["requires"])
        self.build.offline.unlink()

    def check(self) -> None:
        """Every module must be on the disk, and must load."""
        files = sorted(self.build.modules.rglob("*.so"))
        if not files:
            sys.exit("Nothing was compiled: setup.py found that the C compiler does not work.")
        for path in files:
            with path.open("rb") as file:
                os.fsync(file)
        paths = (path.relative_to(self.build.modules).as_posix() for path in files)
        names = ", ".join(path.partition(".")[0].replace("/", ".") for path in paths)
        self.python(
            *("-c", f"import {names}"),
            BOGEY_CORE=str(self.build.modules),
            PYTHONPATH=str(self.source / "src"),
        )

    def python(self, *arguments: str | Path, **settings: str) -> None:
        """The child shares the lock, so that no second build begins if only this process dies."""
        usual = {"PYTHONPATH": str(self.mypyc), "TMPDIR": str(self.scratch)}
        env = {**os.environ, **usual, **settings}
        command = [sys.executable, *arguments]
        if status := subprocess.call(command, cwd=self.source, env=env, pass_fds=[self.held_lock]):
            sys.exit(f"That step ended with status {status}.")


def install_finder(finder: Path) -> None:
    """Have every Python in this environment load it as it starts, so the lab's workers do too."""
    packages = Path(sysconfig.get_path("purelib"))
    shutil.copy(finder, packages / "bogey_core_finder.new")
    (packages / "bogey_core_finder.new").replace(packages / "bogey_core_finder.py")
    if not (hook := packages / "bogey_core_finder.pth").exists():
        hook.write_text("import bogey_core_finder\n")


def settled(wait: float) -> Build:
    """The build for the source, once that has stopped changing."""
    name = digest(ROOT)
    time.sleep(wait)
    while name != (name := digest(ROOT)):
        time.sleep(SETTLE_SECONDS)
    return Build(name)


def clear_all_but(build: Build) -> None:
    """The last one used stays too, for whoever undoes an edit or goes back to a branch."""
    others = [other for other in all_builds() if other.name != build.name]
    ready = [other for other in others if other.ready.exists()]
    last_used = max(ready, key=lambda other: other.ready.stat().st_mtime, default=None)
    for other in others:
        if other is not last_used:
            other.remove_unless_in_use()


def stop(number: int, _: object) -> None:
    """Take the compiler down too."""
    signal.signal(number, signal.SIG_DFL)
    os.killpg(os.getpid(), number)


def main(wait: float, held_lock: int) -> None:
    os.nice(19)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    build = settled(wait)
    if build.ready.exists() or build.tries() >= TRIES:
        return
    build.folder.mkdir(exist_ok=True)
    build.offline.touch()
    with build.log.open("a") as log:
        os.dup2(log.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    print(f"\n{time.ctime()}: try {build.tries() + 1} of {TRIES}; `kill {os.getpid()}` stops it.")
    print(f"To begin afresh, delete {build.folder}.", flush=True)
    clear_all_but(build)
    Builder(build, held_lock).run()


if __name__ == "__main__":
    main(float(sys.argv[1]), int(sys.argv[2]))
