"""`bogey backup` and `bogey restore`."""

from pathlib import Path

import click

from bogey.cli.common import print_lines
from bogey.rules.refusals import Illegal, Refusal
from bogey.store import restore as restoring
from bogey.store.file import SUFFIX, GameFile


@click.command()
@click.argument("copy", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("game", type=click.Path(path_type=Path))
def restore(copy: Path, game: Path) -> None:
    """Put the backup COPY in the place of GAME, safely even after a crash.

    The file that it replaces is kept beside it. Stop the server first.
    """
    game = game / copy.name if game.is_dir() else game
    kept = restoring.restore(copy, game)
    print_lines([f"Restored {game} from {copy}."])
    if kept:
        print_lines([f"The file that it replaced is now {kept}."])


@click.command()
@click.argument("source", metavar="GAME", type=click.Path(path_type=Path))
@click.argument("copy", type=click.Path(path_type=Path))
def backup(source: Path, copy: Path) -> None:
    """Copy GAME to the new file COPY. It is safe during play, and never overwrites.

    If GAME is a folder, every game in it is copied into the folder COPY.
    """
    if source.is_dir():
        _back_up_folder(source, copy)
    else:
        _back_up(source, copy / source.name if copy.is_dir() else copy)


def _back_up(source: Path, copy: Path) -> None:
    with GameFile.open(source, as_it_is=True) as file:
        file.save_as(copy)
    print_lines([f"Copied {source} to {copy}."])


def _back_up_folder(source: Path, copy: Path) -> None:
    """One bad file does not keep the others from being copied."""
    games = sorted(source.glob(f"*{SUFFIX}"))
    if not games:
        raise Illegal(f"{source}: the folder holds no {SUFFIX} file; check its name")
    copy.mkdir(parents=True, exist_ok=True)
    faults = []
    for game in games:
        try:
            _back_up(game, copy / game.name)
        except Refusal as refusal:
            faults.append(str(refusal))
    if faults:
        raise Illegal("\n".join(faults))
