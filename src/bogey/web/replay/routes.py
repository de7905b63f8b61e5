"""The replay of a game: one's own past while it lasts, and everyone's once it is over."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from bogey.draw.replay.document import replay_body, replay_file
from bogey.draw.replay.record import Moment, moments_for
from bogey.store.campaign.earlier import earlier_moments
from bogey.web.access import Visiting, Visitor
from bogey.web.pages import add_page

router = APIRouter()
add_page(router, "/games/{game_id}/replay", "replay/page.html")

BattleNumber = Annotated[int | None, Query(ge=1, description="An earlier battle of its campaign.")]


def _moments(visitor: Visitor, battle: int | None) -> list[Moment]:
    """Anyone without a seat is a spectator here, so a host cannot meet the truth by accident.

    These are stored views, which never change: they can be drawn with the game unlocked.
    """
    with visitor.playing() as game:
        campaign = game.view(visitor.side).campaign
        number = campaign.number() if campaign else 1
        if battle is None or battle == number:
            return moments_for(visitor.side, game.view, game.past_turns())
    return earlier_moments(visitor.open_game.path, number, battle, visitor.side)


@router.get("/api/games/{game_id}/replay", include_in_schema=False)
def replay_player(visitor: Visiting, battle: BattleNumber = None) -> HTMLResponse:
    return HTMLResponse(replay_body(_moments(visitor, battle), visitor.side))


@router.get("/api/games/{game_id}/replay/file", response_class=HTMLResponse, tags=["replay"])
def saved_replay(visitor: Visiting, battle: BattleNumber = None) -> HTMLResponse:
    """The replay as one HTML file. While any secret is left it holds only the token's own past."""
    attachment = {"Content-Disposition": 'attachment; filename="replay.html"'}
    return HTMLResponse(replay_file(_moments(visitor, battle), visitor.side), headers=attachment)
