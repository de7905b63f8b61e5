"""What stands on the table, which is all that the public screen may show.

It is built from the sides' pictures and never from their ships: whatever one side has learnt of
another is known to both, and at a table it is learnt in the open.
"""

from dataclasses import dataclass, field
from typing import Literal

from bogey.referee.battle import Outcome
from bogey.referee.rulebook import Rulebook
from bogey.rules.design import ON_PAPER
from bogey.rules.movement import Table
from bogey.sensors.picture import Contact

TablePhase = Literal["initiative", "locks", "orders", "scans", "fire", "over"]


@dataclass
class Piece:
    """One thing on the table. `key` is what everyone calls it.

    `looks` is what it is known to be, in a few words. `locks` holds each enemy side's lock on it.
    `spot` is where it stands, if Bogey keeps places, and `condition` what is known of its sheet.
    """

    key: str
    side: str
    label: str
    kind: Literal["bogey", "miniature", "craft", "marker", "ghost", "terrain"] = "bogey"
    looks: str = ""
    spot: str = ""
    condition: str = ""
    locks: dict[str, str] = field(default_factory=dict)
    ecm: int = 0
    stealth: int = 0
    cloak_penalty: int = 0
    signs: tuple[str, ...] = ()
    active: bool = False
    painted: bool = False
    range_shift: float = 0.0
    screen_shift: int = 0
    to_roll: bool = False
    apart: bool = False
    in_dust: bool = False


Pieces = dict[str, Piece]


@dataclass
class Board:
    """The public state of a table game. `up` is the side whose roll is next, if there is one.

    `style` is the built-in sensor system whose turn is played, even under house rules.
    """

    style: str
    book: Rulebook
    sides: list[str]
    turn: int
    turns: int
    phase: TablePhase
    initiative: list[str]
    outcome: Outcome | None
    pieces: Pieces
    up: str = ""

    def of(self, side: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side == side]


def ghost_of(key: str) -> str:
    """The key of the ghost that a piece leaves when it is lost (S6)."""
    return f"the ghost of {key}"


def board_order(label: str) -> tuple[bool, int, str]:
    """Sorts labels by their numbers, and puts last whatever has none."""
    return not label, len(label), label


def class_words(contact: Contact) -> str:
    """An identified ship's class, by which its miniature is found."""
    design = contact.design
    role = "" if design is None or design.role == ON_PAPER else design.role
    return f"{contact.class_name} {role or 'class'}, mass {contact.mass}"


def nearest_edges(table: Table | None, x: float, y: float) -> dict[str, float]:
    """A place as a tape finds it: inches from the two nearest edges."""
    across = ("left", x) if table is None or x <= table.width / 2 else ("right", table.width - x)
    along = ("bottom", y) if table is None or y <= table.height / 2 else ("top", table.height - y)
    return {edge: round(inches, 1) + 0.0 for edge, inches in (across, along)}


def from_edges(table: Table | None, x: float, y: float) -> str:
    if table is None:
        return f"({x:.1f}, {y:.1f})"
    edges = nearest_edges(table, x, y)
    return ", ".join([f'{inches:g}" from {edge}' for edge, inches in edges.items()])
