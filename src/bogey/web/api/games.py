"""The host's own routes: making, listing and deleting games."""

import time
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bogey.bots.bot import DEFAULT_BOT
from bogey.formats.bodies import Body, Name, Number, Seconds
from bogey.formats.plugins import find_sensor_system
from bogey.formats.scenario_options import with_options
from bogey.formats.scenarios import built_in_scenario, scenario_from_text
from bogey.referee.battle import Pace
from bogey.referee.scenario import MOST_POINTS, MOST_SIDES, Scenario
from bogey.rules.refusals import Illegal, Refusal, named
from bogey.rules.terrain.features import MOST_TERRAIN
from bogey.store.file import BATTLE
from bogey.store.game import PUBLIC, Game
from bogey.store.services.game_services import GameServices
from bogey.web.access import Hosting, Refereeing, RequestKey, action, no_such_game
from bogey.web.guard import MOST_HOST_BODY
from bogey.web.open_game import Closed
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


class HostSeat(Body):
    side: Name
    seat: Number | None = Field(None, description="Default: the host's own, else the first.")


class Listed(BaseModel):
    """A file in the data folder, by its public facts. If it has a `fault`, it cannot be played."""

    id: str
    changed: datetime
    mode: str = BATTLE
    fault: str | None = None
    title: str
    sensors: str = ""
    turn: int = 0
    turns: int = 0
    over: bool = False
    winner: str | None = None
    battle: int | None = Field(default=None, description="Its number, if it is in a campaign.")
    waiting: list[str] = []
    sides: list[str] = []
    bots: list[str] = []
    plays: list[str] = []
    seats: list[HostSeat] = Field(
        default=[], description="The host's own, each ready to be sent to `sit`."
    )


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
    with Game.create(path, scenario, wish.seed, wish.pace, bots) as game:
        made = Made(id=game.id, seats=game.tokens["seats"], referee=game.tokens["referee"])
    open_game = site.games.open(path.stem)
    assert open_game is not None
    with open_game.held() as game, game.transaction():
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
    listed = [_listed(site, path) for path in site.games.paths()]
    return sorted(listed, key=lambda entry: entry.changed, reverse=True)


def _listed(site: Site, path: Path) -> Listed:
    changed = path.stat().st_mtime
    entry = Listed(id=path.stem, title=path.stem, changed=datetime.fromtimestamp(changed, UTC))
    try:
        if open_game := site.games.open(path.stem):
            with open_game.held():
                _describe(entry, open_game.services)
    except (Refusal, Closed) as fault:
        entry.fault = str(fault)
    return entry


def _describe(entry: Listed, services: GameServices) -> None:
    game = services.game
    status = game.status()
    entry.title, entry.sensors, entry.mode = status.title, status.sensors, game.mode
    entry.turn, entry.turns, entry.over = status.turn, status.turns, status.over
    entry.sides = list(game.sides)
    entry.bots = [side for side in game.sides if all(seat.bot for seat in game.seats.all(side))]
    entry.plays = services.host.plays.get()
    entry.seats = [HostSeat(side=seat.side, seat=seat.id) for seat in services.host.seats()]
    entry.waiting = status.waiting_as_seen(game.sides, entry.plays)
    if status.over or status.sealed:
        view = game.view(PUBLIC)
        entry.winner = view.outcome.winner if view.outcome else None
        entry.battle = view.campaign.number() if view.campaign else None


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
