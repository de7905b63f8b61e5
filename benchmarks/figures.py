"""What a part of the benchmark is given and gives back, and the Markdown tables made of that."""

import operator
from collections.abc import Sequence
from importlib import import_module
from typing import Literal, NamedTuple

_SENSES = {"under": operator.lt, "at most": operator.le, "at least": operator.ge}


class Options(NamedTuple):
    """`effort` multiplies the number of samples."""

    yardstick: str | None = None
    effort: int = 1


class Target(NamedTuple):
    sense: Literal["under", "at most", "at least"]
    limit: float


class Figure(NamedTuple):
    """In a part's table, `what` is the row and `case` the column."""

    what: str
    case: str
    value: float
    unit: str
    target: Target | None = None

    def __str__(self) -> str:
        places = 0 if self.value >= 20 or isinstance(self.value, int) else 1 + (self.value < 10)
        return f"{self.value:,.{places}f} {self.unit}".strip()


def measured(part: str, options: Options) -> list[Figure]:
    return list(import_module(f"benchmarks.{part}").figures(options))


def by_case(figures: Sequence[Figure]) -> str:
    cells = {(figure.what, figure.case): str(figure) for figure in figures}
    whats, cases = (list(dict.fromkeys(names)) for names in zip(*cells, strict=True))
    rows = [[what, *(cells.get((what, case), "") for case in cases)] for what in whats]
    return _table(["", *cases], rows)


def verdicts(figures: Sequence[Figure]) -> str:
    rows = [
        [
            figure.what,
            figure.case,
            f"{target.sense} {target.limit:,g} {figure.unit}",
            str(figure),
            "holds" if _SENSES[target.sense](figure.value, target.limit) else "MISSED",
        ]
        for figure in figures
        if (target := figure.target)
    ]
    return _table(["What", "Case", "Target", "Figure", ""], rows)


def _table(headings: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    lines = [headings, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
