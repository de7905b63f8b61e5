"""Format 2's SQL layout, for a game of either mode.

The journal gains times and places, and more than one state of a turn can be kept. A seat knows who
sent its orders, and has alerts. Two settings are tied to seats.
"""

import json
import zlib
from typing import Any

from bogey.store.schema import create_tables

_CHANGES = (
    "ALTER TABLE journal RENAME COLUMN deed TO command",
    "ALTER TABLE journal ADD COLUMN at REAL",
    "ALTER TABLE journal ADD COLUMN place INTEGER",
    "ALTER TABLE seats ADD COLUMN sender TEXT NOT NULL DEFAULT ''",
    "UPDATE seats SET sender = 'player' WHERE occasion IS NOT NULL AND bot = ''",
    "INSERT INTO snapshots SELECT entry, turn, battle FROM old_snapshots",
    "DROP TABLE old_snapshots",
)


def tables(file: Any) -> None:
    """A table game had none of these tables. `v2_table` fills them."""
    if file.get("mode") == "table":
        create_tables(file.rows)
        return
    file.rows("ALTER TABLE snapshots RENAME TO old_snapshots")
    create_tables(file.rows)
    for statement in _CHANGES:
        file.rows(statement)
    _extend_status(file)
    _tie_settings_to_seats(file)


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
