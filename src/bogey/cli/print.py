"""`bogey print`: the print kit, for a game on screen or at a table."""

from pathlib import Path

import click

from bogey.cli.common import folder_option, game_argument, print_lines
from bogey.draw.kit.pages import kit_file
from bogey.store.disk import file_names, write_secret
from bogey.store.game import PUBLIC, REFEREE
from bogey.store.kit_papers import papers_of
from bogey.store.opening import open_any


@click.command("print")
@game_argument
@folder_option
def print_kit(path: Path, out: Path) -> None:
    """Write the print kit: open each file in a browser, and print it on A4 or Letter.

    public.html has the rule card and counters. Each side-NAME.html has that side's briefing, ship
    sheets and order sheets. referee.html is the key, and holds every secret. In mid-game they hold
    enough to finish on paper.
    """
    with open_any(path) as opened, opened.copy() as game:
        parts = {"public.html": papers_of(game, PUBLIC), "referee.html": papers_of(game, REFEREE)}
        for name, side in zip(file_names(game.sides), game.sides, strict=True):
            parts[f"side-{name}.html"] = papers_of(game, side)
    out.mkdir(parents=True, exist_ok=True)
    for name, papers in parts.items():
        write_secret(out / name, kit_file(papers))
    print_lines([str(out / name) for name in parts])
