"""`bogey muster`."""

from pathlib import Path

import click

from bogey.cli.common import Texts, catalog_option, game_argument, json_option, print_answer, warn
from bogey.cli.orders import receipt_lines, seat_of
from bogey.cli.ship import read_catalogs, ship_source
from bogey.rules.refusals import named
from bogey.store.musters import fleet_orders
from bogey.store.opening import open_any


@click.command()
@game_argument
@click.argument("side")
@click.argument("source", metavar="FILE")
@click.option("--check", "only_check", is_flag=True, help="Price the fleet, and give nothing.")
@click.option("--player", metavar="NAME", help="Buy as one player of a team.")
@catalog_option
@json_option
def muster(
    path: Path,
    side: str,
    source: str,
    only_check: bool,
    player: str | None,
    catalogs: Texts,
    as_json: bool,
) -> None:
    """Give SIDE's secret fleet: the ships in FILE or, if it names none, one of each design.

    FILE is any file or share link that `bogey ship` reads, lines such as `buy Torch as Vega`, or -
    for standard input. The fleet may be replaced until the last side's arrives. `bogey report`
    lists what is on sale.
    """
    catalog = read_catalogs(catalogs)
    data, name, folder = ship_source(source)
    with open_any(path) as game:
        side = named(side, game.sides)
        who = side if player is None else seat_of(game, side, player)
        with game.transaction():
            orders, notes = fleet_orders(game, who, data, name, folder, catalog)
            receipt = game.check(who, orders) if only_check else game.orders(who, orders)
        for note in notes:
            warn(note)
        print_answer(as_json, receipt._asdict(), receipt_lines(game, receipt, only_check))
