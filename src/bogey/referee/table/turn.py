"""How a table game's turns begin and end."""

from bogey.referee.battle import Outcome
from bogey.referee.steps import STEPS, clear_away, rank_sides, roll_initiative, sensor_rota
from bogey.referee.table.game import FIRE, INITIATIVE, LOCKS, ON_PAPER, ORDERS, OVER, TableGame
from bogey.referee.table.locking import stand_watch, umpire_of
from bogey.referee.table.step import Entry, Step
from bogey.referee.victory import finish, note_survivors
from bogey.rules.refusals import Illegal, Stale
from bogey.rules.units import DUE, FLYING, Ship


def enter_shuffled(game: TableGame, ships: list[Ship]) -> None:
    """Number bogeys by a secret lot that takes no account of owner, name, size or place."""
    umpire = umpire_of(game)
    by_lot = {game.dice.lot(f"{ship.side} {ship.number}"): ship for ship in ships}
    for lot in sorted(by_lot):
        umpire.enter(by_lot[lot])
        umpire.label_newcomers()
    for fleet in game.battle.field.fleets:
        fleet.line = game.by_number([ship for ship in fleet.ships if ship.flying])


def begin_turn(game: TableGame) -> None:
    battle = game.battle
    STEPS["orders"].run(battle)
    game.phase = INITIATIVE if game.under_locks else ORDERS
    if not game.under_locks:
        return
    for side in battle.sides:
        side.decision = None
    due = [s for s in game.ships() if s.state == DUE and s.arrives == battle.field.turn]
    for ship in due:
        ship.become(FLYING)
    enter_shuffled(game, due)
    for ship in game.ships():
        if ship.flying:
            stand_watch(game, ship)


def initiative(game: TableGame, step: Step, entry: Entry) -> None:
    """`side` has won, or else it is rolled for. `what` is the winner's choice: first or last."""
    battle = game.battle
    game.expect(INITIATIVE if game.under_locks else ORDERS, "settle the initiative")
    if step.what not in (("", "first", "last") if game.under_locks else ("",)):
        raise Illegal("only under locks does the winner choose, and it goes 'first' or 'last'")
    if step.side:
        winner = battle.side_named(step.side)
        others = [side for side in range(len(battle.sides)) if side != winner]
        rank_sides(battle, [winner, *others])
        entry.lines.append(f"{battle.initiative[0]} wins the initiative.")
    elif not battle.initiative:
        roll_initiative(battle)
    elif not step.what:
        raise Stale(f"{battle.initiative[0]} has won the initiative already")
    if step.what:
        game.rota = sensor_rota(battle, step.what == "last")
        game.phase = LOCKS
        entry.lines.append(f"{battle.initiative[0]} rolls its sensors {step.what}.")


def end_turn(game: TableGame, step: Step, entry: Entry) -> None:
    """Locks lapse and knowledge stays (L4). Only the game master ends the game."""
    game.expect(FIRE, "end the turn")
    battle = game.battle
    clear_away(battle)
    note_survivors(battle)
    lapse = " Locks lapse; mass and class stay known." if game.under_locks else ""
    entry.lines.append(f"Turn {battle.field.turn} is over.{lapse}")
    begin_turn(game)


def can_be_scored(game: TableGame) -> bool:
    """A ship from a roster has no points value."""
    return all(ship.design.role != ON_PAPER for ship in game.ships())


def end_game(game: TableGame, step: Step, entry: Entry) -> None:
    """Reveal everything. `side` has won; or `what` is `draw`, or `score` for G7 to decide."""
    battle, reason = game.battle, "the game master has called it"
    if step.what == "score":
        if not can_be_scored(game):
            raise Illegal("ships from a roster have no points value; name the winner yourself")
        note_survivors(battle)
        finish(battle, reason)
    else:
        drawn = step.what == "draw"
        winner = None if drawn else battle.scenario.sides[battle.side_named(step.side)]
        battle.outcome = Outcome(winner, reason, [], game.dice.seed)
        for side in battle.sides:
            side.decision = side.answer = None
    game.phase = OVER
    assert battle.outcome is not None
    won = battle.outcome.winner
    entry.lines.append(f"The game is over. {f'{won} wins' if won else 'It is a draw'}.")
    entry.revealed.append("every ship, and the seed")
