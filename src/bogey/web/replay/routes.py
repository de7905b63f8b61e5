"""The replay of a game: one's own past while it lasts, and everyone's once it is over."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bogey.draw.replay.document import replay_body, replay_file
from bogey.draw.replay.record import Moment, moments_for
from bogey.web.access import Visiting, Visitor
from bogey.web.pages import add_page

router = APIRouter()
add_page(router, "/games/{game_id}/replay", "replay/page.html")


def _moments(visitor: Visitor) -> list[Moment]:
    """Anyone without a seat is a spectator here, so a host cannot meet the truth by accident.

    These are stored views, which never change: they can be drawn with the game unlocked.
    """
    with visitor.playing() as game:
        return moments_for(visitor.side, game.view, game.past_turns())


@router.get("/api/games/{game_id}/replay", include_in_schema=False)
def replay_player(visitor: Visiting) -> HTMLResponse:
    return HTMLResponse(replay_body(_moments(visitor), visitor.side))


@router.get("/api/games/{game_id}/replay/file", response_class=HTMLResponse, tags=["replay"])
def saved_replay(visitor: Visiting) -> HTMLResponse:
    """The replay as one HTML file. Until the game is over it holds only the token's own past."""
    attachment = {"Content-Disposition": 'attachment; filename="replay.html"'}
    return HTMLResponse(replay_file(_moments(visitor), visitor.side), headers=attachment)
