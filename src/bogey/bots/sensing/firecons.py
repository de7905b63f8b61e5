"""Under `locks`: how each ship shares its FireCons between fire, attempts, boost, reach and ECM."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.duties import Duties, Harm, Prospect
from bogey.bots.sensing.lock_chances import LOCK_ODDS, MOST_AIDS, Chances
from bogey.bots.sensing.stakes import CLASS_WORTH, Friend, Stakes
from bogey.referee.view import View
from bogey.rules.geometry import TOLERANCE, length, within
from bogey.rules.missiles import launchers
from bogey.rules.orders import NEAREST, UNIDENTIFIED, UNLOCKED, Clause, counted
from bogey.rules.weapon import guns_of
from bogey.sensors.locks.state import can_paint
from bogey.sensors.locks.system import Locks
from bogey.sensors.locks.umpire import STANDING_LOCK, STANDING_PAINT
from bogey.sensors.system import AFTER_MOVEMENT

_LOCK_STRANGER: Final = Clause("lock", (UNIDENTIFIED, UNLOCKED))
_PAINT_STRANGER: Final = Clause("paint", (UNIDENTIFIED, NEAREST), topic="lock")
_MOST_PAID: Final = 3
"""The most attempts that one ship ever pays for."""
_UNLOCKED: Final = 0.7
"""The share of its targets that a side must lock for itself, since the rest will paint (L11)."""
_DIVERTED: Final = 0.7
"""The part of the fire turned from one ship that is saved, and does not fall on another."""
_CRAFT_DAMAGE: Final = 4.0
_CRAFT_REACH: Final = 36.0
_LEAST_SHARE: Final = 0.3
"""However few locks a side expects, so much of a ship's own fire is taken to tell."""
_WORTH_NAMING: Final = 0.25
"""An attempt names its target if that is to take this share of the side's fire."""
_HAMPERED: Final = 0.8
"""If fire under a passive lock keeps less than this share, a ship that is to fire paints."""
_MELEE: Final = 15.0
_SECOND_TARGET: Final = 0.1
"""The part of a ship's fire that needs a second FireCon in a melee, for what its arcs miss."""
_MAY_FIRE: Final = 10.0
"""A FireCon is kept for fire until the nearest enemy is forecast this far beyond the guns."""


