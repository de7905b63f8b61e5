"""Scoring the players' dice, with each weapon's own rules, against what they may not know."""

from copy import copy
from typing import Final

from bogey.referee.casualties import strike
from bogey.referee.gunnery import shot_at
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.board import ON_PAPER
from bogey.referee.table.step import SharedStep, StepResult
from bogey.rules.catalogue import needle_targets
from bogey.rules.damage import Damage
from bogey.rules.events import Gunfire, Rolled
from bogey.rules.fighters import strafe
from bogey.rules.refusals import Illegal, remedy
from bogey.rules.systems import System
from bogey.rules.typed_dice import MOST_DICE
from bogey.rules.units import Group, Ship, Unit
from bogey.rules.weapon import DEFAULT_AIM, Shot, Weapon, weapons

FIGHTERS: Final = "fighters"
_CLASSES: Final = range(1, 5)
"""The classes of a weapon that a ship from a roster may be carrying."""


def arms() -> dict[str, str]:
    """What can be scored, in words. Salvoes meet neither screens nor locks, so players do those."""
    return {name: weapon.plural for name, weapon in weapons().items()} | {FIGHTERS: FIGHTERS}


def aims() -> dict[str, str]:
    """What a weapon can be aimed at, in words. It is the same for every target."""
    titles = {name: piece.title for name, piece in needle_targets().items()}
    beams = {f"beam-{size}": f"class {size} beam" for size in _CLASSES}
    return {DEFAULT_AIM: titles[DEFAULT_AIM]} | beams | titles


def usual_mounts(weapon: Weapon) -> list[System]:
    """One mount of each class that the weapon comes in, smallest first."""
    return [System(weapon.name, size) for size in (_CLASSES if weapon.number else [0])]


def _needs_range(weapon: Weapon) -> bool:
    """Whether the range decides what a die scores, and not only how many are rolled."""
    mount = usual_mounts(weapon)[-1]
    return weapon.needs(mount, Shot(0.0)) != weapon.needs(mount, Shot(weapon.reach(mount)))


def shot_for(battle: TableBattle, unit: Unit, target: Ship, taped: float | None = None) -> Shot:
    """The shot as the table knows it, with no screen. An unknown range counts as none."""
    contact, rules = battle.contact_on(unit.side, target), battle.field.rules
    distance = (battle.range_between(unit, target) or 0.0) if taped is None else taped
    if isinstance(unit, Ship):
        shot = shot_at(unit, contact, rules, distance)
    else:
        shot = Shot(distance, rerolls=rules.rerolls)
        contact.reading.adjust(shot)
    shot.screen = 0
    return shot


