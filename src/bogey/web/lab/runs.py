"""The lab's runs, each a folder under `lab/` in the data folder. They are played one at a time."""

import json
import secrets
import shutil
import threading
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final

from pydantic import BaseModel, Field

from bogey.concurrency import Thread, start_thread
from bogey.lab.reports.kept import FIGURES, Outcome
from bogey.referee.rulebook import RULES_VERSION
from bogey.rules.refusals import Illegal
from bogey.store.disk import Unwritable
from bogey.web.lab.process import Studies, StudyProcess

MOST_KEPT: Final = 100
MOST_WAITING: Final = 10
CLOSING_SECONDS: Final = 3
ASKED: Final = "asked.json"
SCENARIO: Final = "scenario.toml"


@cache
def _version() -> str:
    return f"Bogey {version('bogey')}, rules version {RULES_VERSION}"


class Run(BaseModel):
    """What was asked: the `form` as it was filled in, and the command's `words`."""

    folder: Path
    title: str
    started: datetime
    form: dict[str, Any]
    words: list[str]
    version: str = Field(default_factory=_version)

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def is_repeatable(self) -> bool:
        """Another Bogey may have other rules and other bots."""
        return self.version == _version()

    def outcome(self) -> Outcome:
        return Outcome.kept_in(self.folder)

    def figures(self) -> dict[str, Any]:
        figures: dict[str, Any] = json.loads((self.folder / FIGURES).read_bytes())
        return figures


class Runs:
    """The newest `MOST_KEPT` are kept."""

    def __init__(self, folder: Path, studies: Studies) -> None:
        self.folder = folder.resolve()
        self.studies = studies
        self._lock = threading.RLock()
        self._waiting: deque[Run] = deque()
        self._playing: dict[str, StudyProcess] = {}
        self._player: Thread | None = None

    def new_folder(self) -> Path:
        """The place for another run. Names sort by age."""
        return self.folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}"

    def start(self, run: Run, scenario_text: str) -> None:
        """It waits for those before it. A scenario that is no built-in is kept with it."""
        with self._lock:
            if len(self._waiting) >= MOST_WAITING:
                raise Illegal(f"{MOST_WAITING} runs are waiting; let one end, or cancel one")
            try:
                run.folder.mkdir(parents=True)
                if scenario_text:
                    (run.folder / SCENARIO).write_text(scenario_text, "utf-8")
                (run.folder / ASKED).write_text(run.model_dump_json(exclude={"folder"}), "utf-8")
            except OSError as error:
                shutil.rmtree(run.folder, ignore_errors=True)
                raise Unwritable(f"{self.folder}: {error.strerror}; check the disk") from None
            self._waiting.append(run)
            if not self._playing:
                self._play_next()

    def all(self) -> list[Run]:
        """The newest first. A folder that cannot be read is no run."""
        return [run for folder in self._folders() if (run := _read(folder))]

    def find(self, run_id: str) -> Run | None:
        """An id is looked up, never joined to a path, so it cannot lead out of the folder."""
        return next((_read(folder) for folder in self._folders() if folder.name == run_id), None)

    def state(self, run: Run) -> tuple[bool, StudyProcess | None]:
        """Whether it is over, and its process if it is being played."""
        with self._lock:
            process = self._playing.get(run.id)
            return process is None and run not in self._waiting, process

    def stop(self, run: Run) -> None:
        """One that is being played gives its results so far. One that is waiting is deleted."""
        with self._lock:
            if run.id in self._playing:
                self._playing[run.id].stop()
            elif run in self._waiting:
                self.delete(run)

    def delete(self, run: Run) -> None:
        with self._lock:
            if run.id in self._playing:
                raise Illegal("this run is being played; stop it first")
            if run in self._waiting:
                self._waiting.remove(run)
            with suppress(FileNotFoundError):
                shutil.rmtree(run.folder)

    def close(self) -> None:
        """The run in hand keeps its results so far. Those that wait can be run again later."""
        with self._lock:
            self._waiting.clear()
            for process in self._playing.values():
                process.stop()
        if self._player:
            self._player.join(CLOSING_SECONDS)

    def _folders(self) -> list[Path]:
        return sorted((path.parent for path in self.folder.glob(f"*/{ASKED}")), reverse=True)

    def _play_next(self) -> None:
        run = self._waiting.popleft()
        self._playing[run.id] = process = StudyProcess(self.studies, run.words, run.folder)
        self._player = start_thread(self._follow, run, process)

    def _follow(self, run: Run, process: StudyProcess) -> None:
        process.follow()
        with self._lock:
            self._playing.clear()
            is_slip = bool(run.outcome().refused)  # The page deletes it, and no old run need go.
            for folder in self._folders()[MOST_KEPT + len(self._waiting) + is_slip :]:
                shutil.rmtree(folder, ignore_errors=True)
            if self._waiting:
                self._play_next()


def _read(folder: Path) -> Run | None:
    try:
        return Run(folder=folder, **json.loads((folder / ASKED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
