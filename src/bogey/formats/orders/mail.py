"""Telling orders from the mail that they came in.

A mail holds letters: the sender's own, the one that it answers, and older ones. The newest that
says anything has the orders. The one that it answers is set aside, and the rest are history.
"""

import re
from bisect import bisect_right, insort
from collections.abc import Callable, Iterator
from itertools import pairwise

from bogey.formats.orders.scanner import Scanner, tidy

_ATTRIBUTION = re.compile(r"[^#;]{0,200} wrote:$|-{2,} ?(original|forwarded) message ?-*$")
_HALF_AN_ATTRIBUTION = re.compile(r"on [^#;]{0,200}")
_HEADER = re.compile(r"\*?(from|to|cc|reply-to|date|sent|subject):")
_NAME = r"( [^\W\d]{1,20}){0,2}"
_GREETING = re.compile(rf"(hi|hello|hey|dear){_NAME}[,.!]?$")
_SIGNATURE = re.compile(
    r"(-{1,2}|_{3,})$|(sent (from|with|via)|get outlook for) [^:;]{1,60}$"
    r"|((many )?thanks|thank you|cheers|(all the )?best|((best|kind) )?regards|best wishes)"
    rf"([,.!]{_NAME}[.!]?)?$"
)
_LONE_NAME = re.compile(r"([-~]{0,2}) ?[A-Z][^\W\d]{1,20}( [A-Z][^\W\d]{1,20})?")
_FENCE = re.compile(r"```[a-z]*$")
_BULLET = re.compile(r"([-*\N{BULLET}]|[0-9]{1,3}[.)]) ")
_SHEET = re.compile(r"decision [0-9]+$")


class MailLine(Scanner):
    """A line, read as far as the end of its quote marks.

    It is `named` if it opens with a unit's name and a colon. It is `aside` if it stands in a
    signature, or in a letter that is only being answered.
    """

    depth = 0
    named = False
    aside = False

    @property
    def is_bare_name(self) -> bool:
        return self.named and self.text.endswith(":")


Test = Callable[[Scanner], bool]


def lines_of(text: str, opens_with_name: Test, has_order_word: Test) -> list[MailLine]:
    """The lines that may hold orders, in the order written."""
    rows = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [_unquoted(MailLine(tidy(raw), number), opens_with_name) for number, raw in rows]
    lines = [line for line in lines if line.named or not (line.at_end() or line.sees(_FENCE))]
    letters = _letters(lines)
    is_mail = list(letters) != [0] or any(line.sees(_GREETING) for line in lines[:1])
    for age, letter in sorted(letters.items()):
        # A sheet that is filled in where it is quoted comes below the referee's own words.
        start = next((n for n, line in enumerate(letter) if age and line.sees(_SHEET)), 0)
        if own := list(_body(letter[start:], opens_with_name)):
            if _ends_in_name(own, is_mail) and not has_order_word(own[-1]):
                own.pop()
            return _joined(own, letter[:start] + letters.get(age + 1, []))
    return []


def _unquoted(line: MailLine, opens_with_name: Test) -> MailLine:
    """A name is looked for first, since it may itself begin with a quote mark."""
    while not (named := opens_with_name(line)) and line.take(">"):
        line.depth += 1
    line.named = named
    return line


def _letters(lines: list[MailLine]) -> dict[int, list[MailLine]]:
    """Each letter's lines by its age. A letter holds all that is quoted as deeply as its start."""
    letters: dict[int, list[MailLine]] = {}
    starts: list[int] = []
    opening = False
    for line, following in pairwise([*lines, MailLine("", 0)]):
        if not line.named and (_opens_letter(line, following) or (opening and line.sees(_HEADER))):
            opening = True
            continue
        if opening:
            insort(starts, line.depth)
            opening = False
        letters.setdefault(bisect_right(starts, line.depth), []).append(line)
    return letters


def _opens_letter(line: MailLine, following: MailLine) -> bool:
    """`... wrote:`, in any language if a quotation follows, or a block of headers."""
    if line.sees(_ATTRIBUTION) or line.sees("wrote:$"):
        return True
    if line.sees(_HALF_AN_ATTRIBUTION) and following.lower.endswith("wrote:"):
        return True
    if line.sees(r"[^#;]{10,200}:$") and following.depth > line.depth:
        return True
    return bool(line.sees(_HEADER) and following.sees(_HEADER) and not following.named)


def _body(letter: list[MailLine], opens_with_name: Test) -> Iterator[MailLine]:
    """A letter without its greeting or bullets. Whatever follows its signature is set aside."""
    written = signed = False
    for line in letter:
        start = line.place
        if not line.named and line.take(_BULLET):
            line.named = opens_with_name(line)
            line.place = line.place if line.named else start
        if not line.named and line.sees(_SIGNATURE):
            signed = written
        elif line.named or written or not line.sees(_GREETING):
            line.aside, written = signed, True
            yield line


def _ends_in_name(body: list[MailLine], is_mail: bool) -> bool:
    """Whether the last line is set off and looks like `- Ann` or, in a mail, like `Ann`."""
    *above, last = body
    found = _LONE_NAME.fullmatch(last.text, last.place)
    return bool(found and (is_mail or found[1]) and above and last.number > above[-1].number + 1)


def _joined(own: list[MailLine], others: list[MailLine]) -> list[MailLine]:
    """The others are set aside, but for a ship's quoted name with orders typed under it."""
    for line in others:
        line.aside = True
    lines = sorted(own + others, key=lambda line: line.number)
    for line, following in pairwise(lines):
        if line.is_bare_name and not (following.aside or following.named):
            line.aside = False
    return lines
