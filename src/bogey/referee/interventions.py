"""What a human referee may do to a battle. Each is plain data, so it can be stored and replayed."""

from dataclasses import dataclass

from bogey.referee.amendments import Setting, amend
from bogey.referee.battle import Battle
from bogey.referee.casualties import suffer
from bogey.referee.cloaking import check_cloak
from bogey.referee.scenario import MOST_INCHES, MOST_SHIPS, Placement
from bogey.referee.ship_movement import leave
from bogey.referee.ship_names import group_name_fault, name_fault
from bogey.referee.terrain import settle
from bogey.rules.damage import Damage
from bogey.rules.damage_sheet import EVERYTHING, FULL
from bogey.rules.log import EVERYONE
from bogey.rules.record import Record
from bogey.rules.refusals import Illegal, Stale, remedy
from bogey.rules.units import Ship
from bogey.sensors.umpire import NOBODY


@dataclass(eq=False)
class Intervention(Record):
    """One change by the referee, of which only its `side` is told. `str` gives it in words."""

    saved_as = "Intervention"
    side: str

    def apply(self, battle: Battle) -> None:
        """Raises a `Refusal`, changing nothing, if it cannot be done."""
        if battle.outcome is not None:
            raise Stale("the game is over")
        self.act(battle)

    def act(self, battle: Battle) -> None:
        raise NotImplementedError

    def tell_owner(self, battle: Battle) -> None:
        battle.field.log.tell(battle.side_named(self.side), "referee", f"The referee {self}.")


def _ship(battle: Battle, side: str, name: str) -> Ship:
    fleet = battle.field.fleets[battle.side_named(side)]
    ship = fleet.ship(name)
    if not battle.field.turn:
        raise Illegal("ships are still being placed; wait for the first turn")
    if ship is None or not ship.flying:
        names = [other.name for other in fleet.line]
        raise Illegal(f"{fleet.name} has no ship '{name}' in play; {remedy(name, names)}")
    return ship


def check_place(battle: Battle, x: float, y: float, course: int, speed: int) -> None:
    table = battle.scenario.book.table
    if not (abs(x) <= MOST_INCHES and abs(y) <= MOST_INCHES) or (table and not table.holds(x, y)):
        raise Illegal(f"({x:g}, {y:g}) is off the table; measure from the left and bottom edges")
    if not (1 <= course <= 12 and 0 <= speed <= MOST_INCHES):
        raise Illegal("a course runs from 1 to 12, and a speed from 0 to a million")


def _check_clear(battle: Battle, x: float, y: float) -> None:
    if (body := battle.field.space.body_at(x, y)) is not None:
        raise Illegal(f"({x:g}, {y:g}) is inside {body}; choose a place outside it")


@dataclass(eq=False)
class MoveShip(Intervention):
    """Puts a ship somewhere else. A `course` or `speed` of None stays as it is."""

    saved_as = "MoveShip"
    name: str
    x: float
    y: float
    course: int | None = None
    speed: int | None = None

    def __str__(self) -> str:
        course = "" if self.course is None else f", course {self.course}"
        speed = "" if self.speed is None else f", speed {self.speed}"
        return f"moves {self.side}'s {self.name} to ({self.x:g}, {self.y:g}){course}{speed}"

    def act(self, battle: Battle) -> None:
        ship = _ship(battle, self.side, self.name)
        course = ship.facing if self.course is None else self.course
        speed = ship.speed if self.speed is None else self.speed
        check_place(battle, self.x, self.y, course, speed)
        _check_clear(battle, self.x, self.y)
        ship.x, ship.y, ship.speed = self.x, self.y, speed
        settle(battle, ship)
        if self.course is not None:
            ship.course, ship.facing = float(course), course
        self.tell_owner(battle)
        battle.umpire.look()


@dataclass(eq=False)
class DamageShip(Intervention):
    """Damages a ship. Armour takes the points first, and threshold checks follow as usual."""

    saved_as = "DamageShip"
    name: str
    points: int

    def __str__(self) -> str:
        return f"does {self.points} damage to {self.side}'s {self.name}"

    def act(self, battle: Battle) -> None:
        ship = _ship(battle, self.side, self.name)
        if self.points < 1:
            raise Illegal("damage is 1 point or more")
        suffer(battle, ship, Damage(self.points), "referee")
        check_cloak(battle, ship, False)


