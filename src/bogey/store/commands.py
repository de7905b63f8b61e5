"""Everything that can be done to a battle, as plain data, so that `verify` can do it again."""

from dataclasses import dataclass, field

from bogey.referee import sequence
from bogey.referee.battle import Battle
from bogey.referee.interventions import Intervention
from bogey.referee.watcher import Watcher
from bogey.rules.log import EVERYONE
from bogey.rules.orders import Orders
from bogey.rules.record import Record


class Command(Record):
    saved_as = "Deed"

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        """By itself a command changes nothing: it is a remark in the journal."""


@dataclass(eq=False)
class AnswerCommand(Command):
    """A side's whole answer, or with None its withdrawal."""

    saved_as = "AnswerDeed"
    side: int
    orders: Orders | None

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        side = battle.sides[self.side]
        if self.orders is not None:
            sequence.accept(battle, self.side, self.orders, watcher)
        elif side.decision is not None:
            side.answer, side.decision.answered = None, False


@dataclass(eq=False)
class ConcessionCommand(Command):
    saved_as = "ConcessionDeed"
    side: int

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        sequence.concede(battle, self.side, watcher)


class ClosingCommand(Command):
    """The battle's campaign is closed."""

    saved_as = "ClosingCommand"

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        battle.sealed = False


@dataclass(eq=False)
class InterventionCommand(Command):
    saved_as = "InterventionDeed"
    intervention: Intervention

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        self.intervention.apply(battle)


@dataclass(eq=False)
class AnnouncementCommand(Command):
    """A line from the referee, in every log or in one side's."""

    saved_as = "AnnouncementDeed"
    text: str
    side: int = field(default=EVERYONE, kw_only=True)

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        battle.field.log.tell(self.side, "referee", self.text)


@dataclass(eq=False)
class RewindCommand(AnnouncementCommand):
    """Done to the snapshot that is gone back to.

    Decisions go on being numbered from `asked`, each side's count before the rewind, so that orders
    written for the abandoned turns are caught as stale.
    """

    saved_as = "RewindDeed"
    asked: list[int]

    def perform(self, battle: Battle, watcher: Watcher) -> None:
        super().perform(battle, watcher)
        for side, asked in zip(battle.sides, self.asked, strict=True):
            side.decisions = asked
            if side.decision is not None:
                side.decision.id = side.decisions = asked + 1
