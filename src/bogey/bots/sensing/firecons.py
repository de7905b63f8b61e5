"""Under `locks`: how each ship shares its FireCons between fire, attempts, boost, reach and ECM."""

from typing import Final

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.lock_chances import MOST_AIDS, AttemptOdds, Chances, lock_odds
from bogey.bots.sensing.stakes import Friend, Stakes, care_for
from bogey.referee.view import View
from bogey.rules.disguises import weasel_guise
from bogey.rules.geometry import FAR, TOLERANCE, length
from bogey.rules.missiles import launchers
from bogey.rules.orders import Clause
from bogey.rules.units import Ship
from bogey.rules.weapon import guns_of
from bogey.sensors.locks.state import can_paint, sensor_firecons
from bogey.sensors.locks.system import Locks
from bogey.sensors.locks.umpire import STANDING_LOCK, STANDING_PAINT
from bogey.sensors.picture import Contact
from bogey.sensors.system import AFTER_MOVEMENT

_MOST_PAID: Final = 3
"""The most attempts that one ship ever pays for."""
_UNLOCKED: Final = 0.7
"""The share of its targets that a side must lock for itself, since the rest will paint (L11)."""
_DIVERTED: Final = 0.7
"""The part of the fire turned from one ship that is saved, and does not fall on another."""
_CLASS_WORTH: Final = 0.3
"""What it is worth to learn a class, or to keep one secret, beside a point of damage at about 3."""
_SCOUTED_CLASS_WORTH: Final = 20.0
_CRAFT_DAMAGE: Final = 4.0
_CRAFT_REACH: Final = 36.0
_MELEE: Final = 15.0
_SECOND_TARGET: Final = 0.1
"""The part of a ship's fire that needs a second FireCon in a melee, for what its arcs miss."""
_MAY_FIRE: Final = 10.0
"""A FireCon is kept for fire until the nearest enemy is forecast this far beyond the guns."""


@mypyc_attr(acyclic=True)
class Duties:
    """One ship's use of its FireCons. `unlocked`, `unpainted` and `unknown` are the shares of the
    side's targets that its attempts are expected to leave so."""

    def __init__(self) -> None:
        self.active = False
        self.attempts = 0
        self.boost = 0
        self.reach = 0
        self.ecm = 0
        self.unlocked = 1.0
        self.unpainted = 1.0
        self.unknown = 1.0


@mypyc_attr(acyclic=True)
class Prospect:
    """What one ship's passive attempts, or active ones, can get at.

    `near` and `next` are the FireCons of reach that the two easiest targets need.
    """

    def __init__(self, odds: AttemptOdds, friend: Friend, stakes: Stakes, late: bool) -> None:
        system, ship, active = odds.system, friend.ship, odds.active
        x, y = (friend.x, friend.y) if late else (ship.x, ship.y)
        easiest: Contact | None = None
        least = next_least = FAR
        for foe in stakes.foes:
            contact = foe.contact
            to_x, to_y = (foe.x, foe.y) if late else (contact.x, contact.y)
            short = length(to_x - x, to_y - y) - system.lock_range(ship, contact, active)
            if short < next_least and stakes.space.is_clear(x, y, to_x, to_y):
                if short < least - TOLERANCE:
                    easiest, least, next_least = contact, short, least
                else:
                    next_least = short
        self.active = active
        self.near = _reach_for(least, odds.reach_step)
        self.next = _reach_for(next_least, odds.reach_step)
        modifier = odds.modifier if easiest is None else system.lock_modifier(ship, easiest, active)
        self.by_boost: list[Chances] = odds.by_boost(modifier)