@mypyc_attr(acyclic=True)
class FireConPlan:
    """Gives each ship the duties that add most to its side's fire and take most from the enemy's.

    Locks are shared, so a ship's attempts are worth less the more its friends make. All the free
    attempts are counted first, and then each ship in turn, from the last, makes its best choice.
    """

    def __init__(self, view: View, system: Locks, doctrine: Doctrine, stakes: Stakes) -> None:
        self.system = system
        self.doctrine = doctrine
        self.stakes = stakes
        self.odds = LOCK_ODDS.of(system)
        self.free = system.free_attempts()
        self.late = system.timing == AFTER_MOVEMENT
        emits = doctrine.emission > 0.0 and doctrine.allows("active")
        self.paints = emits and doctrine.allows("paint")
        self.locks = doctrine.allows("lock")
        self.reaches = doctrine.allows("reach")
        self.most_boost = MOST_AIDS if doctrine.allows("boost") else 0
        self.most_ecm = MOST_AIDS if doctrine.allows("ecm") else 0
        self.most_attempts = min(len(stakes.enemies), 2 * _MOST_PAID)
        self.spread = min(1.0, 2.0 * doctrine.spread)
        self.aid = min(1.0, 2.0 - 2.0 * doctrine.spread)
        self.bold = doctrine.emission >= 0.5 and self.odds.passive_share < _HAMPERED
        self.defence = 2.0 * doctrine.guard
        self.attack = max(0.02, 2.0 - self.defence) if self.free else 2.0
        self.unlocked = _UNLOCKED if self.free else 1.0
        self.unpainted = self.unknown = 1.0
        if view.groups or system.salvo_needs_lock:
            _add_craft(view, system, stakes)
        self.fire = squares = self.strangers = 0.0
        for enemy in stakes.enemies:
            self.fire += enemy.taken
            squares += enemy.taken * enemy.taken
            self.strangers += 1.0 if enemy.contact.design is None else 0.0
        spread = self.fire * self.fire / squares if squares > 0.0 else 1.0
        self.targets = max(1.1, min(spread + 0.5, float(len(stakes.enemies)) + 0.1))
        """How many enemies the side's fire is in effect spread over."""
        harm = 0.0
        for friend in stakes.friends:
            harm += friend.taken
        self.threat = _DIVERTED * (min(1.0, self.fire / harm) if self.fire and harm else 1.0)
        """What the fire at a ship counts for. A side that is outgunned must still fire."""
        self.curiosity = self.strangers * stakes.class_worth

    def give_orders(self) -> None:
        plans: list[Duties] = []
        prospects: list[Prospect] = []
        for friend in self.stakes.friends:
            # ECM is public, and would tell a dark ship from its decoys.
            if not (friend.dark or friend.ship.design.decoy):
                duties = Duties(friend, self.stakes, self.late)
                prospect = active = Prospect(self.system, self.odds.active, duties)
                if not (self.paints and can_paint(friend.ship)):
                    prospect = Prospect(self.system, self.odds.passive, duties)
                if not prospect.near and (prospect.active or self.locks):
                    self._expect(duties, prospect.by_boost[0], min(self.free, self.most_attempts))
                    self._count(duties, True)
                plans.append(duties)
                prospects.append(active)
        for duties in reversed(plans):
            self._count(duties, False)
            self._choose(duties, prospects.pop())
            self._count(duties, True)
        for duties in plans:
            self._order(duties)

    def _paint(self, friend: Friend, reach: int) -> Clause:
        """The first attempt on each of the side's best targets names it.

        The rest go to the nearest that is still unpainted when their turn comes.
        """
        ship, chosen, most = friend.ship, None, _WORTH_NAMING * self.fire
        for enemy in self.stakes.enemies:
            if not enemy.named and enemy.taken > most + TOLERANCE:
                contact = enemy.contact
                inches = self.system.lock_range(ship, contact, True)
                distance = length(enemy.x - friend.x, enemy.y - friend.y)
                distance = distance if self.late else contact.range_from(ship.x, ship.y)
                if within(distance, inches + reach * self.odds.active.reach_step):
                    chosen, most = enemy, enemy.taken
        if chosen is None:
            return STANDING_PAINT
        chosen.named = True
        return Clause("paint", (chosen.contact.label, NEAREST), topic="lock")

    def _count(self, duties: Duties, made: bool) -> None:
        """Add a ship's attempts to what the side expects, or take them out again."""
        self.unlocked *= duties.unlocked if made else 1.0 / duties.unlocked
        self.unpainted *= duties.unpainted if made else 1.0 / duties.unpainted
        self.unknown *= duties.unknown if made else 1.0 / duties.unknown

    def _expect(self, duties: Duties, chances: Chances, attempts: int) -> None:
        lock, paint = chances.lock / self.targets, chances.paint / self.targets
        identify = chances.identify / (self.strangers + 1.5)
        unlocked = unpainted = unknown = 1.0
        for attempt in range(attempts):
            weight = self.spread if attempt and attempt >= self.free else 1.0
            unlocked *= 1.0 - weight * lock
            unpainted *= 1.0 - weight * paint
            unknown *= 1.0 - weight * identify
        duties.unlocked, duties.unpainted, duties.unknown = unlocked, unpainted, unknown

    def _choose(self, duties: Duties, active: Prospect) -> None:
        friend, prospect = duties.friend, active
        ship, wanted, near = friend.ship, self._wanted_for_fire(friend), not active.near
        fires = self.free > 0 and friend.dealt > 0.0
        kept = max(counted(friend.line.clauses, "fire"), int(fires or _launches(friend)))
        spare = max(0, ship.firecons - kept)
        paints = self.paints and can_paint(ship)
        insists = (self.bold and fires) or (self.doctrine.emission >= 1.0 and self.free + spare > 1)
        if not (paints and near and insists):
            prospect = Prospect(self.system, self.odds.passive, duties)
            self._try(duties, prospect, wanted, spare, near)
        if paints and active.near <= spare + duties.extras:
            self._try(duties, active, wanted, spare, near)
        chances = (active if duties.active else prospect).by_boost[duties.boost]
        self._expect(duties, chances, duties.attempts)

    def _try(self, best: Duties, prospect: Prospect, wanted: int, spare: int, near: bool) -> None:
        """Put in `best` any better way to share `spare` FireCons, with one kind of attempt."""
        friend, active = best.friend, prospect.active
        ship, extras = friend.ship, best.extras
        most_attempts = min(self.free + _MOST_PAID, self.most_attempts)
        enemy = self.odds.active if near else self.odds.passive
        harm = Harm(enemy, friend, self.doctrine, self.threat, active)
        for attempts in range(int(active), most_attempts + 1 if active or self.locks else 1):
            reach = 0 if not attempts else prospect.near if attempts == 1 else prospect.next
            spent = reach + max(0, attempts - self.free)
            if spent > spare + extras or (reach and not self.reaches):
                break
            plain = 0.0
            for boost in range(min(self.most_boost if attempts else 0, spare + extras - spent) + 1):
                self._expect(best, prospect.by_boost[boost], attempts)
                tied, share = max(0, spent + boost - extras), self._share_that_tells(best)
                gain = self.attack * self.fire * share
                gain -= self.curiosity * self.unknown * best.unknown
                plain = plain if boost else gain
                gain = plain + self.aid * (gain - plain)
                own = max(self.attack, self.defence) * max(share, _LEAST_SHARE)
                for ecm in range(min(self.most_ecm, spare - tied) + 1):
                    idle = _idle(friend, wanted, ship.firecons - tied - ecm)
                    worth = gain - own * idle - self.defence * harm.under(ecm)
                    if worth > best.worth + TOLERANCE:
                        best.worth, best.active, best.attempts = worth, active, attempts
                        best.boost, best.reach, best.ecm = boost, reach, ecm

    def _share_that_tells(self, duties: Duties) -> float:
        """Of the side's fire, given these attempts and those of the other ships."""
        passive = self.odds.passive_share
        locked = 1.0 - self.unlocked * duties.unlocked
        return passive * locked + (1.0 - passive) * (1.0 - self.unpainted * duties.unpainted)

    def _wanted_for_fire(self, friend: Friend) -> int:
        """One FireCon for each channel of its guns, if any enemy may be in their reach."""
        if friend.gap > friend.guns.reach + _MAY_FIRE:
            return 0
        wanted, channel = 0, ""
        for gun in guns_of(friend.ship.design):
            weapon = gun.weapon
            if weapon.channel == channel or not weapon.needs_firecon:
                continue
            if friend.ship.works(gun.mount) and friend.gap < gun.reach + _MAY_FIRE:
                wanted, channel = wanted + 1, weapon.channel
        return wanted

    def _order(self, duties: Duties) -> None:
        friend, clauses = duties.friend, duties.friend.line.clauses
        if self.stakes.class_worth > CLASS_WORTH and self.curiosity > self.fire:
            clauses += [_PAINT_STRANGER if duties.active else _LOCK_STRANGER] * duties.attempts
        elif duties.active or duties.attempts > self.free:
            for _ in range(duties.attempts):
                clauses.append(
                    self._paint(friend, duties.reach) if duties.active else STANDING_LOCK
                )
        if duties.boost:
            clauses.append(Clause("boost", count=duties.boost))
        if duties.reach:
            clauses.append(Clause("reach", count=duties.reach))
        if duties.ecm:
            clauses.append(Clause("ecm", count=duties.ecm))


