"""What a replay is made from: the views as they stood at the end of each turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bogey.draw.replay.knowledge import Sighting, sightings
from bogey.referee.battle import Battle, Outcome
from bogey.referee.clone import clone
from bogey.referee.view import REFEREE, View, truth, view_for
from bogey.referee.watcher import Watcher
from bogey.rules.log import Event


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

    def log(self, audience: str) -> list[Event]:
        """Of this turn alone."""
        return [event for event in self.views[audience].log if event.turn == self.turn]

    @cached_property
    def seen(self) -> dict[str, list[Sighting]]:
        """By side, its picture set against the truth. Without the truth it is empty."""
        truth = self.truth
        return {view.side: sightings(view, truth) for view in self.beliefs} if truth else {}


def audiences_shown(now: View) -> list[str]:
    """Whose views the owner of this one may see: its own, or everyone's once no secret is left."""
    return [*now.sides, REFEREE] if now.secrets_out else [now.side]


def moments_for(
    audience: str, view: Callable[[str, int | None], View], turns: Sequence[int]
) -> Iterator[Moment]:
    """All of a game's past that `audience` may see.

    `view` gives an audience's view at the end of one of `turns`, or for None its view now. A turn's
    views are read only when its moment is asked for, so keep the game open until the last.
    """
    now = view(audience, None)
    audiences = audiences_shown(now)
    stored: list[int | None] = [*turns]
    if not turns or (now.over and turns[-1] < now.turn):
        stored.append(None)  # A game that was conceded stops in mid-turn.
    for turn in stored:
        views = {each: view(each, turn) for each in audiences}
        outcome = now.outcome if turn == stored[-1] else None
        yield Moment(now.turn if turn is None else turn, views, outcome)


class Recorder(Watcher):
    """Keeps the moments of a battle that has no game file. The battle must be `logged`."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []

    def turn_ended(self, battle: Battle) -> None:
        self.moments.append(_moment(battle))

    def finish(self, battle: Battle) -> list[Moment]:
        moments, last = self.moments, _moment(battle)
        if not moments or moments[-1].turn < last.turn:
            moments = [*moments, last]
        moments[-1].outcome = last.beliefs[0].outcome
        return moments


def _moment(battle: Battle) -> Moment:
    views = [*(view_for(battle, side) for side in range(len(battle.sides))), truth(battle)]
    return Moment(battle.field.turn, {view.side: clone(view) for view in views})
