"""Sensor systems for the lab: by name, or a user's class as `module:Class` or `file.py:Class`."""

from collections.abc import Mapping
from typing import TypeVar

from bogey.formats.plugins import find_sensor_system
from bogey.lab.guest_code import guest_class, is_guest
from bogey.referee.rulebook import rulings_from
from bogey.rules.refusals import Illegal
from bogey.sensors.catalogue import unique_name
from bogey.sensors.system import SensorSystem

S = TypeVar("S", bound=SensorSystem)


def sensor_class(name: str) -> type[SensorSystem]:
    """A user's class is run as it is imported, so take such a name from the user alone."""
    if is_guest(name):
        return guest_class(name, SensorSystem, "sensors")
    return find_sensor_system(name.lower())


def sensor_name(name: str | None) -> str:
    """What a scenario must call the system that the user names; empty if none is named."""
    return unique_name(sensor_class(name)) if name else ""


def system_like(base: type[S], name: str | None, rules: Mapping[str, object]) -> S:
    """A system to do sums with, with no game: `base` itself, or the one named, which extends it."""
    kind = sensor_class(name) if name else base
    if not issubclass(kind, base):
        cure = f"give {base.name}, or a subclass of bogey.{base.__name__}"
        raise Illegal(f"sensors: {kind.name} has no such sum; {cure}")
    return kind(rulings_from(rules, kind), False)
