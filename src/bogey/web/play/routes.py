"""The game page, and the routes that feed its panels. Only `send` changes a game."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from bogey.draw.standalone import map_image
from bogey.formats.bodies import Body, Name
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.formats.reports.text import report_text
from bogey.planner.draft import Draft
from bogey.planner.editor import EditorUpdate, stamp
from bogey.planner.edits import Edit, apply
from bogey.planner.selection import Focus
from bogey.referee.view import View
from bogey.rules.refusals import Refusal, Stale
from bogey.store import journal
from bogey.store.game import Game
from bogey.web.access import Seated
from bogey.web.api.orders import OrderSheet
from bogey.web.pages import add_page
from bogey.web.play import start
from bogey.web.play.moment import DrawnMoment, moment
from bogey.web.play.render_cache import render_cache

router = APIRouter(include_in_schema=False)
router.include_router(start.router)
add_page(router, "/games/{game_id}/", "play/game.html")

Turn = Annotated[int | None, Query(ge=0, le=2**31)]

_LOST = "Some of your draft is no longer legal, and is gone."


class Tap(Body):
    """A draft and at most one edit to it.

    `stamp` says which decision the draft was for, and `edition` what the page shows already.
    `checking` asks for every caution, however large the fleet.
    """

    stamp: Name = ""
    edition: Name = ""
    draft: str = Field("", max_length=MOST_CHARACTERS)
    focus: Focus = Focus()
    edit: Edit | None = None
    checking: bool = False


class Sending(Tap):
    """With null for `orders`, those that were sent are taken back."""

    orders: OrderSheet | None


@router.get("/api/games/{game_id}/moment")
def look(
    player: Seated, turn: Turn = None, seen: Turn = None, edition: Name = ""
) -> DrawnMoment | None:
    """Null if the present is still the `edition` that the page has."""
    with player.playing() as game, game.file.reading():
        if turn is not None:
            return moment(game, player.side, turn)
        present = render_cache(player.open_game, player.side).present(game, seen or 0)
        return None if present.edition == edition else present


@router.get("/api/games/{game_id}/share")
def share(player: Seated, turn: Turn = None) -> dict[str, str]:
    with player.playing() as game:
        view = game.view(player.side, turn)
        return {"text": report_text(view), "map": map_image(view)}


@router.post("/api/games/{game_id}/desk")
def use_editor(player: Seated, tap: Tap) -> EditorUpdate:
    """A refused edit is an answer like any other: the draft comes back as it was."""
    with player.playing() as game, game.file.reading():
        seat = game.seats.get(player.seat.id)
        if game.view(seat.side).terms is not None:
            raise Stale("fleets are being mustered, and no ship takes orders yet")
        editor = render_cache(player.open_game, seat.side).editor(game, seat)
        draft, focus, is_current = editor.draft, tap.focus, tap.stamp == stamp(editor.view)
        text = tap.draft if is_current else editor.sent.text() if editor.sent else ""
        draft.restore(text)
        refusal, remark = "", "" if draft.text() == text else _LOST
        try:
            if tap.edit is not None:
                if not is_current:
                    raise Stale("the game has moved on since you chose that")
                remark = _edit(game, draft, focus.unit, tap.edit) or remark
        except Refusal as refused:
            refusal = str(refused)
        if not is_current:
            focus = Focus(weapons=focus.weapons, sensors=focus.sensors)
        shown = editor.update(focus, tap.edition, tap.checking)
        return shown.model_copy(update={"refusal": refusal, "remark": remark})


@router.post("/api/games/{game_id}/desk/send")
def send(player: Seated, sending: Sending) -> EditorUpdate:
    """What the API's `orders` does, and then the editor, so that a phone makes one round trip."""

    def change() -> None:
        game, sheet = player.game, sending.orders
        if sheet is not None:  # The page has shown the cautions already.
            game.orders(player.seat, sheet.text, sheet.turn, sheet.decision, cautioning=False)
        elif sending.stamp == stamp(game.view(player.side)):
            game.withdraw(player.seat)
        else:
            raise Stale("the game has moved on, and those orders have been played")

    player.act(change)
    return use_editor(player, sending)


def _edit(game: Game, draft: Draft, unit: str, change: Edit) -> str:
    if change.action != "repeat":
        return apply(draft, unit, change)
    before = draft.text()
    draft.repeat(change.text or _last_orders(game, draft.view))
    source = "Those" if change.text else "Last turn's"
    return "" if draft.text() != before else f"{source} orders have nothing to add."


def _last_orders(game: Game, view: View) -> str:
    """Unless the pace is `turn`, a turn's later answers are for its later decisions."""
    wanted = (view.side, view.turn - 1, journal.ORDERS, 0)
    answers = [e.text for e in game.journal() if (e.side, e.turn, e.kind, e.undone) == wanted]
    return answers[-1 if view.pace == "turn" else 0] if answers else ""
