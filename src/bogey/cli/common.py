"""What the commands share."""

import json
from pathlib import Path

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
game_argument = click.argument("path", metavar="GAME", type=click.Path(path_type=Path))
folder_option = click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to.",
)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_lines(lines: list[str]) -> None:
    """Users' text reaches the terminal only as text."""
    from bogey.formats.plain_text import printable

    for line in lines:
        click.echo(printable(line))


def warn(text: str) -> None:
    from bogey.formats.plain_text import printable

    click.echo(f"Warning: {printable(text)}", err=True)
