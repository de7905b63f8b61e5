"""One ship's direct fire. It declares all its targets, and then rolls."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.referee.battle import Battle
from bogey.referee.casualties import strike
from bogey.referee.dust import add_dust_screen, dust_screen, fires_through_dust
from bogey.referee.gunnery import (
    Gunner,
    arcs_to,
    can_fire,
    masked_shot,
    may_have_target,
    meet_screens,
    shot_at,
)
from bogey.rules.damage import Damage
from bogey.rules.events import ArcLine, Gunfire, Rolled, Skipped
from bogey.rules.geometry import ARC_NAMES, within
from bogey.rules.orders import BEST, SELECTORS, Clause, counted, covers
from bogey.rules.units import SPENT, Ship
from bogey.rules.weapon import Gun, Shot, can_direct_fire, ready_guns
from bogey.sensors.picture import Contact, Picture

_STANDING: Final = Clause("fire", (BEST,))
_NEARLY: Final = 6.0
"""A ship with an enemy this near its reach says why it did not fire."""


@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """Guns of one channel, at one target. It takes a FireCon, if any of them needs one."""

    def __init__(self, contact: Contact, clause: Clause, guns: list[Gun]) -> None:
        self.contact = contact
        self.clause = clause
        self.guns = guns


@mypyc_attr(acyclic=True, free_list_len=1)
class FirePlan:
    """A ship's declared fire. `idle` are the guns that have no target yet."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle = battle
        self.ship = ship
        self.firecons = ship.free_firecons()
        self.idle = ready_guns(ship)
        self.volleys: list[Volley] = []
        self.skipped: list[Clause] = []

    def declare(self) -> None:
        if not covers(self.ship.clauses, "fire"):
            self.keep_for_defence()
            while self._can_go_on() and self._assign(_STANDING, _STANDING.targets):
                pass
            return
        for clause in self.ship.clauses:
            if clause.verb != "fire":
                continue
            if not self._can_go_on() or not self._assign(clause, clause.targets):
                self.skipped.append(clause)
        # A FireCon to spare takes the weapons that need one of their own to the same target.
        for volley in self.volleys:
            if self._can_go_on():
                self._assign(volley.clause, (volley.contact.label,))

    def _can_go_on(self) -> bool:
        for gun in self.idle:
            if self.firecons > 0 or not gun.weapon.needs_firecon:
                return True
        return False

    def keep_for_defence(self) -> None:
        """Standing orders keep scatterguns while small craft may come and the hull is sound."""
        ship = self.ship
        for gun in self.idle:
            if _is_a_last_defence(gun):
                picture = self.battle.umpire.plots[ship.side].picture
                if 2 * ship.hull > ship.design.hull and _may_be_raided(picture):
                    self.idle = [each for each in self.idle if not _is_a_last_defence(each)]
                return

    def gunner(self, clause: Clause, unaided: bool = False) -> Gunner:
        """For the idle guns that a clause means, or only those of them that fire `unaided`."""
        battle, ship, guns = self.battle, self.ship, self.idle
        if unaided:
            guns = [gun for gun in guns if not gun.weapon.needs_firecon]
        if clause.aim:
            guns = [gun.aimed(ship) for gun in guns]
        if clause.systems:
            guns = [gun for gun in guns if gun.mount.is_among(clause.systems)]
        picture = battle.umpire.plots[ship.side].picture
        return Gunner(ship, picture, battle.field.rules, guns, battle.sides[ship.side].arc_lines)

    def _assign(self, clause: Clause, targets: tuple[str, ...]) -> bool:
        """Give one FireCon to the first target that any of the clause's guns can fire at."""
        gunner = self.gunner(clause, self.firecons <= 0)
        contact = gunner.first(targets)
        while contact is not None and self._settle_arc_line(contact) and not gunner.legal(contact):
            contact = gunner.first(targets)
        if contact is None:
            return False
        arcs, shot = gunner.arcs(contact), shot_at(self.ship, contact, gunner.rules)
        thrifty = clause is _STANDING
        guns: list[Gun] = []
        for gun in gunner.guns:
            weapon = gun.weapon
            shares = not guns or guns[0].weapon.channel == weapon.channel
            wasted = thrifty and weapon.one_shot and weapon.worth(gun.mount, shot) <= 0.0
            if shares and not wasted and can_fire(gun, arcs, shot):
                guns.append(gun)
        if not guns:
            return False
        if len(guns) == len(self.idle):
            self.idle = []
        else:
            self.idle = [g for g in self.idle if not any(g.mount is each.mount for each in guns)]
        self.firecons -= 1 if any(gun.weapon.needs_firecon for gun in guns) else 0
        self.volleys.append(Volley(contact, clause, guns))
        return True

    def _settle_arc_line(self, contact: Contact) -> bool:
        """If the target is on an arc line, let a die put it in one arc for the rest of the turn."""
        ship, arcs = self.ship, arcs_to(self.ship, contact)
        if not arcs & (arcs - 1):
            return False
        arc_lines = self.battle.sides[ship.side].arc_lines
        name = f"{ship.name}\n{contact.label}"
        if name in arc_lines:
            return False
        either = [1 << index for index in range(6) if arcs >> index & 1]
        die = self.battle.field.dice.cup(ship.roller, "arc").roll()
        arc_lines[name] = either[(die - 1) % len(either)]
        log = self.battle.field.log
        if log.kept:
            settled = ArcLine(die, ARC_NAMES[arc_lines[name].bit_length() - 1])
            log.record(ship.side, "sensor", settled, ship.name, contact.label)
        return True

    def explain(self) -> None:
        """Say what has become of each clause."""
        field, plot = self.battle.field, self.battle.umpire.plots[self.ship.side]
        for volley in self.volleys:
            field.carried_out(self.ship, volley.clause, plot.by_label[volley.contact.label].unit)
        for clause in self.skipped:
            field.skipped(self.ship, clause, self.why_not(clause))

    def why_not(self, clause: Clause) -> str:
        """Why a clause has no volley, from what its side knows."""
        ship, gunner = self.ship, self.gunner(clause)
        if _unable(ship):
            return _unable(ship)
        unaided = bool(gunner.guns) and not any(gun.weapon.needs_firecon for gun in gunner.guns)
        if self.firecons <= 0 and not unaided:
            return "no FireCon is free to direct fire" if ship.firecons else "it has no FireCon"
        if not gunner.guns:
            return "it has no weapon left to fire"
        named = gunner.picture.contact(clause.targets[0])
        if named is None and clause.targets[0] not in SELECTORS:
            return f"{clause.targets[0]} is not on the plot"
        contacts = [named] if named else [c for c in gunner.picture.contacts if c.is_ship]
        locks = bool(contacts) and contacts[0].reading.needs_lock()
        which = named.label + " is not" if named else "no enemy is"
        if not any(contact.can_be_fired_on for contact in contacts):
            return f"{which} {'locked' if locks else 'plotted'}"
        targets = [contact for contact in contacts if contact.can_be_fired_on]
        if not any(gunner.sees(contact) for contact in targets):
            return gunner.why_unseen(targets, f"{which} in its line of sight")
        near = [contact for contact in targets if gunner.in_range(contact)]
        if near and not any(gunner.sees(contact) for contact in near):
            return gunner.why_unseen(near, "no enemy in range is in its line of sight")
        if not any(within(gunner.sight(contact), gunner.limit) for contact in contacts):
            return f'{which} within the {gunner.limit:g}" that its own stealth allows'
        if not any(gunner.in_reach(contact) for contact in contacts):
            return f"{which} {'locked and ' if locks and not named else ''}in range"
        if named is None:
            return "no such target is in range and arc"
        return f"{which} both in range and in arc"


