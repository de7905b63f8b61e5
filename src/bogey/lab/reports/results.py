"""A study's results as people read them, and their plain-text, CSV and HTML forms."""

import csv
import io
import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import fill
from typing import Final

from bogey.formats.saving import scenario_toml
from bogey.lab.reports.charts import Chart
from bogey.lab.reports.figures import Figure
from bogey.referee.rulebook import RULES_VERSION
from bogey.referee.scenario import Scenario

FORMULA_SIGNS: Final = ("=", "+", "-", "@")


Cell = str | float | Figure


@dataclass(frozen=True)
class Table:
    """The first cell of each row names it. Those that are `marked` stand out on a page."""

    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    marked: Sequence[str] = ()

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
    scenario: Scenario
    assumptions: list[str]
    repeat: dict[str, str]
    verdict: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)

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
        from bogey.draw.standalone import asset
        from bogey.draw.templating import environment

        pages = environment("bogey.lab.reports")
        page = pages.get_template("report.html" if whole else "results.html")
        css, text = asset("results.css"), scenario_toml(self.scenario)
        return page.render(results=self, whole=whole, css=css, scenario_text=text)


def _numbers(cell: Cell) -> list[str | float]:
    if not isinstance(cell, Figure):
        return [cell, "", ""]
    if cell.estimate is None:
        return [cell.absent, "", ""]
    return [round(number, 4) for number in cell.estimate]


def _inert(cell: str | float) -> str | float:
    runs = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_SIGNS)
    return f"'{cell}" if runs else cell


def command_line(words: Sequence[str]) -> str:
    """A `bogey` command, quoted for this machine's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["bogey", *words])


def provenance(command: str, seed: str, replay: str = "") -> dict[str, str]:
    """`replay` is the option, if any, that makes the command write a battle's replay."""
    given = {"Command": command} if command else {}
    if command and replay:
        given["To watch a battle"] = f"add {replay}"
    return {**given, "Seed": seed, "Rules version": str(RULES_VERSION)}
