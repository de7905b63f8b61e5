"""What flying needs to know of sensors."""

from bogey.rules.geometry import FAR
from bogey.rules.units import Ship
from bogey.sensors.locks.system import Locks
from bogey.sensors.picture import Contact
from bogey.sensors.suites.rules import SIZE
from bogey.sensors.suites.system import Suites
from bogey.sensors.system import SensorSystem


def contests_fire(sensors: SensorSystem) -> bool:
    """Whether a doctrine can change who may fire, and how well, under this system."""
    return isinstance(sensors, (Locks, Suites))


def sensing_range(sensors: SensorSystem, ship: Ship, enemy: Contact) -> float:
    """How near a ship must be for its own sensors to let it fire on an enemy."""
    if isinstance(sensors, Locks):
        return max(sensors.lock_range(ship, enemy, False), sensors.lock_range(ship, enemy, True))
    return sensors.passive_range(SIZE, 0, False) if isinstance(sensors, Suites) else FAR
