"""What the screenshots and the panning benchmark share: a browser, and battles to look at."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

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


def fought(scenario: Scenario, seed: str) -> list[Moment]:
    """The scenario, played out by the default bot on every side."""
    recorder = Recorder()
    battle = start(scenario, seed, watcher=recorder)
    play(battle, [bot_named("default") for _ in scenario.sides], recorder)
    return recorder.finish(battle)
