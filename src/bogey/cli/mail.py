"""`bogey mail`: all that a referee by e-mail has to send."""

from pathlib import Path

import click

from bogey.cli.common import folder_option, game_argument, print_lines
from bogey.cli.records import standing
from bogey.draw.standalone import map_image
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.reports.text import report_text
from bogey.referee.view import View
from bogey.store.disk import file_names, write_secret
from bogey.store.game import Game


@click.command()
@game_argument
@folder_option
@click.option("--turn", type=int, metavar="N", help="As it stood at the end of turn N.")
def mail(path: Path, out: Path, turn: int | None) -> None:
    """Write each side's report, map and order sheet, ready to be sent.

    Each side gets a folder inside DIR, which holds only what that side may see.
    """
    with Game.open(path) as opened, opened.copy() as game:
        views = [game.view(side, turn) for side in game.sides]
        for view, name in zip(views, file_names(game.sides), strict=True):
            now = "final" if view.over else f"turn-{view.turn}"
            written = _write(view, out / name, now if turn is None else f"turn-{turn}-end")
            print_lines([f"For {view.side}:", *(f"  {file}" for file in written)])
        print_lines([standing(game)])


def _write(view: View, folder: Path, when: str) -> list[Path]:
    """An order sheet from earlier in the turn is taken away if the side is no longer asked."""
    sheet = folder / f"{when}-order-sheet.txt"
    files = {
        folder / f"{when}-report.txt": report_text(view),
        folder / f"{when}-map.svg": str(map_image(view)),
    }
    if view.decision is None:
        sheet.unlink(missing_ok=True)
    else:
        files[sheet] = order_sheet(view)
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        write_secret(path, text)
    return list(files)
