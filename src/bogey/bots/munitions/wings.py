"""Missions for fighter groups: strikes that swamp a defence, and dogfights that pay."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.munitions.odds import is_near, ramp
from bogey.bots.munitions.targets import Target, nearest
from bogey.bots.ordering import nearest_first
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
_PURSUIT: Final = 24.0
"""How much further than it can move an interceptor sets out for a dogfight."""
_CAUGHT: Final = 0.5
"""The chance of a free volley at a group that leaves when an enemy is within a move of it."""
_STANDARD_POINTS: Final = FIGHTER_TYPES["standard"].points
_WHEN_PLOTTED: Final = Clause("attack", (NEAREST,), topic=MISSION, condition=Condition("contact"))


def is_spent(group: Group) -> bool:
    """Whether standing orders will take it home."""
    return group.endurance <= 0 or (group.type().torpedoes and not group.armed)


@mypyc_attr(acyclic=True)
class Bandit:
    """An enemy group. `left` is what will be left of it after the dogfights that are planned."""

    def __init__(self, contact: Contact, likely: list[FighterType]) -> None:
        self.contact = contact
        self.left = likely_numbers(contact)
        self.pinned = False
        """Whether a dogfight already keeps it from attacking this turn."""
        self.deadliness = self.menace = 0.0
        """What each of its fighters kills in a dogfight, and its worth beside a standard one's."""
        for each in likely:
            table = SIXES_ONLY if each.clumsy else beam_table(0, each.against_fighters)
            self.deadliness += table.mean / len(likely)
            self.menace += _bite(each) / len(likely)


def _bite(kind: FighterType) -> float:
    """A type's worth, by its price. One that cannot attack ships is less to be feared."""
    return kind.points / _STANDARD_POINTS * (1.0 if kind.attacks_ships else 0.6)


@mypyc_attr(acyclic=True)
class Sortie:
    """One of the side's groups, where it starts from, and whether it has been `sent` anywhere.

    `worth` is what each of its fighters will do in the `attacks` that it has time for after this.
    """

    def __init__(self, group: Group, attacks: float) -> None:
        self.group = group
        self.kind = kind = group.type()
        self.x = group.x if group.flying else group.carrier.x
        self.y = group.y if group.flying else group.carrier.y
        self.strength = float(group.strength)
        self.bite = _bite(kind)
        self.worth = _AN_ATTACK * self.bite * min(attacks, group.endurance - 1.0)
        self.chase = SECONDARY_MOVE - 2.0 if group.endurance > 1 else 0.0
        self.sent = False

    def strikes(self) -> bool:
        """A remnant would give the enemy more points than it could earn."""
        return self.kind.attacks_ships and (self.group.strength > _REMNANT or self.group.armed)

    def reach_factor(self, foe: Target) -> float:
        """1 if its move takes it within reach of a foe, 0 if nothing does, and else in between."""
        masking, dx, dy = foe.contact.masking, foe.x - self.x, foe.y - self.y
        reach = ATTACK_REACH if masking is None else masking.fighter_reach(ATTACK_REACH)
        if reach < 0.0 or not is_near(dx, dy, self.kind.move + reach + self.chase):
            return 0.0
        return 1.0 if is_near(dx, dy, self.kind.move + reach - 2.0) else _A_CHASE

    def can_strike(self, foes: list[Target]) -> bool:
        for foe in foes:
            if self.reach_factor(foe):
                return True
        return False


