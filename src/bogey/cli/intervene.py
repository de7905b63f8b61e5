"""`bogey intervene`: what a human referee may do to a battle."""

from collections.abc import Callable
from pathlib import Path

import click

from bogey.cli.common import game_argument, print_lines
from bogey.referee.interventions import (
    AddShip,
    DamageShip,
    Intervention,
    MoveShip,
    RemoveShip,
    Tell,
)
from bogey.referee.scenario import Placement
from bogey.store.game import Game
from bogey.store.naming import design_named, ship_named
from bogey.store.views import named

_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
_side = click.argument("side")
_ship = click.argument("ship")
_place = click.argument("place", metavar="X Y", type=(float, float))


@click.group()
def intervene() -> None:
    """Overrule the game. Each intervention is on record, and `bogey verify` lists it."""


def _do(path: Path, make: Callable[[Game], Intervention]) -> None:
    with Game.open(path) as game:
        intervention = make(game)
        game.intervene(intervention)
    print_lines([f"The referee {intervention}"])


@intervene.command(context_settings=_NEGATIVE_NUMBERS)
@game_argument
@_side
@_ship
@_place
@click.option("--course", type=int, help="Its new course, from 1 to 12.")
@click.option("--speed", type=int, help="Its new speed.")
def move(
    path: Path,
    side: str,
    ship: str,
    place: tuple[float, float],
    course: int | None,
    speed: int | None,
) -> None:
    """Put a ship somewhere else."""
    _do(path, lambda game: MoveShip(*ship_named(game, side, ship), *place, course, speed))


@intervene.command()
@game_argument
@_side
@_ship
@click.argument("points", type=click.IntRange(1, 1_000_000))
def damage(path: Path, side: str, ship: str, points: int) -> None:
    """Do damage to a ship. Armour takes it first."""
    _do(path, lambda game: DamageShip(*ship_named(game, side, ship), points))


@intervene.command(context_settings=_NEGATIVE_NUMBERS)
@game_argument
@_side
@_ship
@click.argument("design")
@_place
@click.option("--course", default=12, show_default=True, help="Its course, from 1 to 12.")
@click.option("--speed", default=0, show_default=True, help="Its speed.")
def add(
    path: Path,
    side: str,
    ship: str,
    design: str,
    place: tuple[float, float],
    course: int,
    speed: int,
) -> None:
    """Give a side a new ship, of a DESIGN that is in the game."""

    def addition(game: Game) -> AddShip:
        chosen = design_named(game, design)
        return AddShip(Placement(named(side, game.sides), ship, chosen, *place, course, speed))

    _do(path, addition)


@intervene.command()
@game_argument
@_side
@_ship
def remove(path: Path, side: str, ship: str) -> None:
    """Take a ship off. It counts as having left the table."""
    _do(path, lambda game: RemoveShip(*ship_named(game, side, ship)))


@intervene.command()
@game_argument
@click.argument("text")
@click.option("--side", default="", help="Tell only this side.  [default: everyone]")
def tell(path: Path, text: str, side: str) -> None:
    """Put a message in the log."""
    _do(path, lambda game: Tell(side and named(side, game.sides), text))
