"""Which characters a name, or any other line of users' text, may hold."""

from typing import Final
from unicodedata import category

_ILLEGIBLE: Final = ("Cc", "Cs", "Zl", "Zp")


def is_legible(text: str) -> bool:
    """Whether it holds no control character or line break.

    Unlike `str.isprintable`, this passes the joiners that Persian and emoji are written with, and
    characters that are newer than this Python.
    """
    return text.isprintable() or all(category(letter) not in _ILLEGIBLE for letter in text)
