"""How much a file may hold, and a quick look for TOML that holds far more.

The parser would spend ten seconds or more on such a file before anything could count what is in it.
"""

import re

from bogey.referee.scenario import MOST_SHIPS, MOST_SYSTEMS
from bogey.rules.refusals import Unreadable

MOST_DESIGNS = 1000
MOST_LESSONS = 1000
MOST_GOALS = 100
MOST_FLEETS = 100

_BULK = 50_000
"""More keys, more tables and a longer list than any file within the limits has."""

_TABLES = {
    "design": ("ship", MOST_SHIPS),
    "hull": ("design", MOST_DESIGNS),
    "text": ("lesson", MOST_LESSONS),
    "kind": ("goal", MOST_GOALS),
}
"""Each kind of table, by a key that it alone has: they can then be counted in any layout."""
_LISTS = {"systems": MOST_SYSTEMS, "fleets": MOST_FLEETS, "ships": MOST_SHIPS}

_TEXT_OR_COMMENT = re.compile(
    r'"(?:""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|(?:[^"\\\n]++|\\.)*+"?)'
    r"|'(?:''(?:[^']++|'(?!''))*+'{0,5}|[^'\n]*+'?)"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_LIST = re.compile(rf"\[[^][{{}}]{{{_BULK},}}+")
_LAST_KEY = re.compile(r"([a-z]+)=$")
_DEEP_KEY = re.compile(r"\.(?:[\w-]*+\.){20}")


def past_limit(count: int, most: int, what: str) -> str:
    return f"{count:,} is past the limit of {most:,} {what}; take some out"


def check_bulk(toml: str) -> None:
    """Refuses nothing that would be accepted once parsed."""
    bare = _TEXT_OR_COMMENT.sub("_", toml).replace(" ", "").replace("\t", "").lower()
    if _DEEP_KEY.search(bare):
        raise Unreadable("a key has more than 20 dots in it; head a table as in [design.NAME]")
    if max(map(bare.count, "=[{")) > _BULK:
        key = max(_TABLES, key=lambda key: bare.count(f"{key}="))
        (table, most), count = _TABLES[key], bare.count(f"{key}=")
        if count > MOST_SHIPS:
            raise Unreadable(f"{table}: {past_limit(count, most, f'{table}s')}")
        raise Unreadable(f"it is past the limit of {_BULK:,} keys or tables; cut it down")
    for found in _LONG_LIST.finditer(bare):
        if (count := found[0].rstrip(",\r\n").count(",") + 1) > _BULK:
            named = _LAST_KEY.search(bare[max(0, found.start() - 40) : found.start()])
            key = named[1] if named else "list"
            problem = past_limit(
                count, _LISTS.get(key, MOST_SHIPS), key if key in _LISTS else "items"
            )
            raise Unreadable(f"{key}: {problem}")
