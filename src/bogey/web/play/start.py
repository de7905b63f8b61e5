"""The start page: what there is to play."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bogey.bots.roster import BOTS
from bogey.formats.scenarios import built_in_scenarios, load_scenario
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import Refusal
from bogey.sensors.catalogue import sensor_systems
from bogey.store.library import Library
from bogey.web.access import Hosting
from bogey.web.pages import add_page, render

router = APIRouter(include_in_schema=False)
add_page(router, "/", "play/start.html", host=True, section="play")


class Listing(NamedTuple):
    """A scenario on offer. `field` and `key` name it in the request that makes a game."""

    field: str
    key: str
    scenario: Scenario


@cache
def _built_in() -> list[Listing]:
    names = [built_in.name for built_in in built_in_scenarios()]
    listings = [Listing("scenario", name, load_scenario(name)) for name in names]
    return sorted(listings, key=lambda listing: len(listing.scenario.ships))


def _saved(library: Library) -> list[Listing]:
    listings = []
    for key in library.scenarios():
        with suppress(Refusal):  # The editor is where a faulty scenario is explained.
            listings.append(Listing("saved", key, library.scenario(key)))
    return listings


@router.get("/api/start")
def scenarios(site: Hosting) -> HTMLResponse:
    """A card and a form for each scenario. They show only what every side may know."""
    shelves = {
        "Learn to play": [each for each in _built_in() if each.scenario.lessons],
        "Battles": [each for each in _built_in() if not each.scenario.lessons],
        "Your scenarios": _saved(site.library),
    }
    html = render("play/scenarios.html", shelves=shelves, systems=sensor_systems(), bots=BOTS)
    return HTMLResponse(html)
