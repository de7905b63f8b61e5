"""What the game master alone may see. A fold's contents are drawn only while it is open."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel, Field

from bogey.draw.map import draw_map
from bogey.draw.sides import side_classes
from bogey.formats.bodies import Body, Name
from bogey.referee.table.turn import can_be_scored
from bogey.referee.view import truth, view_for
from bogey.web.pages import render
from bogey.web.table.access import Caller, Mastering
from bogey.web.table.screens import orders_of

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

MOST_RECORD = 150
MOST_FOLDS = 1000


class Unfolded(Body):
    folds: Annotated[list[Name], Field(max_length=MOST_FOLDS, default_factory=list)]


class Fold(Body):
    name: Name = Field(description="`map`, `record`, or a unit's key as in a step.")


class Secrets(BaseModel):
    ships: str = Field(description="HTML.")
    map: str = Field(description="SVG, if the map is unfolded.")


def _contents(caller: Caller, fold: str) -> Markup:
    game = caller.game
    if fold == "record":
        return Markup(render("table/fold_record.html", record=caller.table.lines(MOST_RECORD)))
    if fold == "map":
        return Markup("" if game.under_locks else draw_map(truth(game.battle)))
    return Markup(render("table/fold_unit.html", game=game, unit=game.unit(fold)))


@router.post("/secrets")
def every_ship(caller: Mastering, unfolded: Unfolded) -> Secrets:
    """Every ship as it really is, with the contents of the folds that are named."""
    game = caller.game
    views = [view_for(game.battle, side) for side in range(len(game.battle.sides))]
    ships = render(
        "table/secrets.html",
        game=game,
        sides=[(view, orders_of(game, view)) for view in views],
        colours=side_classes(views[0].sides),
        scores=can_be_scored(game),
        unfolded=unfolded.folds,
        contents=partial(_contents, caller),
    )
    return Secrets(ships=ships, map=_contents(caller, "map") if "map" in unfolded.folds else "")


@router.post("/secrets/fold", response_class=HTMLResponse)
def one_fold(caller: Mastering, fold: Fold) -> str:
    """The true map, the whole record, or one unit's controls."""
    return _contents(caller, fold.name)
