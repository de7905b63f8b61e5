"""Sensor systems from other packages, named in the entry-point group `bogey.sensors`."""

from bogey.formats.sections import Section
from bogey.referee.rulebook import rule_keys, rulings_from
from bogey.rules.refusals import Unreadable
from bogey.rules.rulings import Rulings
from bogey.sensors.catalogue import sensor_system, sensor_systems
from bogey.sensors.system import SensorSystem

GROUP = "bogey.sensors"


def load_plugins(name: str = "") -> None:
    """Import the entry point of that name or, if there is none, all of them."""
    from importlib.metadata import entry_points

    for entry in entry_points(group=GROUP, name=name) or entry_points(group=GROUP):
        try:
            entry.load()
        except Exception as error:
            cause = f"the sensor system '{entry.name}' ({entry.value}) does not load: {error}"
            raise Unreadable(f"{cause}; mend or uninstall its package") from error


def find_sensor_system(name: str) -> type[SensorSystem]:
    """The system of that name. Other packages are searched only if it is not known already."""
    if name not in sensor_systems():
        load_plugins(name)
    return sensor_system(name)


def read_rulings(rules: Section) -> Rulings:
    """A `[rules]` table. Other packages are searched only if a key is not known already."""
    if not {name.lower() for name in rules.given} <= set(_key_names()):
        load_plugins()
    return rulings_from(rules.only(_key_names()).given)


def _key_names() -> list[str]:
    return [key.name for keys in rule_keys().values() for key in keys]
