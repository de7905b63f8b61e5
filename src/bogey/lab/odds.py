"""Exact odds, as fractions, read from the tables that the referee rolls on."""

from fractions import Fraction
from itertools import pairwise
from typing import Final

from bogey.lab.spreads import Spread, die_mean, first_chances, spread
from bogey.rules.point_defence import defence_table
from bogey.rules.rulings import Rulings
from bogey.rules.scoring import beam_table
from bogey.rules.systems import System
from bogey.rules.units import MOST_SCREENS
from bogey.rules.weapons.armoury import WEAPONS
from bogey.rules.weapons.torpedoes import torpedo_needs
from bogey.rules.weapons.weapon import Shot
from bogey.sensors.locks import tables as locks
from bogey.sensors.suites import tables as suites
from bogey.sensors.suites.station import Effect

MOST_DICE: Final = 1000
SUITES: Final = suites.SuiteTables(Rulings(suites.KEYS, {}))
LOCKS: Final = locks.LockTables(Rulings(locks.KEYS, {}))
FACES: Final = range(1, 7)
SIXTH: Final = Fraction(1, 6)


def ew_steps(dice: int, tables: suites.SuiteTables = SUITES) -> list[tuple[int, Fraction]]:
    """S17, S19-S21: the fewest hits for each step of effect, from none up, and its chance."""
    steps = sorted({0, *tables.hit_steps})
    if steps[-1] <= 2 * MOST_DICE:
        chances = first_chances([(max(0, dice), suites.EW_DIE)], steps[-1])
    else:  # A house rule that no throw will meet must not cost a million terms.
        chances = spread(max(0, dice), suites.EW_DIE).chances
    found = [(least, sum(chances[least:more], Fraction(0))) for least, more in pairwise(steps)]
    return [*found, (steps[-1], 1 - sum((chance for _, chance in found), Fraction(0)))]


def ew_odds(dice: int, tables: suites.SuiteTables = SUITES) -> dict[str, Fraction]:
    """The chances of `0`, `1`, `2-3` and `4+` hits."""
    steps = ew_steps(dice, tables)
    names = [f"{a}-{b - 1}" if b > a + 1 else str(a) for (a, _), (b, _) in pairwise(steps)]
    names.append(f"{steps[-1][0]}+")
    return {name: chance for name, (_, chance) in zip(names, steps, strict=True)}


def ew_effects(
    verb: str, dice: int, tables: suites.SuiteTables = SUITES
) -> list[tuple[Effect, Fraction]]:
    """What an allocation may do, from nothing up, with the chance of each."""
    effects = []
    for hits, chance in ew_steps(dice, tables):
        effect = Effect(0, verb, 0)
        effect.add(hits, tables)
        effects.append((effect, chance))
    return effects


def lock_odds(
    active: bool, boost: int = 0, ecm: int = 0, tables: locks.LockTables = LOCKS
) -> dict[str, Fraction]:
    """L9, L10: the chance of each result of one attempt, by its name, from worst to best."""
    results = [tables.result(active, face + tables.modifier(boost, ecm)) for face in FACES]
    best = (locks.PAINTED,) if active else (locks.MASS, locks.CLASS)
    return {
        locks.RESULT_NAMES[result]: results.count(result) * SIXTH
        for result in (locks.NOTHING, locks.LOCK, *best)
    }


def beam_odds(dice: int, screen: int = 0, passive: bool = False) -> Spread:
    """The damage of beam dice. `passive` is fire on a passive lock (L13)."""
    return spread(dice, beam_table(screen, -LOCKS.fire_penalty if passive else 0))


def torpedo_odds(distance: float, passive: bool = False) -> Spread:
    """The damage of one pulse torpedo."""
    hits = _torpedo_hits(Shot(distance, modifier=-LOCKS.fire_penalty if passive else 0))
    return _finite([1 - hits, *(hits * SIXTH for _ in FACES)])


def salvo_odds(pds: int = 0, beams: int = 0) -> Spread:
    """The damage of one salvo, through so many PDS and class-1 beams."""
    kills = first_chances([(pds, defence_table("pds")), (beams, defence_table("beam"))], 6)
    damage = [Fraction(0)] * 37
    totals = [Fraction(1)]
    for through in FACES:
        totals = [sum(totals[max(0, n - 6) : n], Fraction(0)) / 6 for n in range(len(totals) + 6)]
        chance = sum(kills[on_target - through] for on_target in range(through, 7)) * SIXTH
        for total, share in enumerate(totals):
            damage[total] += chance * share
    damage[0] = 1 - sum(damage, Fraction(0))
    return _finite(damage)


def mean_damage(mount: System, shot: Shot) -> Fraction:
    """What a direct-fire mount scores on average."""
    dice = max(0, WEAPONS[mount.kind].dice(mount, shot))
    if mount.kind == "torpedo":
        return _torpedo_hits(shot) * Fraction(7, 2)
    if mount.kind == "needle":
        return dice * sum(face + shot.modifier >= 5 for face in FACES) * SIXTH
    screen = shot.screen if mount.kind == "beam" else 0
    return dice * die_mean(beam_table(screen, shot.modifier, shot.rerolls))


def damage_under_ew(
    verb: str, dice: int, mount: System, distance: float, screen: int = 0
) -> Fraction:
    """S20: a mount's mean damage against a ship that has dice on it to `protect` or `expose`."""
    total = Fraction(0)
    for effect, chance in ew_effects(verb, dice):
        screens = max(0, min(MOST_SCREENS, screen + effect.screens))
        total += chance * mean_damage(mount, Shot(max(0.0, distance + effect.inches), screens))
    return total


def _torpedo_hits(shot: Shot) -> Fraction:
    if WEAPONS["torpedo"].dice(System("torpedo"), shot) <= 0:
        return Fraction(0)
    return sum(face >= torpedo_needs(shot.distance, shot.modifier) for face in FACES) * SIXTH


def _finite(chances: list[Fraction]) -> Spread:
    while not chances[-1]:
        chances.pop()
    mean = sum((total * chance for total, chance in enumerate(chances)), Fraction(0))
    return Spread(chances, Fraction(0), mean)


def per_cent(chance: Fraction) -> str:
    """A chance to the nearest 1%, which is never rounded to never or always."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return "over 99%" if rounded else "under 1%"
    return f"{rounded}%"
