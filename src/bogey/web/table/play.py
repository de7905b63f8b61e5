"""Playing a table game: the screens, and the steps that the game master takes."""

import time
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bogey.draw.map import draw_map
from bogey.draw.sides import side_classes
from bogey.formats.orders.reader import MOST_CHARACTERS
from bogey.formats.orders.writer import write_unit
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.table.board import Board, from_edges
from bogey.referee.table.dice import MOST_DICE, MoreDice
from bogey.referee.table.firing import ARMS
from bogey.referee.table.game import TableGame
from bogey.referee.table.step import Entry, Objection, Step
from bogey.referee.table.turn import can_be_scored
from bogey.referee.view import View, truth, view_for
from bogey.store.table.file import MINUTES, Caution
from bogey.store.table.pace import pace
from bogey.web.access import RequestKey
from bogey.web.bodies import MOST_MESSAGE, Body, Name, Number
from bogey.web.pages import render, templates
from bogey.web.table.access import Caller, Mastering, Playing, Watching
from bogey.web.table.pad import pad_for

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])
templates.globals.update(from_edges=from_edges)

RECENT = 4
MOST_RECORD = 150
Coordinate = Annotated[float, Field(ge=-MOST_INCHES, le=MOST_INCHES)]
OrderText = Annotated[str, Field(max_length=MOST_CHARACTERS)]


class Tap(Body):
    """One step. `do` is one of `bogey.referee.table.sequence.ACTIONS`."""

    do: Name
    ship: Name = ""
    target: Name = ""
    side: Name = ""
    what: Annotated[str, Field(max_length=MOST_MESSAGE)] = ""
    count: Number = 0
    inches: Coordinate | None = None
    x: Coordinate | None = None
    y: Coordinate | None = None
    course: Number | None = None
    speed: Number | None = None
    dice: Annotated[list[int], Field(max_length=MOST_DICE)] | None = None
    overrule: bool = False


class Undoing(Body):
    number: Number = Field(0, description="A step of the record; 0 for the last.")
    onward: bool = False
    sure: bool = False


class Answer(BaseModel):
    """If it has `more`, an `objection` or a `caution`, nothing has changed yet."""

    lines: list[str] = []
    chores: list[str] = []
    more: str = Field(default="", description="Send the step again with one more die.")
    objection: str = Field(
        default="", description="Send the step again with `overrule` to allow it."
    )
    caution: str = Field(default="", description="Send the undo again, and be `sure`.")


class Screen(BaseModel):
    """The parts of a page, as HTML, by their ids."""

    parts: dict[str, str]
    pace: str = ""


class Written(Body):
    text: OrderText
    asked: Name = Field(
        default="", description="The turn and phase that they are for, as in `2 orders`."
    )


class WrittenFor(Written):
    side: Name


def _done(entry: Entry) -> Answer:
    return Answer(lines=entry.lines, chores=entry.chores)


def _public_parts(caller: Caller, board: Board, taps: bool) -> dict[str, str]:
    shared = {"board": board, "colours": side_classes(board.sides), "taps": taps}
    recent = [line.entry for line in caller.table.lines(RECENT, public=True)]
    ending = render("table/reveal.html", **shared, fates=_fates(caller)) if board.outcome else ""
    return {
        "status": render("table/status.html", **shared),
        "board": ending or render("table/board.html", **shared),
        "said": render("table/said.html", recent=recent),
    }


def _fates(caller: Caller) -> list[dict[str, object]]:
    """For the final reveal: each ship, and the turn on which an enemy first knew its class."""
    found: dict[str, int] = {}
    for game in [*caller.table.turn_ends(), caller.game]:
        for plot in game.battle.umpire.plots:
            for track in plot.tracks:
                if track.identified:
                    found.setdefault(track.unit.roller, game.battle.field.turn)
    return [
        {"ship": ship, "label": caller.game.label_of(ship), "found": found.get(ship.roller)}
        for ship in caller.game.by_number(caller.game.ships())
    ]


@router.get("/board")
def lock_board(caller: Watching) -> Screen:
    """The public screen. It holds nothing that the players have not all been shown."""
    return Screen(parts=_public_parts(caller, Board(caller.game), taps=False))


