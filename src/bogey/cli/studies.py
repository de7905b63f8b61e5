"""What the lab's commands share: workers, progress, and where results go."""

import os
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import get_terminal_size
from typing import Any

import click

from bogey.cli.common import Texts, json_option, print_answer
from bogey.cli.settings import rule_option, sensors_option
from bogey.lab.reports.results import Results, command_line
from bogey.lab.reports.rulings import named_rulings
from bogey.lab.trials.workers import MOST_WORKERS, WorkerPool, cores
from bogey.rules.refusals import Illegal

INTERRUPTED = 130
FEWEST_FOR_A_POOL = 40
"""Unless workers are asked for, a run of fewer battles is not worth starting them."""

SECONDS_A_LINE = 10
"""How often progress is written to a standard error that is no terminal."""

OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


def study_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that a command passes on to `StudyOptions`."""
    options = [
        sensors_option,
        rule_option,
        click.option("--seed", metavar="TEXT", help="The same seed gives the same figures."),
        click.option(
            "--workers",
            type=click.IntRange(1, MOST_WORKERS),
            help="Processes to play on.  [default: one for each core]",
        ),
        click.option("--scheduler", default="", metavar="ADDRESS", help="Play on a Dask cluster."),
        click.option("--html", type=OUTPUT, help="Write a report with charts, as one page."),
        click.option("--csv", type=OUTPUT, help="Write the figures for a spreadsheet."),
        json_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def usual_workers(battles: int) -> int:
    return min(MOST_WORKERS, cores()) if battles >= FEWEST_FOR_A_POOL else 1


class Audience(ABC):
    """Whoever waits for a study: the terminal, unless the command's context holds another."""

    @abstractmethod
    def pool(self, battles: int) -> AbstractContextManager[WorkerPool]:
        """A pool that shows its progress towards so many battles."""

    @abstractmethod
    def deliver(self, data: dict[str, Any], results: Results) -> None:
        """Hand over the study's JSON and its report."""


@dataclass(frozen=True)
class StudyOptions:
    """How a study is played, and where its results go."""

    sensors: str | None
    rules: Texts
    seed: str | None
    workers: int | None
    scheduler: str
    html: Path | None
    csv: Path | None
    as_json: bool

    def pool(self, battles: int) -> AbstractContextManager[WorkerPool]:
        return self._audience().pool(battles)

    def deliver(self, data: dict[str, Any], results: Results) -> None:
        results.repeat.setdefault("Rulings", named_rulings(results.scenario))
        self._audience().deliver({**data, "command": results.repeat["Command"]}, results)

    def _audience(self) -> Audience:
        return click.get_current_context().obj or _Terminal(self)


class _Terminal(Audience):
    def __init__(self, options: StudyOptions) -> None:
        self.options = options

    @contextmanager
    def pool(self, battles: int) -> Iterator[WorkerPool]:
        """A pool that shows its progress: as a bar with the time left, on a terminal."""
        workers = self.options.workers or usual_workers(battles)
        with WorkerPool(workers, self.options.scheduler) as pool:
            if not sys.stderr.isatty():
                pool.progress = _ProgressLines(battles)
                yield pool
                return
            from rich import progress
            from rich.console import Console

            columns = (
                progress.BarColumn(),
                "{task.completed:,.0f} of {task.total:,.0f} battles,",
                progress.TimeRemainingColumn(compact=True),
                "left. Ctrl-C gives the results so far.",
            )
            with progress.Progress(
                *columns, console=Console(stderr=True), transient=True, refresh_per_second=2
            ) as bar:
                task = bar.add_task("", total=battles)
                pool.progress = lambda played: bar.advance(task, played)
                yield pool

    def deliver(self, data: dict[str, Any], results: Results) -> None:
        """Print the results and write the files. A run that was cut short ends with status 130."""
        lines = results.text(min(100, get_terminal_size().columns)).splitlines()
        print_answer(self.options.as_json, data, lines)
        if self.options.html is not None:
            write(self.options.html, results.html())
        if self.options.csv is not None:
            write(self.options.csv, results.csv(), "utf-8-sig")
        if data["interrupted"]:
            raise SystemExit(INTERRUPTED)


class _ProgressLines:
    """Progress for a log. A short run writes nothing."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.played = 0
        self.written = time.monotonic()

    def __call__(self, battles: int) -> None:
        self.played += battles
        if time.monotonic() - self.written >= SECONDS_A_LINE:
            self.written = time.monotonic()
            click.echo(f"{self.played:,} of {self.total:,} battles", err=True)


def check_outputs(*paths: Path | None) -> None:
    """Find out now, and not after a long run, that a file cannot be written."""
    given = [path for path in paths if path is not None]
    if len({path.resolve() for path in given}) < len(given):
        raise Illegal("two results would go to the same file; give each its own")
    for path in given:
        if not path.parent.is_dir() or not (path.exists() or os.access(path.parent, os.W_OK)):
            raise Illegal(f"{path}: cannot write in {path.parent}; choose another folder")
        if path.suffix.lower() in (".toml", ".bogey", ".py") and path.exists():
            raise Illegal(f"{path} is not a report, and would be lost; choose another name")


def repeating(**changed: object) -> str:
    """The running command, as it would be typed to get the same figures."""
    context = click.get_current_context()
    values = {**context.params, **changed}
    words = [context.command.name or ""]
    for parameter in context.command.params:
        name = parameter.name or ""
        value = values.get(name)
        if name in ("workers", "scheduler", "html", "csv", "as_json", "replay") or value is None:
            continue
        if isinstance(parameter, click.Argument):
            words.append(str(value))
        elif isinstance(value, bool):
            words += parameter.opts[:1] if value else parameter.secondary_opts
        elif name in changed or value != parameter.default:
            for each in value if isinstance(value, tuple) else [value]:
                words += [parameter.opts[0], str(each)]
    return command_line(words)


def write(path: Path, text: str, encoding: str = "utf-8") -> None:
    try:
        path.write_text(text, encoding, newline="")
    except OSError as fault:
        raise Illegal(f"{path}: {fault.strerror}; choose another place") from None
    click.echo(f"Wrote {path}", err=True)
