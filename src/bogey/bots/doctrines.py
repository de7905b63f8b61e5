"""How a bot uses its sensors. Each doctrine gives one ship its clauses, under any system."""

from typing import Final

from bogey.bots.assessment import Assessment
from bogey.rules.geometry import FAR, length, within
from bogey.rules.orders import NEAREST, SELF, Clause, covers
from bogey.rules.units import Ship
from bogey.sensors.classic import Classic
from bogey.sensors.locks.state import can_paint, sensor_firecons
from bogey.sensors.locks.system import Locks
from bogey.sensors.locks.umpire import STANDING_LOCK
from bogey.sensors.picture import Contact
from bogey.sensors.suites.rules import SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.suites.verbs import DICE, class_in_use
from bogey.sensors.system import AFTER_MOVEMENT, SensorSystem

_ACTIVE: Final = Clause("active", topic="mode")
_ECM_ON: Final = Clause("ecm")
_PAINT: Final = Clause("paint", (NEAREST,), topic="lock")

_GUN_RANGE: Final = 36.0
"""Within this an enemy may well fire next turn."""
_ESCORT_RANGE: Final = 22.0


def _enemy_range(assessment: Assessment, ship: Ship) -> float:
    """How near the nearest enemy may be after the move."""
    nearest = assessment.nearest[ship.name]
    if nearest is not None:
        return nearest.range_from(ship.x, ship.y) - nearest.speed - ship.speed
    if assessment.has_clue:
        return length(assessment.enemy_x - ship.x, assessment.enemy_y - ship.y) - 2 * ship.speed
    return FAR


def _may_paint(assessment: Assessment, ship: Ship) -> bool:
    """Whether an enemy will be in reach when the dice are rolled, most often before the move."""
    sensors = assessment.view.book.sensors
    nearest = assessment.nearest[ship.name]
    if nearest is None or not isinstance(sensors, Locks) or not can_paint(ship):
        return False
    distance = nearest.range_from(ship.x, ship.y)
    if sensors.timing == AFTER_MOVEMENT:
        distance -= nearest.speed
    return within(distance, sensors.lock_range(ship, nearest, True))


def _dice_reach(assessment: Assessment, dice: int, distance: float) -> bool:
    """Whether any of these dice would be left to roll at this range."""
    sensors = assessment.view.book.sensors
    return isinstance(sensors, Suites) and sensors.dice_lost(max(0.0, distance)) < dice


def _spotter(assessment: Assessment) -> Ship:
    """Where no attempt is free, the ship that makes one even if it then cannot fire."""
    return max(assessment.view.line, key=lambda ship: (ship.firecons, -ship.hull))


def _aids(verb: str, firecons: int) -> list[Clause]:
    """FireCons on ECM or boost, of which more than two gain nothing."""
    return [Clause(verb, count=min(2, firecons))] if firecons else []


def _dice(verb: str, targets: tuple[str, ...], count: int) -> Clause:
    return Clause(verb, targets, count, topic=DICE)


def contests_fire(sensors: SensorSystem) -> bool:
    """Whether a doctrine can change who may fire, and how well, under this system."""
    return isinstance(sensors, (Locks, Suites))


def sensing_range(sensors: SensorSystem, ship: Ship, enemy: Contact) -> float:
    """How near a silent ship must be for its own sensors to let it fire on an enemy."""
    if isinstance(sensors, Locks):
        return sensors.lock_range(ship, enemy, False)
    return sensors.passive_range(SIZE, 0, False) if isinstance(sensors, Suites) else FAR


