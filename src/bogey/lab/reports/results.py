"""A study's results as people read them, and their plain-text, CSV, Markdown and HTML forms."""

import csv
import io
import os
import shlex
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Final

from bogey.lab.reports.charts import Chart
from bogey.lab.trials.stats import Estimate
from bogey.referee.rulebook import RULES_VERSION

CANNOT_TELL: Final = "cannot tell"
NO_SPREAD: Final = 1e-6
FORMULA_SIGNS: Final = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Figure:
    """An estimate in a cell. `form` writes a number with so many extra digits."""

    estimate: Estimate | None
    form: Callable[[float, int], str]
    absent: str = CANNOT_TELL

    def __str__(self) -> str:
        found, form = self.estimate, self.form
        if found is None:
            return self.absent
        if found.high - found.low < NO_SPREAD:
            return f"{form(found.value, 0)} (every time)"
        finer = int(form(found.low, 0) == form(found.high, 0))
        return f"{form(found.value, finer)} ({form(found.low, finer)} to {form(found.high, finer)})"


Cell = str | float | Figure


@dataclass(frozen=True)
class Table:
    """The first cell of each row names it."""

    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def lines(self) -> list[str]:
        """The table in fixed-width text, fit for an e-mail."""
        cells = [list(self.heads), *([str(cell) for cell in row] for row in self.rows)]
        widths = [max(len(cell) for cell in column) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


@dataclass
class Results:
    """`verdict` is the answer in short paragraphs, and `repeat` says how to get it again."""

    title: str
    verdict: list[str]
    tables: list[Table]
    charts: list[Chart] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    repeat: dict[str, str] = field(default_factory=dict)
    scenario_text: str = ""

    def text(self, width: int = 100) -> str:
        blocks = [self.title]
        blocks += ["\n".join([table.title, *table.lines()]) for table in self.tables]
        blocks += [fill(said, width) for said in self.verdict]
        bullets = (fill(f"- {said}", width, subsequent_indent="  ") for said in self.assumptions)
        blocks.append("\n".join(bullets))
        blocks.append("\n".join(f"{name}: {value}" for name, value in self.repeat.items()))
        return "\n\n".join(block for block in blocks if block)

    def csv(self) -> str:
        """One row a figure. Text that a spreadsheet would run is marked as text."""
        rows: list[list[str | float]] = [["table", "row", "measure", "value", "low", "high"]]
        for table in self.tables:
            for name, *cells in table.rows:
                for head, cell in zip(table.heads[1:], cells, strict=True):
                    rows.append([table.title, str(name), head, *_numbers(cell)])
        rows += [["To repeat", name, "", value, "", ""] for name, value in self.repeat.items()]
        out = io.StringIO()
        csv.writer(out).writerows([_inert(cell) for cell in row] for row in rows)
        return out.getvalue()

    def html(self, whole: bool = True) -> str:
        """One page that needs no network and runs no script; or just its article."""
        from jinja2 import Environment, PackageLoader

        pages = Environment(loader=PackageLoader("bogey.lab.reports"), autoescape=True)
        template = pages.get_template("report.html" if whole else "results.html")
        return template.render(results=self, whole=whole)


def _numbers(cell: Cell) -> list[str | float]:
    if not isinstance(cell, Figure):
        return [cell, "", ""]
    if cell.estimate is None:
        return [cell.absent, "", ""]
    found = cell.estimate
    return [round(number, 4) for number in (found.value, found.low, found.high)]


def _inert(cell: str | float) -> str | float:
    runs = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_SIGNS)
    return f"'{cell}" if runs else cell


def command_line(words: Sequence[str]) -> str:
    """A `bogey` command, quoted for this machine's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["bogey", *words])


def provenance(command: str, seed: str, replay: str) -> dict[str, str]:
    """`replay` is the option that makes the command write a battle's replay."""
    given = {"Command": command, "To watch a battle": f"add {replay}"} if command else {}
    return {**given, "Seed": seed, "Rules version": str(RULES_VERSION)}


def as_json(estimate: Estimate | None, name: str = "value") -> dict[str, float | None]:
    if estimate is None:
        return {name: None, "low": None, "high": None}
    numbers = {name: estimate.value, "low": estimate.low, "high": estimate.high}
    return {key: round(number, 4) for key, number in numbers.items()}


def percent(share: float, finer: int = 0) -> str:
    return f"{share:.{finer}%}"


def signed_percent(share: float, finer: int = 0) -> str:
    return f"{round(share * 100, finer) + 0.0:+.{finer}f}%"


def tenths(number: float, finer: int = 0) -> str:
    return f"{round(number, 1 + finer) + 0.0:.{1 + finer}f}"


def written(value: object) -> str:
    """A setting's value, as it is typed in a command."""
    return str(value).lower() if isinstance(value, bool) else str(value)
