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


def _imported() -> list[type[SensorSystem]]:
    """Every system that has been imported, the built-in ones last."""
    _import_built_ins()
    found: list[type[SensorSystem]] = [SensorSystem]
    for system in found:
        found.extend(system.__subclasses__())
    return sorted([system for system in found if system.name], key=is_built_in)


def sensor_systems() -> dict[str, type[SensorSystem]]:
    """Every system by name, in alphabetical order. Nothing takes a built-in system's name."""
    named = {system.name: system for system in _imported()}
    return {name: named[name] for name in sorted(named)}


def sensor_system(name: str) -> type[SensorSystem]:
    """The system with this name, or this `unique_name`."""
    for system in reversed(_imported()):
        if name in (system.name, _path(system)):
            return system
    raise Illegal(f"sensors: there is no system '{name}'; {remedy(name, sensor_systems())}")


def unique_name(system: type[SensorSystem]) -> str:
    """What a scenario must call a system: its name, unless another has that too."""
    namesakes = {_path(other) for other in _imported() if other.name == system.name}
    return system.name if len(namesakes) == 1 or is_built_in(system) else _path(system)


def _path(system: type) -> str:
    return f"{system.__module__}.{system.__qualname__}"


def is_built_in(system: type[SensorSystem]) -> bool:
    return _path(system).startswith("bogey.sensors.")


def keys_in_play(system: type[SensorSystem]) -> list[RuleKey]:
    """The `[rules]` keys of a system and of those that it extends. Its own default wins."""
    lineage = [base for base in reversed(system.__mro__) if issubclass(base, SensorSystem)]
    return list({key.name: key for base in lineage for key in base.keys}.values())


def own_keys(system: type[SensorSystem]) -> list[RuleKey]:
    """The `[rules]` keys that a system adds to those of the one that it extends."""
    parents = [base for base in system.__bases__ if issubclass(base, SensorSystem)]
    inherited = {key.name for base in parents for key in keys_in_play(base)}
    return [key for key in system.keys if key.name not in inherited]
