"""The weapons whose dice a table can score. The list is always the same, so it tells no secret."""

from functools import cache
from typing import Final, NamedTuple

from bogey.rules.systems import System
from bogey.rules.weapon import Shot, Weapon, weapons

FIGHTERS: Final = "fighters"
KINETIC_FIGHTERS: Final = "kinetic fighters"
USUAL_CLASSES: Final = range(1, 5)
"""Those that a ship from a roster is taken to have, where class only changes the number of dice."""


class Guns(NamedTuple):
    """Mounts whose dice are all scored alike, smallest first. Fighters have no `weapon`.

    `origin` is empty for those of the base game.
    """

    words: str
    weapon: Weapon | None
    mounts: list[System]
    origin: str = ""

    def scores_like(self, mount: System) -> bool:
        weapon = self.weapon
        return weapon is not None and _likeness(weapon, mount) == _likeness(weapon, self.mounts[0])


@cache
def arms() -> dict[str, Guns]:
    """By name, as in `beam` or `kgun-3 long`. The players score salvoes and point defence."""
    found: dict[str, Guns] = {}
    for weapon in weapons().values():
        found |= _arms_of(weapon)
    beams = found["beam"].mounts
    found[FIGHTERS] = Guns(FIGHTERS, None, beams)
    found[KINETIC_FIGHTERS] = Guns("Kra'Vak fighters", None, beams, "Kra'Vak")
    return found


def _arms_of(weapon: Weapon) -> dict[str, Guns]:
    """Classes and variants are told apart only if their dice are scored differently."""
    kind, variants = weapon.name, weapon.variants() or [""]
    levels = list(range(1, weapon.most_class + 1)) if weapon.number else [0]
    by_class = _differ(weapon, [System(kind, level) for level in levels])
    by_variant = _differ(weapon, [System(kind, levels[0], variant=word) for word in variants])
    found: dict[str, Guns] = {}
    for variant in variants:
        for level in levels if by_class else levels[: len(USUAL_CLASSES)]:
            mount = System(kind, level, variant=variant)
            name, words, origin = kind, weapon.plural, weapon.origin
            if by_class:
                name, words = mount.name, f"class {level} {words}"
            if by_variant and variant != variants[0]:
                name, origin = f"{name} {variant}", "Later editions"
                words = f"{variant}-{weapon.variant} {words}"
            found.setdefault(name, Guns(words, weapon, [], origin)).mounts.append(mount)
    return found


def _differ(weapon: Weapon, mounts: list[System]) -> bool:
    return len({_likeness(weapon, mount) for mount in mounts}) > 1


def _likeness(weapon: Weapon, mount: System) -> tuple[object, ...]:
    """Width matters only where the band decides the roll, and not just the number of dice."""
    shielded = Shot(0.0, 2)
    shielded.advanced_screen = 2
    width = 0.0 if weapon.needs(mount, shielded) is None else weapon.width(mount)
    return scoring(weapon, mount, Shot(0.0)), scoring(weapon, mount, shielded), width


def scoring(weapon: Weapon, mount: System, shot: Shot) -> tuple[object, ...]:
    """What each face of a mount's dice scores, and whether a 6 rolls again."""
    tables = weapon.hit_table(mount, shot), weapon.damage_table(mount, shot)
    return tuple(table and (*table.scores, table.reroll is None) for table in tables)
