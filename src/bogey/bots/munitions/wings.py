"""Missions for fighter groups: strikes that swamp a defence, and dogfights that pay."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.odds import ramp
from bogey.bots.munitions.targets import Target, from_the_flagship, nearest
from bogey.referee.view import View
from bogey.rules.fighter_types import FIGHTER_TYPES, FighterType
from bogey.rules.fighters import (
    ATTACK_REACH,
    CONTACT,
    MISSION,
    SECONDARY_MOVE,
    dogfight_table,
    strafing_table,
)
from bogey.rules.geometry import FAR, TOLERANCE, length, within
from bogey.rules.orders import NEAREST, SELF, Clause, Condition, UnitOrders
from bogey.rules.scoring import SIXES_ONLY, beam_table
from bogey.rules.units import Group, Ship
from bogey.rules.weapon import Shot
from bogey.sensors.estimates import likely_numbers
from bogey.sensors.picture import Contact

_MOST_TARGETS: Final = 8
_MOST_MASSED: Final = 16
_VARIANCE: Final = 1.6
_SORTIES: Final = 3
"""The attacks that a fighter can expect to make, if it has the endurance and the time."""
_AN_ATTACK: Final = 0.55
"""What each is worth, with the point defence that it will meet."""
_A_CHASE: Final = 0.85
"""What an attack counts for if it takes a secondary move, and so twice the endurance."""
_POINTS: Final = 1.5
"""What the points for a standard group are worth."""
_REMNANT: Final = 1
_DOGFIGHT_MARGIN: Final = 4.0
"""What a dogfight must gain to take a group off a strike, which is weaker without it."""
_EN_ROUTE: Final = 84.0
"""A group joins the others against a target that is this near."""
_CAUGHT: Final = 0.5
"""The chance of a free volley at a group that leaves when an enemy is within a move of it."""
_WHEN_PLOTTED: Final = Clause("attack", (NEAREST,), topic=MISSION, condition=Condition("contact"))


def is_spent(group: Group) -> bool:
    """Whether standing orders will take it home."""
    return group.endurance <= 0 or (group.type().torpedoes and not group.armed)


@mypyc_attr(acyclic=True)
class Bandit:
    """An enemy group. `left` is what will be left of it after the dogfights that are planned."""

    def __init__(self, contact: Contact, kinds: list[FighterType]) -> None:
        kind = FIGHTER_TYPES.get(contact.class_name or "")
        self.contact = contact
        self.left = likely_numbers(contact)
        self.pinned = False
        """Whether a dogfight already keeps it from attacking this turn."""
        self.deadliness = self.menace = 0.0
        """What each of its fighters kills in a dogfight, and its worth beside a standard one's."""
        likely = kinds if kind is None else [kind]
        for each in likely:
            table = SIXES_ONLY if each.clumsy else beam_table(0, each.against_fighters)
            self.deadliness += table.mean / len(likely)
            self.menace += _bite(each) / len(likely)


def _bite(kind: FighterType) -> float:
    """A type's worth, by its price. One that cannot attack ships is less to be feared."""
    return kind.points / FIGHTER_TYPES["standard"].points * (1.0 if kind.attacks_ships else 0.6)


