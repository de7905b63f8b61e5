"""What the game master alone may see. A fold's contents are drawn only while it is open."""

from functools import partial
from itertools import islice
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel, Field

from bogey.draw.map import draw_map
from bogey.formats.bodies import MOST_MESSAGE, Body
from bogey.referee.table.suites import SuitesBattle
from bogey.referee.view import truth, view_for
from bogey.rules.damage_sheet import sheet_of
from bogey.store.table.game import TableGame
from bogey.web.pages import render
from bogey.web.table.access import Mastering
from bogey.web.table.screens import held_orders

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

MOST_RECORD = 150
MOST_FOLDS = 1000

FoldName = Annotated[str, Field(max_length=MOST_MESSAGE)]
"""A unit's key holds its side's name as well as its own."""


class Unfolded(Body):
    folds: Annotated[list[FoldName], Field(max_length=MOST_FOLDS, default_factory=list)]


class Fold(Body):
    name: FoldName = Field(description="`map`, `record`, or a unit's key as in a step.")


class Secrets(BaseModel):
    ships: str = Field(description="HTML.")
    map: str = Field(description="SVG, if the map is unfolded.")


def _contents(game: TableGame, fold: str) -> Markup:
    battle = game.battle()
    if fold == "record":
        record = islice(game.record(), MOST_RECORD)
        return Markup(render("table/fold_record.html", record=record, book=battle.scenario.book))
    if fold == "map":
        return Markup(draw_map(truth(battle)) if isinstance(battle, SuitesBattle) else "")
    unit = battle.unit(fold)
    return Markup(render("table/fold_unit.html", battle=battle, unit=unit, sheet_of=sheet_of))


@router.post("/secrets")
def every_ship(master: Mastering, unfolded: Unfolded) -> Secrets:
    """Every ship as it really is, with the contents of the folds that are named."""
    with master.at_table() as game:
        battle, folds = game.battle(), unfolded.folds
        views = [view_for(battle, side) for side in range(len(battle.sides))]
        ships = render(
            "table/secrets.html",
            battle=battle,
            sides=[(view, held_orders(battle, view)) for view in views],
            unfolded=folds,
            contents=partial(_contents, game),
        )
        return Secrets(ships=ships, map=_contents(game, "map") if "map" in folds else "")


@router.post("/secrets/fold", response_class=HTMLResponse)
def one_fold(master: Mastering, fold: Fold) -> str:
    """The true map, the whole record, or one unit's controls."""
    with master.at_table() as game:
        return _contents(game, fold.name)
