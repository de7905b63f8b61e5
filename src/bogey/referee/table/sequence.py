"""Setting a table game up, and taking one step at a time."""

from collections.abc import Callable
from typing import Final

from bogey.referee.scenario import Scenario
from bogey.referee.steps import STEPS
from bogey.referee.table import firing, locking, sweeping, turn
from bogey.referee.table.board import Board
from bogey.referee.table.chores import Pieces, chores, revealed
from bogey.referee.table.game import OVER, SYSTEMS, TableGame
from bogey.referee.table.step import Entry, Step
from bogey.rules.log import EVERYONE, Event
from bogey.rules.orders import declined
from bogey.rules.refusals import Illegal, Stale, remedy


def _reassign(game: TableGame, step: Step, entry: Entry) -> None:
    """`ship` is commanded by the player `what`."""
    ship = game.find(step.ship)
    game.players[ship.roller] = step.what
    entry.secrets.append(f"{game.named(ship)} goes to {step.what or 'the whole side'}.")


def _note(game: TableGame, step: Step, entry: Entry) -> None:
    """`what` is a ruling in the game master's own words."""
    if not step.what:
        raise Illegal("the ruling is blank; write what you decided")
    entry.rulings.append(step.what)
    entry.lines.append(f"Ruling: {step.what}")


ACTIONS: Final[dict[str, Callable[[TableGame, Step, Entry], None]]] = {
    "initiative": turn.initiative,
    "duty": locking.set_duty,
    "attempt": locking.attempt,
    "roll the rest": locking.roll_the_rest,
    "close locks": locking.close_locks,
    "fighters": locking.fighters_near,
    "overrule": locking.overrule,
    "orders": sweeping.give_orders,
    "move": sweeping.move,
    "sweep": sweeping.sweep,
    "correct": sweeping.correct,
    "tape": sweeping.tape,
    "fire": firing.fire,
    "hurt": firing.hurt,
    "repair": firing.repair,
    "reassign": _reassign,
    "note": _note,
    "end turn": turn.end_turn,
    "end game": turn.end_game,
}


def set_up(scenario: Scenario, seed: str, keeps_hulls: bool = False) -> tuple[TableGame, Entry]:
    """A new game at the start of turn 1, and what to put on the table."""
    _check_playable(scenario)
    game = TableGame(scenario, seed, keeps_hulls)
    if game.under_locks:
        turn.enter_shuffled(game, [ship for ship in game.ships() if ship.flying])
    else:
        STEPS["first look"].run(game.battle)
        for ship in game.ships():
            # Nothing is launched behind its owner's back.
            ship.standing = [declined("launch"), declined("salvo")]
    turn.begin_turn(game)
    entry = Entry(1)
    entry.lines.append("The game is set up.")
    entry.chores = chores({}, Board(game).pieces)
    return game, entry


def _check_playable(scenario: Scenario) -> None:
    sides = len(scenario.sides)
    if scenario.sensors not in SYSTEMS:
        raise Illegal(f"a table game is played with locks or suites, not {scenario.sensors}")
    if sides < 2:
        raise Illegal("a game needs ships on two sides; give some of them another side")
    if sides > 2 and scenario.sensors == "suites":
        raise Illegal(
            f"one table cannot show {sides} sides different pictures; "
            "under suites play two sides, or play on screen"
        )


def take(game: TableGame, step: Step, worded: Callable[[Event], str]) -> Entry:
    """Play one step, and write its entry with each event as `worded` gives it.

    A refusal may leave `game` half changed, so keep a copy to go back to.
    """
    if step.do not in ACTIONS:
        raise Illegal(f"there is no step '{step.do}'; {remedy(step.do, ACTIONS)}")
    if game.phase == OVER:
        raise Stale("the game is over; undo its end to play on")
    log, sides = game.battle.field.log, game.battle.scenario.sides
    entry, before, logged = Entry(log.turn), Board(game).pieces, log.events.copy()
    game.dice.pick_up(step.dice)
    ACTIONS[step.do](game, step, entry)
    entry.rolled, entry.typed = game.dice.put_down()
    old = {id(event) for event in logged}
    for event in log.events:
        said_aloud = event.side == EVERYONE or (game.under_locks and event.kind == "sensor")
        if id(event) not in old and not said_aloud:
            entry.secrets.append(f"[{sides[event.side]}] {worded(event)}")
        elif id(event) not in old and event.kind == "initiative":
            entry.lines.insert(0, worded(event))
    after = Board(game).pieces
    entry.lines += _new_signs(before, after)
    entry.chores = chores(before, after)
    entry.revealed += revealed(before, after)
    return entry


def _new_signs(before: Pieces, after: Pieces) -> list[str]:
    """L2: damage is public only as far as it changes a sign."""
    lines = []
    for key, piece in after.items():
        was = before[key].signs if key in before else piece.signs
        lines += [f"{key} shows {sign}." for sign in piece.signs if sign not in was]
        lines += [f"{key} no longer shows {sign}." for sign in was if sign not in piece.signs]
    return lines
