"""`bogey print`: the print kit, for a game on screen or at a table."""

from pathlib import Path

import click

from bogey.cli.common import folder_option, game_argument, print_lines
from bogey.draw.kit.pages import kit_file
from bogey.draw.kit.papers import Papers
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
    public, referee, *sides = _papers(path)
    parts = {"public.html": public, "referee.html": referee}
    for name, papers in zip(file_names(public.view.sides), sides, strict=True):
        parts[f"side-{name}.html"] = papers
    out.mkdir(parents=True, exist_ok=True)
    for name, papers in parts.items():
        write_secret(out / name, kit_file(papers))
    print_lines([str(out / name) for name in parts])


def _papers(path: Path) -> list[Papers]:
    with open_any(path) as opened, type(opened)(opened.file.in_memory()) as game:
        return [papers_of(game, audience) for audience in [PUBLIC, REFEREE, *game.sides]]
