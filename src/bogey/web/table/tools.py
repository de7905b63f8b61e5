"""The game master's tools: a practice roll, links, and the files that can be saved."""

import secrets
from typing import Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from pydantic import Field

from bogey.draw.replay.document import replay_file
from bogey.formats.bodies import Body, Name
from bogey.planner.odds import attempt_words, dice_words
from bogey.rules.dice import Dice
from bogey.rules.log import plural
from bogey.rules.orders import MUSTER
from bogey.rules.scoring import throw
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.state import Effect
from bogey.sensors.suites.system import Suites
from bogey.store.table.report import battle_report, moments
from bogey.web.access import TheSite
from bogey.web.links import game_link, is_local
from bogey.web.pages import render
from bogey.web.table.access import Mastering
from bogey.web.table.steps import Answer

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

PRACTICE_DICE = 2


class Practice(Body):
    what: Literal["lock", "paint"]


class Linking(Body):
    root: Name = Field("", description="The app's address, as the asking browser has it.")
    address: Name = Field("", description="The one of the server's addresses for the codes.")
    renew: bool = False


@router.post("/practice")
def practice(master: Mastering, wish: Practice) -> Answer:
    """A roll under this game's rulings that touches neither the game nor its dice."""
    with master.at_table() as game:
        cup, sensors = Dice(secrets.token_hex()).cup("", ""), game.battle().scenario.book.sensors
    if isinstance(sensors, Locks):
        attempt = plain_ship(), plain_bogey(), wish.what == "paint"
        roll, odds = str(sensors.read_roll(*attempt, cup.roll())), attempt_words(sensors, *attempt)
    else:
        assert isinstance(sensors, Suites)
        thrown, effect = throw(cup, PRACTICE_DICE, EW_DIE), Effect(0, "protect", 0)
        effect.add(thrown.total(), sensors)
        roll = f"rolled {thrown}: {plural(thrown.total(), 'hit')}, {effect}"
        odds = dice_words(sensors, PRACTICE_DICE)
    return Answer(lines=[f"Practice: {roll}.", f"The odds: {odds}."])


@router.post("/links", response_class=HTMLResponse)
def links(master: Mastering, site: TheSite, wish: Linking) -> str:
    """Links for a second screen, a tablet and the players' phones. `renew` ends the old ones."""
    if wish.renew and not master.is_host:
        raise HTTPException(403, "this link would end with the rest; use the host's browser")
    with master.at_table() as game, game.transaction():
        services, open_game = master.services, master.open_game
        seats = [seat for side in game.sides for seat in game.seats.all(side)]
        if wish.renew:
            services.display_token.set("")
            for holder in [None, *(seat.id for seat in seats)]:
                open_game.invitations[holder] = game.seats.reissue(holder)
                services.devices.forget(holder)
        named = [
            ("The game master (every secret)", "master", "table", open_game.invitation(None)),
            ("The lock board (public)", "board", "board", services.display_invitation()),
        ]
        for seat in seats:
            if seat.ships or game.status().phase == MUSTER:
                words = f"{seat.side}: {seat.player or 'all its ships'}"
                named.append((words, seat.name, "phone", open_game.invitation(seat.id)))
    roots = [root for root in site.roots(wish.root) if root and not is_local(root)]
    root = wish.address if wish.address in roots else next(iter(roots), "")
    listed = [(words, name, game_link(game.id, token, page)) for words, name, page, token in named]
    shown = {"links": listed, "roots": roots, "root": root, "is_host": master.is_host}
    return render("table/links.html", **shown)


@router.get("/backup")
def backup(master: Mastering) -> Response:
    """The game's file, as of one moment. Put it in the data folder to play on from there."""
    with master.at_table() as game:
        return Response(game.file.contents(), media_type="application/octet-stream")


@router.get("/report", response_class=PlainTextResponse)
def report(master: Mastering) -> str:
    """All that was said at the table; and once the game is over, all that was not."""
    with master.at_table() as game:
        return battle_report(game)


@router.get("/replay", response_class=HTMLResponse)
def replay(master: Mastering) -> str:
    """What each side believed against the truth, turn by turn, as one file."""
    with master.at_table() as game:
        return replay_file(moments(game))
