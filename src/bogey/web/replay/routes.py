"""The replay of a game: one's own past while it lasts, and everyone's once it is over."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from bogey.draw.replay.document import Replay
from bogey.store.campaign.earlier import earlier_battle
from bogey.store.game import PUBLIC, Game
from bogey.web.access import Visiting, Visitor
from bogey.web.pages import add_page
from bogey.web.replay.cache import replay_for

router = APIRouter()
add_page(router, "/games/{game_id}/replay", "replay/page.html")

BattleNumber = Annotated[int | None, Query(ge=1, description="An earlier battle of its campaign.")]


def _copy(visitor: Visitor, battle: int | None) -> Game:
    """A copy in memory, from which the replay can be drawn with the game unlocked."""
    with visitor.playing() as game:
        campaign = game.view(visitor.side).campaign
        number = campaign.number() if campaign else 1
        if battle is None or battle == number:
            return Game(game.file.in_memory())
    return earlier_battle(visitor.open_game.path, number, battle)


def _replay(visitor: Visitor, battle: int | None) -> Replay:
    """Anyone without a seat is a spectator here, so a host cannot meet the truth by accident."""
    with _copy(visitor, battle) as game:
        return replay_for(game, visitor.side if visitor.side in game.sides else PUBLIC)


@router.get("/api/games/{game_id}/replay", include_in_schema=False)
def replay_player(visitor: Visiting, battle: BattleNumber = None) -> HTMLResponse:
    return HTMLResponse(_replay(visitor, battle).body(visitor.side))


@router.get("/api/games/{game_id}/replay/file", response_class=HTMLResponse, tags=["replay"])
def saved_replay(visitor: Visiting, battle: BattleNumber = None) -> HTMLResponse:
    """The replay as one HTML file. While any secret is left it holds only the token's own past."""
    attachment = {"Content-Disposition": 'attachment; filename="replay.html"'}
    return HTMLResponse(_replay(visitor, battle).file(visitor.side), headers=attachment)
