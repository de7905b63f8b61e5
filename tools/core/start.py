"""What `play.py` does at each start: use the build that matches the source, or have one made."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from pathlib import Path

from tools.core.builds import BUILDS, SETTLE_SECONDS, TRIES, Build, all_builds, digest, inputs, lock
from tools.environment import ROOT

OFFLINE_SECONDS = 60 * 60
"""How long to wait after mypyc could not be downloaded."""


def choose_core(python: Path) -> None:
    """Set BOGEY_CORE, for `finder`, only if a finished build matches the source."""
    os.environ.pop("BOGEY_CORE", None)
    if os.environ.get("BOGEY_COMPILE") == "0":
        return
    with suppress(OSError):  # Pure Python needs no room on the disk, nor the right to write to it.
        build = Build(digest(ROOT))
        if build.use():
            os.environ["BOGEY_CORE"] = str(build.modules)
        elif _has_compiler() and (news := _request(build, python)):
            print(news, file=sys.stderr, flush=True)


def _has_compiler() -> bool:
    """A quick look, which `setup.py` follows with a real trial."""
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    if not shutil.which(compiler) or not Path(sysconfig.get_path("include"), "Python.h").exists():
        return False
    # A Mac with no compiler has a stand-in for one, which opens a window when it is run.
    asking = ["xcode-select", "--print-path"]
    return sys.platform != "darwin" or not subprocess.run(asking, capture_output=True).returncode


def _request(build: Build, python: Path) -> str:
    """Start the builder if it is due and none is running. Returns what to tell the user."""
    BUILDS.mkdir(exist_ok=True)
    offline = build.offline.exists()
    if offline and _age(build.offline) < OFFLINE_SECONDS:
        return ""
    held_lock = lock(BUILDS / "builder.lock")
    if held_lock is None:
        return "" if offline else "The faster engine is not ready yet; this start runs without it."
    try:
        tries = build.tries()
        if tries >= TRIES:
            return f"The faster engine could not be built, so Bogey runs without it: {build.log}"
        wait = _wait(build)
        builder = subprocess.Popen(
            [python, "-m", "tools.core.builder", str(wait), str(held_lock)],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[held_lock],
            # Out of Ctrl-C's reach. In a new session Linux would give it a full share of the CPU.
            process_group=0,
        )
        os.ftruncate(held_lock, 0)
        os.write(held_lock, b"%d\n" % builder.pid)
    finally:
        os.close(held_lock)
    if offline:
        return ""
    if tries:
        return f"Trying again to build the faster engine; the last try did not finish: {build.log}"
    if wait:
        pause = f"{SETTLE_SECONDS // 60} minutes"
        return f"The engine has changed, so it is slower until rebuilt, {pause} after edits end."
    return "Building a faster engine in the background, for use from a later start."


def _wait(build: Build) -> float:
    """Seconds until the core has settled. A checkout's first build begins at once."""
    if build.folder.exists() or not all_builds():
        return 0
    return max(0, SETTLE_SECONDS - min(_age(ROOT / path) for path in inputs(ROOT)))


def _age(path: Path) -> float:
    """Never negative, so that a wrong clock cannot put a build off for long."""
    return abs(time.time() - path.stat().st_mtime)
