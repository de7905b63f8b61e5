"""A table game in its file, which has the same journal, seats and views as a game on screen."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import pairwise
from typing import Self, cast

from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import checked_orders
from bogey.formats.orders.writer import write_unit
from bogey.referee.battle import Battle
from bogey.referee.scenario import Scenario
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.sequence import AnyStep, new_battle
from bogey.referee.table.step import StepResult
from bogey.referee.table.suite_steps import GiveOrders
from bogey.referee.table.turn import EndTurn, SetUp
from bogey.referee.watcher import Watcher
from bogey.rules.events import listed
from bogey.rules.purchases import Purchase
from bogey.rules.refusals import Stale
from bogey.store import journal
from bogey.store.creation import chosen_seed, empty_file, moved
from bogey.store.file import TABLE
from bogey.store.game import Game, Path
from bogey.store.journal import Entry
from bogey.store.seats import Seat
from bogey.store.table.commands import StepCommand, TableRemark
from bogey.store.table.pace import pace
from bogey.store.table.transaction import TableTransaction
from bogey.store.verify import secrets_end

MINUTES = 185
"""What is left of a four-hour slot once the game has been set up, taught and packed away."""

_NOT_STEPS = (journal.START, journal.UNDO, journal.ALERT, journal.NEW_RULES, journal.CLOSING)


class TableGame(Game):
    """Make one with `start` or `open`. It is moved on by `take`, and not by the sides' answers.

    The game master holds the referee's token. An undone step stays on record, marked.
    """

    mode = TABLE
    transaction_class = TableTransaction

    @classmethod
    def start(
        cls,
        path: Path | None,
        scenario: Scenario,
        seed: str | None = None,
        *,
        keeps_hulls: bool = False,
        minutes: int = MINUTES,
    ) -> Self:
        """`minutes` is the playing time that the pace clock counts against."""
        views, scenario = empty_file(TABLE, scenario)
        views.file.put("minutes", str(minutes))
        battle = new_battle(scenario, chosen_seed(seed), keeps_hulls)
        transaction = TableTransaction(views, battle, {})
        transaction.open_table()
        transaction.save()
        return cls(moved(views.file, path))

    # Reading

    def battle(self) -> TableBattle:
        """The game as it stands. Only look at it, and only until the next change."""
        return cast(TableBattle, self.stored_battle())

    def record(self) -> Iterator[tuple[Entry, TableRemark]]:
        """Every step and undo with what was said of it, latest first."""
        for entry in reversed(self._journal.entries()):
            if isinstance(command := self._journal.command(entry), TableRemark):
                yield entry, command

    def pace(self, now: float) -> str:
        """How far the game will get in the time that it has, in words."""
        times = [(at, kind) for at, kind in self._journal.times() if kind not in _NOT_STEPS]
        minutes = int(self.file.get("minutes") or MINUTES)
        return pace(times, now, minutes, self.battle().scenario.turns)

    def turn_ends(self) -> list[TableBattle]:
        """The game as it was set up, and at the end of each turn before its locks lapsed."""
        entries = [entry for entry in self._journal.entries() if not entry.undone]
        ends = [entry for entry, then in pairwise(entries) if then.kind == EndTurn.saved_as]
        starts = [entry for entry in entries if entry.kind == journal.START]
        blobs = [self._journal.snapshot(entry.place) for entry in (*starts[-1:], *ends)]
        return [self._views.unpack(blob, TableBattle) for blob in blobs]

    # Playing

    def take(self, step: AnyStep) -> StepResult:
        """Play one step and save it. If it is refused, nothing has changed."""
        with self._begin_step() as transaction:
            return transaction.take(step)

    def close_muster(self) -> StepResult:
        """Set the table up with the fleets that the seats have sent, by `orders` or `muster`."""
        with self._begin_step() as transaction:
            if not transaction.battle.is_mustering():
                raise Stale("the table has been set up already")
            bought: dict[str, dict[str, list[Purchase]]] = {}
            for seat in (seat for seat in self.seats.all() if seat.ready):
                if (ships := self.seats.orders_of(seat).fleet) is not None:
                    bought.setdefault(seat.side, {})[seat.player] = ships
            return transaction.take(SetUp(bought))

    def give_orders(self, who: Seat | str, text: str, question: str = "") -> list[str]:
        """Take written orders from a seat, or from the game master for a side, and read them back.

        They are `Stale` unless they are for the present `question`, if one is given.
        """
        with self._begin_step() as transaction:
            seat = self.seats.get(who.id) if isinstance(who, Seat) else None
            battle, side = transaction.battle, seat.side if seat else self._side(str(who))
            asked = battle.question()
            if battle.phase not in ("orders", "scans") or question not in ("", asked):
                cure = "see what the table is doing"
                raise Stale(f"these orders are not what is asked for now; {cure}")
            view = transaction.view(side)
            orders = checked_orders(text, view, seat.ships if seat else None)
            given = {line.name: write_unit(line, view) for line in orders.units}
            earlier = battle.orders_of(battle.side_named(side)).copy()
            transaction.take(GiveOrders(side, asked, orders), side)
            transaction.changed(side)
            cause = f"{seat.name if seat else 'the game master'} has given others"
            for line in earlier:
                if line.name in given and given[line.name] != write_unit(line, view):
                    transaction.tell_commanders(side, line, cause, seat.id if seat else 0)
            if seat:
                self.alerts.dismiss_before(seat.id, view.turn)
        return read_back(orders, view, list(given))

    def undo(self, number: int = 0, *, onward: bool = False, sure: bool = False) -> StepResult:
        """Take back one step, by default the last, or with `onward` all those since as well.

        Written orders stand unless their own `number` is given. If they are for a turn that has
        been undone, they wait for it.
        """
        with self._begin_step() as transaction:
            steps = self._steps()
            others = [entry for entry in steps if entry.kind != GiveOrders.saved_as]
            first = _numbered(steps, number) if number else _numbered(others[-1:], 0)
            since = [entry for entry in others if onward and entry.place > first.place]
            return transaction.revise([first, *since], None, sure)

    def retype(self, number: int, dice: list[int], *, sure: bool = False) -> StepResult:
        """Give a step other dice than were typed for it, however long ago it was taken."""
        with self._begin_step() as transaction:
            entry = _numbered(self._steps(), number)
            command = transaction.journal.command(entry)
            if not isinstance(command, StepCommand) or not command.result.typed:
                raise Stale("no die was typed for that step; undo it instead")
            return transaction.revise([entry], replace(command.step, dice=dice), sure)

    def _steps(self) -> list[Entry]:
        return [e for e in self.journal() if not e.undone and e.kind not in _NOT_STEPS]

    def _begin_step(self) -> AbstractContextManager[TableTransaction]:
        return cast(AbstractContextManager[TableTransaction], self._begin())

    # For `verify`

    def _restart(self, stored: Battle, watcher: Watcher) -> Battle:
        assert isinstance(stored, TableBattle)
        return new_battle(stored.scenario, stored.dice.seed, stored.keeps_hulls)

    def _done_by_hand(self) -> list[str]:
        """Typed dice, rulings and undos. Until the game is over, only those said at the table."""
        over, told = self.secrets_out, []
        for entry, command in reversed(list(self.record())):
            said, lines = command.result, []
            if typed := [r.value for r in said.typed if over or not r.purpose.startswith("ew")]:
                lines.append(f"typed {listed(typed)}: {said.lines[0]}")
            if entry.kind == journal.UNDO:
                lines += said.lines + said.secrets * over
            elif over:
                lines += [f"ruling: {ruling}" for ruling in said.rulings]
            elif said.rulings and said.lines:
                lines.append(f"by ruling: {(said.rulings if said.ruled_aloud else said.lines)[0]}")
            undone = " (Later undone.)" if entry.undone else ""
            told += [f"Turn {said.turn}: {line}{undone}" for line in lines]
        until = secrets_end(self.status().sealed)
        return told + [f"What was done in secret is listed once {until}."] * (not over)


def _numbered(steps: list[Entry], number: int) -> Entry:
    for entry in steps:
        if number in (0, entry.number):
            return entry
    raise Stale("there is no such step left to undo")
