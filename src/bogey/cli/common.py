"""What the commands share."""

import json
from pathlib import Path

import click

from bogey.formats.plain_text import printable

Texts = tuple[str, ...]
"""The values of an option that may be given more than once."""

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
    for line in lines:
        click.echo(printable(line))


def print_answer(as_json: bool, value: object, lines: list[str]) -> None:
    """A command's answer: as `value` for a program, or as `lines` for a person."""
    if as_json:
        print_json(value)
    else:
        print_lines(lines)


def warn(text: str) -> None:
    click.echo(f"Warning: {printable(text)}", err=True)