class Fire(SharedStep, kind="fire"):
    """A unit rolls `count` dice of a weapon, which is one of `arms`, at a target.

    `inches` is a taped range, and `aim` is one of `aims`.
    """

    ship: str
    target: str
    weapon: str
    count: int
    inches: float | None = None
    aim: str = ""

    def apply(self, battle: TableBattle, result: StepResult) -> None:
        unit, target = battle.unit(self.ship), battle.ship(self.target)
        contact, weapon = battle.contact_on(unit.side, target), weapons().get(self.weapon)
        self._check_form(weapon, battle.range_between(unit, target))
        shot, damage = shot_for(battle, unit, target, self.inches), Damage()
        called, words = battle.called(target), arms()[self.weapon]
        for broken, rule in (
            (battle.phase != "fire", f"ships do not fire in the {battle.phase} phase"),
            (not contact.can_be_fired_on, f"{called} is not locked, so it cannot be fired on"),
        ):
            self.object_if(broken, rule, result)
        if weapon is not None:
            fault = self._dice_fault(unit, weapon, shot, called)
            self.object_if(fault, fault, result)
            self._direct(battle, unit, (target.roller, weapon.channel), result)
        shot.screen = battle.umpire.screens_against(target, contact)
        shot.aim = self.aim or (DEFAULT_AIM if battle.keeps_hulls else "the system named")
        rolled = self._roll(battle, unit, weapon, shot, damage)
        battle.shots_fired = True
        if battle.on_paper(target):
            battle.umpire.attacks(unit, target)
            contact.scored += damage.total()
            if damage.total():
                battle.last_attacker[target.roller] = unit.side
        else:
            volley = Gunfire([(words, rolled)], shot.distance, shot.distance)
            strike(battle, unit, target, damage, [words], volley)
        source = battle.scenario.sides[unit.side] if weapon is None else battle.called(unit)
        penalty = f" at {shot.modifier}" if shot.modifier else ""
        dice = f"rolled {rolled.faces()}" if rolled.needs is None else rolled
        past = f", {damage.penetrating} of it past armour" if damage.penetrating else ""
        result.lines.append(
            f"{source or 'An unseen ship'} on {called}, {words}{penalty}: {dice}. "
            f"{damage.total()} damage{past}."
        )

    def _check_form(self, weapon: Weapon | None, distance: float | None) -> None:
        if self.weapon not in arms():
            raise Illegal(f"there is no weapon '{self.weapon}'; {remedy(self.weapon, arms())}")
        if self.aim and self.aim not in aims():
            raise Illegal(f"a weapon cannot aim at '{self.aim}'; {remedy(self.aim, aims())}")
        if not 1 <= self.count <= MOST_DICE:
            raise Illegal(f"fire from 1 to {MOST_DICE} dice at a time")
        if not 0.0 <= (self.inches or 0.0) <= MOST_INCHES:
            raise Illegal(f"a range is from 0 to {MOST_INCHES:,} inches")
        if weapon and _needs_range(weapon) and distance is None and self.inches is None:
            raise Illegal(f"a {weapon.title}'s roll depends on the range; give it in inches")

    def _dice_fault(self, unit: Unit, weapon: Weapon, shot: Shot, target: str) -> str:
        """Why a unit could not roll these dice. It gives no range, which may be a secret."""
        if not isinstance(unit, Ship):
            return f"fighters have no {weapon.plural}"
        any_mounts = unit.design.role == ON_PAPER
        mounts = usual_mounts(weapon) if any_mounts else unit.working(weapon.name)
        most = sum(weapon.dice(mount, shot) for mount in mounts)
        if not mounts:
            return f"it has no {weapon.plural} that can fire"
        if not any(weapon.dice(mount, Shot(shot.distance)) for mount in mounts):
            return f"{target} is beyond the range of its {weapon.plural}"
        if not most:
            return f"a passive lock leaves its {weapon.plural} no die to roll"
        too_many = self.count > most and not any_mounts
        return f"its {weapon.plural} do not roll so many dice at {target}" if too_many else ""

    def _direct(
        self, battle: TableBattle, unit: Unit, use: tuple[str, str], result: StepResult
    ) -> None:
        """Each target takes a FireCon, and so does each kind of weapon that cannot share one."""
        if isinstance(unit, Ship):
            uses = battle.directed.setdefault(unit.roller, [])
            uses += [] if use in uses else [use]
            rule = f"{battle.called(unit) or 'it'} has no FireCon free to direct this fire"
            self.object_if(uses.index(use) >= unit.firecons - unit.tied, rule, result)

    def _roll(
        self, battle: TableBattle, unit: Unit, weapon: Weapon | None, shot: Shot, damage: Damage
    ) -> Rolled:
        """Fighters that Bogey does not track roll beam dice."""
        cup = battle.dice.cup(unit.roller, "fire")
        if weapon is None and isinstance(unit, Group):
            attackers = copy(unit)
            attackers.strength = self.count + shot.fewer_dice
            rolled, unit.armed = strafe(attackers, shot, cup, damage, True), attackers.armed
        else:
            weapon = weapon or weapons()["beam"]
            rolled = weapon.roll(usual_mounts(weapon)[-1], shot, self.count, cup, damage, True)
        assert rolled is not None
        return rolled
