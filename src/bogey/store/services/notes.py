"""A player's private notes on contacts."""

from bogey.rules.refusals import Illegal
from bogey.store.file import GameFile

MOST_NOTES = 2000


class Notes:
    """Any label is taken, so that writing a note cannot test whether a contact exists."""

    def __init__(self, file: GameFile) -> None:
        self.file = file

    def of(self, seat: int) -> dict[str, str]:
        sql = "SELECT label, text FROM club_notes WHERE seat = ? ORDER BY label"
        return dict(self.file.rows(sql, seat))

    def write(self, seat: int, label: str, text: str) -> None:
        """Empty text rubs the note out."""
        with self.file.transaction():
            self.file.rows("DELETE FROM club_notes WHERE seat = ? AND label = ?", seat, label)
            if not text.strip():
                return
            if len(self.of(seat)) >= MOST_NOTES:
                raise Illegal(f"a player may keep {MOST_NOTES:,} notes; rub one out first")
            self.file.rows("INSERT INTO club_notes VALUES (?, ?, ?)", seat, label, text)

    def clear(self, seat: int) -> None:
        self.file.rows("DELETE FROM club_notes WHERE seat = ?", seat)
