"""The display's page and its panel. Both are drawn from the public view alone."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bogey.draw.map import draw_map
from bogey.planner.sending import PHASES
from bogey.store.game import PUBLIC, REFEREE
from bogey.web.access import Visiting
from bogey.web.pages import add_page, render

router = APIRouter(include_in_schema=False)
add_page(router, "/games/{game_id}/display", "display/page.html")


@router.get("/api/games/{game_id}/display", response_class=HTMLResponse)
def display_panel(visitor: Visiting) -> str:
    with visitor.playing() as game:
        view, status = game.view(PUBLIC), game.status()
        # At the end there are no secrets left to keep.
        shown = game.view(REFEREE) if view.secrets_out else view
        return render(
            "display/panel.html",
            game_id=game.id,
            view=view,
            phase="Paused" if visitor.services.clock.paused else PHASES.get(status.phase, ""),
            status=status,
            map=draw_map(shown) if view.secrets_out or view.picture.contacts else "",
        )
