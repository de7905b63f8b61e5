"""Damage to ships and fighters. Each side is told only what it could know of it (G4)."""

from collections.abc import Sequence

from bogey.referee.battle import Battle
from bogey.rules.damage import Damage, DamageTaken, take, threshold_check
from bogey.rules.events import (
    Attack,
    AttackDice,
    Cause,
    Countdown,
    Fact,
    FightersLost,
    Gone,
    Happened,
    Happening,
    Hit,
    Threshold,
    listed,
)
from bogey.rules.heavy_missiles import Missile
from bogey.rules.log import EventKind
from bogey.rules.systems import System
from bogey.rules.units import FOR_GOOD, Group, Mine, Ship, Unit
from bogey.sensors.estimates import likely_mass
from bogey.sensors.umpire import NOBODY


def called(battle: Battle, side: int, unit: Unit) -> str:
    """What `side` knows a unit as."""
    if unit.side == side:
        return unit.name
    contact = battle.umpire.plots[side].contact_of(unit)
    if contact is not None:
        return contact.label
    return "an unplotted ship" if isinstance(unit, Ship) else "unplotted craft"


def damage_words(damage: Damage) -> str:
    """For a player to cross off on paper, as in "5 damage, 2 of it past armour"."""
    past = f", {damage.penetrating} of it past armour" if damage.penetrating else ""
    if damage.piercing:
        past = f", in piercing hits of {listed(damage.piercing)}"
    return f"{damage.total()} damage{past}"


def strike(
    battle: Battle,
    attacker: Unit,
    victim: Ship,
    damage: Damage,
    weapons: Sequence[str],
    dice: AttackDice | None,
) -> None:
    """One attack. The victim is told the kind of `weapons`, and the attacker its own `dice`."""
    battle.umpire.attacks(attacker, victim)
    wound = _score(battle, attacker, victim, damage, dice)
    if battle.field.log.kept:
        _tell_victim(battle, victim, wound, "attack", attacker, weapons)
    _aftermath(battle, victim, wound, attacker.side)


def blast(
    battle: Battle,
    source: Unit,
    victim: Ship,
    damage: Damage,
    cause: Cause,
    dice: AttackDice | None,
) -> None:
    """An attack that plots no attacker: by a mine, or by a bolt on a friend or a cloaked ship."""
    wound = _score(battle, source, victim, damage, dice)
    if battle.field.log.kept:
        _tell_victim(battle, victim, wound, cause)
    _aftermath(battle, victim, wound, source.side, isinstance(source, Mine))


def _score(
    battle: Battle, attacker: Unit, victim: Ship, damage: Damage, dice: AttackDice | None
) -> DamageTaken:
    """Do the damage, credit it, and tell the attacker, unless its victim is a cloaked enemy."""
    umpire, log, hostile = battle.umpire, battle.field.log, attacker.side != victim.side
    if hostile:
        battle.fired_on.setdefault(victim.roller, battle.field.turn)
    contact = umpire.plots[attacker.side].contact_of(victim)
    points = damage.total()
    if points and hostile:
        battle.last_attacker[victim.roller] = attacker.side
        if contact is not None:
            contact.scored += points
    wound = _wound(battle, victim, damage)
    if log.kept and not (hostile and victim.concealed):
        here, there = (attacker.x, attacker.y), (victim.x, victim.y)
        label = "" if contact is None else contact.label
        seen = None
        if contact is not None and contact.live and (points or wound.lost):
            seen = (wound.armour, wound.hull, [part.label for part in wound.lost])
        attack = Attack(called(battle, attacker.side, victim), dice, not victim.hull, seen)
        path = [here] if contact is None or isinstance(attacker, Mine) else [here, there]
        log.record(attacker.side, "shot", attack, attacker.name, label, path, points)
    return wound


def mishap(battle: Battle, victim: Ship, points: int, cause: Cause) -> None:
    """Damage from no attacker, which passes screens and armour."""
    suffer(battle, victim, Damage(0, points), cause)


def suffer(
    battle: Battle, victim: Ship, damage: Damage, cause: Cause, unseen: bool = False
) -> None:
    """Damage from no attacker, which only the ship's owner is told of.

    It is `unseen` in the middle of a move, when what the enemy last sensed no longer holds (F10).
    """
    wound = _wound(battle, victim, damage)
    if battle.field.log.kept:
        _tell_victim(battle, victim, wound, cause)
    _aftermath(battle, victim, wound, NOBODY, unseen)


