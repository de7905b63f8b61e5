"""For the screenshots and the panning benchmark: a browser, a server and battles to look at."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.draw.replay.record import Moment, Recorder
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start

_LOOPBACK_ONLY = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    path = next(filter(None, found), None)
    if path is None:
        raise SystemExit("no Chromium on PATH; install it, as with `sudo apt-get install chromium`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_LOOPBACK_ONLY)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """`bogey serve` on a free loopback port; gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--data", str(folder), "--port", str(port), "--no-open"]
    command = [sys.executable, "-m", "bogey", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while not _answers(port):
                if server.poll() is not None:
                    raise SystemExit("the server did not start")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def _answers(port: int) -> bool:
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def fought(scenario: Scenario, seed: str) -> list[Moment]:
    """The scenario, played out by the default bot on every side."""
    recorder = Recorder()
    battle = start(scenario, seed, watcher=recorder)
    play(battle, [bot_named("default") for _ in scenario.sides], recorder)
    return recorder.finish(battle)
