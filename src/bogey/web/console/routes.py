"""The console's page, and its views of the game."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import Field

from bogey.draw.map import draw_map
from bogey.draw.sheet import ship_sheet
from bogey.formats.bodies import Body, Name
from bogey.formats.sections import folded
from bogey.rules.damage_sheet import sheet_of
from bogey.rules.refusals import named
from bogey.store import journal
from bogey.store.game import PUBLIC, REFEREE, Game
from bogey.web.access import Refereeing, Visitor
from bogey.web.console import rulings
from bogey.web.pages import add_page, render

MOST_ENTRIES_SHOWN = 200
ROUTINE = (journal.ORDERS, journal.WITHDRAWAL)

router = APIRouter(tags=["referee"])
router.include_router(rulings.router)
add_page(router, "/games/{game_id}/console", "console/page.html")


class Looking(Body):
    side: Name = Field(PUBLIC, description="A side, `referee` for the truth, or empty for public.")


def _look(referee: Visitor, game: Game, wish: Looking) -> str:
    """The audience that the referee asks to join, once the players have been told."""
    if wish.side == PUBLIC:
        return PUBLIC
    audience = named(wish.side, [*game.sides, REFEREE])
    referee.look(audience)
    return audience


@router.post("/api/games/{game_id}/referee/look", response_model=dict[str, Any])
def look(referee: Refereeing, wish: Looking) -> Response:
    """The report that a side would get, or the truth. The players are told."""
    with referee.playing() as game:
        return JSONResponse(game.report(_look(referee, game, wish)))


@router.get("/api/games/{game_id}/console", response_class=HTMLResponse, include_in_schema=False)
def controls(referee: Refereeing) -> str:
    with referee.playing() as game:
        return render("console/controls.html", sides=game.sides, game_id=game.id)


@router.post("/api/games/{game_id}/console", include_in_schema=False)
def drawn(referee: Refereeing, wish: Looking) -> dict[str, str]:
    with referee.playing() as game:
        audience = _look(referee, game, wish)
        view = game.view(audience)
        is_truth = audience == REFEREE
        entries = game.journal() if is_truth else []
        panel = render(
            "console/view.html",
            view=view,
            is_truth=is_truth,
            report=game.report_text(audience) if audience else "",
            record=[entry for entry in entries if entry.kind not in ROUTINE][-MOST_ENTRIES_SHOWN:],
        )
        return {"map": draw_map(view), "panel": panel}


@router.post("/api/games/{game_id}/sheet", response_class=HTMLResponse, include_in_schema=False)
def sheet(referee: Refereeing, which: rulings.OneShip) -> str:
    with referee.playing() as game:
        referee.look(REFEREE)
        view = game.view(REFEREE)
        return "".join(
            render(
                "console/sheet.html",
                view=view,
                ship=ship,
                sheet=sheet_of(ship, view.groups),
                ship_sheet=ship_sheet,
            )
            for ship in view.ships
            if (view.sides[ship.side], folded(ship.name)) == (which.side, folded(which.ship))
        )
