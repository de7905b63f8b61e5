"""A table game's commands. Each keeps what was said of it, which makes the journal the record."""

from bogey.formats.events import event_text
from bogey.referee.battle import Battle
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.sequence import AnyStep, take
from bogey.referee.table.step import StepResult
from bogey.referee.watcher import Watcher
from bogey.rules.refusals import Illegal
from bogey.store.commands import Command


class TableRemark(Command):
    """Words for the record that change nothing, such as what an undo took back."""

    saved_as = "TableRemark"
    result: StepResult

    def __init__(self, result: StepResult) -> None:
        self.result = result


class StepCommand(TableRemark):
    """A step. Its `result` is kept when it is first performed, and a replay must say the same."""

    saved_as = "StepCommand"
    step: AnyStep

    def __init__(self, step: AnyStep) -> None:
        self.step = step

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        assert isinstance(battle, TableBattle)
        result = take(battle, self.step, event_text, watcher)
        if vars(self).setdefault("result", result).lines != result.lines:
            raise Illegal("a step does not come out as it was recorded")
