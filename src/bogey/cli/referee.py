"""Keeping a game moving: `force`, `rewind` and `concede`."""

import time

import click

from bogey.cli.common import print_lines, with_game
from bogey.cli.records import standing
from bogey.rules.log import joined
from bogey.rules.refusals import Stale, named
from bogey.store.game import Game
from bogey.store.services.game_services import GameServices


@click.command()
@with_game
@click.argument("sides", metavar="[SIDE]...", nargs=-1)
def force(game: Game, sides: tuple[str, ...]) -> None:
    """Let standing orders answer the open decision for these sides, or for all who have not."""
    with game.transaction():
        waiting = game.status().waiting
        forced = list(dict.fromkeys(named(side, game.sides) for side in sides)) or waiting
        for side in forced:
            if side not in waiting:
                raise Stale(f"{side} is not being waited for. {standing(game)}")
        game.force(forced)
    print_lines([f"Standing orders answered for {joined(forced)}.", standing(game)])


@click.command()
@with_game
@click.argument("turn", type=int)
def rewind(game: Game, turn: int) -> None:
    """Go back to the start of TURN.

    Every side is told, it stays on record, and the same orders will roll the same dice. There is
    no rewind once the game is over, since the seed has then been shown.
    """
    with game.transaction():
        GameServices(game).rewind(turn, time.time())
    print_lines(["Rewound, and every side is told in its log.", standing(game)])


@click.command()
@with_game
@click.argument("side")
def concede(game: Game, side: str) -> None:
    """Give up the game for SIDE. If two or more sides are left, they play on."""
    game.concede(side)
    print_lines([f"{named(side, game.sides)} concedes.", standing(game)])
