"""Laying out text for a terminal or a plain e-mail."""

import textwrap
from collections.abc import Sequence

from bogey.rules.legibility import is_legible

WIDTH = 78
_REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
"""The marks that turn the rest of a line round. Orders read the same without them."""


def printable(text: str) -> str:
    """Text with nothing in it that a terminal would act on."""
    if text.isprintable():
        return text
    letters = text.translate(_REORDERING)
    return "".join(" " if c.isspace() else c if is_legible(c) else "?" for c in letters)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves alone the rest, which may hold a name."""
    return text[:1].upper() + text[1:]


def wrapped(text: str, first: str = "", later: str = "", width: int = WIDTH) -> list[str]:
    text = printable(text)
    if text and len(first) + len(text) <= width and not text.endswith(" "):
        return [first + text]  # Most lines are short, and textwrap is slow.
    return textwrap.wrap(
        text,
        width,
        initial_indent=first,
        subsequent_indent=later,
        break_on_hyphens=False,
    )


def paragraphs(text: str) -> list[str]:
    """Prose wrapped afresh, keeping its blank lines."""
    lines: list[str] = []
    for paragraph in text.strip().split("\n\n"):
        lines += ["", *wrapped(" ".join(paragraph.split()))]
    return lines[1:]


def bullets(items: Sequence[str]) -> list[str]:
    return [line for item in items for line in wrapped(item, "- ", "  ")]


def table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], notes: Sequence[str] = ()
) -> list[str]:
    """Aligned columns, leaving out any that is empty. Each row's note is set beneath it."""
    used = [n for n in range(len(headings)) if any(row[n] for row in rows)]
    cells = [[printable(row[n]) for n in used] for row in [headings, *rows]]
    widths = [max(len(row[n]) for row in cells) for n in range(len(used))]
    lines = []
    for place, row in enumerate(cells):
        line = "  ".join(map(str.ljust, row, widths)).rstrip()
        lines += [line] if len(line) <= WIDTH else wrapped("  ".join(row), "", "  ")
        if place and notes:
            lines += wrapped(notes[place - 1], "    ", "    ")
    return lines


def place_text(x: float, y: float) -> str:
    return f"({round(x, 1) + 0.0:.1f}, {round(y, 1) + 0.0:.1f})"
