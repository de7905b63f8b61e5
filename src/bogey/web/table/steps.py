"""What changes a table game: the game master's steps and undos, and written orders."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, create_model

from bogey.formats.bodies import MOST_MESSAGE, Body, Name, Number
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.referee.table.sequence import TAPS, AnyStep
from bogey.referee.table.step import Objection, StepResult
from bogey.rules.typed_dice import MOST_DICE, MoreDice
from bogey.store.table.game import TableGame
from bogey.store.table.transaction import Caution
from bogey.web.table.access import Mastering, Playing, TableVisitor
from bogey.web.table.screens import MasterScreen, Picked, Picks, master_screen

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

_KINDS = {kind.saved_as: kind for kind in TAPS}


class _Tap(Body):
    model_config = ConfigDict(str_max_length=MOST_MESSAGE)


def _body_of(kind: type[AnyStep]) -> type[Body]:
    """A request body with the step's own fields, and its kind as `do`."""
    own: dict[str, Any] = {
        f.name: (f.type, ... if f.default is MISSING else f.default) for f in fields(kind)
    }
    own["do"] = (Literal[kind.saved_as], ...)
    return create_model(f"{kind.__name__}Step", __base__=_Tap, __doc__=kind.__doc__, **own)


Tap: Any = Annotated[reduce(or_, map(_body_of, TAPS)), Field(discriminator="do")]


class Undoing(Body):
    number: Number = Field(0, description="A step of the record; 0 for the last.")
    onward: bool = False
    sure: bool = False


class Retyping(Body):
    number: Annotated[Number, Field(ge=1, description="A step of the record.")]
    dice: Annotated[list[int], Field(max_length=MOST_DICE)]
    sure: bool = False


class Answer(BaseModel):
    """If it has `more`, an `objection` or a `caution`, nothing has changed yet."""

    lines: list[str] = []
    chores: list[str] = []
    more: str = Field(default="", description="Send it again with one more die.")
    objection: str = Field(default="", description="Send it again with `overrule` to allow it.")
    caution: str = Field(default="", description="Send it again, and be `sure`.")
    screen: MasterScreen | None = Field(default=None, description="After a step or an undo.")


class Written(Body):
    text: Annotated[str, Field(max_length=MOST_CHARACTERS)]
    asked: Name = Field(
        default="", description="The turn and phase that they are for, as in `2 orders`."
    )


class WrittenFor(Written):
    side: Name


def _once(visitor: TableVisitor, change: Callable[[TableGame], Answer]) -> Answer:
    with visitor.at_table() as game:
        return Answer.model_validate_json(bytes(visitor.act(lambda: change(game)).body))


def answer_to(
    master: TableVisitor, picks: Picks, take: Callable[[TableGame], StepResult]
) -> Answer:
    def change(game: TableGame) -> Answer:
        result = take(game)
        return Answer(lines=result.lines, chores=result.chores)

    try:
        answer = _once(master, change)
    except MoreDice as question:
        return Answer(more=str(question))
    except Objection as objection:
        return Answer(objection=str(objection))
    except Caution as caution:
        return Answer(caution=str(caution))
    answer.screen = master_screen(master, picks)
    return answer


@router.post("/steps")
def take_step(master: Mastering, tap: Tap, picks: Picked) -> Answer:
    """Take a step. It is on the disk before the answer is sent."""
    step = _KINDS[tap.do](**tap.model_dump(exclude={"do"}))
    return answer_to(master, picks, lambda game: game.take(step))


@router.post("/undo")
def undo(master: Mastering, wish: Undoing, picks: Picked) -> Answer:
    """Take a step back. It stays on record, and so do any orders that were written since."""
    return answer_to(master, picks, lambda game: game.undo(**wish.model_dump()))


@router.post("/retype")
def retype(master: Mastering, wish: Retyping, picks: Picked) -> Answer:
    """Mend the dice that were typed for a step. The steps since are scored again."""
    return answer_to(master, picks, lambda game: game.retype(**wish.model_dump()))


@router.post("/orders-for")
def orders_for(master: Mastering, sent: WrittenFor) -> Answer:
    """Written orders, typed in by the game master. The answer reads them back."""
    return _once(master, lambda g: Answer(lines=g.give_orders(sent.side, sent.text, sent.asked)))


@router.post("/orders")
def own_orders(player: Playing, sent: Written) -> Answer:
    """A player's orders, for their own ships. They replace those ships' earlier ones."""
    return _once(player, lambda g: Answer(lines=g.give_orders(player.seat, sent.text, sent.asked)))
