"""Setting a table game up, and taking one step at a time."""

from collections.abc import Callable
from typing import Any, Final

from bogey.referee.campaign.dock import repair_veterans
from bogey.referee.muster.joining import ask_for_fleets
from bogey.referee.scenario import Scenario
from bogey.referee.standing_orders import take_up
from bogey.referee.table import (
    damage,
    firing,
    lock_steps,
    ordnance,
    suite_steps,
    terrain_steps,
    turn,
)
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.chores import chores, new_signs, revealed
from bogey.referee.table.locks import LocksBattle
from bogey.referee.table.step import StepResult, TableStep
from bogey.referee.table.suites import SuitesBattle
from bogey.referee.watcher import Watcher
from bogey.rules.log import Event
from bogey.rules.orders import DOCK, Orders
from bogey.rules.refusals import Illegal, Stale
from bogey.sensors.locks.system import Locks
from bogey.sensors.suites.system import Suites
from bogey.sensors.system import SensorSystem

AnyStep = TableStep[Any]

TAPS: Final[list[type[AnyStep]]] = [
    turn.Initiative,
    turn.Reassign,
    turn.Note,
    turn.EndTurn,
    turn.EndGame,
    lock_steps.SetDuty,
    lock_steps.Attempt,
    lock_steps.RollTheRest,
    lock_steps.CloseLocks,
    lock_steps.CloakShip,
    lock_steps.SwitchStealth,
    lock_steps.FightersNear,
    lock_steps.Overrule,
    suite_steps.MoveShips,
    suite_steps.SecondSweep,
    suite_steps.Correct,
    suite_steps.Tape,
    terrain_steps.Blocked,
    terrain_steps.InDust,
    terrain_steps.RollForDust,
    firing.Fire,
    ordnance.Blast,
    ordnance.Shroud,
    ordnance.SpendMissile,
    damage.Hurt,
    damage.Repair,
    damage.SetCondition,
]
"""The steps that the game master takes from the screen."""


def battle_class(sensors: SensorSystem) -> type[TableBattle] | None:
    """The kind of table at which a sensor system is played, house rules included, if any."""
    if isinstance(sensors, Locks):
        return LocksBattle
    return SuitesBattle if isinstance(sensors, Suites) else None


def new_battle(scenario: Scenario, seed: str, keeps_hulls: bool = False) -> TableBattle:
    """A battle whose first step must be `SetUp`."""
    kind = battle_class(scenario.book.sensors)
    if kind is None:
        raise Illegal(f"a table game is played with locks or suites, not {scenario.sensors}")
    if len(scenario.sides) < 2:
        raise Illegal("a game needs ships on two sides; give some of them another side")
    battle = kind(scenario, seed, keeps_hulls)
    if scenario.campaign is not None:
        for side, force in enumerate(scenario.forces):
            if force.legacy is not None and force.legacy.repairs:
                take_up(battle, side, DOCK, Orders(list(force.legacy.repairs)))
        repair_veterans(battle)
    ask_for_fleets(battle)
    return battle


def take(
    battle: TableBattle, step: AnyStep, worded: Callable[[Event], str], watcher: Watcher
) -> StepResult:
    """Play one step, and write its result with each event as `worded` gives it.

    A refusal may leave `battle` half changed, so keep a copy to go back to.
    """
    if not isinstance(battle, step.played_on):
        raise Illegal(f"there is no step '{step.saved_as}' in a game of {battle.style}")
    if battle.phase == "over":
        raise Stale("the game is over; undo its end to play on")
    if battle.is_mustering() and not isinstance(step, turn.SetUp):
        raise Stale("the players are still buying their fleets; set up the table first")
    before, logged = battle.pieces(), battle.field.log.events.copy()
    result = StepResult(battle.field.turn or 1)
    battle.dice.pick_up(step.dice)
    step.apply(battle, result)
    result.typed = battle.dice.put_down()
    if isinstance(step, turn.SetUp | turn.EndTurn):
        turn.next_turn(battle, watcher)
    old = {id(event) for event in logged}
    for event in [event for event in battle.field.log.events if id(event) not in old]:
        if not battle.said_aloud(event):
            result.secrets.append(f"[{battle.scenario.sides[event.side]}] {worded(event)}")
        elif event.kind == "initiative":
            result.lines.insert(0, worded(event))
    after = battle.pieces()
    result.lines += new_signs(before, after)
    result.chores = chores(before, after)
    result.revealed += revealed(before, after)
    return result