class Wing:
    """All of a side's groups that are in the air, or about to be, and can still fight."""

    def __init__(self, view: View, foes: list[Target], groups: list[Group]) -> None:
        self.view = view
        self.foes = foes
        self.idle = groups
        self.lines: list[UnitOrders] = []
        self.struck: Target | None = None
        """The target of the last strike that was sent."""
        self.sorties = float(min(_SORTIES, view.turns - view.turn))

    def missions(self, ward: Ship | None) -> list[UnitOrders]:
        """`ward` is the ship that is most in need of a screen, if any is."""
        self._intercept()
        guards = [group for group in self.idle if not _strikes(group)]
        self.idle = [group for group in self.idle if _strikes(group)]
        distant = [group for group in self.idle if not self._can_strike(group)]
        self.idle = [group for group in self.idle if group not in distant]
        while self.idle and self._strike():
            pass
        self._advance(self.idle + distant)
        wards = (SELF, NEAREST) if ward is None else (ward.name,)
        for group in guards:
            if ward is not None or group.type().attacks_ships:
                self._send(group, [Clause("screen", wards, topic=MISSION)])
        return self.lines

    def _send(self, group: Group, clauses: list[Clause]) -> None:
        self.lines.append(UnitOrders(group.name, None, clauses))

    def _fighter_worth(self, group: Group) -> float:
        """What one of its fighters will do after this turn."""
        return _AN_ATTACK * _bite(group.type()) * min(self.sorties, group.endurance - 1.0)

    def _intercept(self) -> None:
        """Interceptors take any dogfight, and other groups one that gains more than it costs."""
        craft = [c for c in self.view.picture.contacts if c.kind == "fighters" or c.kind == "craft"]
        if not craft:
            return
        kinds = self._enemy_types()
        bandits = [Bandit(craft[place], kinds) for place in from_the_flagship(self.view, craft)]
        hunters = [group for group in self.idle if not group.type().attacks_ships]
        for group in hunters + [group for group in self.idle if group.type().attacks_ships]:
            chosen: Bandit | None = None
            most = _DOGFIGHT_MARGIN if group.type().attacks_ships else -FAR
            for bandit in bandits:
                gain = self._dogfight_gain(group, bandit)
                if gain > most + TOLERANCE:
                    chosen, most = bandit, gain
            if chosen is not None:
                chosen.left = max(0.0, chosen.left - group.strength * dogfight_table(group, 0).mean)
                chosen.pinned = True
                targets = (chosen.contact.label, NEAREST)
                self._send(group, [Clause("intercept", targets, topic=MISSION)])
                self.idle = [each for each in self.idle if each is not group]

    def _enemy_types(self) -> list[FighterType]:
        """Those that its known carriers hold, or else the side's own."""
        designs = [foe.contact.design for foe in self.foes if foe.contact.design is not None]
        bays = [bay.variant for design in designs for bay in design.fitted("hangar")]
        kinds = [FIGHTER_TYPES[name] for name in sorted(bays) if name in FIGHTER_TYPES]
        return kinds or [group.type() for group in self.view.groups]

    def _dogfight_gain(self, group: Group, bandit: Bandit) -> float:
        kind, (x, y) = group.type(), _place(group)
        distance = bandit.contact.range_from(x, y)
        if not within(distance, kind.move + SECONDARY_MOVE + (0.0 if kind.attacks_ships else 24.0)):
            return -FAR
        kills = min(bandit.left, group.strength * dogfight_table(group, 0).mean)
        pinned = 0.0 if bandit.pinned else bandit.left
        gain = (kills * self.sorties + pinned) * bandit.menace * _AN_ATTACK
        if bandit.left:
            gain += _POINTS * bandit.menace * ramp(kills - bandit.left, -2.0, 0.0)
        if not kind.attacks_ships:
            return gain - 0.1 * distance
        if within(distance, CONTACT) and not kind.clumsy:
            return gain  # It would be shot at as it left.
        losses = min(float(group.strength), bandit.left * bandit.deadliness)
        forgone = group.strength * _AN_ATTACK * _bite(kind)
        if within(distance, kind.move + CONTACT) and not kind.clumsy:
            losses *= 1.0 - _CAUGHT
        forgone += _POINTS * _bite(kind) * ramp(losses - group.strength, -2.0, 0.0)
        return gain - losses * self._fighter_worth(group) - forgone

    def _can_strike(self, group: Group) -> bool:
        return any(_reach_factor(group, foe) for foe in self.foes)

    def _strike(self) -> bool:
        """Send the groups that gain most by attacking one ship together, if any can reach one."""
        x, y = _place(self.idle[0])
        target: Target | None = None
        sent: list[Group] = []
        most = -FAR
        for foe in nearest(self.foes, x, y, FAR, _MOST_TARGETS):
            able = [group for group in self.idle[:_MOST_MASSED] if _reach_factor(group, foe)]
            damage = fighters = worth = 0.0
            for place, group in enumerate(able):
                damage += group.strength * self._mean(group, foe) * _reach_factor(group, foe)
                fighters += group.strength
                worth += group.strength * self._fighter_worth(group)
                lost = min(0.9, foe.defence / fighters)
                gain = (foe.loss(damage * (1.0 - lost), _VARIANCE) - lost * worth) / fighters
                if gain > most + TOLERANCE:
                    target, sent, most = foe, able[: place + 1], gain
        if target is None:
            return False
        if most < 0.0 and self.struck is not None and _reach_factor(sent[0], self.struck):
            target = self.struck
        self.struck = target
        attack = Clause("attack", (target.contact.label, NEAREST), topic=MISSION)
        for group in sent:
            self._send(group, [attack])
        self.idle = [group for group in self.idle if group not in sent]
        return True

    def _mean(self, group: Group, foe: Target) -> float:
        contact = foe.contact
        shot = Shot(
            0.0, contact.reading.likely_screens(contact), 0, 0, self.view.book.rules.rerolls
        )
        return strafing_table(group, shot).mean

    def _advance(self, groups: list[Group]) -> None:
        """Groups with nothing in reach make for the enemy, and meet it together."""
        markers = [marker for marker in self.view.picture.markers if marker.count]
        foe = self.struck
        for group in groups:
            x, y = _place(group)
            far = foe is None or not within(length(foe.x - x, foe.y - y), _EN_ROUTE)
            if far and self.foes:
                foe = nearest(self.foes, x, y, FAR, 1)[0]
            if foe is not None:
                self._send(group, [Clause("attack", (foe.contact.label, NEAREST), topic=MISSION)])
            elif markers:
                place = (markers[0].x, markers[0].y)
                self._send(group, [_WHEN_PLOTTED, Clause("goto", topic=MISSION, place=place)])


def _strikes(group: Group) -> bool:
    """A remnant would give the enemy more points than it could earn."""
    return group.type().attacks_ships and (group.strength > _REMNANT or group.armed)


def _place(group: Group) -> tuple[float, float]:
    return (group.x, group.y) if group.flying else (group.carrier.x, group.carrier.y)


def _reach_factor(group: Group, foe: Target) -> float:
    """1 if its move takes it within reach of a foe, 0 if nothing does, and else in between."""
    x, y = _place(group)
    masking = foe.contact.masking
    reach = ATTACK_REACH if masking is None else masking.fighter_reach(ATTACK_REACH)
    short = length(foe.x - x, foe.y - y) - group.type().move - reach
    if reach < 0.0 or not within(short, SECONDARY_MOVE - 2.0 if group.endurance > 1 else 0.0):
        return 0.0
    return 1.0 if within(short, -2.0) else _A_CHASE
