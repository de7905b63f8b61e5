"""Carrying a user's comments over from a TOML file to the text that replaces it.

A comment goes with the table or key that it stands above or beside, wherever that has moved to.
Editing the old file in place would not do: TOML holds a comment that stands above a table to be
the end of the table before, so taking out one ship would take the next one's comment with it.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bogey.formats.bulk import TOML_TEXT
from bogey.formats.parsing import unfenced
from bogey.formats.sections import folded

_TOKEN = re.compile(rf"{TOML_TEXT}|#[^\n]*|[^\"'#\[\]{{}}\n]+|.", re.DOTALL)

Address = tuple[str, ...]


@dataclass
class _Statement:
    """A heading, or a key with its value. `beside` are the comments that are part of its `text`."""

    text: str
    above: list[str]
    beside: list[str]
    table: Address = ()
    key: Address = ()
    meaning: str = ""

    @property
    def address(self) -> Address:
        return self.table + self.key

    def as_comments(self) -> list[str]:
        """For when it is gone: a comment beside a line makes little sense without that line."""
        lines = [line.strip() for line in self.text.split("\n")]
        noted = [line for line in lines if line.endswith(tuple(self.beside))]
        return self.above + [line if line.startswith("#") else f"# {line}" for line in noted]


def keeping_comments(old: str, new: str) -> str:
    """`new`, with every comment of `old`. Both must be valid TOML."""
    before, ending = _statements(unfenced(old).replace("\r\n", "\n"))
    if not ending and not any(each.above or each.beside for each in before):
        return new
    after, _ = _statements(new)
    homes: dict[Address, _Statement] = {}
    for statement in after:
        for length in range(len(statement.address) + 1):
            homes.setdefault(statement.address[:length], statement)
    renamed = _renamed(before, after)
    opening: list[str] = []
    strays: list[str] = []
    if before and not before[0].table:
        opening, before[0].above = before[0].above, []
    for was in before:
        table = renamed.get(was.table, was.table)
        home = homes.get(table + was.key)
        if home and home.address == table + was.key:
            _move_in(was, home)
        elif home := home or homes.get(table):
            home.above += was.as_comments()
        else:
            strays += was.as_comments()
    return _written(opening, after, strays + ending)


def _move_in(was: _Statement, home: _Statement) -> None:
    if not was.beside:
        home.above += was.above
    elif was.key and was.meaning == home.meaning:
        home.above, home.text = home.above + was.above, was.text
    elif "\n" in was.text or home.beside:
        home.above += was.as_comments()
    else:
        home.above, home.text = home.above + was.above, f"{home.text}  {was.beside[0]}"
    home.beside = home.beside or was.beside


def _renamed(before: list[_Statement], after: list[_Statement]) -> dict[Address, Address]:
    """If as many tables of a kind have come as have gone, they are the same under new names."""
    old, new = (dict.fromkeys(each.table for each in file) for file in (before, after))
    renamed: dict[Address, Address] = {}
    for kind in {table[:1] for table in old}:
        gone = [table for table in old if table[:1] == kind and table not in new]
        come = [table for table in new if table[:1] == kind and table not in old]
        if len(gone) == len(come):
            renamed.update(zip(gone, come, strict=True))
    return renamed


def _written(opening: list[str], statements: list[_Statement], ending: list[str]) -> str:
    lines = list(opening)
    for statement in statements:
        gap = [""] if lines and not statement.key else []
        lines += [*gap, *statement.above, statement.text]
    return "\n".join([*lines, *[""] * bool(ending), *ending, ""])


def _statements(toml: str) -> tuple[list[_Statement], list[str]]:
    """Each statement with its address, and the comments that follow the last."""
    statements: list[_Statement] = []
    above: list[str] = []
    for text, beside in _lines(toml):
        if text.startswith("#"):
            above.append(text)
        elif text:
            statements.append(_Statement(text, above, beside))
            above = []
    _address(statements, tomllib.loads(toml))
    return statements, above


def _lines(toml: str) -> Iterator[tuple[str, list[str]]]:
    """Each line and its comments. A line runs on while a bracket or a quote is open."""
    tokens: list[str] = []
    depth = 0
    for token in _TOKEN.findall(f"{toml}\n"):
        depth += (token in "[{") - (token in "]}")
        tokens.append(token)
        if token == "\n" and not depth:
            yield "".join(tokens).strip(), [t.strip() for t in tokens if t.startswith("#")]
            tokens = []


def _address(statements: list[_Statement], file: dict[str, Any]) -> None:
    """A ship is known by its side and name, and any other `[[table]]` by its number."""
    table: Address = ()
    seen: Counter[Address] = Counter()
    for statement in statements:
        parsed = tomllib.loads(statement.text)
        keys, value = _path(parsed)
        if not statement.text.startswith("["):
            statement.key, statement.meaning = tuple(map(folded, keys)), repr(parsed)
        else:
            table = tuple(map(folded, keys))
            if table == ("ship",) and isinstance(value, list):
                ship = {key.lower(): each for key, each in file[keys[0]][seen[keys]].items()}
                table += (folded(f"{ship.get('side')}\N{MIDDLE DOT}{ship.get('name')}"),)
            elif isinstance(value, list):
                table += (str(seen[keys]),)
            seen[keys] += 1
        statement.table = table


def _path(value: object) -> tuple[Address, object]:
    """The keys that lead to the one value of a statement, and that value."""
    keys: Address = ()
    while isinstance(value, dict) and len(value) == 1:
        ((key, value),) = value.items()
        keys += (key,)
    return keys, value
