"""The names by which a side may call its own units: in full, or by some of their words."""

import re
from functools import lru_cache

from bogey.formats.orders.scanner import Names, tidy
from bogey.referee.view import View
from bogey.rules.orders import CONDITIONS, DECLINE, SELECTORS, SELF

ALL = "all"
SIDE_WORDS = ("first", "last", "auto", "pass", "decision", "turn")
JOINING_WORDS = ("with", "at", "on", "to", "and", "or", "else", "when", "if", "until")
OWN_WORDS = ("roll", "always", "forget", "port", "starboard")

_RESERVED = (ALL, SELF, DECLINE, "the", *SIDE_WORDS, *JOINING_WORDS, *OWN_WORDS, *SELECTORS)
_SHORT_NAME = re.compile(r"[^\W\d_]{3}[\w '-]*")
_MOST_WORDS = 6


def shortenings(name: str) -> list[str]:
    """Each run of a name's words that starts with three letters, as no move or label does."""
    words = tidy(name).split()
    count = len(words) if len(words) <= _MOST_WORDS else 0
    runs = [" ".join(words[a:b]) for a in range(count) for b in range(a + 1, count + 1)]
    return [run for run in runs if _SHORT_NAME.fullmatch(run) and run != " ".join(words)]


@lru_cache(maxsize=64)
def _names(ships: tuple[str, ...], groups: tuple[str, ...], verbs: tuple[str, ...]) -> Names:
    full = [*ships, *groups]
    taken = {tidy(word).lower() for word in (*full, *verbs, *_RESERVED, *CONDITIONS)}
    short = [(run, name) for name in ships for run in shortenings(name)]
    for name in groups:
        carrier, _, number = name.rpartition("/")
        short += [(f"{run}/{number}", name) for run in shortenings(carrier)]
    free = [(run, name) for run, name in short if run.lower() not in taken]
    return Names([*zip(full, full, strict=True), *free])


def own_names(view: View, groups: bool = True) -> Names:
    """A full name is never taken for the shortening of another."""
    return _names(
        tuple(ship.name for ship in view.ships),
        tuple(group.name for group in view.groups) if groups else (),
        tuple(view.book.verbs()),
    )