class Doctrine:
    """A way of using sensors, with a method for each built-in system and its subclasses.

    This one is the silent doctrine, which never emits. The others override what they do otherwise.
    """

    def clauses(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        sensors = assessment.view.book.sensors
        if ship.design.decoy:
            return []
        if isinstance(sensors, Suites):
            return self.suites(assessment, ship)
        if isinstance(sensors, Locks):
            return self._share_firecons(assessment, ship, sensors.free_attempts())
        if not isinstance(sensors, Classic):
            return []
        clauses = [_ECM_ON] if ship.count("ecm") or ship.count("area-ecm") else []
        scans = self.scans(assessment) and not ship.design.merchant
        return [*clauses, _ACTIVE] if scans else clauses

    def _share_firecons(self, assessment: Assessment, ship: Ship, free: int) -> list[Clause]:
        """One FireCon is kept for fire. Where no attempt is free, another must buy one."""
        if free:
            return self.locks(assessment, ship, free, max(0, ship.firecons - 1))
        if not ship.firecons or (ship.firecons == 1 and ship is not _spotter(assessment)):
            return []
        clauses = self.locks(assessment, ship, 1, max(0, ship.firecons - 2))
        return clauses if covers(clauses, "lock") else [STANDING_LOCK, *clauses]

    def suites(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        return []

    def locks(self, assessment: Assessment, ship: Ship, attempts: int, spare: int) -> list[Clause]:
        """The ship has `attempts` to make, and `spare` FireCons beyond those and its fire."""
        return _aids("boost", spare)

    def scans(self, assessment: Assessment) -> bool:
        return False


class AlwaysActive(Doctrine):
    """Emits every turn, and spends its dice on the enemy."""

    def suites(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        dice = class_in_use(ship, [])
        reach = _dice_reach(assessment, dice, _enemy_range(assessment, ship))
        return [_ACTIVE, _dice("expose", (NEAREST,), dice)] if dice and reach else [_ACTIVE]

    def locks(self, assessment: Assessment, ship: Ship, attempts: int, spare: int) -> list[Clause]:
        boost = _aids("boost", spare)
        return [_PAINT] * attempts + boost if _may_paint(assessment, ship) else boost

    def scans(self, assessment: Assessment) -> bool:
        return True


class Guarded(Doctrine):
    """Stays dark until an enemy is near, and then looks after itself."""

    def suites(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        threatened = _enemy_range(assessment, ship) < _GUN_RANGE
        return [_ACTIVE] if threatened and class_in_use(ship, []) else []

    def locks(self, assessment: Assessment, ship: Ship, attempts: int, spare: int) -> list[Clause]:
        return _aids("ecm", spare)


class Escort(Guarded):
    """Its dice go on the biggest friend near it. Under locks, small ships paint for big ones."""

    def suites(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        clauses = super().suites(assessment, ship)
        ward = _ward(assessment, ship)
        if not clauses or ward is ship:
            return clauses
        return [_ACTIVE, _dice("protect", (ward.name, SELF), class_in_use(ship, []))]

    def locks(self, assessment: Assessment, ship: Ship, attempts: int, spare: int) -> list[Clause]:
        if _ward(assessment, ship) is ship or not _may_paint(assessment, ship):
            return super().locks(assessment, ship, attempts, spare)
        return [_PAINT] * attempts + _aids("boost", spare)


def _ward(assessment: Assessment, ship: Ship) -> Ship:
    """The biggest friend that a ship is near enough to escort, which may be itself."""
    ward = ship
    for friend in assessment.view.line:
        if friend.hull > ward.hull and length(friend.x - ship.x, friend.y - ship.y) < _ESCORT_RANGE:
            ward = friend
    return ward


class Adaptive(Doctrine):
    """Emits when it pays: to find an enemy that is not plotted, and once guns are in range.

    A ship then exposes the nearest enemy, unless it is hurt or is a large ship with a large suite,
    whose dice do more to protect it.
    """

    def suites(self, assessment: Assessment, ship: Ship) -> list[Clause]:
        dice, near = class_in_use(ship, []), _enemy_range(assessment, ship)
        if assessment.focus is None or assessment.scouting:
            return [_ACTIVE] if ship is _scout(assessment) or (dice and near < _GUN_RANGE) else []
        if near > _GUN_RANGE:
            return []
        hurt = ship.hull * 4 < ship.design.hull * 3
        own_screen = dice > 2 and dice * 16 < ship.design.mass
        if hurt or own_screen or not dice:
            return [_ACTIVE]
        return [_ACTIVE, _dice("expose", (NEAREST,), dice)]

    def locks(self, assessment: Assessment, ship: Ship, attempts: int, spare: int) -> list[Clause]:
        if not _may_paint(assessment, ship):
            return _aids("ecm", spare)
        ecm = 2 if spare >= 2 else 0
        clauses = [_PAINT] * (attempts + min(1, spare - ecm)) + _aids("ecm", ecm)
        return clauses + _aids("boost", sensor_firecons(ship))

    def scans(self, assessment: Assessment) -> bool:
        contacts = assessment.view.picture.contacts
        return any(contact.is_ship and contact.class_name is None for contact in contacts)


def _scout(assessment: Assessment) -> Ship:
    """The ship that gives itself away for the fleet: the best suite, and then the smallest hull."""
    scout = assessment.view.line[0]
    for ship in assessment.view.line:
        better = class_in_use(ship, []) - class_in_use(scout, [])
        if ship.firecons and (better > 0 or (better == 0 and ship.hull < scout.hull)):
            scout = ship
    return scout


DOCTRINES: Final[dict[str, Doctrine]] = {
    "silent": Doctrine(),
    "active": AlwaysActive(),
    "guarded": Guarded(),
    "escort": Escort(),
    "adaptive": Adaptive(),
}
