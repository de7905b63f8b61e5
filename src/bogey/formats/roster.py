"""A roster: one ship a row, as it comes from a spreadsheet or a CSV file.

This module only finds the rows and columns. `roster_ships` says what the cells mean.
"""

import csv
import io
import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bogey.formats.bodies import Body, Name, Number
from bogey.referee.scenario import MOST_SHIPS
from bogey.rules.refusals import Unreadable

MOST_BYTES = 1_000_000

COLUMNS = {
    "side": ("Side", "team", "fleet", "force", "faction"),
    "name": ("Name", "ship", "ship name", "vessel"),
    "class": ("Class", "design", "ship class", "type", "ship type"),
    "mass": ("Mass", "tmf", "total mass"),
    "firecons": ("FireCons", "firecon", "fire control", "fire controls", "fcs", "fc"),
    "screens": ("Screens", "screen", "screen level", "shields"),
    "suite": ("Suite", "suite class", "electronics", "electronics suite"),
    "player": ("Player", "captain", "commander"),
    "thrust": ("Thrust", "thrust rating"),
    "x": ("X", "from left"),
    "y": ("Y", "from bottom"),
    "course": ("Course", "heading"),
    "speed": ("Speed", "velocity"),
}
"""Each column's heading, and then the other headings that it is known by."""

NEEDED = ("name", "class", "mass", "firecons", "screens")
EXAMPLE = "Side, Name, Class, Mass, FireCons, Screens"

_DELIMITERS = "\t;,|"
_MOST_TITLE_ROWS = 50
_HEADINGS = {
    re.sub(r"\W", "", heading.casefold()): column
    for column, headings in COLUMNS.items()
    for heading in headings
}


class Row(Body):
    """One ship's cells, as text, by column. `number` is the row's in the spreadsheet.

    It `overflows` if it has more cells than there are headings. `origin` is the place, in the
    scenario that the roster was started from, of the ship that the row was made from.
    """

    number: Number
    cells: dict[Name, Annotated[str, Field(max_length=MOST_BYTES)]]
    overflows: bool = False
    origin: Number | None = None

    def cell(self, column: str) -> str:
        return " ".join(self.cells.get(column, "").split())


@dataclass
class Roster:
    """`ignored` lists the headings of columns that mean nothing to Bogey."""

    rows: list[Row]
    ignored: list[str]


def heading(column: str) -> str:
    return COLUMNS[column][0]


def read_roster(text: str) -> Roster:
    """The rows under the heading row. A blank side is that of the row above, as in merged cells."""
    if len(text) > MOST_BYTES:
        raise Unreadable("roster: it is past the limit of 1 MB; paste only the ships' rows")
    delimiter, start = _find_headings(text)
    table = _split(text, delimiter)
    headings = table[start]
    places = _places(headings, start + 1)
    rows: list[Row] = []
    for number, cells in enumerate(table[start + 1 :], start + 2):
        if not any(cells):
            continue
        given = {column: cells[place] for column, place in places.items() if place < len(cells)}
        row = Row(number=number, cells={column: text.strip() for column, text in given.items()})
        if cells == headings or not any(row.cells.values()) or _is_aside(row, cells):
            continue
        row.overflows = any(cell.strip() for cell in cells[len(headings) :])
        if rows and not row.cell("side"):
            row.cells["side"] = rows[-1].cell("side")
        rows.append(row)
        if len(rows) > MOST_SHIPS:
            problem = f"it is past the limit of {MOST_SHIPS:,} ships; take some out"
            raise Unreadable(f"roster, row {number}: {problem}")
    if not rows:
        raise Unreadable(f"roster: there is no ship under the headings in row {start + 1}")
    ignored = [title.strip() for title in headings if title.strip() and not _column(title)]
    return Roster(rows, ignored)


def _is_aside(row: Row, cells: list[str]) -> bool:
    """A comment, a fence round a pasted table, or a row of totals."""
    first, *others = [cell.strip() for cell in cells if cell.strip()]
    if first.casefold().rstrip(":s") == "total":
        return not row.cell("class")
    return first.startswith(("#", "```")) and not others


def _column(title: str) -> str:
    """The column that a heading means, whatever its case, spacing or note in brackets."""
    return _HEADINGS.get(re.sub(r"[(\[].*|[\W_]", "", title[:80].casefold()), "")


def _split(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return list(reader)
    except csv.Error as error:
        place = f"roster, line {reader.line_num}"
        raise Unreadable(f"{place}: {error}; look for a quotation mark left open") from None


def _find_headings(text: str) -> tuple[str, int]:
    """The delimiter and the row that between them give the most known headings."""
    opening = "".join(text.splitlines(keepends=True)[:_MOST_TITLE_ROWS])[:100_000]
    most, found = 1, None
    for delimiter in _DELIMITERS:
        for index, cells in enumerate(_split(opening, delimiter)):
            known = len({_column(cell) for cell in cells} - {""})
            if known > most:
                most, found = known, (delimiter, index)
    if found is None:
        raise Unreadable(f"roster: no row of headings was found; start with one such as: {EXAMPLE}")
    return found


def _places(headings: list[str], number: int) -> dict[str, int]:
    """Where each column is. Of two headings for one column, its own name wins over another."""
    places: dict[str, int] = {}
    meant = {place: _column(title) for place, title in enumerate(headings) if title}
    for column in COLUMNS:
        found = [place for place in meant if meant[place] == column]
        exact = [place for place in found if headings[place].strip().casefold() == column]
        if len(exact or found) > 1:
            both = " and ".join(f"'{headings[place].strip()}'" for place in found[:2])
            raise Unreadable(
                f"roster, row {number}: {both} both mean {heading(column)}; rename one of them"
            )
        if found:
            places[column] = (exact or found)[0]
    missing = [heading(column) for column in NEEDED if column not in places]
    if missing:
        raise Unreadable(
            f"roster, row {number}: there is no column for {', '.join(missing)}; "
            f"the headings should include: {EXAMPLE}"
        )
    return places
