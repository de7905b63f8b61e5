"""A study's command, under way in a process of its own."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

import click

from bogey.concurrency import start_module

SECONDS_TO_JUDGE: Final = 2
"""How long battles are timed before the time that is left is told."""


class Studies(NamedTuple):
    """The commands that the Lab page is a form for. Whoever starts the server hands them in.

    `runner` names the module that runs one, as the other end of a `StudyProcess`.
    """

    command_named: Callable[[str], click.Command]
    runner: str


class StudyProcess:
    """It starts at once, and leaves its results in `folder`. Somebody must `follow` it."""

    def __init__(self, studies: Studies, words: list[str], folder: Path) -> None:
        self.played = self.total = 0
        self.seconds_left: int | None = None
        self.stopping = False
        self._process = start_module(studies.runner)
        assert self._process.stdin is not None
        self._input = self._process.stdin
        self._send(json.dumps({"words": words, "folder": str(folder)}))

    def stop(self) -> None:
        """Have it report what it has so far."""
        self.stopping = True
        with suppress(OSError):
            self._input.close()

    def follow(self) -> None:
        """Keep count of its battles until it ends."""
        assert self._process.stdout is not None
        started, at_start = 0.0, 0
        with suppress(ValueError), self._process.stdout as lines:
            for news in map(json.loads, lines):
                if "total" in news:
                    self.total = news["total"]
                    continue
                self.played += news["played"]
                if not at_start:  # The first batch waited for the workers, so it is no guide.
                    started, at_start = time.monotonic(), self.played
                elif (seconds := time.monotonic() - started) >= SECONDS_TO_JUDGE:
                    left = seconds * (self.total - self.played) / (self.played - at_start)
                    self.seconds_left = max(0, round(left))
                self._send("go on")
        self.stop()
        self._process.wait()

    def _send(self, line: str) -> None:
        with suppress(OSError, ValueError):  # It has ended, or has been told to stop.
            print(line, file=self._input, flush=True)
