"""What the commands share."""

import json
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from bogey.formats.files import MOST_BYTES, check_size
from bogey.formats.plain_text import printable
from bogey.rules.refusals import Illegal

STANDARD_INPUT = "-"

Texts = tuple[str, ...]
"""The values of an option that may be given more than once."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
game_argument = click.argument("path", metavar="GAME", type=click.Path(path_type=Path))
catalog_option = click.option(
    "--catalog",
    "catalogs",
    multiple=True,
    metavar="FILE",
    help="A Fleet Manager catalog, for a fleet that refers to book designs.",
)
folder_option = click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write to.",
)


def with_game(command: Callable[..., None]) -> Callable[..., None]:
    """Take the argument GAME, and give the command that game, open for as long as it runs."""

    @game_argument
    @wraps(command)
    def opened(path: Path, **given: object) -> None:
        from bogey.store.game import Game  # Too slow to import for commands that need no game.

        with Game.open(path) as game:
            command(game, **given)

    return opened


def web_page(_context: click.Context, _option: click.Parameter, out: Path | None) -> Path | None:
    """Checks an `--out` that takes HTML, so that a slip cannot write over a game."""
    if out is not None and out.suffix.lower() not in (".html", ".htm"):
        raise Illegal(f"--out {out}: it is a web page; end its name in .html")
    return out


def standard_input(what: str) -> bytes:
    """All that is piped in or typed. `what` is for the prompt, as in "the orders"."""
    if not sys.stdin:
        raise Illegal(f"it is closed; pipe {what} in, or name a file")
    if sys.stdin.isatty():
        click.echo(f"Type {what}, and end with Ctrl-D (on Windows, Ctrl-Z and Enter).", err=True)
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    check_size(len(data))
    return data


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_lines(lines: list[str]) -> None:
    """Users' text reaches the terminal only as text."""
    click.echo("".join(f"{printable(line)}\n" for line in lines), nl=False)


def print_answer(as_json: bool, value: object, lines: list[str]) -> None:
    """A command's answer: as `value` for a program, or as `lines` for a person."""
    if as_json:
        print_json(value)
    else:
        print_lines(lines)


def warn(text: str) -> None:
    click.echo(f"Warning: {printable(text)}", err=True)
