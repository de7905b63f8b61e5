"""What one part of the kit is printed from."""

from dataclasses import dataclass, field

from bogey.referee.table.board import Board, board_order
from bogey.referee.table.locks import KeptDuties
from bogey.referee.view import View
from bogey.rules.condition import ShipCondition
from bogey.rules.design import ON_PAPER
from bogey.rules.units import Ship

FEWEST_TURNS = 4
MOST_TURNS = 24
"""One ship's order sheet fills a page."""


@dataclass
class Papers:
    """One audience's `view`, and nothing that it may not know.

    Only the referee's papers have the `sides`' views. Only a table game's have a `board`.
    `players`, `watches` and the `labels` on their counters are by roller, for the ships in `view`.
    By side, `sent` has the orders that wait to be played, and `in_force` those being carried out.
    """

    view: View
    sides: list[View] = field(default_factory=list)
    board: Board | None = None
    players: dict[str, str] = field(default_factory=dict)
    watches: dict[str, KeptDuties] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    hulls_on_paper: bool = False
    started: dict[str, ShipCondition] = field(default_factory=dict)
    """By roller, the conditions in which a table game's damaged ships began."""
    sent: dict[str, str] = field(default_factory=dict)
    in_force: dict[str, str] = field(default_factory=dict)

    @property
    def keeps_places(self) -> bool:
        return self.board is None or self.board.style == "suites"

    @property
    def begun(self) -> bool:
        """Whether anything can have changed since the set-up."""
        view = self.view
        return view.turn > 1 or bool(view.initiative) or view.over

    @property
    def ships_differ(self) -> bool:
        """Whether each ship needs a sheet of its own, and not only each class."""
        if self.hulls_on_paper:
            return bool(self.started)
        return self.begun or any(ship.changes for ship in self.view.ships)

    @property
    def turns_left(self) -> range:
        """The turns to leave room for."""
        first = self.view.turn or 1
        count = self.view.turns - first + 1
        return range(first, first + min(MOST_TURNS, max(FEWEST_TURNS, count)))

    @property
    def orders_a_page(self) -> int:
        """How many ships' order sheets fit on one page; each has a heading three rows deep."""
        return (MOST_TURNS + 9) // (len(self.turns_left) + 3)

    def label(self, ship: Ship) -> str:
        return self.labels.get(ship.roller, ship.label)

    def by_number(self, ships: list[Ship]) -> list[Ship]:
        return sorted(ships, key=lambda ship: board_order(self.label(ship)))

    def has_sheet(self, ship: Ship) -> bool:
        return ship.design.role != ON_PAPER

    def with_sheets(self, ships: list[Ship]) -> list[Ship]:
        """Those whose sheets Bogey can draw. A roster's ships come with their own."""
        return [ship for ship in ships if self.has_sheet(ship)]

    def commands(self) -> dict[str, list[Ship]]:
        """The ships that can still be given orders, by player."""
        commands: dict[str, list[Ship]] = {}
        for ship in self.view.ships:
            if ship.flying or ship.state == "due":
                commands.setdefault(self.players.get(ship.roller, ""), []).append(ship)
        return commands
