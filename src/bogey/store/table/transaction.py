"""One transaction's work on a table game: a step, or a revision of steps already taken."""

from collections.abc import Mapping

from bogey.bots.bot import Bot
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.chores import chores
from bogey.referee.table.sequence import AnyStep
from bogey.referee.table.step import StepResult
from bogey.rules.refusals import Illegal, Refusal
from bogey.store import journal
from bogey.store.commands import Command
from bogey.store.file import GameFile
from bogey.store.journal import Entry, drained_rolls
from bogey.store.table.commands import StepCommand, TableRemark
from bogey.store.transaction import Transaction, TurnRecorder
from bogey.store.views import PUBLIC, Views

_MOST_NAMED = 6


class Caution(Illegal):
    """An undo with effects that the game master may not expect. Ask again, and be `sure`."""


class TableTransaction(Transaction):
    """Any step can be undone, so the battle is kept as it stands after each."""

    keeps_every_state = True
    battle: TableBattle

    def __init__(
        self, file: GameFile, views: Views, battle: TableBattle, guests: Mapping[str, Bot]
    ) -> None:
        super().__init__(file, views, battle, guests)
        self._pieces = battle.pieces()

    def take(self, step: AnyStep, side: str = "") -> StepResult:
        """Play a step and record it. `side` is the one whose secret it is, if any."""
        command = StepCommand(step)
        self.run(command, step.saved_as, side, "")
        self._publish(command.result)
        return command.result

    def match_seats(self) -> None:
        """Each player has a seat, and each side has one more that commands all its ships."""
        players = self.battle.players
        for fleet in self.battle.field.fleets:
            seats = {seat.player: seat for seat in self.seats.all(fleet.name)}
            for player in sorted({"", *seats, *(players[ship.roller] for ship in fleet.ships)}):
                seat = seats.get(player) or self.seats.add(fleet.name, player)
                ships = tuple(s.name for s in fleet.ships if player in ("", players[s.roller]))
                if ships != seat.ships:
                    self.seats.update(seat._replace(ships=ships))
                    self.changed(fleet.name)

    def _publish(self, result: StepResult) -> None:
        """A secret step that leaves the board as it was raises nobody else's revision."""
        self.match_seats()
        if result.is_public() or self.battle.pieces() != self._pieces:
            for audience in (*self.views.sides, PUBLIC):
                self.views.touch(audience)

    def revise(self, struck: list[Entry], sure: bool) -> StepResult:
        """Take steps back, and play the rest again. Those must come out as they did."""
        later = list(self.journal.standing(struck[0].place - 1))
        self.go_back(struck[0].place - 1)
        gone = [c.result for e, c in later if e in struck and isinstance(c, StepCommand)]
        for entry, command in later:
            try:
                if entry not in struck:
                    self._replay(entry, command)
            except Refusal:
                cure = "go back to before it, or overrule the result"
                raise Illegal(f"a later step depends on it; {cure}") from None
        result = self._revision(gone, sure)
        self.journal.strike(struck)
        self.run(TableRemark(result), journal.UNDO, "", "")
        self._publish(result)
        return result

    def _replay(self, entry: Entry, command: Command) -> None:
        command.perform(self.battle, TurnRecorder(self.views))
        drained_rolls(self.battle)
        self._packed = None
        self.journal.keep_snapshot(self.battle.field.turn, self.packed(), entry.place)

    def _revision(self, gone: list[StepResult], sure: bool) -> StepResult:
        result = StepResult(self._first_turn)
        seen = _some(list(dict.fromkeys(what for old in gone for what in old.revealed)), ", ")
        if seen and not sure:
            raise Caution(f"the players have already been shown {seen}, and will not forget it")
        for old in gone:
            result.lines += [f"Undone: {line}" for line in old.lines[:1]]
            if not old.lines:
                result.secrets += [f"Undone: {line}" for line in (old.secrets + old.rulings)[:1]]
        if seen:
            result.lines.append(f"The players had already been shown {seen}.")
        result.chores = chores(self._pieces, self.battle.pieces())
        return result


def _some(words: list[str], gap: str) -> str:
    return gap.join(words[:_MOST_NAMED] + ["and more"] * (len(words) > _MOST_NAMED))
