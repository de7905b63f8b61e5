"""Reading along one line of orders. Names may hold any character, so a line is never split."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bogey.formats.plain_text import printable
from bogey.rules.refusals import Unreadable

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63", "-"),
        **dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"'),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f"),
        **dict.fromkeys("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"),
        **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
        "\u00d7": "x",
        "\u2026": "...",
    }
)
_WORD = re.compile(r"[^\s;,:#]+")
_END_OF_WORD = re.compile(r"""[\s;,:#]|["'.]+(?:[\s;,#]|$)|$""")
_END_OF_LINE = re.compile(r"""["'.]* ?(?:#|$)""")
_LONGEST_QUOTE = 40

ENDED = r"(?![\w/-]|\.\w)"
"""Follows a pattern that must take a whole word."""


@lru_cache(maxsize=256)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(map(re.escape, words))}){ENDED}")


def tidy(text: str) -> str:
    """Undo what phones and mail programs do to dashes, quotes and spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)
    return " ".join(text.split())


def _lowered(text: str) -> str:
    """Lower case, letter for letter, so that a place in one is the same place in the other."""
    return text.lower() if text.isascii() else "".join(c.upper().lower()[0] for c in text)


class Names:
    """Names to be recognised in any letter case, each with what it stands for.

    Make them with `of` or `remembered`, which are cached: the page reads orders at every tap.
    """

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.meanings: dict[str, list[str]] = {}
        for name, meaning in dict.fromkeys((_lowered(tidy(name)), it) for name, it in names):
            self.meanings.setdefault(name, []).append(meaning)
        self.lengths = sorted({len(name) for name in self.meanings} - {0}, reverse=True)

    @staticmethod
    def of(names: Iterable[str]) -> "Names":
        return remembered(tuple((name, name) for name in names))


remembered = lru_cache(maxsize=64)(Names)


class Scanner:
    """A place in a tidied line. Whatever is taken is matched in lower case, with spaces after.

    A line that stands alone has the `number` 0.
    """

    def __init__(self, text: str, number: int) -> None:
        self.text = text
        self.lower = _lowered(text)
        self.number = number
        self.place = 0

    def sees(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        compiled = re.compile(pattern) if isinstance(pattern, str) else pattern
        return compiled.match(self.lower, self.place)

    def take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        found = self.sees(pattern)
        if found:
            self._go_to(found.end())
        return found

    def take_word(self, *words: str) -> str:
        """Take one of these words, if it comes next."""
        found = self.take(_any_of(words)) if words else None
        return found[0] if found else ""

    def sees_word(self, *words: str) -> bool:
        return bool(words and self.sees(_any_of(words)))

    def take_name(self, names: Names, before: re.Pattern[str] = _END_OF_WORD) -> str:
        """Take the longest of the names that comes next, in quotes or not; say what it means."""
        for quote in (0, 1) if self.sees("[\"']") else (0,):
            start = self.place + quote
            for length in names.lengths:
                name, end = self.lower[start : start + length], start + length
                if name not in names.meanings or len(name) < length:
                    continue
                if quote and self.lower[end : end + 1] == self.lower[self.place]:
                    end += 1
                if before.match(self.lower, end):
                    first, *others = names.meanings[name]
                    if others:
                        typed = self.text[start : start + length]
                        raise self.refusal(f"'{typed}' could be {first} or {others[0]}; say which")
                    self._go_to(end)
                    return first
        return ""

    def at_end(self) -> bool:
        """Whether nothing is left but a comment, a full stop or a closing quote mark."""
        return self.sees(_END_OF_LINE) is not None

    def at_clause_end(self) -> bool:
        return self.at_end() or self.sees(r"[;,]|\. ") is not None

    def word(self) -> str:
        """What comes next, as it was typed, for a message."""
        found = _WORD.match(self.text, self.place)
        return shortened(found[0] if found else self.text[self.place : self.place + 1])

    def refusal(self, message: str) -> Unreadable:
        return Unreadable(f"line {self.number}: {message}" if self.number else message)

    def _go_to(self, place: int) -> None:
        self.place = place + self.lower.startswith(" ", place)


def shortened(typed: str) -> str:
    """Typed text made fit to quote back: brief, and with nothing that a terminal would act on."""
    return printable(typed[:_LONGEST_QUOTE]) + "..." * (len(typed) > _LONGEST_QUOTE)
