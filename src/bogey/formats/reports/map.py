"""A small map in characters, for a report that cannot carry a picture."""

from bogey.formats.plain_text import printable, wrapped
from bogey.formats.reports.terrain import SIGNS, sign_at
from bogey.referee.view import REFEREE, View

_COLUMNS = 72
_MOST_ROWS = 18
_CELL_SHAPE = 2.4
"""How much taller than wide a character is."""
_MARGIN = 6.0

_Mark = tuple[float, float, str]


def _marks(view: View) -> list[_Mark]:
    """The most important first, since a later one gives way."""
    picture = view.picture
    marks = [(s.x, s.y, f"@{s.name[:8]}") for s in view.ships if s.flying]
    marks += [(c.x, c.y, f"*{c.label}") for c in picture.contacts]
    marks += [(m.x, m.y, f"?{m.side[:8]}") for m in picture.markers]
    marks += [(craft.x, craft.y, "^") for craft in [*view.groups, *view.salvoes] if craft.flying]
    marks += [(mine.x, mine.y, "x") for mine in view.mines]
    marks += [(mine.x, mine.y, "x") for mine in picture.mines]
    return marks + [(g.contact.x, g.contact.y, f"~{g.contact.label}") for g in picture.ghosts]


def _bounds(view: View, marks: list[_Mark]) -> tuple[float, float, float, float]:
    """The table's whole width, and as much of its depth as has anything on it."""
    xs, ys = [mark[0] for mark in marks], [mark[1] for mark in marks]
    ys += [each.y for each in view.space.features() if view.book.table]
    bottom, top = min(ys) - _MARGIN, max(ys) + _MARGIN
    table = view.book.table
    if table is None or top <= 0.0 or bottom >= table.height:
        return min(xs) - _MARGIN, bottom, max(xs) + _MARGIN, top
    return 0.0, max(0.0, bottom), table.width, min(table.height, top)


def _write_name(row: list[str], column: int, name: str) -> None:
    """To the right of its sign if there is room, else to the left, else nowhere."""
    for start in (column + 1, column - len(name)):
        end = start + len(name)
        with_gap = row[start : end + 1] if start > column else row[max(0, start - 1) : end]
        if start >= 0 and end <= len(row) and not "".join(with_gap).strip():
            row[start:end] = name
            return


def _fill_in_terrain(
    view: View, grid: list[list[str]], left: float, top: float, width: float, height: float
) -> set[str]:
    """In the blank cells, each of this `width` and `height`. Gives the signs used."""
    used = set()
    for down, row in enumerate(grid if view.space.features() else []):
        for across, sign in enumerate(row):
            if sign == " ":
                x, y = left + (across + 0.5) * width, top - (down + 0.5) * height
                row[across] = sign_at(view, x, y, height / 2)
                used.add(row[across])
    return used


def text_map(view: View) -> list[str]:
    marks = _marks(view)
    if not marks:
        return []
    left, bottom, right, top = _bounds(view, marks)
    cell = max((right - left) / _COLUMNS, (top - bottom) / _MOST_ROWS / _CELL_SHAPE)
    columns = max(1, round((right - left) / cell))
    rows = max(1, round((top - bottom) / cell / _CELL_SHAPE))
    grid = [[" "] * columns for _ in range(rows)]
    placed = []
    for x, y, text in marks:
        row = grid[max(0, min(rows - 1, int((top - y) / (top - bottom) * rows)))]
        column = max(0, min(columns - 1, int((x - left) / (right - left) * columns)))
        if row[column] == " ":
            row[column] = text[0]
            placed.append((row, column, printable(text[1:])))
    for row, column, name in placed:
        _write_name(row, column, name)
    filled = _fill_in_terrain(
        view, grid, left, top, (right - left) / columns, (top - bottom) / rows
    )
    keys = {
        "@": "ship" if view.side == REFEREE else "yours",
        "*": "contact",
        "?": "bogey marker",
        "^": "fighters or salvo",
        "x": "mine",
        "~": "ghost",
    }
    keys |= {sign: kind for kind, sign in SIGNS.items()}
    shown = {text[0] for _, _, text in marks} | filled
    key = ", ".join(f"{sign} {meaning}" for sign, meaning in keys.items() if sign in shown)
    edge = f"+{'-' * columns}+"
    extent = f"From ({left:.0f}, {bottom:.0f}), bottom left, to ({right:.0f}, {top:.0f})"
    return [edge, *(f"|{''.join(row)}|" for row in grid), edge, *wrapped(f"{extent}: {key}.")]
