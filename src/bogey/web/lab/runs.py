"""A study under way in its own process: the server's end of `bogey.lab.study_process`."""

import json
import secrets
import time
from contextlib import suppress

from pydantic import BaseModel

from bogey.concurrency import start_module, start_thread


class RunStatus(BaseModel):
    """`panel` is the report's HTML, and `refused` says why there is none.

    `forms` names those in which the report can be fetched.
    """

    id: str
    played: int
    total: int
    seconds_left: int | None
    over: bool
    panel: str
    forms: list[str]
    refused: str


class Run:
    def __init__(self, asked: dict[str, object]) -> None:
        self.id = secrets.token_hex(8)
        self.played = self.total = 0
        self.forms: dict[str, str] = {}
        self.refused = ""
        self.over = False
        self._started = time.monotonic()
        self._process = start_module("bogey.lab.study_process")
        assert self._process.stdin is not None
        self._input = self._process.stdin
        self._send(json.dumps(asked))
        start_thread(self._listen)

    def stop(self) -> None:
        """Have it report what it has so far."""
        with suppress(OSError):
            self._input.close()

    def status(self) -> RunStatus:
        over, played = self.over, self.played
        left = (time.monotonic() - self._started) * (self.total / played - 1) if played else None
        return RunStatus(
            id=self.id,
            played=played,
            total=self.total,
            seconds_left=None if left is None else max(0, round(left)),
            over=over,
            panel=self.forms.get("panel", ""),
            forms=[form for form in self.forms if form != "panel"],
            refused=self.refused,
        )

    def _send(self, line: str) -> None:
        with suppress(OSError, ValueError):  # It has ended, or has been told to stop.
            print(line, file=self._input, flush=True)

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with suppress(ValueError), self._process.stdout as lines:
            for news in (json.loads(line) for line in lines if line.endswith("\n")):
                self.total = news.get("total", self.total)
                if "played" in news:
                    self.played += news["played"]
                    self._send("go on")
                self.forms = news.get("results", self.forms)
                self.refused = news.get("refused", self.refused)
        self.stop()
        self._process.wait()
        if not self.forms and not self.refused:
            self.refused = "the lab's process ended early; run it again"
        self.over = True
