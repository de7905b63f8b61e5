"""The odds calculator: exact fractions under the usual rulings, with no game."""

from fractions import Fraction
from itertools import pairwise
from typing import Final

from bogey.lab.sensor_files import system_like
from bogey.rules import bolts, heavy_missiles
from bogey.rules.missiles import salvo_odds as salvo_odds
from bogey.rules.scoring import SIXES_ONLY, beam_table
from bogey.rules.spreads import Spread, spread
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS
from bogey.rules.weapon import Shot, weapons
from bogey.sensors.locks.odds import attempt_odds
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.odds import effect_odds, ew_steps
from bogey.sensors.suites.system import Suites

SUITES: Final = system_like(Suites, None, {})
LOCKS: Final = system_like(Locks, None, {})


def ew_odds(dice: int, system: Suites = SUITES) -> dict[str, Fraction]:
    """The chances of `0`, `1`, `2-3` and `4+` hits."""
    steps = ew_steps(dice, system)
    names = [f"{a}-{b - 1}" if b > a + 1 else str(a) for (a, _), (b, _) in pairwise(steps)]
    names.append(f"{steps[-1][0]}+")
    return {name: chance for name, (_, chance) in zip(names, steps, strict=True)}


def lock_odds(
    active: bool, boost: int = 0, ecm: int = 0, system: Locks = LOCKS
) -> dict[str, Fraction]:
    """The chance of each result of one attempt to lock, by its name, from worst to best."""
    return attempt_odds(system, plain_ship(boost), plain_bogey(ecm), active)


def beam_odds(dice: int, screen: int = 0, passive: bool = False) -> Spread:
    """The damage of beam dice. `passive` is fire on a passive lock (L13)."""
    return spread(dice, beam_table(screen, -LOCKS.rulings.whole("fire_penalty") if passive else 0))


def bolt_odds(strength: int, screen: int = 0, pds: int = 0) -> Spread:
    """The damage of a plasma bolt to one ship, through so many dice of point defence."""
    return bolts.blast_odds(strength, screen, [(pds, SIXES_ONLY)])


def missile_odds(pds: int = 0) -> Spread:
    """The damage of a heavy missile with a normal warhead, through so many such dice."""
    return heavy_missiles.missile_odds([(pds, SIXES_ONLY)])


def torpedo_odds(distance: float, passive: bool = False) -> Spread:
    """The damage of one pulse torpedo."""
    shot = Shot(distance, modifier=-LOCKS.rulings.whole("fire_penalty") if passive else 0)
    return weapons()["torpedo"].odds(System("torpedo"), shot)


def beam_under_ew(
    beam: int, distance: float, dice: int, screen: int = 0, system: Suites = SUITES
) -> dict[str, Fraction]:
    """A beam's mean damage: `plain`, and on a ship with dice to `protect` or `expose` it (S20)."""

    def mean(inches: float = 0.0, screens: int = 0) -> Fraction:
        shot = Shot(max(0.0, distance + inches), max(0, min(MOST_SCREENS, screen + screens)))
        return weapons()["beam"].expected_damage(System("beam", beam), shot)

    means = {"plain": mean()}
    for verb in ("protect", "expose"):
        effects = effect_odds(system, verb, [dice])
        means[verb] = sum((odds * mean(e.inches, e.screens) for e, odds in effects), Fraction(0))
    return means