def stray_shot(battle: Battle, ship: Ship, mount: System, friend: Ship) -> None:
    """A point of damage to a friend that the mount was covering."""
    wound = _wound(battle, friend, Damage(1))
    if battle.field.log.kept:
        _tell_victim(battle, friend, wound, "point defence", ship, [f"a stray {mount.name} shot"])
    _aftermath(battle, friend, wound, NOBODY)


def destroy(battle: Battle, ship: Ship, attacker: int = NOBODY, unseen: bool = False) -> None:
    """Take a ship out of play. The side that is its `attacker` has been told already."""
    ship.hull = 0
    battle.field.fleets[ship.side].retire(ship, "destroyed")
    if battle.field.log.kept:
        place = [(ship.x, ship.y)]
        battle.field.log.record(ship.side, "destroyed", Gone("is destroyed"), ship.name, "", place)
    if unseen:
        battle.umpire.wrecked(ship, attacker)
    else:
        for plot in battle.umpire.enemy_plots(ship):
            contact = plot.contact_of(ship)
            if contact is not None:
                plot.picture.mass_destroyed += likely_mass(contact)
        battle.umpire.gone(ship, "is destroyed", attacker)


def kill_fighters(
    battle: Battle, group: Group, kills: int, cause: Cause, attacker: int = NOBODY, by: str = ""
) -> None:
    """Take fighters from a group. `attacker` is a side, and `by` what its unit is known as."""
    kills = min(kills, group.strength)
    if not kills:
        return
    group.strength -= kills
    if battle.field.log.kept:
        loss, place = FightersLost(cause, group.strength, by), [(group.x, group.y)]
        kind: EventKind = "hit" if group.strength else "destroyed"
        battle.field.log.record(group.side, kind, loss, group.name, "", place, kills)
    if attacker >= 0:
        battle.last_attacker[group.roller] = attacker
    if group.strength:
        battle.umpire.changed(group)
    else:
        group.become("destroyed")
        battle.umpire.gone(group, "is destroyed", NOBODY)


def _wound(battle: Battle, ship: Ship, damage: Damage) -> DamageTaken:
    wound = take(ship, damage)
    if ship.design.decoy and battle.is_hollow(ship) and damage.total():
        ship.hull = wound.fails_on = 0
    if wound.fails_on:
        cup = battle.field.dice.cup(ship.roller, "threshold")
        threshold_check(ship, wound, cup, battle.field.rules.core_systems)
    return wound


def _aftermath(
    battle: Battle, ship: Ship, wound: DamageTaken, attacker: int, unseen: bool = False
) -> None:
    if not ship.hull:
        destroy(battle, ship, attacker, unseen)
        return
    for part in wound.lost:
        if part.kind == "hangar":
            for group in battle.field.fleets[ship.side].groups:
                if group.carrier is ship and group.bay is part and group.state == "aboard":
                    group.become("destroyed")
                    battle.field.happened(group, "destroyed", "lost with bay")
    watched = not unseen or battle.scenario.book.sensors.public
    if watched and (wound.armour or wound.hull or wound.lost):
        battle.umpire.changed(ship)


def _tell_victim(
    battle: Battle,
    ship: Ship,
    wound: DamageTaken,
    cause: Cause,
    attacker: Unit | None = None,
    weapons: Sequence[str] = (),
) -> None:
    """The damage, and then what it has put out of action."""
    field, label, path = battle.field, "", [(ship.x, ship.y)]
    hit = Hit(cause, wound.armour, wound.hull, ship.hull, ship.design.hull, "", tuple(weapons))
    hit.crippling = not (wound.armour or wound.hull) and bool(wound.fails_on or wound.lost)
    if attacker is not None:
        hit.attacker = called(battle, ship.side, attacker)
        source = battle.umpire.plots[ship.side].contact_of(attacker)
        if source is not None:
            label, path = source.label, [(source.x, source.y), *path]
    field.log.record(ship.side, "hit", hit, ship.name, label, path, wound.armour + wound.hull)
    rolled = wound.checked
    needled: Happening = "needled by a missile" if isinstance(attacker, Missile) else "needled"
    losses: list[Fact] = [Happened(needled, p.label) for p in wound.lost if p not in rolled]
    if wound.fails_on:
        dice = [(part.label, die) for part, die in zip(rolled, wound.dice, strict=True)]
        losses.append(Threshold(wound.fails_on, dice, [p.label for p in wound.lost if p in rolled]))
    for part in wound.lost:
        if part.kind == "bridge":
            turns = ship.out_of_control
            losses.append(Countdown("bridge", None if turns == FOR_GOOD else turns))
        elif part.kind == "life-support":
            losses.append(Countdown("life-support", ship.air_left))
    for loss in losses:
        field.log.record(ship.side, "threshold", loss, ship.name)