def _is_a_last_defence(gun: Gun) -> bool:
    return gun.weapon.one_shot and gun.weapon.defends(gun.mount)


def _may_be_raided(picture: Picture) -> bool:
    """Whether any small craft are plotted, or any ship that may carry some."""
    for contact in picture.contacts:
        if contact.design is None:
            return True
        pieces = [part.equipment() for part in contact.design.systems]
        if any(piece.armament and not piece.direct_fire for piece in pieces):
            return True
    return bool(picture.markers)


def _unable(ship: Ship) -> str:
    if not ship.in_command():
        return "it is out of control"
    return "its FTL drive is warming up" if ship.jumping else ship.silenced()


def declared_fire(battle: Battle, ship: Ship) -> FirePlan:
    """How a ship would fire if its round came now."""
    plan = FirePlan(battle, ship)
    if _unable(ship):
        plan.skipped = [clause for clause in ship.clauses if clause.verb == "fire"]
    else:
        plan.declare()
    return plan


def activate(battle: Battle, ship: Ship) -> bool:
    """Fire a ship if it has anything to fire at, and say whether it did (G6)."""
    if ship.has_fired or not can_direct_fire(ship):
        return False
    if not may_have_target(ship, battle.umpire.plots[ship.side].picture):
        return False
    plan = declared_fire(battle, ship)
    if not plan.volleys:
        return False
    ship.has_fired = True
    battle.field.fleets[ship.side].tally("fire")
    if battle.field.explains():
        plan.explain()
    fired = False
    for place, volley in enumerate(plan.volleys):
        first = not (place and any(v.contact is volley.contact for v in plan.volleys[:place]))
        if first and fires_through_dust(battle.field, ship, volley.contact):
            _fire_at(battle, ship, volley.contact, plan.volleys)
            fired = True
    return fired


