"""What a table game shows: on the lock board, to the game master and on a player's phone."""

import time
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bogey.draw.sides import side_classes
from bogey.formats.orders.writer import write_unit
from bogey.referee.table.board import Board, from_edges, nearest_edges
from bogey.referee.table.firing import AIMS, ARMS
from bogey.referee.table.game import TableGame
from bogey.referee.view import View, view_for
from bogey.store.table.file import MINUTES
from bogey.store.table.pace import pace
from bogey.store.table.report import fates
from bogey.web.pages import render, templates
from bogey.web.table.access import Caller, Mastering, Playing, Watching
from bogey.web.table.pad import pad_for

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])
templates.globals.update(from_edges=from_edges, nearest_edges=nearest_edges)

RECENT = 4


class Picks(BaseModel):
    """The ships that the game master has tapped, and whether the first is to go active."""

    ship: str = ""
    target: str = ""
    paint: bool = False


Picked = Annotated[Picks, Query()]


class Screen(BaseModel):
    """The parts of a page, as HTML, by their ids."""

    parts: dict[str, str]


class MasterScreen(Screen):
    """`ship` and `target` are those of the taps that still count."""

    ship: str
    target: str
    pace: str


class PhoneScreen(Screen):
    question: str = Field(description="The turn and phase, as in `2 orders`.")


def _public_parts(caller: Caller, board: Board, taps: bool) -> dict[str, str]:
    shared = {"board": board, "colours": side_classes(board.sides), "taps": taps}
    recent = [line.entry for line in caller.table.lines(RECENT, public=True)]
    return {
        "status": render("table/status.html", **shared),
        "board": render("table/reveal.html", **shared, fates=fates(caller.table))
        if board.outcome
        else render("table/board.html", **shared),
        "said": render("table/said.html", recent=recent),
    }


@router.get("/board")
def lock_board(caller: Watching) -> Screen:
    """The public screen. It holds nothing that the players have not all been shown."""
    return Screen(parts=_public_parts(caller, Board(caller.game), taps=False))


@router.get("/screen")
def master_screen(caller: Mastering, picks: Picked) -> MasterScreen:
    """The public screen, with the game master's controls for the ships that have been tapped."""
    game, table = caller.game, caller.table
    board = Board(game)
    pad = pad_for(game, board, picks.ship, picks.target, picks.paint)
    controls = render(
        "table/pad_ship.html" if pad.ship else "table/pad_phase.html",
        board=board,
        colours=side_classes(board.sides),
        pad=pad,
        arms=ARMS,
        aims=AIMS if game.keeps_hulls else {},
        senders=game.orders_are_in(),
    )
    minutes = int(table.file.get("minutes") or MINUTES)
    return MasterScreen(
        parts={**_public_parts(caller, board, taps=True), "pad": controls},
        ship=pad.ship,
        target=pad.target.key if pad.target else "",
        pace="" if board.outcome else pace(table.times(), time.time(), minutes, board.turns),
    )


def orders_of(game: TableGame, view: View) -> dict[str, str]:
    """What each of a side's units has been told for the present question, without its name."""
    answer = game.battle.sides[view.sides.index(view.side)].answer
    lines = answer.units if answer else []
    return {u.name: write_unit(u, view).removeprefix(f"{u.name}:").strip() for u in lines}


@router.get("/phone")
def phone_screen(caller: Playing) -> PhoneScreen:
    """A player's own ships, and what their side knows."""
    game, holder = caller.game, caller.holder
    view = view_for(game.battle, game.battle.side_named(holder.side))
    names, board = holder.ships(game), Board(game)
    shared = {"view": view, "board": board, "colours": side_classes(view.sides), "game": game}
    ships = [ship for ship in view.ships if ship.name in names]
    groups = [group for group in view.groups if group.carrier.name in names and group.flying]
    return PhoneScreen(
        question=game.question(),
        parts={
            "status": render("table/status.html", **shared),
            "own": render(
                "table/own.html",
                **shared,
                holder=holder,
                units=[*ships, *groups],
                orders=orders_of(game, view),
            ),
            "board": render("table/board.html", **shared, taps=False),
            "told": render("table/told.html", view=view),
        },
    )
