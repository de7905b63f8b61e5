"""Attacks by fighters and salvoes: they take their targets, meet the defence, and then roll."""

from typing import Final

from bogey.referee import warheads
from bogey.referee.battle import Battle
from bogey.referee.casualties import strike
from bogey.referee.defence import point_defence
from bogey.referee.dogfights import fire_at_fighters, fire_at_salvo
from bogey.referee.dust import add_dust_screen
from bogey.referee.fighter_movement import fly, in_turn
from bogey.referee.gunnery import meet_screens
from bogey.referee.missions import GroupTarget, mission_of, ward_of
from bogey.referee.raid import Raid, by_victim
from bogey.rules.bolts import DEFENCE_REACH, Bolt
from bogey.rules.cloaks import missile_reach
from bogey.rules.damage import Damage
from bogey.rules.events import SalvoDice, Strafing
from bogey.rules.fighters import ATTACK_REACH, CONTACT, SECONDARY_MOVE, keeps_nerve, strafe
from bogey.rules.geometry import TOLERANCE, length, within
from bogey.rules.heavy_missiles import Missile
from bogey.rules.missiles import SalvoAttack
from bogey.rules.orders import Clause
from bogey.rules.units import Craft, Group, Salvo, Ship, Unit
from bogey.rules.weapon import Shot
from bogey.sensors.picture import Contact
from bogey.sensors.umpire import NOBODY

_HOMING: Final = Clause("attack")


