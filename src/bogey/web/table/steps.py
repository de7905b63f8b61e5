"""What changes a table game: the game master's steps and undos, and written orders."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bogey.formats.bodies import MOST_MESSAGE, Body, Name, Number
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.table.dice import MOST_DICE, MoreDice
from bogey.referee.table.step import Entry, Objection, Step
from bogey.rules.refusals import Illegal
from bogey.store.table.file import Caution
from bogey.web.access import RequestKey
from bogey.web.table.access import Caller, Mastering, Playing
from bogey.web.table.screens import MasterScreen, Picked, Picks, master_screen

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

Coordinate = Annotated[float, Field(ge=-MOST_INCHES, le=MOST_INCHES)]
OrderText = Annotated[str, Field(max_length=MOST_CHARACTERS)]


class Tap(Body):
    """One step. `do` is one of `bogey.referee.table.sequence.ACTIONS`.

    A place is given in inches from the `left` or `right` edge, and from the `bottom` or `top`.
    """

    do: Name
    ship: Name = ""
    target: Name = ""
    side: Name = ""
    what: Annotated[str, Field(max_length=MOST_MESSAGE)] = ""
    aim: Name = ""
    count: Number = 0
    inches: Coordinate | None = None
    left: Coordinate | None = None
    right: Coordinate | None = None
    bottom: Coordinate | None = None
    top: Coordinate | None = None
    course: Number | None = None
    speed: Number | None = None
    dice: Annotated[list[int], Field(max_length=MOST_DICE)] | None = None
    overrule: bool = False


class Undoing(Body):
    number: Number = Field(0, description="A step of the record; 0 for the last.")
    onward: bool = False
    sure: bool = False


class Answer(BaseModel):
    """If it has `more`, an `objection` or a `caution`, nothing has changed yet."""

    lines: list[str] = []
    chores: list[str] = []
    more: str = Field(default="", description="Send the step again with one more die.")
    objection: str = Field(
        default="", description="Send the step again with `overrule` to allow it."
    )
    caution: str = Field(default="", description="Send the undo again, and be `sure`.")
    screen: MasterScreen | None = Field(default=None, description="After a step or an undo.")


class Written(Body):
    text: OrderText
    asked: Name = Field(
        default="", description="The turn and phase that they are for, as in `2 orders`."
    )


class WrittenFor(Written):
    side: Name


def _done(caller: Caller, entry: Entry, picks: Picks) -> Answer:
    screen = master_screen(caller, picks)
    return Answer(lines=entry.lines, chores=entry.chores, screen=screen)


def _measured(now: float, near: float | None, far: float | None, length: float | None) -> float:
    """A coordinate from a tape laid to either edge. With neither, it stays as it is `now`."""
    if far is None:
        return now if near is None else near
    if near is not None or length is None:
        raise Illegal("that gives no one place; measure from the left and bottom edges alone")
    return length - far


@router.post("/steps")
def take_step(caller: Mastering, tap: Tap, picks: Picked, key: RequestKey = "") -> Answer:
    """Take a step. It is on the disk before the answer is sent."""
    fields = tap.model_dump(exclude={"left", "right", "bottom", "top"})
    fields["what"] = " ".join(tap.what.split())
    if {tap.left, tap.right, tap.bottom, tap.top} != {None}:
        unit, table = caller.game.unit(tap.ship), caller.game.battle.scenario.book.table
        fields["place"] = (
            _measured(unit.x, tap.left, tap.right, table.width if table else None),
            _measured(unit.y, tap.bottom, tap.top, table.height if table else None),
        )
    try:
        entry = caller.table.take(Step(**fields), key)
    except MoreDice as question:
        return Answer(more=str(question))
    except Objection as objection:
        return Answer(objection=str(objection))
    return _done(caller, entry, picks)


@router.post("/undo")
def undo(caller: Mastering, wish: Undoing, picks: Picked, key: RequestKey = "") -> Answer:
    """Take a step back. It stays on record."""
    try:
        entry = caller.table.undo(wish.number, onward=wish.onward, sure=wish.sure, request=key)
    except Caution as caution:
        return Answer(caution=str(caution))
    return _done(caller, entry, picks)


@router.post("/orders-for")
def orders_for(caller: Mastering, written: WrittenFor) -> Answer:
    """Written orders, typed in by the game master. The answer reads them back."""
    return Answer(lines=caller.table.give_orders(written.side, written.text, None, written.asked))


@router.post("/orders")
def own_orders(caller: Playing, written: Written) -> Answer:
    """A player's orders, for their own ships. They replace those ships' earlier ones."""
    side, ships = caller.holder.side, caller.holder.ships(caller.game)
    return Answer(lines=caller.table.give_orders(side, written.text, ships, written.asked))
