"""The tables of a game file, of either mode.

The migration to the present format makes from this whatever an older file lacks. So before a later
format changes a table, that migration must be given a copy of it as it is here.
"""

from collections.abc import Callable

TABLES = (
    "meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "scenario (id INTEGER PRIMARY KEY CHECK (id = 1), scenario BLOB NOT NULL)",
    "battle (id INTEGER PRIMARY KEY CHECK (id = 1), battle BLOB NOT NULL)",
    "views (audience TEXT PRIMARY KEY, revision INTEGER NOT NULL, view BLOB NOT NULL)",
    "past_views (audience TEXT, turn INTEGER, view BLOB NOT NULL, PRIMARY KEY (audience, turn))",
    "journal (number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, side TEXT NOT NULL,"
    " kind TEXT NOT NULL, text TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,"
    " command BLOB NOT NULL, rolls TEXT NOT NULL, at REAL, place INTEGER)",
    "snapshots (entry INTEGER PRIMARY KEY, turn INTEGER NOT NULL, battle BLOB NOT NULL)",
    "seats (id INTEGER PRIMARY KEY AUTOINCREMENT, side TEXT NOT NULL, player TEXT NOT NULL,"
    " ships TEXT NOT NULL, bot TEXT NOT NULL, occasion TEXT, text TEXT NOT NULL DEFAULT '',"
    " orders BLOB, sender TEXT NOT NULL DEFAULT '')",
    "tokens (hash BLOB PRIMARY KEY, seat INTEGER) WITHOUT ROWID",
    "alerts (seat INTEGER, number INTEGER, turn INTEGER NOT NULL, text TEXT NOT NULL,"
    " orders TEXT NOT NULL, dismissed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (seat, number))"
    " WITHOUT ROWID",
    "club_settings (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
    "club_chat (speaker, audience, turn, author, text)",
    "club_notes (seat, label, text, PRIMARY KEY (seat, label)) WITHOUT ROWID",
    "club_requests (sender, key, digest, answer, UNIQUE (sender, key))",
    "club_outbox (number INTEGER PRIMARY KEY AUTOINCREMENT, seat, title, body, tries DEFAULT 0,"
    " due DEFAULT 0)",
    "club_enclosures (notice INTEGER PRIMARY KEY, report, map, expires)",
)


def create_tables(run: Callable[[str], object]) -> None:
    """Make those that are missing. `run` runs one statement."""
    for table in TABLES:
        run(f"CREATE TABLE IF NOT EXISTS {table}")
    run("CREATE INDEX IF NOT EXISTS journal_kinds ON journal (kind)")
