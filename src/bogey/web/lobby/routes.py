"""The lobby's page and panel, the clock, and where notices go."""

import time

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from bogey.bots.levels import LEVELS
from bogey.formats.bodies import Body, Name, Seconds
from bogey.rules.refusals import named
from bogey.store.services.clock import spoken
from bogey.store.services.roster import who
from bogey.web.access import Hosting, Refereeing, SeatId, TheSite, action
from bogey.web.lobby import seats
from bogey.web.notice_sender import service
from bogey.web.pages import add_page, render

CLOCKS = (0, 60, 120, 300, 600, 1800, 43_200, 86_400, 172_800, 259_200, 604_800)

router = APIRouter(tags=["lobby"])
router.include_router(seats.router)
add_page(router, "/games/{game_id}/lobby", "lobby/page.html", host=True)


class Showing(Body):
    root: str = Field(max_length=500, description="The app's address, as the browser has it.")
    address: str = Field("", max_length=500, description="The one to put in links, if offered.")
    ships_of: Name | None = None


class Allowance(Body):
    seconds: Seconds


class Destination(Body):
    url: str = Field("", max_length=2000, description="An Apprise URL, or empty for none.")


@router.post("/api/games/{game_id}/lobby", response_class=HTMLResponse, include_in_schema=False)
def lobby_panel(site: TheSite, referee: Refereeing, showing: Showing) -> str:
    roots = site.roots(showing.root)
    root = showing.address if showing.address in roots else roots[0]
    with referee.playing() as game, game.transaction():
        services = referee.services
        shown = named(showing.ships_of, game.sides) if showing.ships_of else None
        if shown:
            referee.look_at_fleet(shown)
        allowance, destinations = services.clock.allowance.get(), services.outbox.destinations()
        return render(
            "lobby/panel.html",
            game=game,
            services=services,
            levels=LEVELS,
            places=seats.places(referee),
            roots=roots,
            root=root,
            is_host=referee.is_host,
            shown=shown,
            clocks={s: spoken(s) if s else "No clock" for s in sorted({*CLOCKS, allowance})},
            # Only the scheme is shown, since the rest of a URL may hold a password.
            schemes={seat: url.partition(":")[0] for seat, url in destinations.items()},
        )


@router.put("/api/games/{game_id}/clock")
@action
def set_clock(referee: Refereeing, wish: Allowance) -> None:
    """Give a time for each decision, starting now. When it runs out, standing orders act."""
    referee.services.clock.allow(wish.seconds, time.time())
    referee.services.chat.announce(
        f"The clock now gives {spoken(wish.seconds)} for each decision."
        if wish.seconds
        else "There is no clock now."
    )


@router.put("/api/games/{game_id}/seats/{seat_id}/notices")
def direct_notices(site: Hosting, host: Refereeing, seat_id: SeatId, to: Destination) -> Response:
    """Choose where a seat's notices go, and send one there. Only the host may."""
    url = to.url.strip()
    if url:
        service(url)

    def direct() -> None:
        seat, services = host.game.seats.get(seat_id), host.services
        services.notices.start(seat, url)
        services.chat.announce(f"Notices for {who(seat)} are {'on' if url else 'off'}.", seat.side)

    return host.act(direct)
