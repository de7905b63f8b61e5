"""Finding sensor systems: those in this package, and any other subclass that has been imported."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from bogey.rules.refusals import Illegal, remedy
from bogey.rules.rulings import RuleKey
from bogey.sensors.system import SensorSystem


@cache
def _import_built_ins() -> None:
    package = import_module("bogey.sensors")
    for module in walk_packages(package.__path__, "bogey.sensors."):
        import_module(module.name)


def sensor_systems() -> dict[str, type[SensorSystem]]:
    """Every system by name, in alphabetical order.

    A built-in system keeps its name. Of others that share one, the last to be defined has it.
    """
    _import_built_ins()
    found: list[type[SensorSystem]] = [SensorSystem]
    for system in found:
        found.extend(system.__subclasses__())
    named = {system.name: system for system in sorted(found, key=is_built_in) if system.name}
    return {name: named[name] for name in sorted(named)}


def sensor_system(name: str) -> type[SensorSystem]:
    systems = sensor_systems()
    if name not in systems:
        raise Illegal(f"sensors: there is no system '{name}'; {remedy(name, systems)}")
    return systems[name]


def is_built_in(system: type[SensorSystem]) -> bool:
    return system.__module__.startswith("bogey.sensors.")


def keys_in_play(system: type[SensorSystem]) -> list[RuleKey]:
    """The `[rules]` keys of a system and of those that it extends. Its own default wins."""
    lineage = [base for base in reversed(system.__mro__) if issubclass(base, SensorSystem)]
    return list({key.name: key for base in lineage for key in base.keys}.values())
