"""What a replay is made from: the views as they stood at the end of each turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bogey.referee.battle import Battle, Outcome
from bogey.referee.clone import clone
from bogey.referee.view import REFEREE, View, truth, view_for
from bogey.referee.watcher import Watcher


@dataclass
class Moment:
    """The end of one turn; turn 0 is the set-up. The last of a finished game has its `outcome`.

    `views` are by audience. While a game lasts they hold only the viewer's own.
    """

    turn: int
    views: dict[str, View]
    outcome: Outcome | None = None

    @property
    def truth(self) -> View | None:
        return self.views.get(REFEREE)

    @property
    def beliefs(self) -> list[View]:
        return [view for audience, view in self.views.items() if audience != REFEREE]


def moments_for(
    audience: str, view: Callable[[str, int | None], View], turns: Sequence[int]
) -> list[Moment]:
    """All of a game's past that `audience` may see: its own, or once no secret is left, everyone's.

    `view` gives an audience's view at the end of one of `turns`, or for None its view now.
    """
    now = view(audience, None)
    audiences = [*now.sides, REFEREE] if now.secrets_out else [audience]
    moments = [Moment(turn, {each: view(each, turn) for each in audiences}) for turn in turns]
    if now.over or not moments:
        return _ending_at(Moment(now.turn, {each: view(each, None) for each in audiences}), moments)
    return moments


def _ending_at(last: Moment, moments: list[Moment]) -> list[Moment]:
    """A game that was conceded stops in mid-turn, and so has a moment more than it has turns."""
    if not moments or moments[-1].turn < last.turn:
        moments = [*moments, last]
    moments[-1].outcome = next(iter(last.views.values())).outcome
    return moments


class Recorder(Watcher):
    """Keeps the moments of a battle that has no game file. The battle must be `logged`."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []

    def turn_ended(self, battle: Battle) -> None:
        self.moments.append(_moment(battle))

    def finish(self, battle: Battle) -> list[Moment]:
        return _ending_at(_moment(battle), self.moments)


def _moment(battle: Battle) -> Moment:
    views = [*(view_for(battle, side) for side in range(len(battle.sides))), truth(battle)]
    return Moment(battle.field.turn, {view.side: clone(view) for view in views})
