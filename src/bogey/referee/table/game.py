"""The state of a table game."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.scenario import Scenario
from bogey.referee.table.dice import TableDice
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, Stale
from bogey.rules.units import Ship, Unit

ON_PAPER: Final = "sheet on paper"
"""The role of a design of which Bogey knows only what a roster says."""

SYSTEMS: Final = ("locks", "suites")

# The phases of a turn. `locks` goes through the first three and `suites` the last three.
INITIATIVE: Final = "initiative"
LOCKS: Final = "locks"
FIRE: Final = "fire"
ORDERS: Final = "orders"
SCANS: Final = "scans"
OVER: Final = "over"


def board_order(label: str) -> tuple[bool, int, str]:
    """Sorts labels by their numbers, and puts last whatever has none."""
    return not label, len(label), label


class Watch(Record):
    """The FireCon duties that a ship keeps from turn to turn (L6).

    It is `covered` by a friend's area ECM. One that is `apart` is out of everyone's range.
    """

    saved_as = "Watch"
    ecm: int = 0
    boost: int = 0
    reach: int = 0
    covered: bool = False
    apart: bool = False


class TableGame(Record):
    """Make one with `sequence.set_up`, and move it on with `sequence.take`.

    Unless it `keeps_hulls`, damage is crossed off on paper and Bogey hears only what shows.
    """

    saved_as = "TableGame"
    battle: Battle
    dice: TableDice
    under_locks: bool
    keeps_hulls: bool
    phase: str
    rota: list[int]
    """The sides in the order in which they roll for locks, next first."""
    watches: dict[str, Watch]
    players: dict[str, str]
    shots_fired: bool = False
    """Since the last sweep, which a correction must then leave standing (S7)."""

    def __init__(self, scenario: Scenario, seed: str, keeps_hulls: bool) -> None:
        self.battle = Battle(scenario, seed, "step", True)
        self.dice = TableDice(seed)
        self.battle.field.dice = self.dice
        self.under_locks = scenario.sensors == "locks"
        self.keeps_hulls = keeps_hulls
        self.phase = INITIATIVE if self.under_locks else ORDERS
        self.rota = []
        self.watches = {}
        self.players = {f"{ship.side}\t{ship.name}": ship.player for ship in scenario.ships}

    def ships(self) -> list[Ship]:
        return [ship for fleet in self.battle.field.fleets for ship in fleet.ships]

    def by_number(self, ships: list[Ship]) -> list[Ship]:
        return sorted(ships, key=lambda ship: board_order(self.label_of(ship)))

    def watch_of(self, ship: Ship) -> Watch:
        return self.watches.get(ship.roller) or Watch()

    def on_paper(self, ship: Ship) -> bool:
        """Whether the ship's hull boxes are its owner's business."""
        return not self.keeps_hulls or ship.design.role == ON_PAPER

    def label_of(self, unit: Unit) -> str:
        """The number on a unit's counter; empty if it is not on the table."""
        if self.under_locks:
            return unit.label
        contact = self.battle.umpire.plots[1 - unit.side].contact_of(unit)
        return "" if contact is None else contact.label

    def called(self, unit: Unit) -> str:
        """What the table calls a unit. Under `suites` each side has its own run of numbers."""
        label = self.label_of(unit)
        if self.under_locks or not label:
            return label
        return f"{self.battle.scenario.sides[unit.side]} {label}"

    def named(self, unit: Unit) -> str:
        """What the game master calls a unit. It is a secret."""
        return f"{self.battle.scenario.sides[unit.side]}'s {unit.name}"

    def find(self, key: str) -> Unit:
        """The unit that a step names, in play or not."""
        for fleet in self.battle.field.fleets:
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

    def question(self) -> str:
        """Names what the players are being asked to write, so that late orders are caught."""
        return f"{self.battle.field.turn} {self.phase}"

    def orders_are_in(self) -> list[str]:
        """The players who have given this turn's orders. Who has a scan to give is a secret."""
        senders: list[str] = []
        for name, side in zip(self.battle.scenario.sides, self.battle.sides, strict=True):
            if self.phase == ORDERS and side.answer is not None:
                rollers = [f"{name}\t{line.name}" for line in side.answer.units]
                senders += sorted({self.players[r] or name for r in rollers if r in self.players})
        return senders

    def expect_orders(self, question: str) -> None:
        if self.phase not in (ORDERS, SCANS) or question != self.question():
            raise Stale("these orders are not what is asked for now; see what the table is doing")

    def expect(self, phase: str, step: str) -> None:
        if self.phase != phase:
            raise Stale(f"it is too late or too soon to {step}: this is the {self.phase} phase")
