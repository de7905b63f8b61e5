"""The steps for terrain. Under locks Bogey keeps no places, so the game master rules on it."""

from bogey.referee.dust import firing_faces, roll_for_dust
from bogey.referee.table.battle import pair
from bogey.referee.table.lock_steps import LocksStep
from bogey.referee.table.locks import LocksBattle
from bogey.referee.table.step import StepResult
from bogey.referee.table.suite_steps import SuitesStep
from bogey.referee.table.suites import SuitesBattle
from bogey.rules.refusals import Illegal


class Blocked(LocksStep, kind="blocked"):
    """A body stands between two ships until they next move; or with `clear`, it does not (F6)."""

    ship: str
    target: str
    clear: bool = False

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship, target = battle.ship(self.ship), battle.ship(self.target)
        battle.contact_on(ship.side, target)
        lines = (pair(ship, target), pair(target, ship))
        others = tuple(line for line in battle.blocked if line not in lines)
        battle.blocked = others if self.clear else others + lines
        state = "is clear" if self.clear else "is blocked: no attempt and no fire"
        result.lines.append(f"The line from {ship.label} to {target.label} {state}.")


class InDust(LocksStep, kind="dust"):
    """A ship is in dust from now on, or else it is not `inside` any longer (F7)."""

    ship: str
    inside: bool = True

    def apply(self, battle: LocksBattle, result: StepResult) -> None:
        ship = battle.ship(self.ship)
        ship.in_dust = self.inside
        battle.umpire.changed(ship)
        result.lines.append(f"{ship.label} is {'in' if self.inside else 'out of the'} dust.")


class RollForDust(SuitesStep, kind="dust roll"):
    """The one die that a ship rolls before all its fire at a target, if either is in dust (F7)."""

    ship: str
    target: str

    def apply(self, battle: SuitesBattle, result: StepResult) -> None:
        battle.expect("fire", "roll to fire through dust")
        ship, target = battle.ship(self.ship), battle.ship(self.target)
        contact, line = battle.contact_on(ship.side, target), pair(ship, target)
        needs = 7 - firing_faces(ship, contact, battle.field.rules)
        if needs == 1:
            raise Illegal("this fire needs no roll for dust; score its dice")
        rolled = battle.dust_roll(ship, target) is not None
        self.object_if(rolled, "it has rolled for the dust already this turn", result)
        die = roll_for_dust(battle.field, ship, contact, needs)
        battle.dust_rolls += ((line, die >= needs),)
        if called := battle.called(ship):
            verdict = (
                f"rolled {die}, needing {needs}+: {'it may fire' if die >= needs else 'no shot'}"
            )
            result.lines.append(f"{called} on {battle.called(target)}, through dust: {verdict}.")
