"""Sensor systems for the lab: by name, or a user's class as `module:Class` or `file.py:Class`."""

from collections.abc import Mapping
from typing import TypeVar

from bogey.formats.plugins import find_sensor_system
from bogey.lab.guest_code import described, guest_class, is_guest
from bogey.referee.rulebook import rulings_from
from bogey.rules.refusals import Illegal, Unreadable
from bogey.sensors.catalogue import unique_name
from bogey.sensors.system import SensorSystem

S = TypeVar("S", bound=SensorSystem)


def sensor_class(name: str) -> type[SensorSystem]:
    """A user's class is run as it is imported, so take such a name from the user alone."""
    if not is_guest(name):
        return find_sensor_system(name.lower())
    kind = guest_class(name, SensorSystem, "sensors")
    try:
        kind(rulings_from({}, kind), False)
    except Exception as fault:
        cure = "it must start as (rulings, vector), and read only the keys that it declares"
        raise Unreadable(f"sensors {name}: {described(fault)}; {cure}") from None
    return kind


def sensor_name(name: str | None) -> str:
    """What a scenario must call the system that the user names; empty if none is named."""
    return unique_name(sensor_class(name)) if name else ""


def system_like(base: type[S], name: str | None, rules: Mapping[str, object]) -> S:
    """A system to do sums with, with no game: `base` itself, or the one named, which extends it."""
    kind = sensor_class(name) if name else base
    if not issubclass(kind, base):
        cure = f"give {base.name}, or a subclass of bogey.{base.__name__}"
        raise Illegal(
            f"sensors: this needs the rules of {base.name}, which {kind.name} does not have; {cure}"
        )
    return kind(rulings_from(rules, kind), False)
