"""Finding sensor systems: those in this package, and any other subclass that has been imported."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from bogey.rules.refusals import Illegal, remedy
from bogey.sensors.system import SensorSystem


@cache
def _import_built_ins() -> None:
    package = import_module("bogey.sensors")
    for module in walk_packages(package.__path__, "bogey.sensors."):
        import_module(module.name)


def sensor_systems() -> dict[str, type[SensorSystem]]:
    """Every system by name, in alphabetical order."""
    _import_built_ins()
    found: list[type[SensorSystem]] = [SensorSystem]
    for system in found:
        found.extend(system.__subclasses__())
    named = {system.name: system for system in reversed(found) if system.name}
    return {name: named[name] for name in sorted(named)}


def sensor_system(name: str) -> type[SensorSystem]:
    systems = sensor_systems()
    if name not in systems:
        raise Illegal(f"sensors: there is no system '{name}'; {remedy(name, systems)}")
    return systems[name]
