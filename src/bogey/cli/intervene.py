"""`bogey intervene`: what a human referee may do to a battle."""

import click

from bogey.cli.common import print_lines, with_game
from bogey.referee import interventions
from bogey.referee.amendments import Setting
from bogey.referee.interventions import Intervention
from bogey.referee.scenario import Placement
from bogey.rules.refusals import Illegal, named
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


@intervene.command("set")
@with_game
@_side
@_ship
@click.argument("settings", metavar="NAME=VALUE...", nargs=-1, required=True)
def set_condition(game: Game, side: str, ship: str, settings: tuple[str, ...]) -> None:
    """Set what is left of a ship, with no threshold checks.

    A number is the boxes, salvoes or fighters that are left. A system is working, lost, wrecked or
    spent, and the drive damaged or dead. For example:

    hull=9 armour=0 beam-2.1=lost drive=damaged magazine-6=1 hangar.2=4
    """
    pairs: list[Setting] = []
    for setting in settings:
        what, equals, to = setting.partition("=")
        if not (what and equals):
            raise Illegal(f"'{setting}' is no setting; write it as in hull=9 or beam-2.1=lost")
        pairs.append((what, to))
    _carry_out(game, interventions.SetCondition(*ship_named(game, side, ship), pairs))


@intervene.command()
@with_game
@_side
@_ship
@click.argument("names", metavar="[NAME]...", nargs=-1)
def repair(game: Game, side: str, ship: str, names: tuple[str, ...]) -> None:
    """Repair and rearm a ship: all of it, or only the hull, armour or systems that are named."""
    _carry_out(game, interventions.SetCondition.repair(*ship_named(game, side, ship), list(names)))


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
