"""What a line looks like: orders, a slip at writing them, or neither."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property
from itertools import islice

from bogey.formats.mail.letters import MailLine
from bogey.formats.orders.clauses import ClauseReader
from bogey.formats.orders.moves import sees_move
from bogey.formats.orders.names import ALL, JOINING_WORDS, OWN_WORDS, SIDE_WORDS, own_names
from bogey.formats.orders.scanner import Names, Scanner
from bogey.referee.view import View
from bogey.rules.orders import CONDITIONS, SELECTORS
from bogey.rules.refusals import Unreadable
from bogey.rules.units import Unit

COLON = re.compile(" ?:")
AFTER_NAME = re.compile(r":|- (?=[a-z+-])")
EVERYONE = re.compile(f"[\"']?{ALL} ?:")
HEADING = re.compile(r"([^:;#]{1,80}):")

_SIDE_LINE = re.compile(
    r"(?:(?:first|last|auto|pass|(?:decision|turn):? ?[0-9]{1,9}(?: orders)?:?)\b:?[;,. ]*+)++"
    r"""["']? ?(?:#|$)"""
)
_NO_MOVE = re.compile(r"\+?[0-9][-0-9 ()/.]{5}|0|[0-9]+:")
"""A telephone number, a time, or a miss in a quoted log."""
_WORD = re.compile(r"\w+")
_START_OF_WORD = re.compile(r"(?<![^\W_])(?=\S)")
_END_OF_WORD = re.compile(r"(?![^\W_])")
_CODE = re.compile(r"[a-z]{1,2}[0-9]{1,3}\b|[a-z]+-[0-9]")
"""A label, a count or a system: `C1`, `x2`, `beam-3`."""

Trial = Callable[[MailLine, Unit], bool]


def _is_near(word: str, known: Iterable[str], cutoff: float) -> bool:
    return bool(get_close_matches(word[:80], known, 1, cutoff))


