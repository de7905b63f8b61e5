"""Telling a reply from what it quotes.

A mail holds letters: the sender's own, the one that it answers, and older ones. `mail-parser-reply`
knows how mail programs head a quoted letter, and how people sign their own, in many languages.
"""

import re
from bisect import bisect_right, insort
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, takewhile
from typing import Any

from bogey.formats.orders.scanner import Scanner, tidy

_LONGEST_HEADING = 200
"""The library's patterns are slow on long lines, and no program writes so long a heading."""
_QUOTE_MARKS = re.compile(r"(?:> ?)*")
_FENCE = re.compile(r"```[a-z]*$")
_CHAT_MARKS = re.compile(r"^(?:```(?![a-z]*$)|\|\|)|(?<=[^`])(?:```|\|\|)$")
"""A fence or a spoiler that opens or closes on a line of the text."""
_QUOTED_CELL = re.compile(r'(?<![^,;\t\r\n])"((?:[^"]|"")*+)"(?![^,;\t\r\n])|\{.*')
"""As a spreadsheet saves one. It also matches a muster's JSON, so that this is stepped over."""
_BULLET = re.compile(r"(?:[-*\u2022\u00b7\u25e6\u25aa\uf0b7]|[0-9]{1,3}[.)]) (?![0-9])")
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|`{1,3}|_{1,2})(?=\w)([^*`_]{1,300})\1(?!\w)")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{0,20}\*? ?:")
_RULE = re.compile(r"[-_]{3}")
_RUN_TOGETHER = re.compile(r"-{3,} ?\w[\w ]{5,40}-{3,} ?\w{1,20} ?:")
"""A rule with headers on its own line, as Samsung's program writes them."""
_WROTE = re.compile(
    r"[^#;]*\b(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|kirjoitti"
    r"|napisał|napisała|napsal|napsala|pisze|írta|пишет|написал|написала|писал)\b[^#;]*:",
    re.IGNORECASE,
)
"""An attribution with no date, which the library does not know."""
_ORIGINAL = re.compile(
    r"-{2,}[^#;]*(?:message|nachricht|mensaje|mensagem|messaggio|bericht|meddel|melding|viesti"
    r"|wiadomość|zpráva|üzenet|сообщение|メッセージ|邮件|郵件|메시지)[^#;]*--"
    r"|-{2,} ?(?:original|forwarded) message ?-?",
    re.IGNORECASE,
)
_TITLED_RULE = re.compile(r"-{4,} ?\w[^#;]{0,100}-{4}")
_YEAR = re.compile(r"(?<![0-9])20[0-9]{2}(?![0-9])")
_TIME = re.compile(r"(?<![0-9.])[0-9]{1,2}[:.][0-9]{2}(?![0-9.])")
_ADDRESS = re.compile(r"[<(][^<>()@ ]+@[^<>()@ ]+[>)]")
_USUAL_HEADERS = 4
"""From, Sent, To and Subject."""

Test = Callable[[Scanner], bool]


class MailLine(Scanner):
    """A line, read as far as the end of its quote marks and bullet.

    It is `named` if it opens with a unit's name and a colon. Its `age` is 0 in the sender's own
    letter, and more in each older one. One that `carries_on` is for the units of the line above.
    """

    depth = 0
    age = 0
    start = 0
    named = False
    indented = False
    is_heading = False
    carries_on = False

    @property
    def words(self) -> str:
        return self.text[self.start :]

    def follows(self, other: "MailLine") -> bool:
        return self.number == other.number + 1

    def again(self) -> "MailLine":
        self.place = self.start
        return self


def lines_of(text: str, opens_with_name: Test, may_open_with_headers: bool) -> list[MailLine]:
    """The lines that say anything, each marked with the letter that it is part of."""
    text = _QUOTED_CELL.sub(_unquoted, text)
    rows = enumerate(re.split(r"\r\n?|[\n\u2028\u2029\x85]", text), 1)
    lines = [_line(raw, number, opens_with_name) for number, raw in rows if raw]
    lines = [line for line in lines if line.named or not _is_blank(line)]
    if all(line.named and not line.depth for line in lines):
        return lines
    _mark_headings(lines)
    own_headers = 0
    if may_open_with_headers and lines[0].number == 1 and not lines[0].depth:
        own_headers = len(list(takewhile(_is_header, lines)))
    _mark_ages([line for n, line in enumerate(lines, 1) if n > own_headers or line.number != n])
    return lines


def _is_header(line: MailLine) -> bool:
    """`Ann wrote:` only looks like one."""
    is_field = line.is_heading and bool(line.sees(_FIELD))
    return is_field and not _WROTE.fullmatch(line.words[:_LONGEST_HEADING])


def _unquoted(cell: re.Match[str]) -> str:
    return cell[0] if cell[1] is None else cell[1].replace('""', '"')


