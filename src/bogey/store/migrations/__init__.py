"""The chain of migrations that brings what an older Bogey stored up to the present format.

A migration is a module here, named `vN_topic` for the format N that it leads to. It works on stored
data and imports none of the classes that the data is for, so it holds however they change later.
They run in the order of their names, and each has any of three functions:

- `tables(file)` changes the SQL layout. It runs once, when the file is first opened.
- `records(nodes)` changes, in place, the `Node`s of one packed value, the first of which is its
  root. It runs whenever an old value is read, so a game's history is never rewritten.
- `finish(file)` runs once, after every `tables`. It alone may use today's classes, to work out
  what an older file did not store.

A new field with a default needs no migration.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from bogey.store.migrations.nodes import Node, data_of, nodes_of

FORMAT_VERSION = 2


@cache
def _steps(version: int, function: str) -> list[Callable[[Any], None]]:
    names = sorted(m.name for m in iter_modules(__path__) if m.name.startswith(f"v{version}_"))
    modules = [import_module(f"{__name__}.{name}") for name in names]
    return [getattr(module, function) for module in modules if hasattr(module, function)]


def upgrade_tables(file: object, version: int) -> None:
    for function in ("tables", "finish"):
        for later in range(version + 1, FORMAT_VERSION + 1):
            for step in _steps(later, function):
                step(file)


def _migrated(data: dict[str, Any], version: int, scenario: list[Node]) -> dict[str, Any]:
    nodes = nodes_of(data, scenario)
    for step in _steps(version, "records"):
        step(nodes)
    return data_of(nodes, scenario)


class OldScenario:
    """A file's scenario as each later format has it, for the old values that refer to it."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.nodes: dict[int, list[Node]] = {}
        for version in range(data.get("format", 1) + 1, FORMAT_VERSION + 1):
            data = _migrated(data, version, [])
            self.nodes[version] = nodes_of(data, [])


def upgrade_records(data: dict[str, Any], scenario: OldScenario | None) -> dict[str, Any]:
    """One packed value in the present format. Format 1 did not write its number."""
    for version in range(data.get("format", 1) + 1, FORMAT_VERSION + 1):
        data = _migrated(data, version, scenario.nodes[version] if scenario else [])
    return data