@router.get("/screen")
def master_screen(
    caller: Mastering, ship: str = "", target: str = "", paint: bool = False
) -> Screen:
    """The public screen, with the game master's controls for the ships that have been tapped."""
    game, table = caller.game, caller.table
    board = Board(game)
    pad = render(
        "table/pad.html",
        board=board,
        colours=side_classes(board.sides),
        pad=pad_for(game, board, ship, target, paint),
        arms=ARMS,
        senders=game.orders_are_in(),
    )
    minutes = int(table.file.get("minutes") or MINUTES)
    return Screen(
        parts={**_public_parts(caller, board, taps=True), "pad": pad},
        pace="" if board.outcome else pace(table.times(), time.time(), minutes, board.turns),
    )


@router.post("/steps")
def take_step(caller: Mastering, tap: Tap, key: RequestKey = "") -> Answer:
    """Take a step. It is on the disk before the answer is sent."""
    fields = tap.model_dump(exclude={"x", "y"})
    fields["what"] = " ".join(tap.what.split())
    if tap.x is not None or tap.y is not None:
        unit = caller.game.unit(tap.ship)
        fields["place"] = (unit.x if tap.x is None else tap.x, unit.y if tap.y is None else tap.y)
    try:
        return _done(caller.table.take(Step(**fields), key))
    except MoreDice as question:
        return Answer(more=str(question))
    except Objection as objection:
        return Answer(objection=str(objection))


@router.post("/undo")
def undo(caller: Mastering, wish: Undoing, key: RequestKey = "") -> Answer:
    """Take a step back. It stays on record."""
    try:
        return _done(
            caller.table.undo(wish.number, onward=wish.onward, sure=wish.sure, request=key)
        )
    except Caution as caution:
        return Answer(caution=str(caution))


def _orders(game: TableGame, view: View) -> dict[str, str]:
    """What each of a side's units has been told for the present question, without its name."""
    answer = game.battle.sides[view.sides.index(view.side)].answer
    lines = answer.units if answer else []
    return {u.name: write_unit(u, view).removeprefix(f"{u.name}:").strip() for u in lines}


@router.post("/secrets", response_class=HTMLResponse)
def secrets(caller: Mastering) -> str:
    """Every ship as it really is, and the whole record."""
    game = caller.game
    views = [view_for(game.battle, side) for side in range(len(game.battle.sides))]
    return render(
        "table/secrets.html",
        game=game,
        sides=[(view, _orders(game, view)) for view in views],
        colours=side_classes(views[0].sides),
        map="" if game.under_locks else draw_map(truth(game.battle)),
        record=caller.table.lines(MOST_RECORD),
        scores=can_be_scored(game),
    )


@router.post("/orders-for")
def orders_for(caller: Mastering, written: WrittenFor) -> Answer:
    """Written orders, typed in by the game master. The answer reads them back."""
    return Answer(lines=caller.table.give_orders(written.side, written.text, None, written.asked))


@router.get("/phone")
def phone_screen(caller: Playing) -> Screen:
    """A player's own ships, and what their side knows."""
    game, holder = caller.game, caller.holder
    view = view_for(game.battle, game.battle.side_named(holder.side))
    names, board = holder.ships(game), Board(game)
    shared = {"view": view, "board": board, "colours": side_classes(view.sides), "game": game}
    ships = [ship for ship in view.ships if ship.name in names]
    groups = [group for group in view.groups if group.carrier.name in names and group.flying]
    return Screen(
        parts={
            "status": render("table/status.html", **shared),
            "own": render(
                "table/own.html",
                **shared,
                holder=holder,
                units=[*ships, *groups],
                orders=_orders(game, view),
            ),
            "board": render("table/board.html", **shared, taps=False),
            "told": render("table/told.html", view=view),
        }
    )


@router.post("/orders")
def own_orders(caller: Playing, written: Written) -> Answer:
    """A player's orders, for their own ships. They replace those ships' earlier ones."""
    side, ships = caller.holder.side, caller.holder.ships(caller.game)
    return Answer(lines=caller.table.give_orders(side, written.text, ships, written.asked))