@dataclass(eq=False)
class SetCondition(Intervention):
    """Sets any of a ship's hull, armour, systems, ammunition and fighters. Nothing is rolled.

    Each setting is a name and a value, as in `("hull", 9)` or `("beam-2.1", "lost")`.
    """

    saved_as = "SetCondition"
    name: str
    settings: list[Setting]

    @classmethod
    def repair(cls, side: str, name: str, what: list[str]) -> "SetCondition":
        """Makes good whatever is named, or with no names the whole ship."""
        return cls(side, name, [(each, FULL) for each in what or [EVERYTHING]])

    def __str__(self) -> str:
        ship = f"{self.side}'s {self.name}"
        if all(to == FULL for _, to in self.settings):
            return f"repairs {ship}: {', '.join(what for what, _ in self.settings)}"
        return f"sets {ship}: {', '.join(f'{what} {to}' for what, to in self.settings)}"

    def act(self, battle: Battle) -> None:
        side = battle.side_named(self.side)
        ship = battle.field.fleets[side].ship(self.name)
        if ship is None or ship.state != "due":
            ship = _ship(battle, self.side, self.name)
        if not self.settings:
            raise Illegal("there is nothing to set; give a name and a value, such as hull 9")
        if changes := amend(battle, ship, self.settings):
            told = f"The referee changes {ship.name}'s sheet: {', '.join(changes)}."
            battle.field.log.tell(side, "referee", told)
            if ship.flying:
                battle.umpire.changed(ship)
                check_cloak(battle, ship, False)


class AddShip(Intervention):
    """Brings a new ship into the battle."""

    saved_as = "AddShip"
    placement: Placement

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.side)
        self.placement = placement

    def __str__(self) -> str:
        new = self.placement
        return f"gives {self.side} {new.name}, {new.design.name} class, at ({new.x:g}, {new.y:g})"

    def act(self, battle: Battle) -> None:
        new, fleets = self.placement, battle.field.fleets
        fleet = fleets[battle.side_named(self.side)]
        if battle.sides[fleet.side].terms is not None:
            raise Illegal(f"{fleet.name} is still buying its fleet; wait until that has joined it")
        check_place(battle, new.x, new.y, new.course, new.speed)
        _check_clear(battle, new.x, new.y)
        fault = name_fault(new.name) or group_name_fault([*(s.name for s in fleet.ships), new.name])
        if any(name.casefold() == new.name.casefold() for name in fleet.by_name):
            fault = f"{fleet.name} already has a unit called '{new.name}'"
        if sum(len(other.ships) for other in fleets) >= MOST_SHIPS:
            fault = f"a game has at most {MOST_SHIPS:,} ships"
        if fault:
            raise Illegal(fault)
        new.side = fleet.name
        ship = battle.enlist(new)
        settle(battle, ship)
        self.tell_owner(battle)
        if ship.flying and battle.field.turn:
            battle.umpire.enter(ship)
            battle.umpire.look()


@dataclass(eq=False)
class RemoveShip(Intervention):
    """Takes a ship out of the battle. It counts as having left the table."""

    saved_as = "RemoveShip"
    name: str

    def __str__(self) -> str:
        return f"removes {self.side}'s {self.name}"

    def act(self, battle: Battle) -> None:
        ship = _ship(battle, self.side, self.name)
        leave(battle, ship, "", "is taken off by the referee")
        battle.umpire.gone(ship, "is taken off by the referee", NOBODY)


@dataclass(eq=False)
class Tell(Intervention):
    """A message in one side's log, or in everyone's if `side` is empty."""

    saved_as = "Tell"
    text: str

    def __str__(self) -> str:
        return f"tells {self.side or 'everyone'}: {self.text}"

    def act(self, battle: Battle) -> None:
        side = battle.side_named(self.side) if self.side else EVERYONE
        says = f"tells {battle.scenario.sides[side]} alone" if self.side else "says"
        battle.field.log.tell(side, "referee", f"The referee {says}: {self.text}")