def _idle(friend: Friend, wanted: int, kept: int) -> float:
    """The worth of a ship's fire that is lost with so few FireCons kept."""
    if kept < wanted:
        return (friend.dealt + 0.05 * friend.mass) * (wanted - kept) / wanted
    return friend.dealt * _SECOND_TARGET if kept == wanted and friend.gap < _MELEE else 0.0


def _launches(friend: Friend) -> bool:
    """Whether it may launch a salvo or a bolt, which needs a FireCon."""
    ship = friend.ship
    if friend.gap > _CRAFT_REACH + _MAY_FIRE:
        return False
    return ship.design.has_ordnance() or bool(launchers(ship))


def _add_craft(view: View, system: Locks, stakes: Stakes) -> None:
    """Fighters gain by paint as guns do, and a ruling can make salvoes need a lock."""
    places = [(group.x, group.y) for group in view.groups if group.flying]
    if system.salvo_needs_lock:
        places += [(f.ship.x, f.ship.y) for f in stakes.friends for _ in launchers(f.ship)]
    for x, y in places:
        nearest = view.picture.nearest_ship(x, y)
        if nearest is not None and nearest.range_from(x, y) < _CRAFT_REACH:
            for enemy in stakes.enemies:
                if enemy.contact is nearest:
                    enemy.taken += _CRAFT_DAMAGE * enemy.worth
