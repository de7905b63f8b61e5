"""The odds calculator: exact fractions under the usual rulings, with no game."""

from fractions import Fraction
from itertools import pairwise
from typing import Final

from bogey.lab.sensor_files import system_like
from bogey.rules.missiles import salvo_odds as salvo_odds
from bogey.rules.scoring import beam_table
from bogey.rules.spreads import Spread, spread
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS
from bogey.rules.weapon import Shot, weapons
from bogey.sensors.locks.odds import attempt_odds
from bogey.sensors.locks.system import Locks, plain_bogey, plain_ship
from bogey.sensors.suites.odds import effect_odds, ew_steps
from bogey.sensors.suites.state import Effect
from bogey.sensors.suites.system import Suites

SUITES: Final = system_like(Suites, None, {})
LOCKS: Final = system_like(Locks, None, {})


def ew_odds(dice: int, system: Suites = SUITES) -> dict[str, Fraction]:
    """The chances of `0`, `1`, `2-3` and `4+` hits."""
    steps = ew_steps(dice, system)
    names = [f"{a}-{b - 1}" if b > a + 1 else str(a) for (a, _), (b, _) in pairwise(steps)]
    names.append(f"{steps[-1][0]}+")
    return {name: chance for name, (_, chance) in zip(names, steps, strict=True)}


def ew_effects(verb: str, dice: int, system: Suites = SUITES) -> list[tuple[Effect, Fraction]]:
    """What an allocation may do, from nothing up, with the chance of each."""
    return effect_odds(system, verb, [dice])


def lock_odds(
    active: bool, boost: int = 0, ecm: int = 0, system: Locks = LOCKS
) -> dict[str, Fraction]:
    """The chance of each result of one attempt to lock, by its name, from worst to best."""
    return attempt_odds(system, plain_ship(boost), plain_bogey(ecm), active)


def beam_odds(dice: int, screen: int = 0, passive: bool = False) -> Spread:
    """The damage of beam dice. `passive` is fire on a passive lock (L13)."""
    return spread(dice, beam_table(screen, -LOCKS.rulings.whole("fire_penalty") if passive else 0))


def torpedo_odds(distance: float, passive: bool = False) -> Spread:
    """The damage of one pulse torpedo."""
    shot = Shot(distance, modifier=-LOCKS.rulings.whole("fire_penalty") if passive else 0)
    return weapons()["torpedo"].odds(System("torpedo"), shot)


def mean_damage(mount: System, shot: Shot) -> Fraction:
    """What a direct-fire mount scores on average."""
    return weapons()[mount.kind].expected_damage(mount, shot)


def damage_under_ew(
    verb: str, dice: int, mount: System, distance: float, screen: int = 0, system: Suites = SUITES
) -> Fraction:
    """A mount's mean damage against a ship that has dice on it to `protect` or `expose` (S20)."""
    total = Fraction(0)
    for effect, chance in ew_effects(verb, dice, system):
        screens = max(0, min(MOST_SCREENS, screen + effect.screens))
        total += chance * mean_damage(mount, Shot(max(0.0, distance + effect.inches), screens))
    return total
