"""From text to its parsed TOML or JSON, with advice on what cannot be parsed."""

import json
import re
import tomllib
from pathlib import Path

from bogey.formats.bulk import check_bulk
from bogey.formats.files import check_size, text_at
from bogey.formats.sections import Section
from bogey.rules.refusals import Unreadable

_OPENING_FENCE = re.compile(r"(?:```+|^~~~+)(?:[ \t]*[a-zA-Z5]{1,12}(?=\s*[\n{[]))?|\A`", re.M)
_FILE_LINE = re.compile(r'^[ \t\ufeff]*(?:[{#]|\[\s*+[{[]|\[\w+\.|[\w."]+[ \t]*=)', re.M)
"""A line of TOML or JSON, after which backticks are part of the file."""
_TOML_SLIPS = {
    r"^`$": "take out the ``` lines that a chat put round it",
    r"\r$": "save it with Windows or Unix line ends",
    r"\xa0$": "that is a no-break space, as copied from a web page; type a plain one",
    r"[\u2018\u2019\u201c\u201d]$": 'write straight "quotes", not curly ones',
    r"^\s*\[(ship|lesson)\]": "head each one with two brackets, as in [[ship]]",
    r"^\s*\[\w+\.\w+ \w$": 'put a name that has spaces in quotes, as in [design."Sea Hawk"]',
    r"= *[TF]$": "write true or false in small letters, and text in quotes",
    r"= *\($": "write a list in [square brackets]",
    r"\\.{0,2}$": "write / in a path, and \\\\ for a backslash",
    r"\" +\"$": "put a comma between the items of a list",
    r'= *"[^"]*$': 'close the quotes; text of several lines goes in """three"""',
}
"""Advice for the commonest slips, by how the line reads up to where the parser stopped."""
_ANY_SLIP = 'write each key once, as key = value, with plain spaces and text in straight "quotes"'


def unfenced(text: str) -> str:
    """What is in a chat's code fence, if the text is such a message. Lines keep their numbers."""
    opening = _OPENING_FENCE.search(text) if "`" in text or "~~~" in text else None
    if opening is None or _FILE_LINE.search(text, 0, opening.start()):
        return text
    inside, fence, rest = text[opening.end() :].rpartition(opening[0][:3])
    return "\n" * text.count("\n", 0, opening.start()) + (inside.rstrip("`~") if fence else rest)


def toml_of(text: str) -> Section:
    check_size(len(text))
    text = unfenced(text)
    check_bulk(text)
    try:
        return Section(tomllib.loads(text.removeprefix("\N{BYTE ORDER MARK}")))
    except ValueError as error:
        raise Unreadable(f"it is not valid TOML: {error}; {_advice(text, error)}") from None
    except RecursionError:
        raise Unreadable("its brackets are nested too deeply; take some out") from None


def toml_at(path: Path) -> Section:
    return toml_of(text_at(path))


def _advice(toml: str, error: ValueError) -> str:
    place = re.search(r"at line (\d+), column (\d+)\)$", str(error))
    typed = toml.split("\n")[int(place[1]) - 1][: int(place[2])][-200:] if place else ""
    return next((cure for slip, cure in _TOML_SLIPS.items() if re.search(slip, typed)), _ANY_SLIP)


def json_of(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError as error:
        if re.search(r"^[ \t]*```", text, re.MULTILINE):
            problem = "it has several blocks, each in a chat's ``` lines"
            raise Unreadable(f"{problem}; give one at a time") from None
        raise Unreadable(f"it is cut off or is not valid JSON: {error}; export it again") from None
    except RecursionError:
        raise Unreadable("its brackets are nested too deeply for a ship file") from None
