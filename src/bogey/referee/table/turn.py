"""The steps of either kind of table that begin and end turns, and the game master's own notes."""

from typing import Literal

from bogey.referee.battle import Outcome
from bogey.referee.cloaking import check_cloak
from bogey.referee.muster.joining import take_fleet
from bogey.referee.steps import clear_away, rank_sides, roll_initiative
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.locks import LocksBattle
from bogey.referee.table.step import SharedStep, StepResult
from bogey.referee.victory import finish, note_survivors
from bogey.referee.watcher import Watcher
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Illegal, Stale


class SetUp(SharedStep, kind="start"):
    """A game's first step, whose chores are what to put on the table.

    By side and then by player, `bought` has what was bought at a muster.
    """

    bought: dict[str, dict[str, list[Purchase]]] | None = None

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        for fleet, side in zip(battle.field.fleets, battle.sides, strict=True):
            if side.terms is not None:
                shares = (self.bought or {}).get(fleet.name, {})
                buyers = {ship.name: player for player, ships in shares.items() for ship in ships}
                ships = [ship for share in shares.values() for ship in share]
                side.decision = None
                take_fleet(battle, fleet.side, ships if shares else None)
                for ship in fleet.ships:
                    battle.players.setdefault(ship.roller, buyers.get(ship.name, ""))
        battle.set_up()
        result.lines.append("The game is set up.")


class Initiative(SharedStep, kind="initiative"):
    """`side` has won, or else it is rolled for. Under locks the winner chooses when it `rolls`."""

    side: str = ""
    rolls: Literal["first", "last"] | None = None

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        battle.expect(battle.first_phase, "settle the initiative")
        if self.side:
            winner = battle.side_named(self.side)
            others = [side for side in range(len(battle.sides)) if side != winner]
            rank_sides(battle, [winner, *others])
            result.lines.append(f"{battle.initiative[0]} wins the initiative.")
        elif not battle.initiative:
            roll_initiative(battle)
        elif not self.rolls:
            raise Stale(f"{battle.initiative[0]} has won the initiative already")
        if self.rolls:
            if not isinstance(battle, LocksBattle):
                raise Illegal("only under locks does the winner choose to go first or last")
            battle.open_rolls(winner_last=self.rolls == "last")
            result.lines.append(f"{battle.initiative[0]} rolls its sensors {self.rolls}.")


class EndTurn(SharedStep, kind="end turn"):
    """Locks lapse and knowledge stays (L4). Only the game master ends the game."""

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        battle.expect("fire", "end the turn")
        lapse = " Locks lapse; mass and class stay known." * isinstance(battle, LocksBattle)
        result.lines.append(f"Turn {battle.field.turn} is over.{lapse}")


def next_turn(battle: TableBattle, watcher: Watcher) -> None:
    """Show the watcher the turn that has ended, or the set-up, and begin the next."""
    watcher.turn_ended(battle)
    if battle.field.turn:
        for ship in battle.ships():
            check_cloak(battle, ship, True)
        clear_away(battle)
        note_survivors(battle)
    battle.begin_turn()


class EndGame(SharedStep, kind="end game"):
    """Reveal everything. The `winner` is named, or decided `by_points` (G7), or there is none."""

    winner: str | None = None
    by_points: bool = False

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        reason = "the game master has called it"
        if self.by_points:
            if not battle.can_be_scored():
                raise Illegal("ships from a roster have no points value; name the winner yourself")
            note_survivors(battle)
            finish(battle, reason)
        else:
            winner = self.winner and battle.scenario.sides[battle.side_named(self.winner)]
            battle.outcome = Outcome(winner or None, reason, [], battle.dice.seed)
            for side in battle.sides:
                side.decision = None
        battle.phase = "over"
        assert battle.outcome is not None
        won = battle.outcome.winner
        result.lines.append(f"The game is over. {f'{won} wins' if won else 'It is a draw'}.")
        if not battle.sealed:
            result.revealed.append("every ship, and the seed")


class Reassign(SharedStep, kind="reassign"):
    """Put a ship under a `player`, or with no name under its whole side."""

    ship: str
    player: str = ""

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        ship = battle.find(self.ship)
        player = battle.players[ship.roller] = " ".join(self.player.split())
        result.secrets.append(f"{battle.named(ship)} goes to {player or 'the whole side'}.")


class Note(SharedStep, kind="note"):
    """A ruling in the game master's own words."""

    text: str

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        text = " ".join(self.text.split())
        if not text:
            raise Illegal("the ruling is blank; write what you decided")
        result.rule_aloud(text)
