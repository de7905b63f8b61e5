"""The host's own routes: making, listing and deleting games."""

import time
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bogey.bots.bot import DEFAULT_BOT
from bogey.formats.bodies import Body, Name, Seconds
from bogey.formats.plugins import find_sensor_system
from bogey.formats.scenario_options import with_options
from bogey.formats.scenarios import built_in_scenario, scenario_from_text
from bogey.referee.battle import Pace
from bogey.referee.scenario import MOST_POINTS, MOST_SIDES, Scenario
from bogey.rules.refusals import Illegal, named
from bogey.rules.terrain.features import MOST_TERRAIN
from bogey.store.game import Game
from bogey.web.access import Hosting, Refereeing, RequestKey, action, no_such_game
from bogey.web.catalogue import HostSeat, Listed
from bogey.web.guard import MOST_HOST_BODY
from bogey.web.site import Site

router = APIRouter(prefix="/api/games", tags=["host"])

Sides = Annotated[list[Name], Field(max_length=MOST_SIDES)]
_built_in = cache(built_in_scenario)
"""Reading one takes longer than all the rest of making a game."""


class NewGame(Body):
    """Give one of `scenario`, `saved` and `text`."""

    scenario: Name | None = Field(None, description="A built-in scenario's name.")
    saved: Name | None = Field(None, description="The key of one of the host's own scenarios.")
    text: str | None = Field(None, max_length=MOST_HOST_BODY, description="A scenario, as TOML.")
    sensors: Name | None = Field(None, description="A sensor system in place of the scenario's.")
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] | None = Field(
        None, description="For each side that musters, in place of the scenario's."
    )
    scatter: Annotated[int, Field(ge=0, le=MOST_TERRAIN)] | None = Field(
        None, description="The pieces of terrain to draw from the seed, in place of the scenario's."
    )
    pace: Pace = "turn"
    seed: Name | None = None
    bots: Sides = Field([], description="The sides that a bot plays.")
    bot: Name = DEFAULT_BOT
    plays: Sides = Field([], description="The sides that are played on the host's own device.")
    clock: Seconds | None = None
    campaign: bool = Field(False, description="Keep its secrets until the campaign is closed.")


class Made(BaseModel):
    id: str
    seats: dict[str, str] = Field(description="A token for each side's first seat.")
    referee: str


class SeatRequest(HostSeat):
    held: list[Name] = Field(
        default=[], max_length=1000, description="Tokens in hand. One that fits is given back."
    )


class Admission(BaseModel):
    token: str


@router.post("")
def make_game(site: Hosting, wish: NewGame, key: RequestKey = "") -> Made:
    """Start a game. Its tokens are shown here, and in its lobby."""
    return site.once(key, Made, lambda: _make(site, wish))


def _make(site: Site, wish: NewGame) -> Made:
    scenario = with_options(_scenario(site, wish), wish.points, wish.scatter)
    plays = sorted({named(side, scenario.sides) for side in wish.plays})
    path = site.games.new_path(scenario.name)
    bots = dict.fromkeys(wish.bots, wish.bot)
    if wish.campaign:
        scenario = scenario.in_campaign()
    with Game.create(path, scenario, wish.seed, wish.pace, bots, defers_bots=True) as game:
        made = Made(id=game.id, seats=game.tokens["seats"], referee=game.tokens["referee"])
    with site.games.held(made.id) as open_game, open_game.game.transaction():
        open_game.services.host.start_with(plays)
        open_game.services.clock.allow(wish.clock or 0, time.time())
    return made


def _scenario(site: Site, wish: NewGame) -> Scenario:
    if [wish.scenario, wish.saved, wish.text].count(None) != 2:
        raise Illegal("give exactly one of 'scenario', 'saved' and 'text'")
    if wish.text is not None:
        scenario = scenario_from_text(wish.text)
    elif wish.saved is not None:
        scenario = site.library.scenario(wish.saved)
    else:
        scenario = _built_in(wish.scenario or "")
    if not wish.sensors or wish.sensors == scenario.sensors:
        return scenario
    find_sensor_system(wish.sensors)
    return scenario.varied(sensors=wish.sensors)


@router.get("")
def list_games(site: Hosting) -> list[Listed]:
    """Every game in the data folder, the latest played first."""
    return site.games.catalogue.listing()


@router.delete("/{game_id}", status_code=204, response_class=Response)
def delete_game(site: Hosting, game_id: str) -> None:
    """Delete a game's file, for good."""
    path = site.games.path_of(game_id)
    if path is None:
        raise no_such_game()
    site.games.delete(path)


@router.post("/{game_id}/sit")
@action
def sit(site: Hosting, host: Refereeing, wish: SeatRequest) -> Admission:
    """A token for the host to play a side. If the side is new to the host, everyone is told."""
    game = host.game
    side = named(wish.side, game.sides)
    seats = sorted(game.seats.all(side), key=lambda seat: not host.services.host.has(seat))
    seat = next((s for s in seats if s.id == wish.seat), None) if wish.seat else seats[0]
    if seat is None:
        raise Illegal(f"seat: {side} has no seat {wish.seat}; leave it out for the first")
    held = [token for token in wish.held if game.seats.holder(token) == seat]
    host.services.host.sit(seat)
    return Admission(token=held[-1] if held else host.open_game.invitation(seat.id))
