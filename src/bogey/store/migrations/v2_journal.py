"""Format 2's journal has times and places, and can keep more than one state of a turn."""

from typing import Any


def tables(file: Any) -> None:
    if file.get("mode") != "battle":
        return
    for statement in (
        "ALTER TABLE journal RENAME COLUMN deed TO command",
        "ALTER TABLE journal ADD COLUMN at REAL",
        "ALTER TABLE journal ADD COLUMN place INTEGER",
        "CREATE INDEX journal_kinds ON journal (kind)",
        "ALTER TABLE snapshots RENAME TO old",
        "CREATE TABLE snapshots (entry INTEGER PRIMARY KEY, turn INTEGER NOT NULL,"
        " battle BLOB NOT NULL)",
        "INSERT INTO snapshots SELECT entry, turn, battle FROM old",
        "DROP TABLE old",
    ):
        file.rows(statement)
