"""Format 2 knows who sent each seat's orders, keeps alerts, and ties two settings to seats."""

import json
import zlib
from typing import Any


def tables(file: Any) -> None:
    if file.get("mode") != "battle":
        return
    file.rows("ALTER TABLE seats ADD COLUMN sender TEXT NOT NULL DEFAULT ''")
    file.rows("UPDATE seats SET sender = 'player' WHERE occasion IS NOT NULL AND bot = ''")
    file.rows(
        "CREATE TABLE alerts (seat INTEGER, number INTEGER, turn INTEGER NOT NULL,"
        " text TEXT NOT NULL, orders TEXT NOT NULL, dismissed INTEGER NOT NULL DEFAULT 0,"
        " PRIMARY KEY (seat, number)) WITHOUT ROWID"
    )
    _extend_status(file)
    if file.rows("SELECT 1 FROM sqlite_master WHERE name = 'club_settings'"):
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
