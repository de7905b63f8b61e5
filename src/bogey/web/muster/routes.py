"""Sending a secret fleet, and the route that feeds the muster's panels."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bogey.formats.bodies import Body, Name
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.planner.editor import stamp
from bogey.rules.refusals import Refusal
from bogey.store.file import TABLE
from bogey.store.musters import fleet_orders, open_terms
from bogey.web.access import SeatedAny, action
from bogey.web.api.orders import ReadBack
from bogey.web.muster.draft import MOST_UPLOAD, FleetDraft, FleetEdit
from bogey.web.muster.panels import Looking, panels
from bogey.web.table.access import Mastering
from bogey.web.table.screens import Picks
from bogey.web.table.steps import Answer, answer_to

router = APIRouter(prefix="/api", tags=["muster"])


class FleetSheet(Body):
    text: str = Field(
        max_length=MOST_UPLOAD,
        description="A ship file's text, a share link, or lines of purchases.",
        examples=["buy Torch as Vega"],
    )
    decision: int | None = Field(None, description="The `id` of the decision being answered.")


class MusterTap(Body):
    """A draft and at most one edit to it.

    `game` says which game the draft is for. One that `follows` gives way to what the seat has sent.
    """

    game: Name = ""
    draft: str = Field("", max_length=MOST_CHARACTERS)
    follows: bool = True
    looking: Looking = Looking()
    edit: FleetEdit | None = None


class MusterUpdate(BaseModel):
    """`panels` are HTML by element id, and `notes` what an import had to say."""

    game: str
    decision: int
    draft: str
    is_sent: bool
    panels: dict[str, str]
    refusal: str
    notes: list[str]


@router.post("/games/{game_id}/muster")
@action
def give_fleet(buyer: SeatedAny, sheet: FleetSheet) -> ReadBack:
    """Give or replace the ships that this seat buys. They are on disk before the answer is sent.

    409 if the side is not mustering, and 422 if the fleet is refused.
    """
    orders, notes = fleet_orders(buyer.game, buyer.seat, sheet.text.encode(errors="replace"))
    receipt = buyer.game.orders(buyer.seat, orders, decision=sheet.decision)
    told = receipt._replace(cautions=[*receipt.cautions, *notes])._asdict()
    return ReadBack(receipt="Fleet received and saved.", read_back=receipt.words, **told)


@router.delete("/games/{game_id}/muster")
@action
def withdraw_fleet(buyer: SeatedAny) -> None:
    """Take back the ships that this seat has bought. 409 once they have joined the battle."""
    open_terms(buyer.game.view(buyer.side))
    buyer.game.withdraw(buyer.seat)


@router.post("/tables/{game_id}/muster")
def close_muster(master: Mastering) -> Answer:
    """Set the table up with the fleets that are in. Standing orders buy for any other side."""
    return answer_to(master, Picks(), lambda game: game.close_muster())


@router.post("/games/{game_id}/muster/draft", include_in_schema=False)
def edit_fleet(buyer: SeatedAny, tap: MusterTap) -> MusterUpdate | None:
    """A refused edit is an answer like any other: the draft comes back as it was.

    Null if there is no edit, and the muster has closed.
    """
    with buyer.playing() as game, game.file.reading():
        seat, view = game.seats.get(buyer.seat.id), game.view(buyer.side)
        mates = [] if seat.bot else game.team_orders(seat).fleet or []
        places = game.mode == TABLE and not view.book.sensors.public
    if view.terms is None and tap.edit is None:
        return None
    draft, this_game = FleetDraft(view, mates), stamp(view).split()[0]
    assert view.decision is not None
    is_own = tap.game == this_game and not (tap.follows and seat.text)
    refusal, notes, sent = "", [], None
    try:
        if seat.ready:
            draft.restore(seat.text)
            sent = draft.text()
        if is_own:
            draft.restore(tap.draft)
        if tap.edit is not None:
            notes = draft.apply(tap.edit)
    except Refusal as refused:
        refusal = str(refused)
    return MusterUpdate(
        game=this_game,
        decision=view.decision.id,
        draft=draft.text(),
        is_sent=sent == draft.text(),
        panels=panels(draft, tap.looking, sent, places),
        refusal=refusal,
        notes=notes,
    )
