"""The game master's odds and ends: a practice roll, links, a backup and the battle report."""

import secrets
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import Recorder
from bogey.lab.advice import attempt_words, dice_words
from bogey.referee.table.locking import umpire_of
from bogey.rules.dice import Dice
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal
from bogey.rules.scoring import throw
from bogey.sensors.suites.station import Effect
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.tables import EW_DIE
from bogey.store.table.links import BOARD, MASTER, passes, renew_links, token_for
from bogey.web.access import TheSite
from bogey.web.bodies import Body
from bogey.web.links import game_link, qr_code
from bogey.web.pages import render
from bogey.web.table.access import Mastering
from bogey.web.table.play import Answer

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])

PRACTICE_DICE = 2
_PAGES = {MASTER: "table", BOARD: "board"}


class Practice(Body):
    what: Literal["lock", "paint", "protect"]


class Linking(Body):
    renew: bool = False


@router.post("/practice")
def practice(caller: Mastering, wish: Practice) -> Answer:
    """A roll under this game's rulings that touches neither the game nor its dice."""
    cup, sensors = Dice(secrets.token_hex()).cup("", ""), caller.game.battle.scenario.book.sensors
    if isinstance(sensors, Suites):
        thrown, effect = throw(cup, PRACTICE_DICE, EW_DIE), Effect(0, "protect", 0)
        effect.add(thrown.total(), sensors.tables)
        roll = f"rolled {thrown}: {plural(thrown.total(), 'hit')}, {effect}"
        odds = dice_words(sensors.tables, PRACTICE_DICE)
    else:
        tables, active = umpire_of(caller.game).tables, wish.what == "paint"
        roll, odds = tables.explain(active, cup.roll(), 0, 0), attempt_words(tables, active)
    return Answer(lines=[f"Practice: {roll}.", f"The odds: {odds}."])


@router.post("/links", response_class=HTMLResponse)
def links(caller: Mastering, site: TheSite, wish: Linking) -> str:
    """Links for a second screen, a tablet and the players' phones. `renew` ends the old ones."""
    file = caller.table.file
    if wish.renew:
        renew_links(file)
    listed = []
    for holder in passes(caller.game):
        link = game_link(file.id, token_for(file, holder), _PAGES.get(holder.role, "phone"))
        listed.append((holder, link, qr_code(site.url + link) if site.url else ""))
    return render("table/links.html", links=listed)


@router.get("/backup")
def backup(caller: Mastering) -> Response:
    """The game's file, as of one moment. Put it in the data folder to play on from there."""
    with caller.table.file.in_memory() as copy:
        return Response(copy.db.serialize(), media_type="application/octet-stream")


@router.get("/report", response_class=PlainTextResponse)
def battle_report(caller: Mastering) -> str:
    """All that was said at the table; and once the game is over, all that was not."""
    game = caller.game
    over = game.battle.outcome is not None
    told, turn = [game.battle.scenario.name], 0
    if over:
        told += ["", "THE SHIPS"]
        told += [
            f"{game.label_of(ship):3} {game.named(ship)}: {ship.design.name}, "
            + ("survived" if ship.flying else ship.state)
            for ship in game.by_number(game.ships())
        ]
    for line in reversed(caller.table.lines(public=not over)):
        entry = line.entry
        if entry.turn != turn:
            told += ["", f"TURN {(turn := entry.turn)}"]
        hidden = [f"(secret) {text}" for text in entry.secrets + entry.rulings] if over else []
        told += [text + " (Later undone.)" * line.undone for text in entry.lines + hidden]
    return "\n".join([*told, ""])


@router.get("/replay", response_class=HTMLResponse)
def replay(caller: Mastering) -> str:
    """What each side believed against the truth, turn by turn, as one file."""
    if caller.game.under_locks or caller.game.battle.outcome is None:
        raise Illegal("there is a replay only of a finished game in which Bogey kept the places")
    recorder = Recorder()
    for turn, game in enumerate(caller.table.turn_ends()):
        game.battle.field.turn = turn
        recorder.turn_ended(game.battle)
    return replay_file(recorder.finish(caller.game.battle))
