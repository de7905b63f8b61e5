"""`bogey report`."""

from pathlib import Path

import click

from bogey.cli.common import game_argument, json_option, print_json
from bogey.formats.reports.json import report_json
from bogey.formats.reports.text import report_text
from bogey.store.file import BATTLE, GameFile
from bogey.store.views import Views


@click.command()
@game_argument
@click.argument("side")
@click.option("--turn", type=int, metavar="N", help="As it stood at the end of turn N.")
@json_option
def report(path: Path, side: str, turn: int | None, as_json: bool) -> None:
    """Show SIDE's picture and log. SIDE `referee` shows the truth, and `public` what all know."""
    with GameFile.open(path, BATTLE) as file:
        views = Views(file)
        audience = views.audience(side)
        view = views.now(audience) if turn is None else views.past(audience, turn)
    if as_json:
        print_json(report_json(view))
    else:
        click.echo(report_text(view), nl=False)
