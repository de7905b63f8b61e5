"""Format 2 looks up the journal's entries by their kind."""

from typing import Any


def tables(file: Any) -> None:
    if file.rows("SELECT 1 FROM sqlite_master WHERE name = 'journal'"):
        file.rows("CREATE INDEX journal_kinds ON journal (kind)")
