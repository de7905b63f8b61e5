"""Direct-fire weapons. A weapon states its dice once, and its rolls and odds are read from that."""

from fractions import Fraction
from functools import cache
from sys import intern
from typing import Final, final

from mypy_extensions import mypyc_attr

from bogey.rules.catalogue import Equipment, catalogue
from bogey.rules.damage import Damage
from bogey.rules.design import Design
from bogey.rules.dice import Cup
from bogey.rules.events import Rolled
from bogey.rules.geometry import band
from bogey.rules.scoring import DieTable, beam_table, hitting_on, masked_beam_table, throw
from bogey.rules.spreads import Spread, compounded, die_mean, spread
from bogey.rules.systems import System
from bogey.rules.units import Ship

DEFAULT_AIM: Final = "drive"


@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """All that a weapon needs to know about its target.

    `modifier` is added to each to-hit die and `fewer_dice` are taken from each mount (L13). `aim`
    is the system at which a needle beam is pointed. `advanced_screen` is as much of the `screen`
    as comes from advanced generators. The target may be `blurred` by a holofield, which adds
    `blur_inches` for some weapons, or `cloaked` by a device. A device's penalty is in the
    `modifier` already, and is the `reroll_modifier`.
    """

    def __init__(
        self,
        distance: float,
        screen: int = 0,
        modifier: int = 0,
        fewer_dice: int = 0,
        rerolls: bool = True,
        aim: str = "",
    ) -> None:
        self.distance = distance
        self.screen = screen
        self.modifier = modifier
        self.fewer_dice = fewer_dice
        self.rerolls = rerolls
        self.aim = aim
        self.advanced_screen = 0
        self.blurred = False
        self.blur_inches = 0.0
        self.cloaked = False
        self.reroll_modifier = 0

    def range_for(self, beam_dice: bool) -> float:
        """The range that counts for a weapon. A holofield hinders beam dice in another way."""
        return self.distance + self.blur_inches if self.blurred and not beam_dice else self.distance

    def beam_table(self, screen: int, bonus: int = 0, rerolls: bool = True) -> DieTable:
        """A beam die of this shot, from a weapon that meets so much of a `screen`."""
        modifier, rerolls = self.modifier + bonus, rerolls and self.rerolls
        if self.blurred or self.cloaked:
            return masked_beam_table(screen, modifier, rerolls, self.blurred, self.reroll_modifier)
        return beam_table(screen, modifier, rerolls)


def _dice_for(shot: Shot, by_band: list[int], band_width: float, weapon: "Weapon") -> int:
    distance = shot.distance
    if shot.blurred:
        if weapon.mark:  # Needles are useless against a holofield, whatever their reach (F14).
            return 0
        distance = shot.range_for(weapon.beam_dice)
    place = band(distance, band_width) - 1
    left = by_band[place] - shot.fewer_dice if place < len(by_band) else 0
    return left if left > 0 else 0


