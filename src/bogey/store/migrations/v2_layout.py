"""Format 2's SQL layout, for a game of either mode.

The journal gains times and places, and more than one state of a turn can be kept. A seat knows who
sent its orders, and has alerts. Two settings are tied to seats.
"""

import json
import zlib
from typing import Any

_MISSING_AT_A_TABLE = (
    "scenario (id INTEGER PRIMARY KEY CHECK (id = 1), scenario BLOB NOT NULL)",
    "battle (id INTEGER PRIMARY KEY CHECK (id = 1), battle BLOB NOT NULL)",
    "views (audience TEXT PRIMARY KEY, revision INTEGER NOT NULL, view BLOB NOT NULL)",
    "past_views (audience TEXT, turn INTEGER, view BLOB NOT NULL, PRIMARY KEY (audience, turn))",
    "journal (number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, side TEXT NOT NULL,"
    " kind TEXT NOT NULL, text TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,"
    " deed BLOB NOT NULL, rolls TEXT NOT NULL)",
    "snapshots (entry, turn, battle)",
    "seats (id INTEGER PRIMARY KEY AUTOINCREMENT, side TEXT NOT NULL, player TEXT NOT NULL,"
    " ships TEXT NOT NULL, bot TEXT NOT NULL, occasion TEXT, text TEXT NOT NULL DEFAULT '',"
    " orders BLOB)",
    "tokens (hash BLOB PRIMARY KEY, seat INTEGER) WITHOUT ROWID",
    "club_settings (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
)
"""As a game on screen had them in format 1. `v2_table` fills them."""

_CHANGES = (
    "ALTER TABLE journal RENAME COLUMN deed TO command",
    "ALTER TABLE journal ADD COLUMN at REAL",
    "ALTER TABLE journal ADD COLUMN place INTEGER",
    "CREATE INDEX journal_kinds ON journal (kind)",
    "ALTER TABLE snapshots RENAME TO old",
    "CREATE TABLE snapshots (entry INTEGER PRIMARY KEY, turn INTEGER NOT NULL,"
    " battle BLOB NOT NULL)",
    "INSERT INTO snapshots SELECT entry, turn, battle FROM old",
    "DROP TABLE old",
    "ALTER TABLE seats ADD COLUMN sender TEXT NOT NULL DEFAULT ''",
    "UPDATE seats SET sender = 'player' WHERE occasion IS NOT NULL AND bot = ''",
    "CREATE TABLE alerts (seat INTEGER, number INTEGER, turn INTEGER NOT NULL, text TEXT NOT NULL,"
    " orders TEXT NOT NULL, dismissed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (seat, number))"
    " WITHOUT ROWID",
)


def tables(file: Any) -> None:
    if file.get("mode") == "table":
        for table in _MISSING_AT_A_TABLE:
            file.rows(f"CREATE TABLE {table}")
    else:
        _extend_status(file)
        if file.rows("SELECT 1 FROM sqlite_master WHERE name = 'club_settings'"):
            _tie_settings_to_seats(file)
    for statement in _CHANGES:
        file.rows(statement)


def _extend_status(file: Any) -> None:
    """The status gains whether rounds are being played, and the sides that have conceded."""
    data = file.parsed(zlib.decompress(file.value("SELECT battle FROM battle")))
    records = [dict(zip(data["types"][tag], row, strict=True)) for tag, *row in data["records"]]
    sides = [records[side["r"]] for side in records[0]["sides"]]
    by_turns = any(records[side["decision"]["r"]]["by_turns"] for side in sides if side["decision"])
    names = file.parsed(file.get("sides"))
    conceded = [name for name, side in zip(names, sides, strict=True) if side["conceded"]]
    file.put("status", json.dumps([*file.parsed(file.get("status")), by_turns, conceded]))


def _tie_settings_to_seats(file: Any) -> None:
    """The host has the first seat of each side that they play, and so has any autoplay."""
    settings = dict(file.rows("SELECT name, value FROM club_settings"))
    first = dict(file.rows("SELECT side, min(id) FROM seats GROUP BY side"))
    plays = file.parsed(settings.get("host plays", "[]"))
    autoplay = file.parsed(settings.get("autoplay", "{}"))
    for name, value in {
        "host seats": [first[side] for side in plays],
        "autoplay": {first[side]: picture for side, picture in autoplay.items()},
    }.items():
        file.rows("REPLACE INTO club_settings VALUES (?, ?)", name, json.dumps(value))
