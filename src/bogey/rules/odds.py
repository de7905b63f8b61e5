"""The exact odds of the weapons, read from the tables that the referee rolls on."""

from fractions import Fraction

from bogey.rules.point_defence import defence_table
from bogey.rules.scoring import beam_table
from bogey.rules.spreads import FACES, SIXTH, Spread, die_mean, first_chances
from bogey.rules.systems import System
from bogey.rules.weapons.armoury import WEAPONS
from bogey.rules.weapons.torpedoes import torpedo_needs
from bogey.rules.weapons.weapon import Shot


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
    return finite(damage)


def mean_damage(mount: System, shot: Shot) -> Fraction:
    """What a direct-fire mount scores on average."""
    dice = max(0, WEAPONS[mount.kind].dice(mount, shot))
    if mount.kind == "torpedo":
        return torpedo_hits(shot) * Fraction(7, 2)
    if mount.kind == "needle":
        return dice * sum(face + shot.modifier >= 5 for face in FACES) * SIXTH
    screen = shot.screen if mount.kind == "beam" else 0
    return dice * die_mean(beam_table(screen, shot.modifier, shot.rerolls))


def torpedo_hits(shot: Shot) -> Fraction:
    if WEAPONS["torpedo"].dice(System("torpedo"), shot) <= 0:
        return Fraction(0)
    return sum(face >= torpedo_needs(shot.distance, shot.modifier) for face in FACES) * SIXTH


def finite(chances: list[Fraction]) -> Spread:
    while not chances[-1]:
        chances.pop()
    mean = sum((total * chance for total, chance in enumerate(chances)), Fraction(0))
    return Spread(chances, Fraction(0), mean)