class Weapon(Equipment):
    """A kind of direct-fire weapon.

    A mount rolls its `dice_by_band`, and reads its hits from `hit_table`. Each hit is one point,
    or else a roll on `damage_table`, and `inflict` says how the points meet armour.
    """

    armament = True
    direct_fire = True
    urgency = 20
    plural = ""
    """What the victim is told was fired."""
    channel = "guns"
    """Weapons on different channels cannot share a FireCon."""
    band_width = 12.0
    beam_dice = True
    """Whether it scores by `Shot.beam_table`."""
    needs_firecon = True
    mark = 0
    """If it is aimed at a system, the modified roll that shoots the system out."""

    def dice_by_band(self, mount: System) -> list[int]:
        """How many dice the mount rolls in each of its range bands, from the nearest."""
        return [1]

    def width(self, mount: System) -> float:
        """The inches in each of the mount's bands, if its variant can change `band_width`."""
        return self.band_width

    def band(self, mount: System, shot: Shot) -> int:
        """The range band of a shot, counted from 1."""
        return band(shot.range_for(self.beam_dice), self.width(mount))

    def needs(self, mount: System, shot: Shot) -> int | None:
        """The face that hits, for a weapon that either hits or misses. Others roll beam dice."""
        return None

    def hit_table(self, mount: System, shot: Shot) -> DieTable:
        """The hits that each face of a die scores."""
        needs = self.needs(mount, shot)
        if needs is None:
            return shot.beam_table(shot.screen)
        return hitting_on(needs)

    def damage_table(self, mount: System, shot: Shot) -> DieTable | None:
        """The points on each face of a die that is rolled for each hit, with no re-roll."""
        return None

    def inflict(self, damage: Damage, points: int, depth: int) -> None:
        """Adds points to an attack. `depth` is their round of re-rolls, or else 0."""
        damage.add(points, depth)

    def aimed(self, ship: Ship) -> "Weapon":
        """What it fires as, when this ship's order names a system to aim at."""
        return self

    def worth(self, mount: System, shot: Shot) -> float:
        """What a shot is worth to a bot, in points of damage. At 0 a one-shot mount is saved."""
        dice = self.dice(mount, shot)
        if not dice:
            return 0.0
        hits, each = dice * self.hit_table(mount, shot).mean, self.damage_table(mount, shot)
        return hits if each is None else hits * each.mean

    def reach(self, mount: System) -> float:
        """The longest range at which the mount can fire."""
        return self.width(mount) * len(self.dice_by_band(mount))

    def bands(self, mount: System) -> list[float]:
        """The outer edge of each of its range bands."""
        return [self.width(mount) * (n + 1) for n in range(len(self.dice_by_band(mount)))]

    @final
    def dice(self, mount: System, shot: Shot) -> int:
        """How many dice the mount rolls; 0 if it cannot fire."""
        return _dice_for(shot, self.dice_by_band(mount), self.width(mount), self)

    def expected_damage(self, mount: System, shot: Shot) -> Fraction:
        """What the mount scores on average."""
        each = self.damage_table(mount, shot)
        hits = self.dice(mount, shot) * die_mean(self.hit_table(mount, shot))
        return hits if each is None else hits * die_mean(each)

    def odds(self, mount: System, shot: Shot) -> Spread:
        """The chance of each total that the mount can score."""
        each = self.damage_table(mount, shot)
        hits = spread(self.dice(mount, shot), self.hit_table(mount, shot))
        return hits if each is None else compounded(hits, each)

    def fire(
        self, mount: System, shot: Shot, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        """Rolls the mount's dice and adds the result to `damage`. Returns them if `told`."""
        return self.roll(mount, shot, self.dice(mount, shot), cup, damage, told)

    def roll(
        self, mount: System, shot: Shot, dice: int, cup: Cup, damage: Damage, told: bool
    ) -> Rolled | None:
        """As `fire`, with any number of dice: first all of those, then re-rolls, then damage."""
        thrown = throw(cup, dice, self.hit_table(mount, shot), told or self.mark > 0)
        each, before = self.damage_table(mount, shot), damage.total() if told else 0
        faces: tuple[int, ...] = ()
        if each is None:
            self.inflict(damage, thrown.first, 0)
            for depth in range(len(thrown.rounds)):
                self.inflict(damage, thrown.rounds[depth], depth + 1)
        elif thrown.total():
            for depth, hits in enumerate([thrown.first, *thrown.rounds]):
                for _ in range(hits):
                    faces += (cup.roll(),)
                    self.inflict(damage, each.scores[faces[-1] - 1], depth)
        aim, marks = "", 0
        if self.mark:
            aim = shot.aim or DEFAULT_AIM
            marks = len([die for die in thrown.dice if die + shot.modifier >= self.mark])
            damage.needled += (aim,) * marks
        if not told:
            return None
        points, needs = damage.total() - before, self.needs(mount, shot)
        rerolls = tuple(thrown.rerolls)
        return Rolled(thrown.dice, points, rerolls, needs, aim, marks > 0, list(faces) or ())


@cache
def weapons() -> dict[str, Weapon]:
    """The direct-fire weapons by name, in the order in which they fire."""
    return {name: piece for name, piece in catalogue().items() if isinstance(piece, Weapon)}


@mypyc_attr(acyclic=True)
class Gun:
    """A mount that is ready to fire, with its weapon."""

    def __init__(self, mount: System, weapon: Weapon) -> None:
        self.mount = mount
        self.weapon = weapon
        self.reach = weapon.reach(mount)
        self.likeness = intern(f"{mount.name} {mount.variant}")
        self._by_band = weapon.dice_by_band(mount)
        self._width = weapon.width(mount)

    def dice(self, shot: Shot) -> int:
        return _dice_for(shot, self._by_band, self._width, self.weapon)

    def aimed(self, ship: Ship) -> "Gun":
        """As it fires when the order names a system to aim at."""
        weapon = self.weapon.aimed(ship)
        return self if weapon is self.weapon else Gun(self.mount, weapon)


def guns_of(design: Design) -> list[Gun]:
    """A design's direct-fire mounts, in the order in which they fire. The list is shared."""
    guns = design._guns
    if guns is None:
        parts = [(part, part.equipment()) for part in design.parts_in_order()]
        guns = [Gun(part, piece) for part, piece in parts if isinstance(piece, Weapon)]
        design._guns = guns
    return guns


def longest_reach(design: Design) -> float:
    """How far any of a design's guns can fire, however it is aimed."""
    if design._reach < 0.0:
        design._reach = max([0.0, *[gun.reach for gun in guns_of(design)]])
    return design._reach


def ready_guns(ship: Ship) -> list[Gun]:
    """The ship's direct-fire mounts that work and have not fired in defence this turn."""
    guns, used = guns_of(ship.design), ship.used
    return [gun for gun in guns if ship.works(gun.mount) and not (used and gun.mount.index in used)]


def fires_unaided(ship: Ship) -> bool:
    """Whether it has a gun ready that needs no FireCon."""
    for gun in ready_guns(ship):
        if not gun.weapon.needs_firecon:
            return True
    return False


def can_direct_fire(ship: Ship) -> bool:
    return ship.free_firecons() > 0 or fires_unaided(ship)


def volley_worth(guns: list[Gun], arcs: int, shot: Shot) -> float:
    """What the fire of the guns that bear on `arcs` is worth. Like mounts are reckoned once."""
    total = each = 0.0
    like = ""
    for gun in guns:
        if gun.mount.arcs & arcs:
            if gun.likeness is not like:
                like, each = gun.likeness, gun.weapon.worth(gun.mount, shot)
            total += each
    return total
