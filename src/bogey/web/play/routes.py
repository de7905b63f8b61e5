"""The game page, and the routes that feed its panels. None of them changes a game."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bogey.draw.standalone import map_image
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.formats.reports.text import report_text
from bogey.referee.view import View
from bogey.rules.refusals import Refusal, Stale
from bogey.store import journal
from bogey.store.game import Game
from bogey.store.seats import Seat
from bogey.web.access import Seated
from bogey.web.bodies import Body, Name
from bogey.web.pages import page
from bogey.web.play import start
from bogey.web.play.desk import Desk, Focus, Shown
from bogey.web.play.draft import Draft
from bogey.web.play.edits import Edit, apply
from bogey.web.play.moment import Moment, moment, stamp

router = APIRouter(include_in_schema=False)
router.include_router(start.router)

Turn = Annotated[int | None, Query(ge=0, le=2**31)]


class Tap(Body):
    """A draft and at most one edit to it. `stamp` says which decision the draft was for."""

    stamp: Name = ""
    draft: str = Field("", max_length=MOST_CHARACTERS)
    focus: Focus = Focus()
    edit: Edit | None = None


class Shared(BaseModel):
    text: str
    map: str


@router.get("/games/{game_id}/")
def game_page(request: Request) -> HTMLResponse:
    return page(request, "play/game.html")


@router.get("/api/games/{game_id}/moment")
def look(player: Seated, turn: Turn = None, seen: Turn = None) -> Moment:
    with player.playing() as game:
        return player.shared(
            ("moment", turn, seen), lambda: moment(game, player.side, turn, seen or 0)
        )


@router.get("/api/games/{game_id}/share")
def share(player: Seated, turn: Turn = None) -> Shared:
    with player.playing() as game:
        view = game.view(player.side, turn)
        return Shared(text=report_text(view), map=map_image(view))


@router.post("/api/games/{game_id}/desk")
def use_desk(player: Seated, tap: Tap) -> Shown:
    """A refused edit is an answer like any other: the draft comes back as it was."""
    with player.playing() as game:
        view, seat = game.view(player.side), player.seat
        sent, is_current = _sent(view, seat), tap.stamp == stamp(view)
        draft = Draft(view, seat.ships)
        whole = draft.restore(tap.draft if is_current else sent.text() if sent else "")
        refusal, remark = "", "" if whole else "Some of your draft is no longer legal, and is gone."
        try:
            if tap.edit is not None:
                remark = _edit(game, draft, tap, tap.edit, is_current) or remark
        except Refusal as refused:
            refusal = str(refused)
        focus = tap.focus if is_current else _fresh(tap.focus)
        mates = [_sent(view, mate) for mate in game.seats.all(seat.side) if mate.id != seat.id]
        cautions = game.check(seat, draft.orders()).cautions if view.decision else []
        shown = Desk(draft, focus, sent, [mate for mate in mates if mate]).shown(cautions)
        return shown.model_copy(update={"stamp": stamp(view), "refusal": refusal, "remark": remark})


def _fresh(focus: Focus) -> Focus:
    return Focus(weapons=focus.weapons, sensors=focus.sensors)


def _sent(view: View, seat: Seat) -> Draft | None:
    if not seat.ready or view.decision is None:
        return None
    draft = Draft(view, seat.ships)
    draft.restore(seat.text)
    return draft


def _edit(game: Game, draft: Draft, tap: Tap, change: Edit, is_current: bool) -> str:
    if not is_current:
        raise Stale("the game has moved on since you chose that")
    if change.action != "repeat":
        return apply(draft, tap.focus.unit, change)
    before = draft.text()
    draft.repeat(_last_orders(game, draft.view))
    return "" if draft.text() != before else "Last turn's orders have nothing to add."


def _last_orders(game: Game, view: View) -> str:
    """Step by step, a turn's later answers are for its later decisions."""
    wanted = (view.side, view.turn - 1, journal.ORDERS, 0)
    answers = [e.text for e in game.journal() if (e.side, e.turn, e.kind, e.undone) == wanted]
    return answers[-1 if view.pace == "turn" else 0] if answers else ""