def explain_silence(battle: Battle, ship: Ship) -> None:
    """Tell the owner of a ship that has not fired why not, unless there was plainly no call to."""
    if ship.has_fired or not ship.flying or counted(ship.clauses, "hold"):
        return
    plan = FirePlan(battle, ship)
    ordered = [clause for clause in ship.clauses if clause.verb == "fire"]
    for clause in ordered:
        battle.field.skipped(ship, clause, plan.why_not(clause))
    nearest = battle.umpire.plots[ship.side].picture.nearest_ship(ship.x, ship.y)
    if ordered or nearest is None or not plan.idle or not battle.field.log.kept:
        return
    plan.keep_for_defence()
    if plan.idle and nearest.range_from(ship.x, ship.y) <= plan.gunner(_STANDING).reach + _NEARLY:
        silence = Skipped("fire", plan.why_not(_STANDING))
        battle.field.log.record(ship.side, "skipped", silence, ship.name)


def shot_on(battle: Battle, ship: Ship, contact: Contact) -> Shot:
    """A ship's shot at a contact, with the masking and the screens that it really meets."""
    victim = battle.umpire.plots[ship.side].by_label[contact.label].ship
    assert victim is not None
    distance = battle.field.sight(ship, victim)
    shot = masked_shot(ship, contact, victim.masking, battle.field.rules, distance)
    meet_screens(battle.umpire, shot, victim, contact)
    add_dust_screen(shot, ship, contact, battle.field.rules)
    return shot


def _fire_at(battle: Battle, ship: Ship, contact: Contact, volleys: list[Volley]) -> None:
    """All of one ship's fire at one target is one attack, with one threshold check."""
    field, told = battle.field, battle.field.log.kept
    victim = battle.umpire.plots[ship.side].by_label[contact.label].ship
    assert victim is not None
    shot = shot_on(battle, ship, contact)
    cup, damage = field.dice.cup(ship.roller, "fire"), Damage()
    rolls: list[tuple[str, Rolled]] = []
    kinds: list[str] = []
    is_surprised = victim.masking is not None and contact.masking is None
    for volley in volleys:
        if volley.contact is contact:
            shot.aim = volley.clause.aim
            for gun in volley.guns:
                if is_surprised and not gun.dice(shot):
                    roll = Rolled([], 0) if told else None
                else:
                    roll = gun.weapon.fire(gun.mount, shot, cup, damage, told)
                if gun.weapon.one_shot:
                    ship.set_status(gun.mount, SPENT)
                    battle.umpire.changed(ship)
                if roll is not None:
                    rolls.append((gun.mount.label, roll))
                    kinds += [] if gun.weapon.plural in kinds else [gun.weapon.plural]
    dice = _gunfire(rolls, field.sight(ship, victim), shot, victim) if told else None
    if dice is not None:
        dice.dust_screen = dust_screen(ship, contact, field.rules)
    strike(battle, ship, victim, damage, kinds, dice)


def _gunfire(rolls: list[tuple[str, Rolled]], distance: float, shot: Shot, at: Ship) -> Gunfire:
    lock = shot.modifier - shot.reroll_modifier
    signs = () if at.masking is None else at.masking.signs()
    felt = tuple([sign for sign in signs if sign != "holofield" or shot.blurred])
    return Gunfire(rolls, distance, shot.distance, lock, shot.fewer_dice, felt)
