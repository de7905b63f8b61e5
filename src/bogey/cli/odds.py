"""`bogey odds`: exact chances, with no game."""

from collections.abc import Mapping
from fractions import Fraction

import click

from bogey.cli.common import json_option, print_json
from bogey.cli.settings import sensors_option
from bogey.lab import odds as exact
from bogey.lab.sensor_files import system_like
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal
from bogey.rules.spreads import Spread
from bogey.rules.systems import MOST_CLASS, System
from bogey.rules.units import MOST_SCREENS
from bogey.rules.weapon import Shot
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.system import Suites

LONGEST_FRACTION = 15
LEAST_SHOWN = Fraction(1, 2000)
MOST_RANGE = 1_000_000
COUNT = click.IntRange(0, exact.MOST_DICE)


def _inches(_context: click.Context, _option: click.Parameter, distance: float) -> float:
    if not 0 <= distance <= MOST_RANGE:
        raise Illegal(f"--range: {distance:g} will not do; give inches from 0 to {MOST_RANGE:,}")
    return distance


dice_option = click.option("--dice", type=COUNT, required=True, help="How many dice are rolled.")
range_option = click.option(
    "--range", "distance", type=float, required=True, callback=_inches, help="In inches."
)
screen_option = click.option(
    "--screen", type=click.IntRange(0, MOST_SCREENS), default=0, help="The target's screen level."
)
passive_option = click.option("--passive", is_flag=True, help="Fire on a passive lock, at -1.")


@click.group()
def odds() -> None:
    """Exact odds, with re-rolls unlimited."""


@odds.command()
@dice_option
@sensors_option
@json_option
def ew(dice: int, sensors: str | None, as_json: bool) -> None:
    """The hits that EW dice score."""
    chances = exact.ew_odds(dice, system_like(Suites, sensors, {}))
    if as_json:
        print_json(_fractions(chances))
        return
    click.echo(plural(dice, "EW die", "EW dice"))
    _list({f"{hits} hit{'s' * (hits != '1')}": chance for hits, chance in chances.items()})


@odds.command()
@click.option("--boost", type=COUNT, default=0, help="FireCons on boost.")
@click.option("--ecm", type=COUNT, default=0, help="The target's ECM level.")
@sensors_option
@json_option
def lock(boost: int, ecm: int, sensors: str | None, as_json: bool) -> None:
    """Each result of a passive and of an active attempt."""
    system = system_like(Locks, sensors, {})
    attempts = {
        kind: exact.lock_odds(kind == "active", boost, ecm, system)
        for kind in ("passive", "active")
    }
    if as_json:
        print_json({kind: _fractions(chances) for kind, chances in attempts.items()})
        return
    for kind, chances in attempts.items():
        modifier = system.lock_modifier(plain_ship(boost), plain_bogey(ecm), kind == "active")
        click.echo(f"{kind.capitalize()} attempt, at {modifier:+d}")
        _list(chances)


@odds.command()
@dice_option
@screen_option
@passive_option
@json_option
def beams(dice: int, screen: int, passive: bool, as_json: bool) -> None:
    """The damage that beam dice do."""
    what = f"{plural(dice, 'beam die', 'beam dice')} against screen {screen}"
    _damage(what + ", on a passive lock" * passive, exact.beam_odds(dice, screen, passive), as_json)


@odds.command()
@range_option
@passive_option
@json_option
def torpedo(distance: float, passive: bool, as_json: bool) -> None:
    """The damage that a pulse torpedo does."""
    what = f'A pulse torpedo at {distance:g}"' + ", on a passive lock" * passive
    _damage(what, exact.torpedo_odds(distance, passive), as_json)


@odds.command()
@click.option("--pds", type=COUNT, default=0, help="PDS that fire at it.")
@click.option("--beams", "light", type=COUNT, default=0, help="Class-1 beams that fire at it.")
@json_option
def salvo(pds: int, light: int, as_json: bool) -> None:
    """The damage that a salvo does through point defence."""
    what = f"A salvo through {pds} PDS and {plural(light, 'class-1 beam')}"
    _damage(what, exact.salvo_odds(pds, light), as_json)


@odds.command()
@dice_option
@range_option
@click.option("--beam", type=click.IntRange(1, MOST_CLASS), default=2, help="The beam's class.")
@screen_option
@sensors_option
@json_option
def protect(
    dice: int, distance: float, beam: int, screen: int, sensors: str | None, as_json: bool
) -> None:
    """The damage that EW dice save a ship, or add to it, from one beam."""
    mount, system = System("beam", beam), system_like(Suites, sensors, {})
    means = {"plain": exact.mean_damage(mount, Shot(distance, screen))}
    for verb in ("protect", "expose"):
        means[verb] = exact.damage_under_ew(verb, dice, mount, distance, screen, system)
    if as_json:
        print_json(_fractions(means))
        return
    click.echo(
        f'Mean damage of a beam-{beam} at {distance:g}", with {plural(dice, "EW die", "EW dice")}'
    )
    for name, mean in means.items():
        click.echo(f"  {name:<8} {float(mean):6.3f}  {_short(mean)}".rstrip())


def _fractions(chances: Mapping[str, Fraction]) -> dict[str, str]:
    return {name: str(chance) for name, chance in chances.items()}


def _short(number: Fraction) -> str:
    return str(number) if len(str(number)) <= LONGEST_FRACTION else ""


def _list(chances: Mapping[str, Fraction]) -> None:
    for name, chance in chances.items():
        click.echo(f"  {name:<15}{float(chance):7.1%}  {_short(chance)}".rstrip())


def _damage(what: str, spread: Spread, as_json: bool) -> None:
    if as_json:
        damage = [str(chance) for chance in spread.chances]
        print_json({"mean": str(spread.mean), "damage": damage, "tail": str(spread.tail)})
        return
    click.echo(
        f"{what}: {float(spread.mean):.2f} damage on average ({_short(spread.mean) or 'rounded'})"
    )
    click.echo("  Damage  Exactly  Or more")
    left = Fraction(1)
    for total, chance in enumerate(spread.chances):
        if chance >= LEAST_SHOWN:
            click.echo(f"  {total:>6}  {float(chance):7.1%}  {float(left):7.1%}")
        left -= chance
