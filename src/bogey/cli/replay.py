"""`bogey replay`."""

from pathlib import Path

import click

from bogey.cli.common import web_page, with_game
from bogey.draw.replay.document import replay_file
from bogey.draw.replay.record import moments_for
from bogey.rules.refusals import Illegal, named
from bogey.store.disk import write_secret
from bogey.store.game import Game
from bogey.store.views import PUBLIC


@click.command()
@with_game
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(path_type=Path),
    callback=web_page,
    help="The HTML file to write.",
)
@click.option("--side", metavar="SIDE", help="Whose past to save, while the game is still on.")
def replay(game: Game, out: Path, side: str | None) -> None:
    """Save a game's replay as one HTML file, which opens offline.

    A finished game's shows what each side believed beside the truth. Until then it holds one
    side's own past, and is safe to send to that side.
    """
    if side is None and not game.secrets_out:
        why = "the campaign is not closed" if game.over else "the game is not over"
        raise Illegal(
            f"{game.path}: {why}, so the truth is still secret; save one side's "
            f"past with --side {' or --side '.join(game.sides)}"
        )
    audience = PUBLIC if side is None else named(side, game.sides)
    moments = moments_for(audience, game.view, game.past_turns())
    write_secret(out, replay_file(moments, audience))
    click.echo(f"Wrote {out}", err=True)
