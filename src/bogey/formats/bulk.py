"""How much a file may hold, and a quick look for TOML that holds far more.

The parser would spend ten seconds or more on such a file before anything could count what is in it.
"""

import re

from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.refusals import Unreadable
from bogey.rules.terrain.features import MOST_TERRAIN

MOST_DESIGNS = 1000
MOST_LESSONS = 1000
MOST_GOALS = 100
MOST_FLEETS = 100
MOST_MINEFIELDS = 100

_BULK = 50_000
"""More keys, and more tables, than any file within the limits has."""
_LONGEST_TEXT = 1_100_000
"""Longer than a share link may be, with its quotes."""

_TABLES = {
    "design": ("ship", MOST_SHIPS),
    "thrust": ("design", MOST_DESIGNS),
    "text": ("lesson", MOST_LESSONS),
    "kind": ("goal", MOST_GOALS),
    "mines": ("minefield", MOST_MINEFIELDS),
}
"""Each kind of table, by a key that it alone has: they can then be counted in any layout."""
_LISTS = {"systems": MOST_SYSTEMS, "fleets": MOST_FLEETS, "ships": MOST_SHIPS}

TOML_TEXT = (
    r'"(?:""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|(?:[^"\\\n]++|\\.)*+"?)'
    r"|'(?:''(?:[^']++|'(?!''))*+'{0,5}|[^'\n]*+'?)"
)
"""A pattern for text in any of TOML's four kinds of quotes."""
_TEXT_OR_COMMENTS = re.compile(rf"({TOML_TEXT})|(?:#[^\n]*+\s*+)++", re.DOTALL)
_LONG_LIST = re.compile(rf"\[[^][{{}}]{{{MOST_SHIPS},}}+")
_LONG_WORD = re.compile(r"(?<!\w)\w{1000}")
_DEEP_KEY = re.compile(r"\.(?:[\w-]*+\.){20}")
_LAST_KEY = re.compile(r"([a-z][a-z_]*)\s*=\W*$")


def past_limit(count: int, most: int, what: str) -> str:
    return f"{count:,} is past the limit of {most:,} {what}; take some out"


def check_bulk(toml: str) -> None:
    """Refuses only what could never be accepted once parsed."""
    pieces = _TEXT_OR_COMMENTS.split(toml)
    longest = max(filter(None, pieces[1::2]), key=len, default="")
    if len(longest) > _LONGEST_TEXT:
        key = _key_before(pieces[pieces.index(longest) - 1])
        raise Unreadable(f"{key}: {len(longest):,} characters are past any limit; cut it down")
    bare = "_".join(pieces[::2]).replace(" ", "").replace("\t", "").lower()
    if max(map(bare.count, "=[{")) > _BULK:
        _refuse_tables(bare)
    if bare.count(",") > _BULK:
        _check_lists(bare)
    if word := _LONG_WORD.search(bare):
        key = _key_before(bare, word.start())
        raise Unreadable(f"{key}: a number or word runs past 1,000 characters; cut it down")
    if _DEEP_KEY.search(bare):
        raise Unreadable("a key has more than 20 dots in it; head a table as in [design.NAME]")


def _key_before(text: str, end: int | None = None) -> str:
    found = _LAST_KEY.search(text[:end][-60:].lower())
    return found[1] if found else "a value"


def _refuse_tables(bare: str) -> None:
    if (count := bare.count("radius=")) > MOST_TERRAIN:
        raise Unreadable(f"terrain: {past_limit(count, MOST_TERRAIN, 'pieces of terrain')}")
    count, key = max((bare.count(f"{key}="), key) for key in _TABLES)
    table, most = _TABLES[key]
    if count > MOST_SHIPS:
        raise Unreadable(f"{table}: {past_limit(count, most, f'{table}s')}")
    raise Unreadable(f"it is past the limit of {_BULK:,} keys or tables; cut it down")


def _check_lists(bare: str) -> None:
    for found in _LONG_LIST.finditer(bare):
        if (count := found[0].rstrip().count(",", 0, -1) + 1) > MOST_SHIPS + 1:
            key = _key_before(bare, found.start())
            most, what = (_LISTS[key], key) if key in _LISTS else (MOST_SHIPS, "items")
            raise Unreadable(f"{key}: {past_limit(count, most, what)}")
