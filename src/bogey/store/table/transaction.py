"""One transaction's work on a table game: a step, or a revision of steps already taken."""

from collections.abc import Iterator, Mapping

from bogey.bots.bot import Bot
from bogey.formats.orders.writer import write_unit
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.chores import chores
from bogey.referee.table.sequence import AnyStep
from bogey.referee.table.step import StepResult
from bogey.referee.table.suite_steps import GiveOrders
from bogey.referee.table.turn import SetUp
from bogey.referee.view import View
from bogey.rules.dice import Roll
from bogey.rules.orders import Orders, UnitOrders
from bogey.rules.refusals import Illegal, Refusal, Stale
from bogey.store import journal
from bogey.store.commands import Command
from bogey.store.journal import Entry, drained_rolls, rolls_text
from bogey.store.seats import Seat
from bogey.store.table.commands import StepCommand, TableRemark
from bogey.store.transaction import Transaction
from bogey.store.views import PUBLIC, Views

_MOST_NAMED = 6

_Gone = dict[Entry, StepCommand]
_Redone = dict[Entry, tuple[StepCommand, list[Roll]]]


class Caution(Illegal):
    """An undo with effects that the game master may not expect. Ask again, and be `sure`."""


class TableTransaction(Transaction):
    """Any step can be undone, so the battle is kept as it stands after each."""

    keeps_every_state = True
    battle: TableBattle

    def __init__(self, views: Views, battle: TableBattle, guests: Mapping[str, Bot]) -> None:
        super().__init__(views, battle, guests)
        self._pieces = battle.pieces()

    def open_table(self) -> None:
        """A new game's first entry: the set-up, unless the players must first buy their fleets."""
        if self.battle.is_mustering():
            self.run(Command(), journal.START, "", "The players buy their fleets.")
            self.match_seats()
        else:
            self.take(SetUp())

    def take(self, step: AnyStep, side: str = "") -> StepResult:
        """Play a step and record it. `side` is the one whose secret it is, if any."""
        battle, command = self.battle, StepCommand(step)
        question, spoilt = battle.question(), list(self._spoilt_orders())
        self.run(command, step.saved_as, side, "")
        if battle.question() != question and battle.outcome is None:
            for name, line, fault in spoilt:
                self.tell_commanders(name, line, fault)
        self._publish(command.result)
        return command.result

    def _answer_if_all_in(self, view: View, kind: str, orders: Orders, givers: list[Seat]) -> bool:
        """Seats hold their fleets until the game master sets the table up."""
        return False

    def _spoilt_orders(self) -> Iterator[tuple[str, UnitOrders, str]]:
        for side, name in enumerate(self.views.sides):
            faults = self.battle.spoilt_orders(side)
            for line in self.battle.orders_of(side):
                if line.name in faults:
                    yield name, line, faults[line.name]

    def tell_commanders(self, side: str, line: UnitOrders, cause: str, sender: int = 0) -> None:
        """Tell whoever commands a unit, but for the `sender`'s seat, that its orders are off."""
        view = self.view(side)
        carriers = {group.name: group.carrier.name for group in view.groups}
        ship = carriers.get(line.name, line.name)
        if seats := [s for s in self.seats.all(side) if ship in s.ships and s.id != sender]:
            text = f"The orders for {line.name} will not be played, because {cause}."
            self.alert(seats, text, write_unit(line, view))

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

    def revise(self, struck: list[Entry], instead: AnyStep | None, sure: bool) -> StepResult:
        """Take steps back, perhaps with another `instead` of the first, and play the rest again.

        A later step that now comes out otherwise takes the place of its old entry, and one that
        the rules no longer allow is taken back too.
        """
        first = struck[0]
        later = list(self.journal.standing(first.place - 1))
        self.go_back(first.place - 1)
        gone: _Gone = {}
        redone: _Redone = {}
        for entry, command in later:
            if not isinstance(command, StepCommand):
                self._replay(entry, command)
                continue
            step = (instead if entry == first else None) if entry in struck else command.step
            again = step and self._play_again(entry, command, step)
            if not again or step is instead or not self._is_same(entry, command, *again):
                gone[entry] = command
                redone |= {entry: again} if again else {}
        result = self._summary(gone, redone, struck, sure)
        self.journal.strike(list(gone))
        self.run(TableRemark(result), journal.UNDO, "", "")
        for entry, (command, rolls) in redone.items():
            self.journal.add(entry.turn, entry.side, entry.kind, "", command, rolls, entry.place)
        for command in gone.values():
            if isinstance(command.step, GiveOrders):
                self.changed(command.step.side)
                for line in command.step.orders.units:
                    self.tell_commanders(command.step.side, line, "the game master undid them")
        self._publish(result)
        return result

    def _replay(self, entry: Entry, command: Command) -> list[Roll]:
        """Perform a command that is in the journal already, and give the dice that it rolled."""
        command.perform(self.battle, self.views)
        rolls, self._packed = drained_rolls(self.battle), None
        self.journal.keep_snapshot(self.battle.field.turn, self.packed(), entry.place)
        return rolls

    def _play_again(
        self, entry: Entry, old: StepCommand, step: AnyStep
    ) -> tuple[StepCommand, list[Roll]] | None:
        """The step's new command and dice; None if it is no longer allowed."""
        command = StepCommand(step)
        try:
            return command, self._replay(entry, command)
        except Refusal as refusal:
            if step is not old.step:
                raise
            if isinstance(refusal, Stale):
                name = f"'{old.result.lines[0]}'" if old.result.lines else "a later, secret step"
                cure = "go back to before it, or overrule the result"
                raise Illegal(f"{name} depends on it; {cure}") from None
        self.go_back(entry.place - 1)  # A refusal may have left the battle half changed.
        return None

    def _is_same(self, entry: Entry, old: StepCommand, new: StepCommand, rolls: list[Roll]) -> bool:
        same_dice = rolls_text(rolls) == rolls_text(self.journal.rolls(entry))
        return same_dice and old.result.lines == new.result.lines

    def _summary(self, gone: _Gone, redone: _Redone, struck: list[Entry], sure: bool) -> StepResult:
        """What to say of a revision. Unless `sure`, one with side effects raises `Caution`."""
        result = StepResult(self._first_turn)
        shown: list[str] = []
        changes = []
        for entry, command in gone.items():
            old, new = command.result, redone[entry][0].result if entry in redone else StepResult(0)
            shown += [what for what in old.revealed if what not in (*shown, *new.revealed)]
            said = [f"Undone: {line}" for line in old.lines if line not in new.lines][:1]
            said += [f"Now: {line}" for line in new.lines if line not in old.lines]
            result.lines += said
            if not old.lines:
                result.secrets += [f"Undone: {line}" for line in (old.secrets + old.rulings)[:1]]
            if entry not in struck:
                changes += said or ["A secret step changes."]
        warnings = []
        if shown:
            seen = _some(shown, ", ")
            warnings.append(f"the players have already been shown {seen}, and will not forget it")
            result.lines.append(f"The players had already been shown {seen}.")
        if changes:
            warnings.append(f"later steps change with it. {_some(changes, ' ')}")
        if warnings and not sure:
            raise Caution("; and ".join(warnings))
        result.chores = chores(self._pieces, self.battle.pieces())
        return result


def _some(words: list[str], gap: str) -> str:
    return gap.join(words[:_MOST_NAMED] + ["and more"] * (len(words) > _MOST_NAMED))
