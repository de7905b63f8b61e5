"""`bogey odds`: exact chances, with no game."""

from collections.abc import Mapping
from fractions import Fraction

import click

from bogey.cli.common import json_option, print_answer
from bogey.cli.settings import sensors_option
from bogey.lab import odds as exact
from bogey.lab.sensor_files import system_like
from bogey.rules.log import plural
from bogey.rules.refusals import Illegal
from bogey.rules.spreads import MOST_DICE, Spread
from bogey.rules.systems import MOST_CLASS
from bogey.rules.units import MOST_SCREENS
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.system import Suites

LONGEST_FRACTION = 15
LEAST_SHOWN = Fraction(1, 2000)
MOST_RANGE = 1_000_000
COUNT = click.IntRange(0, MOST_DICE)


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
    named = {f"{hits} hit{'s' * (hits != '1')}": chance for hits, chance in chances.items()}
    print_answer(as_json, _fractions(chances), [plural(dice, "EW die", "EW dice"), *_listed(named)])


@odds.command()
@click.option("--boost", type=COUNT, default=0, help="FireCons on boost.")
@click.option("--ecm", type=COUNT, default=0, help="The target's ECM level.")
@sensors_option
@json_option
def lock(boost: int, ecm: int, sensors: str | None, as_json: bool) -> None:
    """Each result of a passive and of an active attempt."""
    system = system_like(Locks, sensors, {})
    attempts, lines = {}, []
    for kind, active in (("passive", False), ("active", True)):
        chances = exact.lock_odds(active, boost, ecm, system)
        modifier = system.lock_modifier(plain_ship(boost), plain_bogey(ecm), active)
        attempts[kind] = _fractions(chances)
        lines += [f"{kind.capitalize()} attempt, at {modifier:+d}", *_listed(chances)]
    print_answer(as_json, attempts, lines)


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
@click.option("--strength", type=click.IntRange(1, MOST_CLASS), default=2, help="Its class.")
@screen_option
@click.option("--pds", type=COUNT, default=0, help="PDS and fighters that fire at it.")
@json_option
def bolt(strength: int, screen: int, pds: int, as_json: bool) -> None:
    """The damage that a plasma bolt does to each ship in its blast."""
    what = f"A bolt of strength {strength} on screen {screen}, through {pds} PDS"
    _damage(what, exact.bolt_odds(strength, screen, pds), as_json)


@odds.command()
@click.option("--pds", type=COUNT, default=0, help="PDS, class-1 beams and fighters that fire.")
@json_option
def missile(pds: int, as_json: bool) -> None:
    """The damage that a heavy missile does through point defence."""
    _damage(f"A heavy missile through {pds} PDS", exact.missile_odds(pds), as_json)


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
    means = exact.beam_under_ew(beam, distance, dice, screen, system_like(Suites, sensors, {}))
    rolled = plural(dice, "EW die", "EW dice")
    lines = [f'Mean damage of a beam-{beam} at {distance:g}", with {rolled}']
    for name, mean in means.items():
        lines.append(f"  {name:<8} {float(mean):6.3f}  {_short(mean)}".rstrip())
    print_answer(as_json, _fractions(means), lines)


def _fractions(chances: Mapping[str, Fraction]) -> dict[str, str]:
    return {name: str(chance) for name, chance in chances.items()}


def _short(number: Fraction) -> str:
    return str(number) if len(str(number)) <= LONGEST_FRACTION else ""


def _listed(chances: Mapping[str, Fraction]) -> list[str]:
    return [f"  {name:<15}{float(it):7.1%}  {_short(it)}".rstrip() for name, it in chances.items()]


def _damage(what: str, spread: Spread, as_json: bool) -> None:
    mean = f"{float(spread.mean):.2f} damage on average ({_short(spread.mean) or 'rounded'})"
    lines, left = [f"{what}: {mean}", "  Damage  Exactly  Or more"], Fraction(1)
    for total, chance in enumerate(spread.chances):
        if chance >= LEAST_SHOWN:
            lines.append(f"  {total:>6}  {float(chance):7.1%}  {float(left):7.1%}")
        left -= chance
    damage = [str(chance) for chance in spread.chances]
    value = {"mean": str(spread.mean), "damage": damage, "tail": str(spread.tail)}
    print_answer(as_json, value, lines)
