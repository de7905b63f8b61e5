"""Starting a battle, and playing it on from one decision to the next."""

from typing import Final

from bogey.referee.battle import Battle
from bogey.referee.campaign.dock import enter_dock, repair_veterans
from bogey.referee.checks import check
from bogey.referee.muster.joining import ask_for_fleets, take_fleet
from bogey.referee.ordnance import stand_down
from bogey.referee.rounds import fire_first, is_mid_round, queue_answer
from bogey.referee.scenario import Scenario
from bogey.referee.ship_movement import leave
from bogey.referee.standing_orders import take_up
from bogey.referee.steps import NEXT_STEP, STEPS
from bogey.referee.victory import finish
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher
from bogey.rules.events import Happened
from bogey.rules.log import EVERYONE
from bogey.rules.orders import DOCK, FIRE, MUSTER, Orders
from bogey.rules.refusals import Stale
from bogey.sensors.umpire import NOBODY

_CLOSING_STEPS: Final = ("first look", "fire")
"""The last steps of the set-up and of a turn, after which it is put on record."""


def start(
    scenario: Scenario,
    seed: str,
    pace: str = "turn",
    logged: bool = True,
    watcher: Watcher | None = None,
) -> Battle:
    """A new battle, played as far as its first decision."""
    battle = Battle(scenario, seed, pace, logged)
    if scenario.campaign is None:
        ask_for_fleets(battle)
    else:
        enter_dock(battle)
    advance(battle, watcher)
    return battle


def answer(battle: Battle, side: int, orders: Orders, watcher: Watcher | None = None) -> None:
    """Give a side's orders, in place of any already given. If they are refused, nothing changes."""
    check(view_for(battle, side), orders)
    accept(battle, side, orders, watcher)


def accept(battle: Battle, side: int, orders: Orders, watcher: Watcher | None = None) -> None:
    """As `answer`, for orders that are known to be in order."""
    decision = battle.sides[side].decision
    assert decision is not None
    battle.sides[side].answer = orders
    decision.answered = True
    advance(battle, watcher)


def advance(battle: Battle, watcher: Watcher | None = None) -> None:
    """Play on until a side must be asked something, or the game is over."""
    while battle.outcome is None and _all_answered(battle):
        step = battle.step
        STEPS[step](battle)
        if not is_mid_round(battle):
            battle.step = NEXT_STEP[step]
            if watcher is not None and step in _CLOSING_STEPS:
                watcher.turn_ended(battle)


def _all_answered(battle: Battle) -> bool:
    """If no answer is owed, take up those that have been given."""
    for side in battle.sides:
        if side.decision is not None and not side.decision.answered:
            return False
    for index, side in enumerate(battle.sides):
        decision, orders = side.decision, side.answer
        if decision is not None and orders is not None:
            side.decision = side.answer = None
            if decision.kind == MUSTER:
                take_fleet(battle, index, orders.fleet)
            take_up(battle, index, decision.kind, orders)
            if decision.by_turns:
                queue_answer(battle, index, orders)
            elif decision.kind == FIRE:
                fire_first(battle, index, orders)
    return True


def _spend_the_weeks(battle: Battle) -> None:
    """The battle ends in dock. Standing orders repair for any side that has not answered."""
    for index, side in enumerate(battle.sides):
        if side.answer is not None:
            take_up(battle, index, DOCK, side.answer)
    repair_veterans(battle)


def concede(battle: Battle, side: int, watcher: Watcher | None = None) -> None:
    """A side gives up: its units leave, and it cannot win. The rest, if several, play on."""
    state, fleet = battle.sides[side], battle.field.fleets[side]
    if battle.outcome is not None or state.conceded:
        raise Stale(f"the game is already over for {fleet.name}")
    state.conceded = True
    is_over = sum(1 for other in battle.sides if not other.conceded) <= 1
    if is_over and battle.step == "dock":
        _spend_the_weeks(battle)
    state.decision = state.answer = state.terms = None
    battle.field.log.record(EVERYONE, "referee", Happened("conceded", fleet.name))
    if is_over:
        finish(battle, f"{fleet.name} has conceded")
        return
    for ship in fleet.ships:
        if ship.flying:
            leave(battle, ship, "", "withdraws")
            if battle.field.turn:
                battle.umpire.gone(ship, "withdraws", NOBODY)
        elif ship.state == "due":
            fleet.retire(ship, "left")
    stand_down(battle, fleet)
    for group in fleet.aloft():
        group.become("left")
        battle.umpire.gone(group, "withdraws", NOBODY)
    advance(battle, watcher)
