"""The game master's tools: a practice roll, links, and the files that can be saved."""

import secrets
from typing import Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from bogey.draw.replay.document import replay_file
from bogey.formats.bodies import Body
from bogey.planner.odds import attempt_words, dice_words
from bogey.referee.table.locking import umpire_of
from bogey.rules.dice import Dice
from bogey.rules.log import plural
from bogey.rules.scoring import throw
from bogey.sensors.locks.system import plain_bogey, plain_ship
from bogey.sensors.suites.rules import EW_DIE
from bogey.sensors.suites.state import Effect
from bogey.sensors.suites.system import Suites
from bogey.store.table.links import BOARD, MASTER, passes, renew_links, token_for
from bogey.store.table.report import battle_report, moments
from bogey.web.access import TheSite, Token
from bogey.web.links import game_link, qr_code
from bogey.web.pages import render
from bogey.web.table.access import Mastering
from bogey.web.table.steps import Answer

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

PRACTICE_DICE = 2
_PAGES = {MASTER: "table", BOARD: "board"}


class Practice(Body):
    what: Literal["lock", "paint"]


class Linking(Body):
    renew: bool = False


@router.post("/practice")
def practice(caller: Mastering, wish: Practice) -> Answer:
    """A roll under this game's rulings that touches neither the game nor its dice."""
    cup, sensors = Dice(secrets.token_hex()).cup("", ""), caller.game.battle.scenario.book.sensors
    if isinstance(sensors, Suites):
        thrown, effect = throw(cup, PRACTICE_DICE, EW_DIE), Effect(0, "protect", 0)
        effect.add(thrown.total(), sensors)
        roll = f"rolled {thrown}: {plural(thrown.total(), 'hit')}, {effect}"
        odds = dice_words(sensors, PRACTICE_DICE)
    else:
        locks, attempt = (
            umpire_of(caller.game).system,
            (plain_ship(), plain_bogey(), wish.what == "paint"),
        )
        roll, odds = str(locks.read_roll(*attempt, cup.roll())), attempt_words(locks, *attempt)
    return Answer(lines=[f"Practice: {roll}.", f"The odds: {odds}."])


@router.post("/links", response_class=HTMLResponse)
def links(caller: Mastering, site: TheSite, token: Token, wish: Linking) -> str:
    """Links for a second screen, a tablet and the players' phones. `renew` ends the old ones."""
    file, is_host = caller.table.file, site.is_host(token)
    if wish.renew:
        if not is_host:
            raise HTTPException(403, "this link would end with the rest; use the host's browser")
        renew_links(file)
    listed = []
    for holder in passes(caller.game):
        link = game_link(file.id, token_for(file, holder), _PAGES.get(holder.role, "phone"))
        listed.append((holder, link, qr_code(site.url + link) if site.url else ""))
    return render("table/links.html", links=listed, is_host=is_host)


@router.get("/backup")
def backup(caller: Mastering) -> Response:
    """The game's file, as of one moment. Put it in the data folder to play on from there."""
    return Response(caller.table.file.contents(), media_type="application/octet-stream")


@router.get("/report", response_class=PlainTextResponse)
def report(caller: Mastering) -> str:
    """All that was said at the table; and once the game is over, all that was not."""
    return battle_report(caller.table)


@router.get("/replay", response_class=HTMLResponse)
def replay(caller: Mastering) -> str:
    """What each side believed against the truth, turn by turn, as one file."""
    return replay_file(moments(caller.table))
