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
    played: int = 0
    total: int = 0
    seconds_left: int | None = None
    over: bool = False
    panel: str = ""
    forms: list[str] = []
    refused: str = ""


class Run:
    """One study's process, and its `forms` of the report once it has given them."""

    def __init__(self, asked: dict[str, object]) -> None:
        self.status = RunStatus(id=secrets.token_hex(8))
        self.forms: dict[str, str] = {}
        self._process = start_module("bogey.lab.study_process")
        assert self._process.stdin is not None
        self._input = self._process.stdin
        self._send(json.dumps(asked))
        start_thread(self._listen)

    def stop(self) -> None:
        """Have it report what it has so far."""
        with suppress(OSError):
            self._input.close()

    def _send(self, line: str) -> None:
        with suppress(OSError, ValueError):  # It has ended, or has been told to stop.
            print(line, file=self._input, flush=True)

    def _listen(self) -> None:
        assert self._process.stdout is not None
        status, started = self.status, time.monotonic()
        with suppress(ValueError), self._process.stdout as lines:
            for news in (json.loads(line) for line in lines if line.endswith("\n")):
                status.total = news.get("total", status.total)
                if "played" in news:
                    status.played += news["played"]
                    left = (time.monotonic() - started) * (status.total / status.played - 1)
                    status.seconds_left = max(0, round(left))
                    self._send("go on")
                self.forms = news.get("results", self.forms)
                status.refused = news.get("refused", status.refused)
        self.stop()
        self._process.wait()
        if not self.forms and not status.refused:
            status.refused = "the lab's process ended early; run it again"
        status.panel, status.forms = self.forms.pop("panel", ""), list(self.forms)
        status.over = True