class Shapes:
    """`trial` reads the rest of a line as clauses for a unit, and says whether it could."""

    def __init__(self, view: View, clauses: ClauseReader, trial: Trial) -> None:
        self.view = view
        self.clauses = clauses
        self.trial = trial
        self.units = view.units()
        self.names = own_names(view)

    @cached_property
    def _full_names(self) -> Names:
        return Names.of(self.units)

    @cached_property
    def _last_words(self) -> set[str]:
        """Such as `Lion`. It is taken for the ship only with its capital."""
        ends = {name.rpartition(" ")[2] for name in self.units}
        return {end for end in ends if end.lower() in self.names.meanings and not end.islower()}

    def opens_with_name(self, line: Scanner) -> bool:
        start = line.place
        try:
            return bool(line.take_name(self.names, COLON) or line.sees(EVERYONE))
        except Unreadable:
            return True  # It could be either of two units, and will be refused if it is read.
        finally:
            line.place = start

    def sees_clause(self, line: Scanner) -> bool:
        return line.sees_word("always", "forget") or sees_move(line) or self.clauses.sees_verb(line)

    def sees_order(self, line: Scanner) -> bool:
        return self.sees_clause(line) and not line.sees(_NO_MOVE)

    def take_unit(self, line: Scanner) -> str:
        """The name that opens a line. A shortened one needs a colon or a clause after it."""
        start = line.place
        if name := line.take_name(self.names, COLON):
            return name
        if self._short_name_and_clause(line):
            return line.take_name(self.names)
        line.place = start
        return line.take_name(self._full_names)

    def _short_name_and_clause(self, line: Scanner) -> bool:
        start = line.place
        try:
            for length in self.names.lengths:
                if line.lower[start : start + length] in self.names.meanings:
                    line.place = start + length
                    return bool(line.take(" (?:- (?=[a-z+-]))?") and self.sees_clause(line))
            return False
        finally:
            line.place = start

    def addressee(self, line: MailLine) -> Unit | None:
        """The unit that a line opens with; for `all:`, one of those that it means."""
        if name := self.take_unit(line.again()):
            line.take(AFTER_NAME)
            return self.units[name]
        return next(iter(self.view.line), None) if line.take(EVERYONE) else None

    def is_side_line(self, line: MailLine) -> bool:
        return not line.named and bool(line.again().sees(_SIDE_LINE))

    def is_filled_in(self, line: MailLine) -> bool:
        """Whether it is a name with something after it."""
        if not line.named:
            return False
        try:
            self.addressee(line)
        except Unreadable:
            return True
        return not line.at_end()

    def reads_as_orders(self, line: MailLine, under_name: bool) -> bool:
        """For a line of the referee's, which speaks of units without giving them orders."""
        if line.named:
            return self.is_filled_in(line)
        if line.again().sees("(first|last|auto|pass)$"):
            return True
        name = line.take_name(self._full_names)
        return bool(name or line.take(HEADING) or under_name) and self._parses(line, name)

    def _parses(self, line: MailLine, name: str = "") -> bool:
        unit = self.units.get(name) or next(iter(self.units.values()), None)
        return unit is not None and self.sees_order(line) and self.trial(line, unit)

    def mentioned(self, line: MailLine) -> str:
        """The first of the side's units that is named anywhere in a line."""
        for start in _START_OF_WORD.finditer(line.lower, line.start):
            line.place = start.start()
            word = _WORD.match(line.text, line.place)
            if word and (word[0] in self._last_words or self._short_name_and_clause(line)):
                return word[0]
            if line.take(EVERYONE) and self.sees_clause(line):
                return ALL
            line.place = start.start()
            if name := line.take_name(self._full_names, _END_OF_WORD):
                return name
        return ""

    def is_slip(self, line: MailLine) -> bool:
        """Whether a line that names no unit is still an attempt at orders."""
        words = _WORD.findall(line.again().lower, line.start)
        if not words:
            return False
        if line.sees_word(*SIDE_WORDS) and (len(words) <= 2 or line.sees("[^ ]+( [0-9]+)?;")):
            return True
        if len(words) == 1 and _is_near(words[0], SIDE_WORDS, 0.8):
            return True
        if self._parses(line):
            return True
        if heading := line.again().take(HEADING):
            is_numeral = heading[1][-1].isdigit() and line.lower[heading.end() :][:1].isdigit()
            if self.sees_order(line) and not is_numeral:
                return True
            if _is_near(heading[1].strip("\"'*` "), self.names.meanings, 0.75):
                return True
        for word in islice(_WORD.finditer(line.lower, line.start), 3):
            line.place = word.end() + 1
            known = [ALL, *self.names.meanings]
            if self.sees_order(line) and _is_near(word[0], known, 0.75):
                return True
        line.again().take(r"[^\W\d][^ ]* ")  # Any one word, in place of a name.
        return line.place > line.start and bool(line.sees(r"[^ ]*[0-9]")) and self._parses(line)

    def is_afterthought(self, line: MailLine) -> bool:
        """Whether the line after some orders, even past a blank one, reads as more of them."""
        if self.sees_order(line.again()) and line.text[line.start].islower():
            return True
        if line.take_word(*JOINING_WORDS) and (line.sees(_CODE) or line.sees_word(*CONDITIONS)):
            return True
        for word in islice(_WORD.finditer(line.lower, line.start), 1, 3):
            line.place = word.start()
            if self._parses(line):
                return True
        return False

    def may_carry_on(self, line: MailLine) -> bool:
        """Whether a line right under some orders could be more of them, however mistyped."""
        first = _WORD.match(line.again().lower, line.start)
        if self.sees_order(line) or line.sees(_CODE) or line.sees(r"[;,]|[^ ]+( [^ ]+){0,2};"):
            return True
        if first is None:
            return False
        verbs = [*self.clauses.verbs, *OWN_WORDS]
        if line.text[line.start].isupper():
            return _is_near(first[0], verbs, 0.81)
        if first[0].isdigit():
            return not line.sees(_NO_MOVE)
        return first[0] in JOINING_WORDS or _is_near(first[0], [*verbs, *SELECTORS], 0.75)
