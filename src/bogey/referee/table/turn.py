"""How a table game's turns begin and end."""

from bogey.referee.battle import Outcome
from bogey.referee.steps import STEPS, roll_off
from bogey.referee.table.game import FIRE, INITIATIVE, LOCKS, ON_PAPER, ORDERS, OVER, TableGame
from bogey.referee.table.locking import stand_watch, umpire_of
from bogey.referee.table.step import Entry, Step
from bogey.referee.victory import finish, has_ships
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
        flying = [ship for ship in fleet.ships if ship.flying]
        fleet.line = sorted(flying, key=lambda ship: int(ship.label[1:]))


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


def roll_initiative(game: TableGame, entry: Entry) -> None:
    battle = game.battle
    sides = battle.scenario.sides
    rolls: list[list[int]] = [[] for _ in sides]
    _rank(game, roll_off(battle, list(range(len(sides))), rolls))
    dice = [f"{sides[n]} {' then '.join([str(die) for die in rolls[n]])}" for n in battle.order]
    entry.lines.append(f"Initiative: {', '.join(dice)}. {battle.initiative[0]} wins.")


def _rank(game: TableGame, order: list[int]) -> None:
    game.battle.order = order
    game.battle.initiative = [game.battle.scenario.sides[side] for side in order]


def initiative(game: TableGame, step: Step, entry: Entry) -> None:
    """`side` has won, or else it is rolled for. `what` is the winner's choice: first or last."""
    battle = game.battle
    game.expect(INITIATIVE if game.under_locks else ORDERS, "settle the initiative")
    if step.what not in (("", "first", "last") if game.under_locks else ("",)):
        raise Illegal("only under locks does the winner choose, and it goes 'first' or 'last'")
    if step.side:
        winner = battle.side_named(step.side)
        _rank(game, [winner] + [side for side in range(len(battle.sides)) if side != winner])
        entry.lines.append(f"{battle.initiative[0]} wins the initiative.")
    elif not battle.initiative:
        roll_initiative(game, entry)
    elif not step.what:
        raise Stale(f"{battle.initiative[0]} has won the initiative already")
    if step.what:
        order = battle.order
        game.rota = order.copy() if step.what == "first" else [*order[1:], order[0]]
        game.phase = LOCKS
        entry.lines.append(f"{battle.initiative[0]} rolls its sensors {step.what}.")


def end_turn(game: TableGame, step: Step, entry: Entry) -> None:
    """Locks lapse and knowledge stays (L4). Only the game master ends the game."""
    game.expect(FIRE, "end the turn")
    battle = game.battle
    battle.umpire.end_turn()
    _note_survivors(game)
    for fleet in battle.field.fleets:
        fleet.salvoes.clear()
    lapse = " Locks lapse; mass and class stay known." if game.under_locks else ""
    entry.lines.append(f"Turn {battle.field.turn} is over.{lapse}")
    begin_turn(game)


def _note_survivors(game: TableGame) -> None:
    battle = game.battle
    for fleet in battle.field.fleets:
        if has_ships(battle, fleet):
            battle.sides[fleet.side].lasted = battle.field.turn


def can_be_scored(game: TableGame) -> bool:
    """A ship from a roster has no points value."""
    return all(ship.design.role != ON_PAPER for ship in game.ships())


def end_game(game: TableGame, step: Step, entry: Entry) -> None:
    """Reveal everything. `side` has won; or `what` is `draw`, or `score` for G7 to decide."""
    battle, reason = game.battle, "the game master has called it"
    if step.what == "score":
        if not can_be_scored(game):
            raise Illegal("ships from a roster have no points value; name the winner yourself")
        _note_survivors(game)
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
