"""What one part of the kit is printed from."""

from dataclasses import dataclass, field

from bogey.referee.table.board import Board
from bogey.referee.table.game import ON_PAPER, Watch
from bogey.referee.view import View
from bogey.rules.units import Ship


@dataclass
class Papers:
    """One audience's `view`, and nothing that it may not know.

    Only the referee's papers have the `sides`' views. Only a table game's have a `board`.
    `players` and `watches` are by roller, for the ships in `view`.
    """

    view: View
    sides: list[View] = field(default_factory=list)
    board: Board | None = None
    players: dict[str, str] = field(default_factory=dict)
    watches: dict[str, Watch] = field(default_factory=dict)
    hulls_on_paper: bool = False

    @property
    def keeps_places(self) -> bool:
        return self.board is None or not self.board.under_locks

    @property
    def begun(self) -> bool:
        """Whether anything can have changed since the set-up."""
        view = self.view
        return view.turn > 1 or bool(view.initiative) or view.over

    def has_sheet(self, ship: Ship) -> bool:
        return ship.design.role != ON_PAPER

    def commands(self) -> dict[str, list[Ship]]:
        """The ships that can still be given orders, by player."""
        commands: dict[str, list[Ship]] = {}
        for ship in self.view.ships:
            if ship.flying or ship.arrives >= self.view.turn:
                commands.setdefault(self.players.get(ship.roller, ""), []).append(ship)
        return commands
