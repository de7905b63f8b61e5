"""`bogey intervene`: what a human referee may do to a battle."""

import click

from bogey.cli.common import print_lines, with_game
from bogey.referee import interventions
from bogey.referee.interventions import Intervention
from bogey.referee.scenario import Placement
from bogey.rules.refusals import named
from bogey.store.game import Game
from bogey.store.naming import design_named, ship_named

Place = tuple[float, float]

_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}
_side = click.argument("side")
_ship = click.argument("ship")
_place = click.argument("place", metavar="X Y", type=(float, float))


@click.group()
def intervene() -> None:
    """Overrule the game. Each intervention is on record, and `bogey verify` lists it."""


def _carry_out(game: Game, intervention: Intervention) -> None:
    game.intervene(intervention)
    print_lines([f"The referee {intervention}"])


@intervene.command(context_settings=_NEGATIVE_NUMBERS)
@with_game
@_side
@_ship
@_place
@click.option("--course", type=int, help="Its new course, from 1 to 12.")
@click.option("--speed", type=int, help="Its new speed.")
def move(
    game: Game, side: str, ship: str, place: Place, course: int | None, speed: int | None
) -> None:
    """Put a ship somewhere else."""
    _carry_out(game, interventions.MoveShip(*ship_named(game, side, ship), *place, course, speed))


@intervene.command()
@with_game
@_side
@_ship
@click.argument("points", type=click.IntRange(1, 1_000_000))
def damage(game: Game, side: str, ship: str, points: int) -> None:
    """Do damage to a ship. Armour takes it first."""
    _carry_out(game, interventions.DamageShip(*ship_named(game, side, ship), points))


@intervene.command(context_settings=_NEGATIVE_NUMBERS)
@with_game
@_side
@_ship
@click.argument("design")
@_place
@click.option("--course", default=12, show_default=True, help="Its course, from 1 to 12.")
@click.option("--speed", default=0, show_default=True, help="Its speed.")
def add(
    game: Game, side: str, ship: str, design: str, place: Place, course: int, speed: int
) -> None:
    """Give a side a new ship, of a DESIGN that is in the game."""
    chosen, side = design_named(game, design), named(side, game.sides)
    placement = Placement(side, ship, chosen, *place, course=course, speed=speed)
    _carry_out(game, interventions.AddShip(placement))


@intervene.command()
@with_game
@_side
@_ship
def remove(game: Game, side: str, ship: str) -> None:
    """Take a ship off. It counts as having left the table."""
    _carry_out(game, interventions.RemoveShip(*ship_named(game, side, ship)))


@intervene.command()
@with_game
@click.argument("text")
@click.option("--side", default="", help="Tell only this side.  [default: everyone]")
def tell(game: Game, text: str, side: str) -> None:
    """Put a message in the log."""
    _carry_out(game, interventions.Tell(side and named(side, game.sides), text))
