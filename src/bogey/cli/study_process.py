"""A study's command, run for the Lab page in a low-priority process, so that games do not wait.

The process reads one line of JSON: the command's `words`, and the `folder` for its results. It
writes a line with the `total` of battles, and then lines with those `played`. After each of these
it reads a line before it goes on, and if its input has been closed it stops as at Ctrl-C. No thread
watches the input, because on Windows a worker cannot be spawned while one does.

The last file that it writes is the `Outcome`. So a run is kept even if the server has gone.
"""

import io
import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any

import click

from bogey.cli.main import command_named
from bogey.cli.studies import Audience, usual_workers
from bogey.formats.plugins import load_plugins
from bogey.lab import guest_code
from bogey.lab.reports.kept import CSV, FIGURES, PANEL, REPORT, Outcome
from bogey.lab.reports.results import Results
from bogey.lab.trials.workers import WorkerPool
from bogey.rules.refusals import Refusal

_WARNING = "Warning: "


class _Page(Audience):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.outcome = Outcome()

    @contextmanager
    def pool(self, battles: int) -> Iterator[WorkerPool]:
        _say(total=battles)
        with WorkerPool(usual_workers(battles), progress=_progress) as pool:
            yield pool

    def deliver(self, data: dict[str, Any], results: Results) -> None:
        (self.folder / FIGURES).write_text(json.dumps(data, indent=2), "utf-8")
        (self.folder / CSV).write_text(results.csv(), "utf-8-sig", newline="")
        (self.folder / REPORT).write_text(results.html(), "utf-8")
        (self.folder / PANEL).write_text(results.html(whole=False), "utf-8")
        self.outcome = Outcome.of(data, results)


def _say(**news: int) -> None:
    with suppress(OSError):  # The server has gone, and with it the input.
        os.write(1, f"{json.dumps(news)}\n".encode())


def _progress(played: int) -> None:
    _say(played=played)
    if not sys.stdin.readline():
        raise KeyboardInterrupt


def _without_flag(misuse: click.ClickException) -> str:
    """Click names an option by its flag, which the page's user has never seen."""
    if isinstance(misuse, click.BadParameter) and isinstance(misuse.param, click.Option):
        return f"{misuse.param.opts[0].removeprefix('--')}: {misuse.message}"
    return misuse.format_message()


def main() -> None:
    if sys.platform != "win32":
        os.nice(19)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    guest_code.forbid("a page runs no code from files; use the command line for that")
    asked = json.loads(sys.stdin.readline())
    (name, *words), page = asked["words"], _Page(Path(asked["folder"]))
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        try:
            load_plugins()
            command_named(name).main(words, name, standalone_mode=False, obj=page)
        except Refusal as refusal:
            page.outcome = Outcome(refused=str(refusal))
        except click.ClickException as misuse:
            page.outcome = Outcome(refused=_without_flag(misuse))
    lines = printed.getvalue().splitlines()
    page.outcome.warnings = [it.removeprefix(_WARNING) for it in lines if it.startswith(_WARNING)]
    page.outcome.save(page.folder)


if __name__ == "__main__":
    main()
