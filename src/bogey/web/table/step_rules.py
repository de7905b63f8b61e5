"""The rule behind each of the game master's steps, for the "?" beside what was said of it."""

from bogey.referee.table.firing import Fire
from bogey.referee.table.lock_steps import Attempt, FightersNear, RollTheRest, SetDuty
from bogey.referee.table.suite_steps import MoveShips, SecondSweep
from bogey.referee.table.terrain_steps import Blocked, InDust, RollForDust
from bogey.store.table.commands import StepCommand, TableRemark

_RULES: dict[type, str] = {
    RollTheRest: "lock",
    FightersNear: "L12",
    MoveShips: "S24",
    SecondSweep: "S24",
    Fire: "fire",
    Blocked: "F6",
    InDust: "F7",
    RollForDust: "F7",
}


def rule_of(command: TableRemark) -> str:
    """A verb or a rule's number, or empty.

    The screen is public, so a step has one only if its lines always say aloud what kind it is.
    """
    match command.step if isinstance(command, StepCommand) else None:
        case Attempt(active=active):
            return "paint" if active else "lock"
        case SetDuty(duty="ecm"):
            return "ecm"
        case SetDuty(duty="covered"):
            return "L16"
        case step:
            return _RULES.get(type(step), "")