class RaidPhase:
    """One turn's work of all small craft. `foes` lists whom each group fires at, by its roller."""

    def __init__(self, battle: Battle, groups: list[Group]) -> None:
        self.battle = battle
        self.field = battle.field
        self.groups = groups
        self.foes: dict[str, list[Group]] = {}
        self.in_dogfight: set[str] = set()
        self.raids: list[Raid] = []
        self.salvo_hunts: list[tuple[Group, Salvo]] = []
        self.bolts: list[Bolt] = []

    def resolve(self) -> None:
        for group in self.groups:
            self._intercept(group, CONTACT)
        for group in self.groups:
            if group.roller not in self.in_dogfight:
                self._secondary_move(group)
                self._intercept(group, CONTACT)
        self.battle.umpire.all_moved()
        for side in reversed(self.battle.order):
            for salvo in self.field.fleets[side].salvoes:
                if salvo.flying and isinstance(salvo, Bolt):
                    self._threaten(salvo)
                elif salvo.flying:
                    self._home_in(salvo)
        for group in self.groups:
            if group.roller not in self.in_dogfight:
                self._intercept(group, ATTACK_REACH)
                self._pick_ship(group)
        self._meet_screens()
        self._meet_bolts()
        for group in self.groups:
            if group.roller in self.in_dogfight and self._mission(group).verb == "attack":
                self._skip(group, "it is caught in a dogfight")
        self._fighters_fire()
        point_defence(self.battle, [raid for raid in self.raids if raid.craft.flying])
        for raid in self.raids:
            if isinstance(raid.craft, (Bolt, Missile)):
                warheads.wear_down(self.battle, raid.craft, raid.shot_down)
        for bolt in self.bolts:
            if bolt.flying:
                warheads.burst(self.battle, bolt)
        for raid in self.raids:
            if raid.craft.flying and raid.victim.flying:
                self._attack(raid)
            elif raid.craft.flying and isinstance(raid.craft, Group):
                self._skip(raid.craft, "its target has been destroyed")

    def _mission(self, group: Group) -> Clause:
        return mission_of(group, self.battle.umpire.plots[group.side].picture)

    def _skip(self, group: Group, why: str, uncalled_for: bool = False) -> None:
        """Standing orders need no excuse."""
        mission = self._mission(group)
        if mission in group.clauses:
            self.field.skipped(group, mission, why, uncalled_for)

    def _secondary_move(self, group: Group) -> None:
        """Spend a point of endurance to close on a target that the first move fell short of."""
        mission, picture = self._mission(group), self.battle.umpire.plots[group.side].picture
        if mission.verb == "goto" and mission.place is not None and group.diverted:
            x, y = mission.place
        elif mission.verb in ("attack", "intercept") and group.endurance > 1:
            ships = mission.verb == "attack"
            close = ATTACK_REACH if ships else CONTACT
            choice = GroupTarget(group, picture, ships, close + SECONDARY_MOVE)
            contact = choice.first(mission.targets)
            if contact is None:
                return
            close = self._attack_reach(group, contact) if ships else close
            if close < 0.0 or within(contact.range_from(group.x, group.y), close):
                return
            share = 1.0 - close / 2 / contact.range_from(group.x, group.y)
            x, y = group.x + (contact.x - group.x) * share, group.y + (contact.y - group.y) * share
        else:
            if group.diverted and mission.verb in ("screen", "return"):
                self._stay(group, mission)
            return
        if group.endurance <= 0:
            self._skip(group, "it is spent")
        elif mission.verb != "goto" and warheads.in_own_blast(self.battle, group.side, x, y):
            self._skip(group, "it would fly into the blast of its own side's bolt")
        elif not within(length(x - group.x, y - group.y), 0.0):
            self.field.carried_out(group, mission, None)
            group.endurance -= 1
            group.escorting = None
            fly(self.battle, group, x, y, SECONDARY_MOVE, None)

    def _attack_reach(self, group: Group, contact: Contact) -> float:
        """A group that is near enough to attack a ship can see whether it has a holofield."""
        masking = contact.masking
        ship = self.battle.umpire.plots[group.side].by_label[contact.label].ship
        near = within(contact.range_from(group.x, group.y), ATTACK_REACH)
        if ship is not None and near and contact.can_be_fired_on:
            masking = ship.masking
        return ATTACK_REACH if masking is None else masking.fighter_reach(ATTACK_REACH)

    def _stay(self, group: Group, mission: Clause) -> None:
        """Once ships have moved, a group can only go on screening the ship that it flew with."""
        ward = ward_of(group, self.field.fleets[group.side], mission)
        if mission.verb == "screen" and ward is not None and group.escorting is ward:
            self.field.carried_out(group, mission, None)
        else:
            self._skip(group, "it is too late in the turn to fly there")

    def _intercept(self, group: Group, reach: float) -> None:
        """In contact it is a dogfight, in which both fire. Further off, the fire is one-way."""
        mission, plot = self._mission(group), self.battle.umpire.plots[group.side]
        if mission.verb != "intercept":
            return
        contact = GroupTarget(group, plot.picture, False, reach).first(mission.targets)
        foe = None if contact is None else plot.by_label[contact.label].unit
        if foe is None or not foe.flying or not within(self.field.range(group, foe), reach):
            if reach > CONTACT:
                self._skip(group, f'no such target is within {reach:g}"', True)
        elif isinstance(foe, Group) and reach == CONTACT:
            self.field.carried_out(group, mission, foe)
            self._dogfight(group, foe)
        elif reach > CONTACT and group.endurance <= 0:
            self._skip(group, "it is spent")
        elif reach > CONTACT:
            self.field.carried_out(group, mission, foe)
            if isinstance(foe, Group):
                self.foes[group.roller] = [foe]
            elif isinstance(foe, Salvo):
                self.salvo_hunts.append((group, foe))

    def _dogfight(self, one: Group, other: Group) -> None:
        for group, foe in ((one, other), (other, one)):
            if group.roller not in self.in_dogfight:
                self.in_dogfight.add(group.roller)
                self.foes[group.roller] = []
            if foe not in self.foes[group.roller]:
                self.foes[group.roller].append(foe)

    def _threaten(self, bolt: Bolt) -> None:
        """Each enemy ship near a bolt can fire at it, as at a salvo that had picked it."""
        self.bolts.append(bolt)
        raids: list[Raid] = []
        for ship in warheads.defenders(self.battle, bolt):
            self._raid(bolt, _HOMING, ship)
            raids.append(self.raids[-1])
            raids[-1].alongside = raids

    def _meet_bolts(self) -> None:
        """A group with nothing else to fire at fires at the nearest enemy bolt in its reach."""
        if not self.bolts:
            return
        busy = {raid.craft.roller for raid in self.raids} | {g.roller for g, _ in self.salvo_hunts}
        for group in self.groups:
            if group.endurance > 0 and group.roller not in busy and group.roller not in self.foes:
                bolts = [bolt for bolt in self.bolts if bolt.side != group.side]
                near = [b for b in bolts if within(self.field.sight(group, b), DEFENCE_REACH)]
                if near:
                    bolt = min(near, key=lambda each: group.nearness(each.x, each.y))
                    self.battle.umpire.attacks(bolt, group)
                    self.salvo_hunts.append((group, bolt))

    def _home_in(self, salvo: Salvo) -> None:
        """A salvo takes the nearest enemy ship that is really there; a die settles a tie."""
        plot = self.battle.umpire.plots[salvo.side]
        needs_lock = self.battle.scenario.book.sensors.salvo_needs_lock
        near = []
        for track in plot.tracks:
            ship, contact = track.ship, track.contact
            if ship is not None and ship.flying and salvo.can_see(ship):
                distance = self.field.sight(salvo, ship)
                allowed = not needs_lock or (contact is not None and contact.can_be_fired_on)
                if allowed and within(
                    distance, missile_reach(ship, salvo.radius(self.field.rules))
                ):
                    near.append((distance, ship))
        launcher = self.field.fleets[salvo.side].by_name[salvo.launcher]
        if not near:
            if not isinstance(salvo, Missile):
                self.field.happened(launcher, "skipped", "salvo found nothing", salvo.name)
            elif not salvo.stays():
                self.field.happened(salvo, "skipped", "missile spent")
            return
        least = min(distance for distance, _ in near)
        tied = [ship for distance, ship in near if distance <= least + TOLERANCE]
        if len(tied) > 1:
            tied.sort(key=lambda s: (launcher.nearness(s.x, s.y), self.field.dice.lot(s.roller)))
        self._raid(salvo, _HOMING, tied[self.field.dice.cup(salvo.roller, "tie").pick(len(tied))])

    def _pick_ship(self, group: Group) -> None:
        mission, plot = self._mission(group), self.battle.umpire.plots[group.side]
        if mission.verb != "attack":
            return
        contact = GroupTarget(group, plot.picture, True, ATTACK_REACH).first(mission.targets)
        if contact is None:  # A ship that only its holofield keeps out of reach is named as such.
            further = ATTACK_REACH + self.field.rules.holofield_craft_shift
            contact = GroupTarget(group, plot.picture, True, further).first(mission.targets)
            if contact is not None and not within(
                contact.range_from(group.x, group.y), ATTACK_REACH
            ):
                contact = None
        victim = None if contact is None else plot.by_label[contact.label].ship
        if group.endurance <= 0 or not group.type().attacks_ships:
            self.field.skipped(group, mission, "it is spent, or cannot attack ships")
        elif contact is not None and victim is not None and contact.can_be_fired_on:
            reach = self._attack_reach(group, contact)
            if within(contact.range_from(group.x, group.y), reach):
                self._raid(group, mission, victim)
            else:
                why = f'{contact.label} has a holofield, and is not within {reach:g}"'
                self.field.skipped(group, mission, why)
        else:
            self._skip(group, f'no such target is within {ATTACK_REACH:g}"')

    def _raid(self, craft: Craft, mission: Clause, victim: Ship) -> None:
        self.field.carried_out(craft, mission, victim)
        self.battle.umpire.attacks(craft, victim)
        self.raids.append(Raid(craft, victim))

    def _meet_screens(self) -> None:
        """Each screening group takes one attacker into a dogfight, or else fires at a salvo."""
        attacked = by_victim(self.raids)
        for guard in self.groups:
            ward = guard.escorting
            if ward is None or ward not in attacked or guard.roller in self.in_dogfight:
                continue
            if self._mission(guard).verb == "screen":
                self._guard(guard, attacked[ward])

    def _guard(self, guard: Group, threats: list[Raid]) -> None:
        for raid in threats:
            if isinstance(raid.craft, Group):
                self._dogfight(guard, raid.craft)
                threats.remove(raid)
                self.raids.remove(raid)
                return
        salvoes = [raid.craft for raid in threats if isinstance(raid.craft, Salvo)]
        near = [s for s in salvoes if within(self.field.range(guard, s), ATTACK_REACH)]
        if near and guard.endurance > 0:
            hunted = [salvo for _, salvo in self.salvo_hunts]
            self.salvo_hunts.append((guard, min(near, key=hunted.count)))

    def _fighters_fire(self) -> None:
        firing = [(g, self.foes[g.roller]) for g in self.groups if g.roller in self.foes]
        fire_at_fighters(self.battle, firing)
        for group, salvo in self.salvo_hunts:
            if group.flying and salvo.flying:
                kills = fire_at_salvo(self.battle, group, salvo)
                if isinstance(salvo, (Bolt, Missile)):
                    warheads.wear_down(self.battle, salvo, kills)
                    continue
                for raid in self.raids:
                    if raid.craft is salvo:
                        raid.shot_down += kills

    def _attack(self, raid: Raid) -> None:
        craft, victim, battle = raid.craft, raid.victim, self.battle
        if isinstance(craft, Missile):
            warheads.explode(battle, craft, victim)
        if isinstance(craft, (Bolt, Missile)):
            return
        cup, told = self.field.dice.cup(craft.roller, "fire"), self.field.log.kept
        if not isinstance(craft, Group):
            hit = SalvoAttack(cup, raid.shot_down, victim.advanced_screens())
            stopped = min(raid.shot_down, hit.on_target)
            dice = SalvoDice(hit.on_target, stopped, hit.dice) if told else None
            strike(battle, craft, victim, hit.damage, ("missiles",), dice)
            return
        contact = battle.umpire.plots[craft.side].contact_of(victim)
        assert contact is not None
        if self.field.rules.fighter_morale and not keeps_nerve(craft, cup):
            self.field.happened(craft, "skipped", "lost nerve", contact.label)
            return
        craft.has_fought = True
        shot, damage = strafing_shot(battle, craft, victim, contact), Damage()
        torpedoes, penalised = craft.armed, bool(shot.modifier or shot.fewer_dice)
        rolled = strafe(craft, shot, cup, damage, told)
        run = None if rolled is None else Strafing(rolled, torpedoes, penalised)
        strike(battle, craft, victim, damage, ("fighters",), run)


def strafing_shot(battle: Battle, group: Unit, victim: Ship, contact: Contact) -> Shot:
    """What a group's attack on a ship meets. EW on the range does not touch it."""
    shot = Shot(0.0, 0, 0, 0, battle.field.rules.rerolls)
    meet_screens(battle.umpire, shot, victim, contact)
    add_dust_screen(shot, group, contact, battle.field.rules)
    contact.reading.adjust(shot)
    return shot


def resolve_raids(battle: Battle) -> None:
    """Play all of a turn's attacks by small craft. Groups that fought lose endurance."""
    if not any(fleet.groups or fleet.salvoes for fleet in battle.field.fleets):
        if battle.field.explains():
            point_defence(battle, [])
        return
    fleets = [battle.field.fleets[side] for side in reversed(battle.order)]
    groups = in_turn(battle, [fleet.aloft() for fleet in fleets])
    RaidPhase(battle, groups).resolve()
    for group in groups:
        if group.has_fought:
            group.has_fought = False
            group.endurance = max(0, group.endurance - 1)
    for fleet in fleets:
        for salvo in fleet.salvoes:
            if not salvo.stays():
                salvo.become("destroyed")
                battle.umpire.gone(salvo, "", NOBODY)
