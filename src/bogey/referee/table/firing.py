"""Scoring the players' dice, with each weapon's own rules, against what they may not know."""

from copy import copy

from bogey.referee.casualties import damage_words, strike
from bogey.referee.dust import add_dust_screen
from bogey.referee.gunnery import masked_shot, meet_screens
from bogey.referee.scenario import MOST_INCHES
from bogey.referee.table.arms import KINETIC_FIGHTERS, USUAL_CLASSES, Guns, arms, scoring
from bogey.referee.table.battle import TableBattle
from bogey.referee.table.step import SharedStep, StepResult
from bogey.rules.catalogue import needle_targets
from bogey.rules.damage import Damage
from bogey.rules.design import ON_PAPER
from bogey.rules.dice import Cup
from bogey.rules.events import Gunfire, Rolled
from bogey.rules.fighters import strafe
from bogey.rules.masking import Masking
from bogey.rules.refusals import Illegal, check_choice
from bogey.rules.systems import System
from bogey.rules.typed_dice import MOST_DICE
from bogey.rules.units import Group, Ship, Unit
from bogey.rules.weapon import DEFAULT_AIM, Shot, Weapon, ready_guns, weapons


def aims() -> dict[str, str]:
    """What a weapon can be aimed at, in words. It is the same for every target."""
    titles = {name: piece.title for name, piece in needle_targets().items()}
    beams = {f"beam-{size}": f"class {size} beam" for size in USUAL_CLASSES}
    return {DEFAULT_AIM: titles[DEFAULT_AIM]} | beams | titles


def shot_for(battle: TableBattle, unit: Unit, target: Ship, taped: float | None = None) -> Shot:
    """The shot as the table knows it, with no screen. An unknown range counts as none, but a
    holofield counts until the tape says otherwise.
    """
    return _shot(battle, unit, target, taped, battle.contact_on(unit.side, target).masking)


def _shot(
    battle: TableBattle, unit: Unit, target: Ship, taped: float | None, masking: Masking | None
) -> Shot:
    contact, rules = battle.contact_on(unit.side, target), battle.field.rules
    distance = (battle.range_between(unit, target) or 0.0) if taped is None else taped
    if isinstance(unit, Ship):
        shot = masked_shot(unit, contact, masking, rules, distance)
    else:
        shot = Shot(distance, rerolls=rules.rerolls)
        contact.reading.adjust(shot)
    if taped is None and not distance and isinstance(unit, Ship) and masking is not None:
        shot.blurred = masking.holofield
    shot.screen = shot.advanced_screen = 0
    return shot


def _direct(battle: TableBattle, ship: Ship, target: Ship, weapon: Weapon) -> bool:
    """Take a FireCon for this fire, and say whether there was one.

    Each target takes one, and so does each kind of weapon that cannot share one.
    """
    uses, use = battle.directed.setdefault(ship.roller, []), (target.roller, weapon.channel)
    uses += [] if use in uses else [use]
    return uses.index(use) < ship.firecons - ship.tied


