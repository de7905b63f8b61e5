"""Telling orders from the mail that they came in: quote marks, signatures and `... wrote:`."""

import re
from collections.abc import Callable, Iterator

from bogey.formats.orders.scanner import Scanner, tidy

_ATTRIBUTION = re.compile(r"on [^#;]{0,200}wrote:$|-{2,} ?(original|forwarded) message ?-*$")
_HALF_AN_ATTRIBUTION = re.compile(r"on [^#;]{0,200}")
_SIGNATURE = re.compile(
    r"(-{1,2}|_{3,})$|(sent (from|with|via)|get outlook for) [^:;]{1,60}$"
    r"|(thanks|thank you|cheers|regards|(best|kind) (regards|wishes))[,.!]?$"
)
_FENCE = re.compile(r"```[a-z]*$")
_GREETING = re.compile(r"(hi|hello|hey|dear)( [^\W\d]{1,20}){0,2}[,.!]?$")


class Line(Scanner):
    """A line, read as far as the end of its quote marks.

    A line is `aside` if it stands in a signature, or in an old mail below the new one.
    """

    depth = 0
    aside = False


def lines_of(text: str, opens_with_name: Callable[[Scanner], bool]) -> Iterator[Line]:
    """The lines that may hold orders. One that opens with a unit's name is never left out."""
    lines = [Line(tidy(raw), number) for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1)]
    written = aside = False
    wrapped = 0
    for line in lines:
        while not opens_with_name(line) and line.take(">"):
            line.depth += 1
        if not opens_with_name(line):
            if line.at_end() or line.number == wrapped or line.sees(_FENCE):
                continue
            if not written and line.sees(_GREETING):
                continue
            if _is_wrapped_attribution(line, lines):
                wrapped = line.number + 1
            if wrapped > line.number or line.sees(_ATTRIBUTION) or line.sees(_SIGNATURE):
                aside = written
                continue
        line.aside = aside
        written = written or not aside
        yield line


def _is_wrapped_attribution(line: Line, lines: list[Line]) -> bool:
    if line.number == len(lines) or not line.sees(_HALF_AN_ATTRIBUTION):
        return False
    return not line.sees(_ATTRIBUTION) and lines[line.number].lower.endswith("wrote:")
