"""What each side is told. An event is worded for one side, from what that side knows."""

from collections.abc import Sequence
from typing import Final

from bogey.rules.record import Record

EVERYONE: Final = -1


class Event(Record):
    """One line of one side's log, or of everyone's.

    `kind` is one of: initiative, move, launch, contact, sensor, shot, hit, threshold, destroyed,
    repair, skipped, referee, result. `unit` is the side's own unit that it concerns and `contact`
    the label of the enemy, if any. `path` is what to draw: a move's corners, or a shot's source
    (left out if unplotted) and target. `points` is the damage.
    """

    saved_as = "Event"
    turn: int
    side: int
    kind: str
    text: str
    unit: str = ""
    contact: str = ""
    path: list[tuple[float, float]]
    points: int = 0

    def __init__(self, turn: int, side: int, kind: str, text: str) -> None:
        self.turn = turn
        self.side = side
        self.kind = kind
        self.text = text
        self.path = []


class Log(Record):
    """The events of this turn and the last. Callers test `kept` first, to spare the wording."""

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

    def tell(
        self,
        side: int,
        kind: str,
        text: str,
        unit: str = "",
        contact: str = "",
        path: list[tuple[float, float]] | None = None,
        points: int = 0,
    ) -> None:
        if self.kept:
            event = Event(self.turn, side, kind, text)
            event.unit, event.contact, event.path, event.points = unit, contact, path or [], points
            self.events.append(event)

    def told_to(self, side: int) -> list[Event]:
        return [event for event in self.events if event.side in (side, EVERYONE)]


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def joined(words: Sequence[object]) -> str:
    """As in "Blue, Green and Red"."""
    parts = [str(word) for word in words]
    return " and ".join([", ".join(parts[:-1]), parts[-1]] if len(parts) > 1 else parts)


def listed(dice: list[int]) -> str:
    return ", ".join([str(die) for die in dice]) or "no dice"
