"""The state of a table game: a battle that the game master moves on, one step at a time."""

from typing import ClassVar

from bogey.referee.battle import Battle
from bogey.referee.checks import line_fault
from bogey.referee.cloaking import check_cloak
from bogey.referee.scenario import Scenario
from bogey.referee.steps import begin_turn
from bogey.referee.table.board import Board, Pieces, TablePhase, board_order
from bogey.referee.view import view_for
from bogey.rules.design import ON_PAPER
from bogey.rules.log import EVERYONE, Event
from bogey.rules.orders import UnitOrders
from bogey.rules.refusals import Illegal, Stale
from bogey.rules.typed_dice import TypedDice
from bogey.rules.units import Ship, Unit
from bogey.sensors.picture import Contact


def pair(one: Unit, other: Unit) -> str:
    """The key of the line from one unit to another."""
    return f"{one.roller}\n{other.roller}"


class TableBattle(Battle):
    """What `LocksBattle` and `SuitesBattle` share. Make one with `sequence.new_battle`.

    Unless it `keeps_hulls`, damage is crossed off on paper and Bogey hears only what shows.
    """

    style: ClassVar[str]
    first_phase: ClassVar[TablePhase]

    saved_as = "TableBattle"
    dice: TypedDice
    keeps_hulls: bool
    phase: TablePhase
    players: dict[str, str]
    """Who commands each ship, by its roller."""
    written: dict[str, list[list[UnitOrders]]]
    """Each side's orders by `question`. After an undo, some are for a question yet to come."""
    directed: dict[str, list[tuple[str, str]]]
    """The target and the weapons' channel of each FireCon that a ship has fired with this turn."""
    shots_fired: bool = False
    """Since the last sweep, which a correction must then leave standing (S7)."""

    def __init__(self, scenario: Scenario, seed: str, keeps_hulls: bool) -> None:
        super().__init__(scenario, seed, "step", True)
        self.field.dice = self.dice = TypedDice(seed)
        self.keeps_hulls = keeps_hulls
        self.phase = self.first_phase
        self.players = {f"{ship.side}\t{ship.name}": ship.player for ship in scenario.ships}
        self.written = {}
        self.directed = {}

    # What differs between the two kinds of table

    def set_up(self) -> None:
        """Put the ships in play, and take the first look."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        begin_turn(self)
        self.phase, self.directed = self.first_phase, {}

    def pieces(self) -> Pieces:
        raise NotImplementedError

    def label_of(self, unit: Unit) -> str:
        """The number on a unit's counter; empty if it is not on the table."""
        return unit.label

    def called(self, unit: Unit) -> str:
        """What the table calls a unit, which is its piece's key; empty if it has no piece."""
        return self.label_of(unit)

    def range_between(self, unit: Unit, target: Unit) -> float | None:
        """The range in inches, if Bogey keeps places."""
        return None

    def terrain_fault(self, ship: Ship, target: Ship) -> str:
        """Why terrain keeps a ship from firing at a target, in words that can be said aloud."""
        raise NotImplementedError

    def said_aloud(self, event: Event) -> bool:
        """Whether a step's public lines tell all that this line of a side's log does."""
        return event.side == EVERYONE

    def damaged(self, ship: Ship) -> None:
        """The game master has noted damage to a ship, or a repair."""
        self.umpire.changed(ship)
        check_cloak(self, ship, False)

    # Units

    def ships(self) -> list[Ship]:
        return [ship for fleet in self.field.fleets for ship in fleet.ships]

    def by_number(self, ships: list[Ship]) -> list[Ship]:
        return sorted(ships, key=lambda ship: board_order(self.label_of(ship)))

    def on_paper(self, ship: Ship) -> bool:
        """Whether the ship's hull boxes are its owner's business."""
        return not self.keeps_hulls or ship.design.role == ON_PAPER

    def can_be_scored(self) -> bool:
        """Whether points can decide the game. A ship from a roster has no points value."""
        return all(ship.design.role != ON_PAPER for ship in self.ships())

    def named(self, unit: Unit) -> str:
        """What the game master calls a unit. It is a secret."""
        return f"{self.scenario.sides[unit.side]}'s {unit.name}"

    def find(self, key: str) -> Unit:
        """A unit, in play or not, by what the table calls it (`B7`, `Red C1`) or by its roller."""
        for fleet in self.field.fleets:
            for unit in fleet.by_name.values():
                if key and key in (unit.roller, self.called(unit)):
                    return unit
        raise Stale(f"there is no '{key}' on the table; pick a ship")

    def unit(self, key: str) -> Unit:
        unit = self.find(key)
        if not unit.flying:
            raise Stale(f"{self.called(unit) or 'that ship'} is out of play; undo to bring it back")
        return unit

    def ship(self, key: str) -> Ship:
        unit = self.unit(key)
        if not isinstance(unit, Ship):
            raise Illegal("that is a fighter group; pick a ship")
        return unit

    def contact_on(self, side: int, target: Ship) -> Contact:
        """How a side plots an enemy that is on the table."""
        contact = self.umpire.plots[side].contact_of(target)
        if side == target.side or contact is None:
            raise Illegal(
                f"{self.called(target) or 'that ship'} is no enemy on the table; pick one"
            )
        return contact

    # The turn

    def is_mustering(self) -> bool:
        return any(side.terms is not None for side in self.sides)

    def question(self) -> str:
        """The turn and phase, which name what written orders are for."""
        return f"{self.field.turn} {self.phase}"

    def expect(self, phase: TablePhase, step: str) -> None:
        if self.phase != phase:
            raise Stale(f"it is too late or too soon to {step}: this is the {self.phase} phase")

    def orders_of(self, side: int) -> list[UnitOrders]:
        """The written orders that a side has in, for the present question."""
        lines = self.written.get(self.question())
        return lines[side] if lines else []

    def spoilt_orders(self, side: int) -> dict[str, str]:
        """By unit, why orders that were legal when written no longer are, as after damage."""
        view = view_for(self, side)
        decision, units = view.decision, view.units()
        return {
            line.name: fault
            for line in self.orders_of(side)
            if decision and (fault := line_fault(view, decision, units[line.name], line))
        }

    def orders_are_in(self) -> list[str]:
        """The players who have given this turn's orders. Who has a scan to give is a secret."""
        senders: list[str] = []
        for side, name in enumerate(self.scenario.sides if self.phase == "orders" else []):
            rollers = [f"{name}\t{line.name}" for line in self.orders_of(side)]
            senders += sorted({self.players[r] or name for r in rollers if r in self.players})
        return senders

    def board(self) -> Board:
        scenario = self.scenario
        return Board(
            self.style,
            scenario.book,
            scenario.sides,
            self.field.turn,
            scenario.turns,
            self.phase,
            self.initiative,
            self.public_outcome(),
            self.pieces(),
        )
