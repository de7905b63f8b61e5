"""Sensor systems from outside Bogey: packages' entry points, and the files that the user names."""

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from bogey.referee.rulebook import every_key, rulings_from
from bogey.rules.refusals import Unreadable
from bogey.rules.rulings import Rulings
from bogey.sensors.catalogue import sensor_system, sensor_systems
from bogey.sensors.system import SensorSystem

if TYPE_CHECKING:
    from bogey.formats.sections import Section

GROUP = "bogey.sensors"
FILES = "BOGEY_SENSORS"
"""The environment variable that lists Python files of house rules, as `PATH` lists folders."""


def load_plugins(name: str = "") -> None:
    """Import the user's files, and the entry point of that name or, if there is none, all."""
    from importlib.metadata import entry_points

    for file in filter(None, os.environ.get(FILES, "").split(os.pathsep)):
        _import_file(Path(file).expanduser().resolve())
    for entry in entry_points(group=GROUP, name=name) or entry_points(group=GROUP):
        try:
            entry.load()
        except Exception as error:
            cause = f"the sensor system '{entry.name}' ({entry.value}) does not load: {error}"
            raise Unreadable(f"{cause}; mend or uninstall its package") from error


def _import_file(path: Path) -> None:
    """Under its own name, as a script beside it would, so that a saved game can find it again."""
    if path.suffix != ".py" or not path.is_file():
        raise Unreadable(f"{FILES}: there is no Python file {path}; check the path")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        module = import_module(path.stem)
    except Exception as error:
        raise Unreadable(f"{FILES}: {path} does not load: {error!r}; mend it") from error
    if Path(getattr(module, "__file__", None) or "").resolve() != path:
        raise Unreadable(f"{FILES}: another module is called {path.stem}; rename {path}")


def find_sensor_system(name: str) -> type[SensorSystem]:
    """The system of that name. Other packages are searched only if it is not known already."""
    if ":" in name:
        cure = f"set {FILES} to the file, and give the system's name"
        raise Unreadable(f"sensors: a game never runs a file of its own accord; {cure}")
    if name not in sensor_systems():
        load_plugins(name)
    return sensor_system(name)


def read_rulings(rules: "Section", system: type[SensorSystem] = SensorSystem) -> Rulings:
    """A `[rules]` table. Other packages are searched only if a key is not known already."""
    if not {name.lower() for name in rules.given} <= {key.name for key in every_key()}:
        load_plugins()
    return rulings_from(rules.only([key.name for key in every_key()]).given, system)