@mypyc_attr(acyclic=True)
class Wing:
    """All of a side's groups that are in the air, or about to be, and can still fight."""

    def __init__(self, view: View, foes: list[Target], groups: list[Group]) -> None:
        self.view = view
        self.foes = foes
        self.attacks = float(min(_SORTIES, view.turns - view.turn))
        self.sorties = [Sortie(group, self.attacks) for group in groups]
        self.lines: list[UnitOrders] = []
        self.struck: Target | None = None
        """The target of the last strike that was sent."""

    def missions(self, ward: Ship | None) -> list[UnitOrders]:
        """`ward` is the ship that is most in need of a screen, if any is."""
        self._intercept()
        near: list[Sortie] = []
        distant: list[Sortie] = []
        for sortie in self.sorties:
            if not sortie.sent and sortie.strikes():
                (near if sortie.can_strike(self.foes) else distant).append(sortie)
        while near and self._strike(near[:_MOST_MASSED]):
            near = [sortie for sortie in near if not sortie.sent]
        self._advance(near + distant)
        for sortie in self.sorties:
            guards = not (sortie.sent or sortie.strikes())
            if guards and (ward is not None or sortie.kind.attacks_ships):
                wards = (SELF, NEAREST) if ward is None else (ward.name,)
                self._send(sortie, [Clause("screen", wards, topic=MISSION)])
        return self.lines

    def _send(self, sortie: Sortie, clauses: list[Clause]) -> None:
        sortie.sent = True
        self.lines.append(UnitOrders(sortie.group.name, None, clauses))

    def _intercept(self) -> None:
        """Interceptors take any dogfight, and other groups one that gains more than it costs."""
        bandits = self._bandits()
        for strikers in (False, True):
            for sortie in self.sorties:
                if bandits and sortie.kind.attacks_ships == strikers:
                    self._dogfight(sortie, bandits)

    def _bandits(self) -> list[Bandit]:
        contacts = self.view.picture.contacts
        craft = [
            c for c in contacts if not c.is_ship and (c.kind == "fighters" or c.kind == "craft")
        ]
        bandits: list[Bandit] = []
        usual: list[FighterType] = []
        for place in nearest_first(craft, self.view.line[0]):
            kind = FIGHTER_TYPES.get(craft[place].class_name or "")
            if kind is None and not usual:
                usual = self._enemy_types()
            bandits.append(Bandit(craft[place], usual if kind is None else [kind]))
        return bandits

    def _enemy_types(self) -> list[FighterType]:
        """Those that its known carriers hold, or else the side's own."""
        designs = [foe.contact.design for foe in self.foes if foe.contact.design is not None]
        bays = [bay.variant for design in designs for bay in design.fitted("hangar")]
        kinds = [FIGHTER_TYPES[name] for name in sorted(bays) if name in FIGHTER_TYPES]
        return kinds or [group.type() for group in self.view.groups]

    def _dogfight(self, sortie: Sortie, bandits: list[Bandit]) -> None:
        kind, volley = sortie.kind, sortie.strength * dogfight_table(sortie.group, 0).mean
        reach = kind.move + SECONDARY_MOVE + (0.0 if kind.attacks_ships else _PURSUIT)
        chosen: Bandit | None = None
        most = _DOGFIGHT_MARGIN if kind.attacks_ships else -FAR
        for bandit in bandits:
            dx, dy = bandit.contact.x - sortie.x, bandit.contact.y - sortie.y
            if is_near(dx, dy, reach):
                gain = self._dogfight_gain(sortie, bandit, volley, length(dx, dy))
                if gain > most + TOLERANCE:
                    chosen, most = bandit, gain
        if chosen is not None:
            chosen.left, chosen.pinned = max(0.0, chosen.left - volley), True
            targets = (chosen.contact.label, NEAREST)
            self._send(sortie, [Clause("intercept", targets, topic=MISSION)])

    def _dogfight_gain(
        self, sortie: Sortie, bandit: Bandit, volley: float, distance: float
    ) -> float:
        kind, kills = sortie.kind, min(bandit.left, volley)
        pinned = 0.0 if bandit.pinned else bandit.left
        gain = (kills * self.attacks + pinned) * bandit.menace * _AN_ATTACK
        if bandit.left:
            gain += _POINTS * bandit.menace * ramp(kills - bandit.left, -2.0, 0.0)
        if not kind.attacks_ships:
            return gain - 0.1 * distance
        if within(distance, CONTACT) and not kind.clumsy:
            return gain  # It would be shot at as it left.
        losses = min(sortie.strength, bandit.left * bandit.deadliness)
        if within(distance, kind.move + CONTACT) and not kind.clumsy:
            losses *= 1.0 - _CAUGHT
        forgone = sortie.strength * _AN_ATTACK + _POINTS * ramp(losses - sortie.strength, -2.0, 0.0)
        return gain - losses * sortie.worth - forgone * sortie.bite

    def _strike(self, sorties: list[Sortie]) -> bool:
        """Send the groups that gain most by attacking one ship together, if any can reach one."""
        target: Target | None = None
        most, last = -FAR, 0
        for foe in nearest(self.foes, sorties[0].x, sorties[0].y, FAR, _MOST_TARGETS):
            screens = foe.contact.reading.likely_screens(foe.contact)
            shot = Shot(0.0, screens, 0, 0, self.view.book.rules.rerolls)
            damage = fighters = worth = 0.0
            for place, sortie in enumerate(sorties):
                factor = sortie.reach_factor(foe)
                if not factor:
                    continue
                damage += sortie.strength * strafing_table(sortie.group, shot).mean * factor
                fighters += sortie.strength
                worth += sortie.strength * sortie.worth
                lost = min(0.9, foe.defence / fighters)
                gain = (foe.loss(damage * (1.0 - lost), _VARIANCE) - lost * worth) / fighters
                if gain > most + TOLERANCE:
                    target, last, most = foe, place, gain
        if target is None:
            return False
        sent = [sortie for sortie in sorties[: last + 1] if sortie.reach_factor(target)]
        if most >= 0.0 or self.struck is None or not sent[0].reach_factor(self.struck):
            self.struck = target
        for sortie in sent:
            self._attack(sortie, self.struck)
        return True

    def _attack(self, sortie: Sortie, foe: Target) -> None:
        self._send(sortie, [Clause("attack", (foe.contact.label, NEAREST), topic=MISSION)])

    def _advance(self, sorties: list[Sortie]) -> None:
        """Groups with nothing in reach make for the enemy, and meet it together."""
        markers = [marker for marker in self.view.picture.markers if marker.count]
        foe = self.struck
        for sortie in sorties:
            far = foe is None or not is_near(foe.x - sortie.x, foe.y - sortie.y, _EN_ROUTE)
            if far and self.foes:
                foe = nearest(self.foes, sortie.x, sortie.y, FAR, 1)[0]
            if foe is not None:
                self._attack(sortie, foe)
            elif markers:
                place = (markers[0].x, markers[0].y)
                self._send(sortie, [_WHEN_PLOTTED, Clause("goto", topic=MISSION, place=place)])
