"""A side's report, and its orders."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from bogey.formats.bodies import Body
from bogey.store.game import REFEREE, Receipt
from bogey.web.access import Seated, Visiting, action
from bogey.web.guard import MOST_BODY

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])


class OrderSheet(Body):
    turn: int = Field(description="The turn that these orders are for.")
    text: str = Field(max_length=MOST_BODY, examples=["Vega: P2+4; fire nearest"])
    decision: int | None = Field(None, description="The `id` of the decision being answered.")


class ReadBack(BaseModel):
    """How the orders were understood. `receipt` is a sentence to show the player."""

    receipt: str
    turn: int
    decision: int
    text: str = Field(description="The orders as the referee would write them.")
    read_back: list[str]
    cautions: list[str]
    alerts: list[str] = Field(description="Such as earlier orders that were not played, and why.")


def _read_back(receipt: Receipt, fate: str) -> ReadBack:
    words = f"Orders for turn {receipt.turn} {fate}."
    return ReadBack(receipt=words, read_back=receipt.words, **receipt._asdict())


@router.get("/report", response_model=dict[str, Any])
def report(
    visitor: Visiting, turn: Annotated[int | None, Query(ge=0, le=2**31)] = None
) -> Response:
    """This side's picture and log: now, or at the end of `turn`. The referee's is the truth."""
    with visitor.playing() as game:
        audience = visitor.role.audience
        if not audience:
            raise HTTPException(403, "a report is for a seat's token, or the referee's")
        if audience == REFEREE:
            visitor.look(REFEREE)
        return JSONResponse(game.report(audience, turn))


@router.post("/orders")
@action
def give_orders(player: Seated, sheet: OrderSheet) -> ReadBack:
    """Give or replace the orders of this seat's ships. They are on disk before the answer is sent.

    409 if that turn or decision has closed, and 422 if the orders are refused.
    """
    receipt = player.game.orders(player.seat, sheet.text, sheet.turn, sheet.decision)
    return _read_back(receipt, "received and saved")


@router.post("/orders/check")
def check_orders(player: Seated, sheet: OrderSheet) -> ReadBack:
    """Read orders back without giving them."""
    with player.playing() as game:
        receipt = game.check(player.seat, sheet.text, sheet.turn, sheet.decision)
    return _read_back(receipt, "read, but not sent")


@router.delete("/orders")
@action
def withdraw_orders(player: Seated) -> None:
    """Say "not ready": take back this seat's orders for the open decision."""
    player.game.withdraw(player.seat)
