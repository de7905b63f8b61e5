"""Each side's log: what has happened, as far as that side may know."""

from collections.abc import Sequence
from typing import Final, Literal

from bogey.rules.events import Fact
from bogey.rules.record import Record

EVERYONE: Final = -1

EventKind = Literal[
    "initiative", "move", "launch", "contact", "sensor", "shot", "hit", "threshold", "destroyed",
    "repair", "skipped", "referee", "result",
]  # fmt: skip


class Event(Record):
    """One entry in one side's log, or in everyone's.

    The `fact` says what happened. A line of `free_text` stands in for it in what a human referee
    or another package's sensor system says, and in the logs of games from format 1.

    `unit` is the side's own unit that it concerns and `contact` the label of the enemy, if any.
    `path` is what to draw: a move's corners, or a shot's source (left out if unplotted) and target.
    `points` is the damage.
    """

    saved_as = "Event"
    turn: int
    side: int
    kind: EventKind
    fact: Fact | None = None
    free_text: str = ""
    unit: str = ""
    contact: str = ""
    path: list[tuple[float, float]]
    points: int = 0

    def __init__(self, turn: int, side: int, kind: EventKind, fact: Fact | None) -> None:
        self.turn = turn
        self.side = side
        self.kind = kind
        self.fact = fact
        self.path = []


class Log(Record):
    """The events of this turn and the last. Callers test `kept` first, to spare making a fact."""

    saved_as = "Log"
    kept: bool
    turn: int = 0
    events: list[Event]

    def __init__(self, kept: bool) -> None:
        self.kept = kept
        self.events = []

    def start_turn(self, turn: int) -> None:
        self.turn = turn
        if self.kept:
            self.events = [event for event in self.events if event.turn >= turn - 1]

    def record(
        self,
        side: int,
        kind: EventKind,
        fact: Fact | None,
        unit: str = "",
        contact: str = "",
        path: list[tuple[float, float]] | None = None,
        points: int = 0,
    ) -> None:
        """Add an event to a side's log. It must hold nothing that the side may not know."""
        if self.kept:
            event = Event(self.turn, side, kind, fact)
            event.unit, event.contact, event.path, event.points = unit, contact, path or [], points
            self.events.append(event)

    def tell(
        self, side: int, kind: EventKind, text: str, unit: str = "", contact: str = ""
    ) -> None:
        """As `record`, for a line of free text."""
        if self.kept:
            self.record(side, kind, None, unit, contact)
            self.events[-1].free_text = text

    def told_to(self, side: int) -> list[Event]:
        return [event for event in self.events if event.side in (side, EVERYONE)]


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def joined(words: Sequence[object]) -> str:
    """As in "Blue, Green and Red"."""
    parts = [str(word) for word in words]
    return " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)
