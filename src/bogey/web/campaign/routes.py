"""The campaign page's routes: its record, the next battle, and closing it. For either mode."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bogey.formats.bodies import Body, Name
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.formats.reports.campaign import page_json
from bogey.referee.campaign.records import MOST_WEEKS
from bogey.referee.scenario import MOST_POINTS, MOST_SIDES
from bogey.referee.view import View
from bogey.rules.refusals import Stale, named
from bogey.store.campaign.closing import close_campaign
from bogey.store.campaign.next_battle import next_game
from bogey.store.campaign.page import campaign_body
from bogey.store.file import TABLE
from bogey.store.game import PUBLIC
from bogey.store.table.game import TableGame
from bogey.web.access import AnyVisitor, Hosting, RefereeingAny, RequestKey, TheSite, VisitingAny
from bogey.web.campaign.grounds import Ground, choices
from bogey.web.links import game_link
from bogey.web.pages import add_page, render
from bogey.web.site import Site

router = APIRouter(tags=["campaign"])
add_page(router, "/games/{game_id}/campaign", "campaign/page.html")

Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class NextBattle(Ground):
    weeks: int = Field(0, ge=0, le=MOST_WEEKS, description="Weeks of repair that come first.")
    ask_repairs: bool = Field(False, description="Whether each side spends its own rolls.")
    repairs: dict[Name, Annotated[str, Field(max_length=MOST_CHARACTERS)]] = Field(
        {}, max_length=MOST_SIDES, description="At a table: orders for those rolls, by side."
    )
    points: dict[Name, Points] = Field(
        {}, max_length=MOST_SIDES, description="For reinforcements, by side."
    )
    seed: Name | None = None


class Latest(BaseModel):
    id: str | None = Field(description="The campaign's latest battle, if it is not this one.")


class Reading(Body):
    side: Name | None = Field(None, description="For a referee: whose record to show.")


@router.get("/api/games/{game_id}/next")
def latest_battle(site: TheSite, visitor: VisitingAny) -> Latest:
    """Where a link to this game now leads. The same token opens it."""
    with visitor.playing() as game:
        over, seat = game.over, visitor.seat
    later = site.games.successors(visitor.open_game.path, seat.id if seat else None) if over else []
    return Latest(id=later[-1].stem if later else None)


@router.post("/api/games/{game_id}/next")
def fight_next(site: Hosting, host: VisitingAny, wish: NextBattle, key: RequestKey = "") -> Latest:
    """Make the battle that follows this one, which must be over. The players' tokens open it."""
    return site.once(key, Latest, lambda: _make(site, host, wish))


def _make(site: Site, host: AnyVisitor, wish: NextBattle) -> Latest:
    if site.games.successors(host.open_game.path):
        raise Stale("the next battle has been made already; delete it first to make another")
    with host.playing() as game:
        last = game.copy()
    with last:
        ground = wish.scenario_for(last, site.library)
        path = site.games.new_path(ground.name)
        options = wish.model_dump(include={"weeks", "ask_repairs", "repairs", "points", "seed"})
        next_game(last, ground, path, **options, defers_bots=True).close()
    with site.games.held(path.stem) as made:  # Its clock starts, and its first notices go out.
        made.services.clock.wind(time.time())
    with host.playing() as game, game.transaction():
        game.touch()
    return Latest(id=path.stem)


@router.post("/api/games/{game_id}/campaign/close")
def close(referee: RefereeingAny) -> dict[str, list[str]]:
    """End the campaign. Every battle of it then shows the truth, its replay and its seed."""
    closed = close_campaign(referee.open_game.path)
    with referee.playing():  # The open game notices, and tells its players.
        return {"closed": [path.stem for path in closed]}


def _views(visitor: AnyVisitor, side: str | None) -> tuple[View, list[View]]:
    """The public view, and those of the sides whose records the reader gets, their own first."""
    game = visitor.game
    public = game.view(PUBLIC)
    own = named(side, game.sides) if side and visitor.referees else visitor.side
    if own != visitor.side and game.mode != TABLE:
        visitor.look(own)
    others = [each for each in game.sides if each != own and public.secrets_out]
    return public, [game.view(each) for each in [own, *others] if each]


@router.get("/api/games/{game_id}/campaign")
def record(visitor: VisitingAny) -> dict[str, Any]:
    """The battles and the score, and the token's own side's roster, losses and intelligence."""
    with visitor.playing():
        return page_json(*_views(visitor, None))


@router.post("/api/games/{game_id}/campaign/page", include_in_schema=False)
def page_body(visitor: VisitingAny, reading: Reading) -> HTMLResponse:
    with visitor.playing() as game:
        if reading.side not in (None, visitor.side) and not visitor.referees:
            raise HTTPException(403, "this link may read only its own side's record")
        public, views = _views(visitor, reading.side)
        notes = visitor.services.notes.of(visitor.seat.id) if visitor.seat else None
        replays = "" if game.mode == TABLE else game_link(game.id, "", "replay")
    return HTMLResponse(campaign_body(public, views, notes, replays))


@router.get("/api/games/{game_id}/campaign/controls", include_in_schema=False)
def controls(site: TheSite, referee: RefereeingAny) -> HTMLResponse:
    """What the host or the referee can do with the campaign. It names no ship."""
    with referee.playing() as game:
        status, sides, at_table = game.status(), game.sides, game.mode == TABLE
        on_paper = isinstance(game, TableGame) and not game.battle().keeps_hulls
    can_fight = referee.is_host and status.over and not on_paper
    return HTMLResponse(
        render(
            "campaign/controls.html",
            status=status,
            sides=sides,
            at_table=at_table,
            on_paper=on_paper,
            grounds=choices(site.library, sides) if can_fight else {},
            most_weeks=MOST_WEEKS,
            most_points=MOST_POINTS,
        )
    )
