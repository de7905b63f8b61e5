"""The mean result of the fire that a rehearsal has declared, worked out exactly."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

from bogey.referee.craft_attacks import strafing_shot
from bogey.referee.dust import firing_faces
from bogey.referee.fire import FirePlan, declared_fire, shot_on
from bogey.referee.rehearsal import Rehearsal
from bogey.rules.fighter_types import GROUP_SIZE
from bogey.rules.fighters import strafing_mean
from bogey.rules.missiles import strike_odds
from bogey.rules.orders import ALLOCATE, FIRE, Clause
from bogey.rules.scoring import DieTable
from bogey.rules.spreads import FACES, first_chances
from bogey.rules.trace import Action
from bogey.rules.units import Craft, Group, Ship, Unit
from bogey.sensors.locks.reading import PAINT, PASSIVE_LOCK, lock_reading
from bogey.sensors.locks.system import Locks
from bogey.sensors.picture import Contact
from bogey.sensors.suites.odds import effect_odds
from bogey.sensors.suites.reading import suite_reading
from bogey.sensors.suites.system import Suites

Case = tuple[str, Fraction]
"""One way that the sensor dice may fall: a condition such as "locked", or "", and its chance."""


def sensor_cases(
    rehearsal: Rehearsal, attacker: Unit, victim: Ship, contact: Contact
) -> Iterator[Case]:
    """Puts the rehearsal in each state that sensor dice may leave a target in, and then back."""
    system, known = rehearsal.view.book.sensors, rehearsal.known_as(victim)
    unrolled = rehearsal.view.decision_kind not in (ALLOCATE, FIRE)
    if unrolled and isinstance(system, Locks) and not (known and lock_reading(known).lock == PAINT):
        yield from _lock_cases(rehearsal, system)
    elif unrolled and isinstance(system, Suites):
        yield from _ew_cases(rehearsal, system, attacker, victim, contact)
    else:
        yield "", Fraction(1)


def _lock_cases(rehearsal: Rehearsal, system: Locks) -> Iterator[Case]:
    contacts = rehearsal.plot.picture.contacts
    before = [(each, lock_reading(each).lock) for each in contacts if each.can_be_fired_on]
    for condition, lock in (("locked", PASSIVE_LOCK), ("painted", PAINT)):
        for contact, _ in before:
            system.set_lock(contact, lock)
        yield condition, Fraction(1)
    for contact, lucky in before:
        system.set_lock(contact, lucky or PASSIVE_LOCK)


def _ew_cases(
    rehearsal: Rehearsal, system: Suites, attacker: Unit, victim: Ship, contact: Contact
) -> Iterator[Case]:
    reading, ship = suite_reading(contact), attacker if isinstance(attacker, Ship) else victim
    before = reading.range_shift, reading.screen_shift, ship.fire_shift
    exposing, aiming = (
        effect_odds(system, verb, [a.dice for a in rehearsal.trace.on(on) if a.clause.verb == verb])
        for verb, on in (("expose", victim), ("aim", attacker))
    )
    for (exposed, chance), (aimed, other_chance) in product(exposing, aiming):
        reading.range_shift, reading.screen_shift = exposed.inches, exposed.screens
        ship.fire_shift = aimed.inches
        yield "", chance * other_chance
    reading.range_shift, reading.screen_shift, ship.fire_shift = before


def fire_plans(rehearsal: Rehearsal, ship: Ship) -> list[FirePlan]:
    """The ship's declared fire; or, with a target on an arc line, that for each face of the die."""
    settled, plans = rehearsal.battle.sides[ship.side].arc_lines, []
    for face in FACES:
        settled.clear()
        rehearsal.dice.faces["arc"] = face
        plans.append(declared_fire(rehearsal.battle, ship))
        if not settled:
            break
    return plans


def fire_mean(rehearsal: Rehearsal, ship: Ship, clause: Clause) -> Fraction:
    plans, total = fire_plans(rehearsal, ship), Fraction(0)
    for volley in (volley for plan in plans for volley in plan.volleys if volley.clause is clause):
        shot = shot_on(rehearsal.battle, ship, volley.contact)
        fired = Fraction(firing_faces(ship, volley.contact, rehearsal.view.book.rules), 6)
        total += fired * sum(gun.weapon.expected_damage(gun.mount, shot) for gun in volley.guns)
    return total / len(plans)


def defence_against(rehearsal: Rehearsal, craft: Unit) -> list[Action]:
    """One action for each mount that is turned on a group or salvo."""
    return [a for a in rehearsal.trace.on(craft) if a.mount and a.unit.side != craft.side]


def defence_tables(rehearsal: Rehearsal, craft: Unit) -> tuple[DieTable, ...]:
    """A table for each die of point defence that is turned on a group or salvo."""
    assert isinstance(craft, Craft)
    mounts = [action.mount for action in defence_against(rehearsal, craft) if action.mount]
    dice = [mount for mount in mounts for _ in range(mount.equipment().defence_dice)]
    return tuple(filter(None, map(craft.defence_table, dice)))


def mounts_in(actions: list[Action]) -> int:
    """An ADS that fires twice is one mount."""
    return len({(action.unit, action.mount) for action in actions})


@cache
def salvo_mean(defence: tuple[DieTable, ...], advanced_screen: int) -> Fraction:
    return strike_odds([(1, table) for table in defence], advanced_screen).mean


def survivors(strength: int, dice: tuple[DieTable, ...]) -> list[tuple[int, Fraction]]:
    """Each number of a group's fighters, but none, that may outlive these dice, and its chance."""
    kills = first_chances([(1, table) for table in dice], strength)
    return [(strength - killed, chance) for killed, chance in enumerate(kills)]


def kills_mean(strength: int, dice: tuple[DieTable, ...]) -> Fraction:
    return strength - sum((left * chance for left, chance in survivors(strength, dice)), Fraction())


def attack_mean(rehearsal: Rehearsal, group: Group, victim: Ship, contact: Contact) -> Fraction:
    """`group` is as in the view, with its torpedoes still aboard."""
    flown, total = rehearsal.copy_of(group.name), Fraction(0)
    shot = strafing_shot(rehearsal.battle, flown, victim, contact)
    defence = defence_tables(rehearsal, flown)
    for left, chance in survivors(group.strength, defence):
        nerve = Fraction(left, GROUP_SIZE) if rehearsal.view.book.rules.fighter_morale else 1
        total += chance * nerve * strafing_mean(group, left, shot)
    return total
