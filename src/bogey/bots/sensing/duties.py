"""Under `locks`: what one ship can get at with its FireCons, and what it has to fear."""

import math

from mypy_extensions import mypyc_attr

from bogey.bots.doctrine import Doctrine
from bogey.bots.sensing.lock_chances import AttemptOdds, Chances
from bogey.bots.sensing.stakes import CLASS_WORTH, Friend, Stakes, care_for
from bogey.rules.disguises import weasel_guise
from bogey.rules.geometry import FAR, TOLERANCE
from bogey.rules.units import Ship
from bogey.sensors.locks.state import sensor_firecons
from bogey.sensors.locks.system import Locks
from bogey.sensors.picture import Contact


@mypyc_attr(acyclic=True)
class Duties:
    """One ship's use of its FireCons, on its `first` and `second` nearest enemies and the rest.

    `unlocked`, `unpainted` and `unknown` are the shares of the side's targets that its attempts are
    expected to leave so. If they are `late`, they are made after the move. `extras` are FireCons
    that cannot direct fire.
    """

    def __init__(self, friend: Friend, stakes: Stakes, late: bool) -> None:
        self.friend = friend
        self.extras = sensor_firecons(friend.ship)
        self.worth = -FAR
        self.active = False
        self.attempts = self.boost = self.reach = self.ecm = 0
        self.unlocked = self.unpainted = self.unknown = 1.0
        first: Contact | None = None
        second: Contact | None = None
        least = next_least = FAR
        x, y = (friend.x, friend.y) if late else (friend.ship.x, friend.ship.y)
        for enemy in stakes.enemies:
            contact = enemy.contact
            to_x, to_y = (enemy.x, enemy.y) if late else (contact.x, contact.y)
            squared = (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)
            if squared < next_least - TOLERANCE and stakes.space.is_clear(x, y, to_x, to_y):
                if squared < least - TOLERANCE:
                    second = first
                    first, least, next_least = contact, squared, least
                else:
                    second, next_least = contact, squared
        self.first, self.first_range = first, math.sqrt(least)
        self.second, self.second_range = second, math.sqrt(next_least)


@mypyc_attr(acyclic=True, free_list_len=1)
class Prospect:
    """What one ship's passive attempts, or active ones, can get at.

    `near` and `next` are the FireCons of reach that one target needs, and two.
    """

    def __init__(self, system: Locks, odds: AttemptOdds, duties: Duties) -> None:
        ship, active, easiest = duties.friend.ship, odds.active, duties.first
        least = most = FAR
        if easiest is not None:
            least = duties.first_range - system.lock_range(ship, easiest, active)
        if duties.second is not None:
            most = duties.second_range - system.lock_range(ship, duties.second, active)
        if most < least - TOLERANCE:
            easiest, least, most = duties.second, most, least
        self.active = active
        self.near = _reach_for(least, odds.reach_step)
        self.next = _reach_for(most, odds.reach_step)
        modifier = odds.modifier if easiest is None else system.lock_modifier(ship, easiest, active)
        self.by_boost: list[Chances] = odds.by_boost(modifier)


def _reach_for(short: float, step: float) -> int:
    if short <= TOLERANCE:
        return 0
    return int((short - TOLERANCE) / step) + 1 if step > 0.0 and short < 100.0 * step else 100


@mypyc_attr(acyclic=True, free_list_len=1)
class Harm:
    """The worth of the fire that a ship takes, and of its class becoming known to the `enemy`."""

    def __init__(
        self, enemy: AttemptOdds, friend: Friend, doctrine: Doctrine, threat: float, paints: bool
    ) -> None:
        ship, care = friend.ship, care_for(friend, doctrine.escort)
        self.against_ecm = enemy.against_ecm
        self.fitted = 0
        if ship.design.has_electronics() and (ship.count("ecm") or ship.count("area-ecm")):
            self.fitted = 1
        self.threat = care * threat * friend.taken
        self.secret = 0.0
        if not ship.identified:
            self.secret = care * CLASS_WORTH * (10.0 if _passes_for_another(ship) else 1.0)
        self.shyness = (1.0 - doctrine.emission) / doctrine.emission if paints else 0.0

    def under(self, ecm: int) -> float:
        chances = self.against_ecm[ecm + self.fitted]
        dark = self.threat * chances.tells + self.secret * chances.identify
        return dark + self.shyness * (self.threat * chances.tells_if_active + self.secret - dark)


def _passes_for_another(ship: Ship) -> bool:
    return weasel_guise(ship) is not None or "transponder" in ship.design.by_kind