def _reach_for(short: float, step: float) -> int:
    if short <= TOLERANCE:
        return 0
    return int((short - TOLERANCE) / step) + 1 if step > 0.0 and short < 100.0 * step else 100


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
        self.odds = lock_odds(system)
        self.free = system.free_attempts()
        self.late = system.timing == AFTER_MOVEMENT
        self.defence = 2.0 * doctrine.guard
        self.attack = max(0.02, 2.0 - self.defence) if self.free else 2.0
        self.unlocked = _UNLOCKED if self.free else 1.0
        self.unpainted = self.unknown = 1.0
        if view.groups or system.salvo_needs_lock:
            _add_craft(view, system, stakes)
        self.fire = squares = self.strangers = 0.0
        for foe in stakes.foes:
            self.fire += foe.taken
            squares += foe.taken * foe.taken
            self.strangers += 1.0 if foe.contact.design is None else 0.0
        self.targets = self.fire * self.fire / squares if squares > 0.0 else 1.0
        """How many enemies the side's fire is in effect spread over."""
        scouting = bool(view.goals) and any(goal.kind == "identify" for goal in view.goals)
        self.curiosity = self.strangers * (_SCOUTED_CLASS_WORTH if scouting else _CLASS_WORTH)

    def give_orders(self) -> None:
        # ECM is public, and would tell a dark ship from its decoys.
        friends = [f for f in self.stakes.friends if not (f.dark or f.ship.design.decoy)]
        passive = [Prospect(self.odds.passive, f, self.stakes, self.late) for f in friends]
        active = [Prospect(self.odds.active, f, self.stakes, self.late) for f in friends]
        chosen = [Duties() for _ in friends]
        for place, friend in enumerate(friends):
            paints = not active[place].near and self._may_paint(friend)
            prospect = active[place] if paints else passive[place]
            if not prospect.near and (paints or self.doctrine.allows("lock")):
                self._expect(chosen[place], prospect, self.free, 0)
                self._count(chosen[place], True)
        for place in range(len(friends) - 1, -1, -1):
            friend = friends[place]
            self._count(chosen[place], False)
            duties = self._best(friend, passive[place], active[place])
            self._count(duties, True)
            self._order(friend, duties)

    def _may_paint(self, friend: Friend) -> bool:
        doctrine = self.doctrine
        allowed = doctrine.emission > 0.0 and doctrine.allows("paint") and doctrine.allows("active")
        return allowed and can_paint(friend.ship)

    def _count(self, duties: Duties, made: bool) -> None:
        """Add a ship's attempts to what the side expects, or take them out again."""
        self.unlocked *= duties.unlocked if made else 1.0 / duties.unlocked
        self.unpainted *= duties.unpainted if made else 1.0 / duties.unpainted
        self.unknown *= duties.unknown if made else 1.0 / duties.unknown

    def _expect(self, duties: Duties, prospect: Prospect, attempts: int, boost: int) -> None:
        chances, targets = prospect.by_boost[boost], self.targets + 0.5
        duties.unlocked = duties.unpainted = duties.unknown = 1.0
        for attempt in range(min(attempts, len(self.stakes.foes), 2 * _MOST_PAID)):
            weight = 1.0 if attempt < max(1, self.free) else min(1.4, 2.0 * self.doctrine.spread)
            duties.unlocked *= 1.0 - weight * chances.lock / targets
            duties.unpainted *= 1.0 - weight * chances.paint / targets
            duties.unknown *= 1.0 - weight * chances.identify / (self.strangers + 1.5)

    def _best(self, friend: Friend, passive: Prospect, active: Prospect) -> Duties:
        doctrine, ship, free = self.doctrine, friend.ship, self.free
        extras, wanted = sensor_firecons(ship), self._wanted_for_fire(friend)
        firecons = ship.firecons - (1 if ship.firecons and _launches(friend) else 0)
        most_ecm = MOST_AIDS if doctrine.allows("ecm") else 0
        most_boost = MOST_AIDS if doctrine.allows("boost") else 0
        most_reach = firecons + extras if doctrine.allows("reach") else 0
        paints = self._may_paint(friend) and active.near <= most_reach
        insists = paints and doctrine.emission >= 1.0 and not active.near and free + firecons > 1
        best, trial, most = Duties(), Duties(), -FAR
        for mode in range(1 if insists else 0, 2 if paints else 1):
            prospect = active if mode else passive
            most_attempts = free + _MOST_PAID if mode or doctrine.allows("lock") else 0
            for attempts in range(mode, min(most_attempts, len(self.stakes.foes)) + 1):
                reach = 0 if not attempts else prospect.near if attempts == 1 else prospect.next
                spent = reach + max(0, attempts - free)
                if reach > most_reach or spent > firecons + extras:
                    break
                for boost in range(
                    min(most_boost if attempts else 0, firecons + extras - spent) + 1
                ):
                    self._expect(trial, prospect, attempts, boost)
                    tied = max(0, spent + boost - extras)
                    share = self._share_that_tells(trial)
                    gain = self.attack * self.fire * share
                    gain -= self.curiosity * self.unknown * trial.unknown
                    for ecm in range(min(most_ecm, firecons - tied) + 1):
                        idle = _idle(friend, wanted, ship.firecons - tied - ecm)
                        value = gain - max(self.attack, self.defence) * idle * max(share, 0.3)
                        value -= self._harm(friend, ecm, mode > 0, not active.near)
                        if value > most + TOLERANCE:
                            most, best.active, best.attempts = value, mode > 0, attempts
                            best.boost, best.reach, best.ecm = boost, reach, ecm
        self._expect(best, active if best.active else passive, best.attempts, best.boost)
        return best

    def _share_that_tells(self, duties: Duties) -> float:
        """Of the side's fire, given these attempts and those of the other ships."""
        passive = self.odds.passive_share
        locked = 1.0 - self.unlocked * duties.unlocked
        return passive * locked + (1.0 - passive) * (1.0 - self.unpainted * duties.unpainted)

    def _harm(self, friend: Friend, ecm: int, painting: bool, can_be_painted: bool) -> float:
        """The worth of the fire that the ship then takes, and of giving its class away."""
        odds, doctrine, ship = self.odds, self.doctrine, friend.ship
        enemy = odds.active if can_be_painted else odds.passive
        if ship.design.has_electronics() and (ship.count("ecm") or ship.count("area-ecm")):
            ecm += 1
        threat = _DIVERTED * friend.taken
        secret = 0.0 if ship.identified else _CLASS_WORTH
        if secret and _passes_for_another(ship):
            secret *= 10.0
        known = enemy.against_ecm[min(ecm, MOST_AIDS + 1)].identify
        harm = threat * odds.exposure(enemy, ecm, False) + secret * known
        if painting:
            more = threat * odds.exposure(enemy, ecm, True) + secret - harm
            harm += more * (1.0 - doctrine.emission) / doctrine.emission
        return harm * self.defence * care_for(friend, doctrine.escort)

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

    def _order(self, friend: Friend, duties: Duties) -> None:
        clauses = friend.line.clauses
        if duties.active or duties.attempts > self.free:
            attempt = STANDING_PAINT if duties.active else STANDING_LOCK
            for _ in range(duties.attempts):
                clauses.append(attempt)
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


def _passes_for_another(ship: Ship) -> bool:
    return weasel_guise(ship) is not None or "transponder" in ship.design.by_kind


def _add_craft(view: View, system: Locks, stakes: Stakes) -> None:
    """Fighters gain by paint as guns do, and a ruling can make salvoes need a lock."""
    places = [(group.x, group.y) for group in view.groups if group.flying]
    if system.salvo_needs_lock:
        places += [(f.ship.x, f.ship.y) for f in stakes.friends for _ in launchers(f.ship)]
    for x, y in places:
        nearest = view.picture.nearest_ship(x, y)
        if nearest is not None and nearest.range_from(x, y) < _CRAFT_REACH:
            for foe in stakes.foes:
                if foe.contact is nearest:
                    foe.taken += _CRAFT_DAMAGE * foe.worth
