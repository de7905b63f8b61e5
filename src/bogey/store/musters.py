"""A fleet that a player sends as a file, judged from their side's view."""

import os
from pathlib import Path

from bogey.formats.files import check_size, reading, text_of
from bogey.formats.fleets import Catalog
from bogey.formats.muster.basket import Basket
from bogey.formats.muster.files import add_files, is_ship_file
from bogey.formats.muster.reader import read_muster
from bogey.formats.ship_files import ShipFile, read_source
from bogey.referee.muster.terms import Terms
from bogey.referee.view import View
from bogey.rules.orders import Orders
from bogey.rules.refusals import Illegal, Stale, Unreadable
from bogey.store.game import Game
from bogey.store.seats import Seat


def open_terms(view: View) -> Terms:
    """Raises `Stale` unless the side is being asked for its fleet."""
    if view.terms is not None and view.decision is not None:
        return view.terms
    if all(side != view.side for side, _ in view.points):
        raise Stale(f"{view.side} has no points to muster with; the scenario gives it its ships")
    why = "the game is over" if view.over else "its fleet has joined the battle"
    raise Stale(f"it is too late for {view.side} to muster: {why}")


def fleet_orders(
    game: Game,
    who: Seat | str,
    data: bytes,
    source: str = "",
    folder: Path | None = None,
    catalog: Catalog | None = None,
) -> tuple[Orders, list[str]]:
    """The legal orders made by a ship file, a link or lines of purchases; and import notes."""
    view = game.view(who.side if isinstance(who, Seat) else who)
    terms, mates = open_terms(view), game.team_orders(who).fleet or []
    with reading(source):
        check_size(len(data))
        text = "" if data.startswith(b"PK") else text_of(data)
    notes: list[str] = []
    if data.startswith(b"PK") or is_ship_file(text):
        basket = Basket(terms, mates)
        notes = add_files(basket, view.side, [ShipFile(data, source, folder)], catalog)
        orders = Orders(fleet=basket.ships())
    else:
        with reading(source):
            orders = read_muster(text, view, mates).orders
            if orders.fleet is None and not orders.auto:
                raise Unreadable("it holds no ship; to let standing orders buy, write 'auto'")
    if orders.fleet is not None and (fault := terms.fault(orders.fleet)):
        raise Illegal(f"{source}: {fault}" if source else fault)
    return orders, notes


def source_orders(game: Game, who: Seat | str, source: str | os.PathLike[str]) -> Orders:
    return fleet_orders(game, who, *read_source(os.fspath(source)))[0]
