"""What a table game shows: on the lock board, to the game master and on a player's phone."""

import time
from itertools import islice
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bogey.draw.sheet import contact_sheet, ship_sheet
from bogey.formats.orders.readback import read_back
from bogey.formats.orders.writer import write_unit
from bogey.formats.reports.campaign import met_again
from bogey.referee.table.arms import arms
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.board import Board, from_edges, nearest_edges
from bogey.referee.table.firing import aims
from bogey.referee.table.ordnance import ORDNANCE, missiles_on_table
from bogey.referee.view import REFEREE, View
from bogey.rules.design import ON_PAPER
from bogey.rules.orders import Orders
from bogey.store.table.game import TableGame
from bogey.store.table.report import fate, first_identified
from bogey.web.pages import render, templates
from bogey.web.table.access import Mastering, Playing, Watching
from bogey.web.table.pad import pad_for, range_words
from bogey.web.table.step_rules import rule_of

router = APIRouter(prefix="/api/tables/{game_id}", tags=["table"])
_HELPERS = (
    missiles_on_table,
    aims,
    arms,
    contact_sheet,
    fate,
    from_edges,
    nearest_edges,
    range_words,
    rule_of,
    ship_sheet,
)
templates.globals.update(
    {helper.__name__: helper for helper in _HELPERS}, ON_PAPER=ON_PAPER, ORDNANCE=ORDNANCE
)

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
    revision: int = Field(description="The game master's, as in the stream.")


class PhoneScreen(Screen):
    question: str = Field(description="The turn and phase, as in `2 orders`.")
    orders: dict[str, str] = Field(description="What the seat's units have been told for it.")


def _public_parts(game: TableGame, board: Board, taps: bool) -> dict[str, str]:
    said = (command for _, command in game.record() if command.result.is_public())
    return {
        "status": render("table/status.html", board=board),
        "board": render("table/reveal.html", battle=game.battle(), known=first_identified(game))
        if board.outcome and game.secrets_out
        else render("table/board.html", board=board, taps=taps),
        "said": render("table/said.html", recent=islice(said, RECENT), board=board, taps=taps),
    }


@router.get("/board")
def lock_board(visitor: Watching) -> Screen:
    """The public screen. It holds nothing that the players have not all been shown."""
    with visitor.at_table() as game:
        return Screen(parts=_public_parts(game, game.battle().board(), taps=False))


@router.get("/screen")
def master_screen(master: Mastering, picks: Picked) -> MasterScreen:
    """The public screen, with the game master's controls for the ships that have been tapped."""
    with master.at_table() as game:
        battle = game.battle()
        board = battle.board()
        pad = pad_for(battle, board, picks.ship, picks.target, picks.paint)
        panel = "table/pad_ship.html" if pad.ship else "table/pad_phase.html"
        panel = "table/pad_muster.html" if battle.is_mustering() else panel
        ready = {seat.side for seat in game.seats.all() if seat.ready}
        controls = render(panel, game_id=game.id, battle=battle, board=board, pad=pad, ready=ready)
        return MasterScreen(
            parts={**_public_parts(game, board, taps=True), "pad": controls},
            ship=pad.ship,
            target=pad.target.key if pad.target else "",
            revision=game.revision(REFEREE),
            pace="" if board.outcome else game.pace(time.time()),
        )


class HeldOrders(NamedTuple):
    """One unit's orders: their `text` without its name, the same in `words`, and any `fault`."""

    text: str
    words: str
    fault: str


def held_orders(battle: TableBattle, view: View) -> dict[str, dict[str, HeldOrders]]:
    """A side's written orders, by question and then by unit."""
    side = view.sides.index(view.side)
    faults = battle.spoilt_orders(side)
    held: dict[str, dict[str, HeldOrders]] = {}
    for question, lines in battle.written.items():
        units = held[question] = {}
        for line in lines[side]:
            text = write_unit(line, view).removeprefix(f"{line.name}:").strip()
            fault = faults.get(line.name, "")
            is_live = question == battle.question() and not fault
            words = read_back(Orders([line]), view, [line.name]) if is_live else []
            units[line.name] = HeldOrders(text, " ".join(words), fault)
    return held


@router.get("/phone")
def phone_screen(player: Playing) -> PhoneScreen:
    """A player's own ships and their orders, and what their side knows."""
    with player.at_table() as game:
        battle, seat, view = game.battle(), player.seat, game.view(player.side)
        board, held = battle.board(), held_orders(battle, view)
        ships = [ship for ship in view.ships if ship.name in seat.ships]
        units = [*ships, *(g for g in view.groups if g.carrier in ships and g.flying)]
        now = held.get(battle.question(), {})
        shown = {"battle": battle, "board": board, "view": view, "seat": seat, "held": held}
        shown |= {"game_id": game.id, "met": met_again(view)}
        return PhoneScreen(
            question=battle.question(),
            orders={unit.name: now[unit.name].text for unit in units if unit.name in now},
            parts={
                part: render(f"table/{part}.html", **shown, units=units, taps=False)
                for part in ("status", "own", "board", "told")
            },
        )