def _mounts(ship: Ship, weapon: Weapon, arm: Guns) -> list[System]:
    """Those that can fire; or, of a ship on paper, one of each that it might have."""
    if ship.design.role == ON_PAPER:
        return list(arm.mounts)
    guns = [g for g in ready_guns(ship) if weapon in (g.weapon, g.weapon.aimed(ship))]
    return [gun.mount for gun in guns if arm.scores_like(gun.mount)]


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
        contact = battle.contact_on(unit.side, target)
        arm = self._arm(battle.range_between(unit, target))
        shot, damage = shot_for(battle, unit, target, self.inches), Damage()
        called, words, weapon = battle.called(target), arm.words, arm.weapon
        phase, unlocked = battle.phase, not contact.can_be_fired_on
        self.object_if(phase != "fire", f"ships do not fire in the {phase} phase", result)
        self.object_if(unlocked, f"{called} is not locked, so it cannot be fired on", result)
        silenced = unit.silenced() if isinstance(unit, Ship) else ""
        self.object_if(silenced, silenced, result)
        hindered = battle.terrain_fault(unit, target) if weapon and isinstance(unit, Ship) else ""
        self.object_if(hindered, hindered, result)
        self.object_if(weapon is None and target.cloak, f"fighters cannot attack {called}", result)
        if weapon is not None:
            fault = self._dice_fault(unit, weapon, arm, shot, called)
            self.object_if(fault, fault, result)
        if weapon is not None and weapon.needs_firecon and isinstance(unit, Ship):
            rule = f"{battle.called(unit) or 'it'} has no FireCon free to direct this fire"
            self.object_if(not _direct(battle, unit, target, weapon), rule, result)
        count = self.count
        if target.masking is not None and contact.masking is None:
            shot = _shot(battle, unit, target, self.inches, target.masking)
            if shot.blurred and weapon and not weapon.beam_dice and isinstance(unit, Ship):
                most = sum(weapon.dice(mount, shot) for mount in _mounts(unit, weapon, arm))
                count = count if most and unit.design.role == ON_PAPER else min(count, most)
        meet_screens(battle.umpire, shot, target, contact)
        add_dust_screen(shot, unit, contact, battle.field.rules)
        shot.aim = self.aim or (DEFAULT_AIM if battle.keeps_hulls else "the system named")
        cup = battle.dice.cup(unit.roller, "fire")
        rolled = self._roll(cup, count, unit, arm, shot, damage) if count else Rolled([], 0)
        battle.shots_fired = True
        if battle.on_paper(target) and not target.design.decoy:
            battle.umpire.attacks(unit, target)
            contact.scored += damage.total()
            if damage.total():
                battle.last_attacker[target.roller] = unit.side
        else:
            volley = Gunfire([(words, rolled)], shot.distance, shot.distance)
            strike(battle, unit, target, damage, [words], volley)
        source = battle.scenario.sides[unit.side] if weapon is None else battle.called(unit)
        penalty = f" at {shot.modifier}" if shot.modifier else ""
        penalty += " against its holofield" if shot.blurred and contact.masking is None else ""
        dice = f"rolled {rolled.faces()}" if rolled.needs is None else rolled
        result.lines.append(
            f"{source or 'An unseen ship'} on {called}, {words}{penalty}: {dice}. "
            f"{damage_words(damage)}."
        )

    def _arm(self, distance: float | None) -> Guns:
        """What is fired, if the step is well formed."""
        check_choice(self.weapon, arms(), "there is no weapon")
        if self.aim:
            check_choice(self.aim, aims(), "a weapon cannot aim at")
        if not 1 <= self.count <= MOST_DICE:
            raise Illegal(f"fire from 1 to {MOST_DICE} dice at a time")
        if not 0.0 <= (self.inches or 0.0) <= MOST_INCHES:
            raise Illegal(f"a range is from 0 to {MOST_INCHES:,} inches")
        arm = arms()[self.weapon]
        weapon, mount = arm.weapon, arm.mounts[-1]
        if weapon and distance is None and self.inches is None:
            near, far = (scoring(weapon, mount, Shot(at)) for at in (0.0, weapon.reach(mount)))
            if near != far:
                raise Illegal(f"a {weapon.title}'s roll depends on the range; give it in inches")
        return arm

    def _dice_fault(self, unit: Unit, weapon: Weapon, arm: Guns, shot: Shot, target: str) -> str:
        """Why a unit could not roll these dice. It gives no range, which may be a secret."""
        if not isinstance(unit, Ship):
            return f"fighters have no {arm.words}"
        is_known = unit.design.role != ON_PAPER
        mounts = _mounts(unit, weapon, arm)
        most = sum(weapon.dice(mount, shot) for mount in mounts)
        if not mounts:
            return f"it has no {arm.words} that can fire"
        if not any(weapon.dice(mount, Shot(shot.distance)) for mount in mounts):
            return f"{target} is beyond the range of its {arm.words}"
        if not most:
            return f"a passive lock leaves its {arm.words} no die to roll"
        too_many = is_known and self.count > most
        return f"its {arm.words} do not roll so many dice at {target}" if too_many else ""

    def _roll(
        self, cup: Cup, count: int, unit: Unit, arm: Guns, shot: Shot, damage: Damage
    ) -> Rolled:
        """Fighters that Bogey does not track roll beam dice."""
        if arm.weapon is None and isinstance(unit, Group):
            attackers = copy(unit)
            attackers.strength = count + shot.fewer_dice
            rolled, unit.armed = strafe(attackers, shot, cup, damage, True), attackers.armed
        else:
            weapon = arm.weapon or weapons()["beam"]
            shot.screen = 0 if self.weapon == KINETIC_FIGHTERS else shot.screen
            rolled = weapon.roll(arm.mounts[-1], shot, count, cup, damage, True)
        assert rolled is not None
        return rolled
