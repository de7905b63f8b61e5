"""`bogey mail`: all that a referee by e-mail has to send."""

import re
from pathlib import Path

import click

from bogey.cli.common import game_argument, print_lines
from bogey.cli.records import standing
from bogey.draw.standalone import map_image
from bogey.formats.orders.sheet import order_sheet
from bogey.formats.reports.text import report_text
from bogey.referee.view import View
from bogey.store.file import BATTLE, GameFile
from bogey.store.game import Game


@click.command()
@game_argument
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to. Each side gets a folder inside it.",
)
@click.option("--turn", type=int, metavar="N", help="As it stood at the end of turn N.")
def mail(path: Path, out: Path, turn: int | None) -> None:
    """Write each side's report, map and order sheet, ready to be sent.

    A side's folder holds only what that side may see. Nothing of the truth is written.
    """
    with GameFile.open(path, BATTLE) as file, Game(file.in_memory()) as game:
        views = [game.view(side, turn) for side in game.sides]
        for view, name in zip(views, _folder_names(game.sides), strict=True):
            written = _write(view, out / name, "" if turn is None else "-end")
            print_lines([f"For {view.side}:", *(f"  {file}" for file in written)])
        print_lines([standing(game)])


def _folder_names(sides: list[str]) -> list[str]:
    """Safe on any system, and never the same for two sides."""
    names = [re.sub(r"[^\w-]+", "-", side).strip("-")[:60] for side in sides]
    if all(names) and len({name.casefold() for name in names}) == len(names):
        return names
    return [f"{number}-{name}".rstrip("-") for number, name in enumerate(names, 1)]


def _write(view: View, folder: Path, ending: str) -> list[Path]:
    files = {"report.txt": report_text(view), "map.svg": str(map_image(view))}
    if view.decision is not None:
        files["order-sheet.txt"] = order_sheet(view)
    folder.mkdir(parents=True, exist_ok=True)
    paths = {folder / f"turn-{view.turn}{ending}-{name}": text for name, text in files.items()}
    for path, text in paths.items():
        path.write_text(text, encoding="utf-8")
    return list(paths)
