"""What has been drawn of a side's view, kept for as long as it holds."""

from bogey.planner.editor import OrderEditor
from bogey.referee.view import View
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.web.open_game import OpenGame
from bogey.web.play.moment import DrawnMoment, moment


class RenderCache:
    """The present moment, which a team shares, and each of its seats' editors."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._present: tuple[int, DrawnMoment] | None = None
        self._editors: dict[int, OrderEditor] = {}

    def holds_for(self, view: View) -> bool:
        """Whether a later view would be drawn just as this one is.

        Sending orders only marks the decision as answered, which is not drawn. The store then
        gives a view that shares all its other parts with the last.
        """
        return view.ships is self.view.ships

    def present(self, game: Game, seen: int) -> DrawnMoment:
        if self._present is None or self._present[0] != seen:
            self._present = seen, moment(game, self.view.side, None, seen)
        return self._present[1]

    def editor(self, game: Game, seat: Seat) -> OrderEditor:
        editor = self._editors.get(seat.id)
        if editor is None or editor.draft.ships != set(seat.ships):
            editor = self._editors[seat.id] = OrderEditor(self.view, seat.ships)
        mates = [mate for mate in game.seats.all(seat.side) if mate.id != seat.id]
        team = [self._sent(mate) or "" for mate in mates]
        editor.catch_up(game.revision(seat.side), self._sent(seat), team)
        return editor

    def _sent(self, seat: Seat) -> str | None:
        return seat.text if seat.ready and self.view.decision else None


def render_cache(open_game: OpenGame, side: str) -> RenderCache:
    """Call it while the open game is held."""
    kept: dict[str, RenderCache] = open_game.drawn
    view = open_game.game.view(side)
    if side in kept and kept[side].holds_for(view):
        kept[side].view = view
    else:
        kept[side] = RenderCache(view)
    return kept[side]
