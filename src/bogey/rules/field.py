"""Everything that is really there."""

from bogey.rules.dice import Dice
from bogey.rules.events import Happened, Happening, Skipped
from bogey.rules.geometry import length
from bogey.rules.log import EventKind, Log
from bogey.rules.orders import Clause
from bogey.rules.record import Record
from bogey.rules.rulings import GameRules
from bogey.rules.space import BLOCKED, EMPTY_SPACE, Space
from bogey.rules.systems import EMPTY, System
from bogey.rules.trace import Trace
from bogey.rules.units import SPENT, Group, Mine, Salvo, Ship, Unit, UnitState


class Fleet(Record):
    """One side's units.

    `ships` are as the scenario lists them. `line` holds those that are flying, in the order in
    which they act. `actions` counts how often the side has used each kind of action.
    """

    saved_as = "Fleet"
    side: int
    name: str
    ships: list[Ship]
    line: list[Ship]
    groups: list[Group]
    salvoes: list[Salvo]
    mines: tuple[Mine, ...] = ()
    has_ordnance: bool = False
    """Whether it has a minefield, or any design `has_ordnance`. If not, it skips those steps."""
    has_masks: bool = True
    has_decoys: bool = True
    """Likewise, false once it is known that no ship `can_mask`, or that none is a decoy."""
    by_name: dict[str, Unit]
    actions: dict[str, int]

    def __init__(self, side: int, name: str) -> None:
        self.side = side
        self.name = name
        self.ships = []
        self.line = []
        self.groups = []
        self.salvoes = []
        self.by_name = {}
        self.actions = {}
        self.has_masks = self.has_decoys = False

    def enlist(self, ship: Ship) -> None:
        """Add a ship, with the groups in its hangars."""
        ship.number = len(self.ships)
        self.ships.append(ship)
        self.by_name[ship.name] = ship
        self.note_kind(ship)
        if ship.flying:
            self.line.append(ship)
        for number, bay in enumerate(ship.design.fitted("hangar"), 1):
            if bay.variant != EMPTY and ship.status[bay.index] != SPENT:
                group = Group(ship, self.name, bay, number)
                self.groups.append(group)
                self.by_name[group.name] = group

    def note_kind(self, ship: Ship) -> None:
        """Note which of the rarer rules one of its ships calls for."""
        self.has_ordnance = self.has_ordnance or ship.design.has_ordnance()
        self.has_masks = self.has_masks or ship.can_mask
        self.has_decoys = self.has_decoys or ship.design.decoy

    def retire(self, ship: Ship, state: UnitState) -> None:
        """Take a ship out of play, with the groups that it has aboard."""
        ship.become(state)
        self.line = [other for other in self.line if other is not ship]
        for group in self.groups:
            if group.carrier is ship and group.state == "aboard":
                group.become("left" if state == "left" else "destroyed")

    def ship(self, name: str) -> Ship | None:
        unit = self.by_name.get(name)
        return unit if isinstance(unit, Ship) else None

    def aloft(self) -> list[Group]:
        return [group for group in self.groups if group.flying]

    def groups_by_carrier(self) -> dict[Ship, list[Group]]:
        """It has no entry for a ship with no group."""
        carried: dict[Ship, list[Group]] = {}
        for group in self.groups:
            carried.setdefault(group.carrier, []).append(group)
        return carried

    def tally(self, action: str) -> None:
        self.actions[action] = self.actions.get(action, 0) + 1


class Field(Record):
    """The fleets, the dice and the log: the truth that the rules work on."""

    saved_as = "Field"
    fleets: list[Fleet]
    rules: GameRules
    dice: Dice
    log: Log
    turn: int = 0
    space: Space = EMPTY_SPACE
    taped: dict[str, float]
    trace: Trace | None = None
    """Kept only in a rehearsal."""

    def __init__(self, sides: list[str], rules: GameRules, dice: Dice, log: Log) -> None:
        self.fleets = [Fleet(side, name) for side, name in enumerate(sides)]
        self.rules = rules
        self.dice = dice
        self.log = log
        self.taped = {}

    def start_turn(self) -> None:
        self.turn += 1
        self.dice.start_turn(self.turn)
        self.log.start_turn(self.turn)

    def range(self, one: Unit, other: Unit) -> float:
        """The inches between two units, centre to centre, unless a tape has said otherwise (G1)."""
        if self.taped:
            taped = self.taped.get(f"{one.roller}\n{other.roller}")
            if taped is not None:
                return taped
        return length(other.x - one.x, other.y - one.y)

    def sight(self, one: Unit, other: Unit) -> float:
        """The range at which one unit senses or fires on another; `BLOCKED` if it has no line."""
        if one.concealed:
            return BLOCKED
        inches = self.space.sight(one.x, one.y, other.x, other.y)
        return self.range(one, other) if self.taped and inches < BLOCKED else inches

    def sees(self, one: Unit, other: Unit) -> bool:
        """Whether `sight` would give a range. It spares a look at lines that are out of reach."""
        return not one.concealed and self.space.is_clear(one.x, one.y, other.x, other.y)

    def hides(self, unit: Unit, side: int) -> bool:
        """Whether a side has ships that can sense, and a body blocks every line from them (F6)."""
        watched = False
        for ship in self.fleets[side].line:
            if not ship.concealed and not ship.design.decoy:
                if self.space.is_clear(ship.x, ship.y, unit.x, unit.y):
                    return False
                watched = True
        return watched

    def tape(self, one: Unit, other: Unit, inches: float) -> None:
        """Overrule a computed range, until `taped` is cleared."""
        self.taped[f"{one.roller}\n{other.roller}"] = inches
        self.taped[f"{other.roller}\n{one.roller}"] = inches

    def happened(
        self, unit: Unit, kind: EventKind, what: Happening, name: str = "", contact: str = ""
    ) -> None:
        """Tell a unit's owner of something that has no facts but a `name` and a `contact`."""
        if self.log.kept:
            self.log.record(unit.side, kind, Happened(what, name), unit.name, contact)

    def explains(self) -> bool:
        """Whether anyone will hear why a clause was skipped."""
        return self.log.kept or self.trace is not None

    def carried_out(
        self, unit: Unit, clause: Clause, target: Unit | None, mount: System | None = None
    ) -> None:
        """Note for a rehearsal that a clause is acted on. The odds are worked out from this."""
        if self.trace is not None:
            action = self.trace.add(unit, clause)
            action.target, action.mount = target, mount

    def skipped(self, unit: Unit, clause: Clause, why: str, uncalled_for: bool = False) -> None:
        """Tell the owner why a clause was not carried out. In a rehearsal it becomes a caution."""
        if self.trace is not None:
            action = self.trace.add(unit, clause)
            action.why, action.uncalled_for = why, uncalled_for
        if self.log.kept:
            self.log.record(unit.side, "skipped", Skipped("clause", why, str(clause)), unit.name)
