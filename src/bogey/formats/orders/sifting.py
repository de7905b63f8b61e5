"""The one rule by which orders are told from the mail that they came in.

In the sender's own text, a line that names one of the side's units, or carries on from one that
does, is an order or a refusal. So is a line of the side's own, and a slip at either. The rest is
chat. What the mail quotes is never played, unless it is the open order sheet, filled in.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from bogey.formats.mail import lateness
from bogey.formats.mail.letters import MailLine, lines_of, may_open_letter, opens_signature
from bogey.formats.mail.saved import Mail
from bogey.formats.orders.scanner import shortened, tidy
from bogey.formats.orders.shapes import HEADING, Shapes
from bogey.formats.orders.sheet import example
from bogey.rules.orders import ORDERS
from bogey.rules.refusals import Unreadable
from bogey.rules.units import Unit

MOST_CHAT = 500
"""Lines."""

_MOST_JOINED = 40
_NARROWEST_WRAP = 30
_USUAL_WRAP = 60
_HYPHENATED = re.compile(r"[^\W\d]-")
_WORDS = r"[^\W\d]{1,20}(?: [^\W\d]{1,20}){0,2}"
_GREETING = re.compile(rf"{_WORDS}[,!]|(?i:hi|hello|hey|dear)(?: {_WORDS})?[,.!]?")
_FAREWELL = re.compile(
    r"(?:(?:many )?thanks|thank you|cheers|(?:all the )?best|(?:best |kind )?regards|best wishes)"
    rf"(?:[,.!](?: {_WORDS})?[.!]?)?|(?:sent (?:from|with|via)|get outlook for) [^:;]{{1,60}}",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(rf"-{{1,2}}|_{{3,}}|[-~]{{1,2}} ?({_WORDS})|{_WORDS},(?: ({_WORDS})[.!]?)?")


class Sifter:
    """Gives the lines that are orders, or must be refused. The rest are left in `chat`.

    One that `is_strict` takes no chat but a greeting and a signature, and joins no wrapped lines.
    Each line must be read before the next is asked for, since where its orders end decides whether
    the next carries on from it.
    """

    def __init__(self, shapes: Shapes, is_strict: bool) -> None:
        self.shapes = shapes
        self.view = shapes.view
        self.is_strict = is_strict
        self.chat: list[str] = []
        self._has_orders = False
        self._is_signed = False
        self._quotes = False

    def orders_in(self, mail: Mail) -> Iterator[MailLine]:
        opens_with_name = self.shapes.opens_with_name
        lines = lines_of(mail.text, opens_with_name, not mail.headers)
        self._quotes = any(line.age or line.is_heading for line in lines)
        files = [lines_of(text, opens_with_name, True) for text in mail.attached]
        if not (mail.subject or mail.headers or files) and all(
            line.named and not line.age for line in lines
        ):
            yield from self._sifted(lines)
        else:
            self._check_headers(mail)
            for text in (lines, *files):
                self._check_in_time(mail.subject, text, [lines, *files])
            if sum(any(self._is_own_order(line) for line in text) for text in (lines, *files)) > 1:
                cure = "send them once, in the mail or in one file"
                raise Unreadable(f"there are orders in more than one part of this mail; {cure}")
            for text in (*files, lines):
                yield from self._in_thread(text)
        self.chat += [f"(the attachment {name})" for name in mail.unread]
        if not self._has_orders and (self.chat or mail.headers or self._quotes):
            raise self._no_orders()

    def _is_own_order(self, line: MailLine) -> bool:
        return not line.age and self.shapes.is_filled_in(line)

    def _no_orders(self) -> Unreadable:
        decision = self.view.decision
        return Unreadable(
            "there are no new orders in it; write them in its own text, as in "
            f"'{example(self.view)}', or send only the line "
            f"'decision {decision.id if decision else 1}' to leave everything to standing orders"
        )

    def _check_headers(self, mail: Mail) -> None:
        subject = re.sub(r"^(?:\w{2,3} ?: ?(?=\w))*?(?=[^:]+:[^:]*$)", "", tidy(mail.subject)[:300])
        for place, text in (("in its subject", [subject]), ("among its headers", mail.headers)):
            for line in (MailLine(tidy(header), 0) for header in text):
                is_named = self.shapes.opens_with_name(line)
                if is_named and self.shapes.addressee(line) and self.shapes.sees_order(line):
                    raise Unreadable(f"this mail has orders {place}; move them into its text")

    def _check_in_time(
        self, subject: str, lines: list[MailLine], texts: list[list[MailLine]]
    ) -> None:
        side_lines = [it for text in texts for it in text if self.shapes.is_side_line(it)]
        stated = "; ".join(line.words.partition("#")[0] for line in side_lines if not line.age)
        own, answered = [line for line in lines if not line.age], _answered(lines)
        subjects = [line.words for line in own if line.again().sees("subject:")]
        implied = [
            lateness.subject_dates(" ".join([subject, *subjects]), self.view),
            lateness.header_dates(own, self.view),
            lateness.report_dates(own),
            lateness.report_dates(answered) or lateness.header_dates(answered, self.view),
        ]
        spaced = re.sub(r":? ?([0-9]+)", r" \1", stated)
        lateness.check_in_time(self.view, lateness.subject_dates(spaced, self.view), implied)

    def _in_thread(self, lines: list[MailLine]) -> Iterator[MailLine]:
        for line, below in pairwise(lines):
            is_bare_name = line.age and line.named and not self.shapes.is_filled_in(line)
            if is_bare_name and not (below.age or below.named) and self.shapes.may_carry_on(below):
                line.age = 0  # The orders were typed under the unit's quoted name.
        own, answered = (
            self._without_report([line for line in letter if not line.is_heading])
            for letter in ([line for line in lines if not line.age], _answered(lines))
        )
        yield from self._sifted(own)
        start = len(answered) if self._has_orders else self._start_of_sheet(answered)
        for above, line in zip([None, *answered], answered[:start], strict=False):
            under_name = above is not None and above.named and above.text.endswith(":")
            self._check_not_orders(line, under_name)
        yield from self._sifted(answered[start:])

    def _start_of_sheet(self, letter: list[MailLine]) -> int:
        """Where orders start that cannot be old ones, although they are quoted."""
        view, start = self.view, len(letter)
        dates = [f"turn {view.turn}"] if view.decision_kind == ORDERS else []
        dates += [f"decision {view.decision.id}"] if view.decision else []
        if not self.chat and (not view.turn or (view.turn == 1 and view.decision_kind == ORDERS)):
            start = 0
        start = next((n for n, line in enumerate(letter) if line.words.lower() in dates), start)
        is_filled = any(
            self.shapes.reads_as_orders(line, above is not None and above.named)
            for above, line in zip([None, *letter[start:]], letter[start:], strict=False)
        )
        return start if is_filled else len(letter)

    def _check_not_orders(self, line: MailLine, under_name: bool) -> None:
        if not self.shapes.reads_as_orders(line, under_name):
            return
        cause = f"'{shortened(line.words)}' is quoted from an earlier mail, so it is not played"
        lack = "" if self._has_orders else "there are no new orders: "
        cure = "write it above the quotation, with no >, if you mean it, and delete it if not"
        raise line.refusal(f"{lack}{cause}; {cure}")

    @cached_property
    def _report(self) -> list[str]:
        from bogey.formats.reports.text import report_text

        return [tidy(row).removeprefix("- ") for row in report_text(self.view).splitlines()]

    def _without_report(self, lines: list[MailLine]) -> list[MailLine]:
        """The side's present report names its units, but is none of the sender's own text."""
        if not lateness.report_dates(lines).turns:
            return lines
        rows, whole = set(self._report), " ".join(self._report)
        ends = [n for n, line in enumerate(lines) if line.words == self.view.commitment]
        start = next((n for n, line in enumerate(lines) if line.words == self._report[0]), None)
        inside = range(start, ends[0]) if start is not None and ends else range(0)

        def is_reported(place: int, line: MailLine) -> bool:
            if line.words in rows:
                return place in inside or not line.named
            is_rewrapped = place in inside and line.words in whole
            return is_rewrapped and not self.shapes.reads_as_orders(line, False)

        return [line for place, line in enumerate(lines) if not is_reported(place, line)]

    def _sifted(self, lines: list[MailLine]) -> Iterator[MailLine]:
        unit: Unit | None = None
        """Whom the last orders were for, while more of them may follow."""
        title: MailLine | None = None
        """A line above, below which all may be an earlier mail."""
        in_mid_air = in_prose = False
        place = 0
        while place < len(lines):
            line, above = lines[place].again(), lines[place - 1]
            is_next = place > 0 and line.follows(above)
            wrap = _wrapped_at(above, line) if is_next and in_prose else 0
            place += 1
            if not line.named and line.at_end():
                in_prose = True
                continue
            if self.shapes.is_side_line(line):
                if wrap > _USUAL_WRAP and not self.is_strict and not line.sees("decision"):
                    raise _maybe_wrapped(line)
                unit, taken = None, 1
            elif addressee := self._addressee(line):
                if wrap > _USUAL_WRAP and not (line.named or self.is_strict):
                    raise _maybe_wrapped(line)
                unit = addressee
                line, taken = self._joined(lines[place - 1 : place + _MOST_JOINED], unit)
            elif unit and self._carries_on(line, is_next, in_mid_air):
                if wrap > (_USUAL_WRAP if self.is_strict else _NARROWEST_WRAP):
                    raise _maybe_wrapped(line)
                line.carries_on = True
                line, taken = self._joined(lines[place - 1 : place + _MOST_JOINED], unit)
            elif not line.named and self._is_chat(line, unit, is_last=place == len(lines)):
                title = line if not line.age and may_open_letter(line) else title
                unit, in_prose = (
                    unit if wrap else None,
                    not line.words.endswith((".", "!", "?", ":")),
                )
                continue
            else:
                unit, taken = None, 1
            if title is not None:
                raise _maybe_quoted(title)
            self._has_orders = True
            yield line.again()
            place += taken - 1
            ends_open = line.lower[: line.place].rstrip().endswith((";", ",", ":"))
            in_mid_air = ends_open or (line.carries_on and in_mid_air)
            in_prose = "#" in line.text[line.place :]

    def _addressee(self, line: MailLine) -> Unit | None:
        if line.age and not line.named and not self.shapes.reads_as_orders(line, False):
            return None
        return self.shapes.addressee(line)

    def _carries_on(self, line: MailLine, is_next: bool, in_mid_air: bool) -> bool:
        if line.named:
            return False
        if self.is_strict or not is_next:
            return in_mid_air and self.shapes.sees_clause(line.again())
        return self.shapes.may_carry_on(line)

    def _joined(self, lines: list[MailLine], unit: Unit) -> tuple[MailLine, int]:
        """The first line with as many as read on from it, and how many that makes."""
        first, count = lines[0], 1
        while (
            not self.is_strict and count < len(lines) and _may_join(*lines[count - 1 : count + 1])
        ):
            count += 1
        pieces = [it.words + " " * (not _HYPHENATED.search(it.words[-2:])) for it in lines[:count]]
        while count > 1:
            line = MailLine("".join(pieces[:count]).rstrip(), first.number)
            line.depth, line.carries_on = first.depth, first.carries_on
            if not line.carries_on:
                self.shapes.addressee(line)
            if self.shapes.trial(line, unit):
                return line, count
            # Leave out the line at which reading stopped, and all below it.
            count -= 1
            while count > 1 and sum(map(len, pieces[:count])) > line.place + 1:
                count -= 1
        return first, 1

    def _is_chat(self, line: MailLine, unit: Unit | None, is_last: bool) -> bool:
        """`unit` is the one that the line above gave orders to, if it did."""
        if line.age:
            self._check_not_orders(line, under_name=True)
            return True
        if self.is_strict and not self._is_courtesy(line, is_last):
            return False
        name = self.shapes.mentioned(line)
        if self.shapes.is_slip(line) and (not name or line.again().sees(HEADING)):
            return False
        if name:
            cause = f"'{shortened(line.words)}' names {name}, and cannot be read as orders"
            raise line.refusal(f"{cause}; start the line with '{name}: ', or put # before a remark")
        if unit and self.shapes.is_afterthought(line):
            cause = f"'{shortened(line.words)}' reads like more orders for {unit.name}"
            raise line.refusal(f"{cause}; add them to its line, or put # before a remark")
        if len(self.chat) == MOST_CHAT:
            raise line.refusal(f"the chat is past the limit of {MOST_CHAT} lines; cut it down")
        self.chat.append(line.text[line.start - 2 * line.text.startswith("- ") :])
        return True

    def _is_courtesy(self, line: MailLine, is_last: bool) -> bool:
        """A greeting above the orders or a signature below them, known by its shape."""
        if not self._has_orders:
            return not self.chat and _GREETING.fullmatch(line.words) is not None
        found = _SIGN_OFF.fullmatch(line.text)
        is_sign_off = found and all(name.istitle() for name in found.groups() if name)
        is_sign_off = is_sign_off or _FAREWELL.fullmatch(line.words) is not None
        is_name = is_last and line.words.istitle() and len(line.words.split()) <= 2
        is_name = is_name and (self._quotes or bool(self.chat))
        self._is_signed = self._is_signed or bool(is_sign_off or is_name or opens_signature(line))
        return self._is_signed


def _answered(lines: list[MailLine]) -> list[MailLine]:
    """The newest letter that a mail quotes. Any older ones are history."""
    age = min((line.age for line in lines if line.age and not line.is_heading), default=0)
    return [line for line in lines if age and 0 < line.age <= age]


def _may_join(above: MailLine, line: MailLine) -> bool:
    is_next = line.follows(above) and line.depth == above.depth
    return is_next and not line.named and "#" not in above.text and line.words[:1] != "#"


def _wrapped_at(above: MailLine, line: MailLine) -> int:
    """The most columns at which a program would have broken the one line into these two."""
    return 0 if line.indented else len(above.text) + 1 + len(line.words.partition(" ")[0])


def _maybe_quoted(title: MailLine) -> Unreadable:
    cause = f"'{shortened(title.words)}' may head an earlier mail, whose orders are not played"
    return title.refusal(f"{cause}; delete all from it on if so, and put # before it if not")


def _maybe_wrapped(line: MailLine) -> Unreadable:
    cause = f"'{shortened(line.words)}' may be the end of the remark above it, wrapped by a mail"
    return line.refusal(f"{cause}; put # before it if so, and a blank line above it if not")
