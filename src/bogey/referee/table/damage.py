"""Hearing what the damage was, which players cross off on their own sheets."""

from typing import Final

from bogey.referee.amendments import amend
from bogey.referee.casualties import destroy, kill_fighters
from bogey.referee.ship_movement import leave
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.step import SharedStep, StepResult
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.units import LOST, WORKING, Group, Ship
from bogey.sensors.umpire import NOBODY

HARMS: Final = {
    "destroyed": "is destroyed",
    "firecon": "loses a FireCon",
    "hull": "has its hull breached",
    "drive": "has its drive hit",
    "screens": "has its screens down",
    "screen": "loses one screen level",
    "suite": "loses its suite",
    "left": "leaves the battle",
}
"""What one tap can report. Any other system is lost by its own name."""


class Hurt(SharedStep, kind="hurt"):
    """A unit suffers one of `HARMS`. It is said aloud only as far as it shows."""

    ship: str
    harm: str

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        unit, harm = battle.unit(self.ship), self.harm
        called, words = battle.called(unit), HARMS.get(harm, f"loses {harm}")
        battle.shots_fired = battle.shots_fired or battle.phase == "fire"
        if isinstance(unit, Group) and harm == "destroyed":
            kill_fighters(battle, unit, unit.strength, "attack")
        elif harm == "destroyed" or (harm != "left" and battle.ship(self.ship).design.decoy):
            words = HARMS["destroyed"]
            destroy(battle, battle.ship(self.ship))
        elif harm == "left":
            leave(battle, battle.ship(self.ship), "table", words)
            battle.umpire.gone(unit, words, NOBODY)
        else:
            _set_status(battle, battle.ship(self.ship), harm, LOST)
        if called and not unit.flying:
            result.lines.append(f"{called} {words}.")
        else:
            result.secrets.append(f"{battle.named(unit)} {words}.")


class Repair(SharedStep, kind="repair"):
    """A ship gets back a `part` that `Hurt` took."""

    ship: str
    part: str

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        ship = battle.ship(self.ship)
        _set_status(battle, ship, self.part, WORKING)
        result.secrets.append(f"{battle.named(ship)} gets its {self.part} back.")


class SetCondition(SharedStep, kind="set"):
    """Sets `what` on a ship's sheet `to` a number that is left, or to a system's state."""

    ship: str
    what: str
    to: int | str

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        ship = battle.ship(self.ship)
        changes = amend(battle, ship, [(self.what, self.to)])
        battle.damaged(ship)
        result.secrets.append(f"{battle.named(ship)}: {', '.join(changes) or 'no change'}.")


def _set_status(battle: TableBattle, ship: Ship, what: str, status: int) -> None:
    """Losing what is gone already changes nothing, and is not refused: that would tell a count."""
    if what == "hull":
        whole = ship.design.hull
        ship.hull = whole if status == WORKING else max(1, min(ship.hull, whole - 1))
        ship.changes += 1
    elif what not in HARMS and not ship.design.called(what):
        raise Illegal(f"there is no damage '{what}'; {remedy(what, HARMS)}")
    for part in ship.design.called("screen" if what == "screens" else what):
        # A stealth hull takes no check, and goes with hull rows that are on paper.
        fails = ship.can_fail(part) or (part.equipment().masks and ship.works(part))
        if fails if status == LOST else ship.status[part.index] == LOST:
            ship.set_status(part, status)
            if what != "screens":
                break
    battle.damaged(ship)
