"""The start page: what there is to play."""

from functools import cache

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bogey.bots.levels import LEVELS
from bogey.bots.roster import BOTS
from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.scenarios import load_scenario
from bogey.referee.scenario import Scenario
from bogey.sensors.catalogue import sensor_systems
from bogey.web.access import Hosting
from bogey.web.pages import add_page, render

BLIND = "blind-battle"

router = APIRouter(include_in_schema=False)
add_page(router, "/", "play/start.html", host=True, section="play")


@cache
def _built_in() -> dict[str, Scenario]:
    """By the key that names each in the request that makes a game, the smallest first."""
    found = {each.name: load_scenario(each.name) for each in built_in_scenarios()}
    return dict(sorted(found.items(), key=lambda item: len(item[1].ships)))


@router.get("/api/start", response_class=HTMLResponse)
def scenarios(site: Hosting) -> str:
    """A card and a form for each scenario. They show only what every side may know."""
    saved, _ = site.library.playable()  # The editor is where a faulty scenario is explained.
    battles = {key: s for key, s in _built_in().items() if not s.lessons}
    shelves = [
        ("Learn to play", "scenario", {key: s for key, s in _built_in().items() if s.lessons}),
        ("Bring your own fleet", "scenario", {BLIND: battles.pop(BLIND)}),
        ("Battles", "scenario", battles),
        ("Your scenarios", "saved", saved),
    ]
    others = [name for name in BOTS if name not in LEVELS]
    return render(
        "play/scenarios.html", shelves=shelves, systems=sensor_systems(), levels=LEVELS, bots=others
    )