def _line(raw: str, number: int, opens_with_name: Test) -> MailLine:
    """A name is looked for first, since it may itself begin with a quote mark or a bullet."""
    line = MailLine(tidy(raw), number)
    if _CHAT_MARKS.search(line.text) and not (line.sees("[`|]") and opens_with_name(line)):
        line = MailLine(_CHAT_MARKS.sub("", line.text).strip(), number)
    while not (named := opens_with_name(line)) and line.take(">"):
        line.depth += 1
    if not named and line.take(_BULLET):
        named = opens_with_name(line)
    if not named and _EMPHASIS.search(line.text):
        plain = MailLine(_EMPHASIS.sub(r"\2", line.text), number)
        plain.place, plain.depth = line.place, line.depth
        if opens_with_name(plain):
            line, named = plain, True
    line.named, line.start = named, line.place
    line.indented = _QUOTE_MARKS.sub("", raw, 1)[:1].isspace()
    return line


def _is_blank(line: MailLine) -> bool:
    return bool(line.sees(_FENCE)) or (line.at_end() and "#" not in line.words)


@cache
def _phrases() -> Any:
    from mailparser_reply.constants import MAIL_LANGUAGES
    from mailparser_reply.parser import EmailMessage

    return EmailMessage("", list(MAIL_LANGUAGES))


def opens_signature(line: MailLine) -> bool:
    words = line.words[:_LONGEST_HEADING]
    forms = (words, f"{words.rstrip('!.')},")  # The library knows `Thanks` only with its comma.
    return any(_phrases().SIGNATURE_REGEX.search(f"\n{form}\n") for form in forms)


def may_open_letter(line: MailLine) -> bool:
    """Whether it is a title between rules, which may be a program's or the sender's own."""
    return _TITLED_RULE.fullmatch(line.words) is not None


def _is_heading(text: str) -> bool:
    return len(text) <= 2 * _LONGEST_HEADING and bool(_phrases().HEADER_REGEX.match(text))


def _mark_headings(lines: list[MailLine]) -> None:
    """`On Monday, Sam wrote:` even if wrapped, or a block of headers, and a rule above either."""
    edge = MailLine("", -1)
    edge.named = True
    neighbours = zip([edge, *lines], lines, [*lines[1:], edge], strict=False)
    for place, (above, line, below) in enumerate(neighbours):
        if line.named or line.at_end() or line.is_heading:
            continue
        if _are_headers(list(islice(_fields_from(lines, place), _USUAL_HEADERS))):
            for field in _fields_from(lines, place):
                field.is_heading = True
        elif line.sees(_RUN_TOGETHER):
            line.is_heading = True
        elif line.words.endswith((":", "--")) or line.words.startswith("--"):
            _mark_attribution(above, line, below)
        if line.is_heading and not above.named and above.sees(_RULE):
            above.is_heading = True


def _fields_from(lines: list[MailLine], start: int) -> Iterator[MailLine]:
    """A run of lines like `To: Ann`. Those of a quoted letter may be double-spaced."""
    first = lines[start]
    is_spaced = 0 < start < len(lines) - 1 and lines[start + 1].number == first.number + 2
    for count, place in enumerate(range(start, len(lines))):
        line = lines[place]
        is_field = not line.named and line.sees(_FIELD) and not line.sees(".{22,}:$")
        if not is_field or line.number != first.number + count * (1 + is_spaced):
            return
        yield line


def _are_headers(fields: list[MailLine]) -> bool:
    """In a language that the library lacks, they are known by the date and time among them."""
    if len(fields) == _USUAL_HEADERS and any(_is_dated(field.words) for field in fields):
        return True
    return len(fields) > 1 and _is_heading("\n".join(field.words[:30] for field in fields[:2]))


def _is_dated(text: str) -> bool:
    return bool(_YEAR.search(text) and _TIME.search(text))


def _is_attribution(text: str) -> bool:
    """In a language that the library lacks, it is known by its date, time and address."""
    return _is_heading(text) or (_is_dated(text) and bool(_ADDRESS.search(text)))


def _mark_attribution(above: MailLine, line: MailLine, below: MailLine) -> None:
    if len(line.words) > _LONGEST_HEADING:
        return
    may_be_wrapped = line.follows(above) and not above.named
    if _is_attribution(line.words):
        line.is_heading = True
    elif may_be_wrapped and _is_attribution(f"{above.words} {line.words}"):
        above.is_heading = line.is_heading = True
    elif _WROTE.fullmatch(line.words) or _ORIGINAL.fullmatch(line.words):
        line.is_heading = True
    else:  # In any language, it is the line that leads into a quotation.
        line.is_heading = below.depth > line.depth and bool(line.sees(r"[^#;]{10,}:$"))


def _mark_ages(lines: list[MailLine]) -> None:
    """A letter holds all that is quoted as deeply as its first line."""
    starts: list[int] = []
    headings: list[MailLine] = []
    for line in lines:
        if line.is_heading:
            headings.append(line)
            line.age = max(line.depth, len(starts) + 1)
            continue
        if headings:
            insort(starts, line.depth)
            headings = []
        line.age = max(line.depth, bisect_right(starts, line.depth))
