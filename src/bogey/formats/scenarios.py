"""Reading a scenario from a file, from text or by a built-in's name."""

from collections.abc import Callable, Mapping
from os.path import isfile
from pathlib import Path

from bogey.formats.built_ins import built_in_files
from bogey.formats.design_table import design_warnings
from bogey.formats.files import reading
from bogey.formats.fleets import DesignIndex, Fleet
from bogey.formats.model import DESIGNS, SCENARIO, SHIPS, SIDES
from bogey.formats.muster.offers import check_affordable, read_offers
from bogey.formats.parsing import toml_at, toml_of
from bogey.formats.plugins import load_plugins
from bogey.formats.scenario_sides import Sides
from bogey.formats.sections import Section, folded, shown
from bogey.formats.ship_files import named_fleets
from bogey.formats.terrain_keys import check_terrain
from bogey.referee.scenario import Scenario
from bogey.rules.design import Design
from bogey.rules.refusals import Unreadable, check_choice, remedy
from bogey.sensors.catalogue import sensor_systems

Warn = Callable[[str], object]
Joining = Mapping[str, list[str]]
"""By side, the names of an earlier battle's survivors, which will be added to a scenario."""


def built_in_scenario(name: str) -> Scenario:
    """For a name from elsewhere, which must never be taken for a path on this machine."""
    files = built_in_files()
    check_choice(name, files, "scenario: there is no built-in")
    return load_scenario(files[name])


def load_scenario(
    source: str | Path, warn: Warn | None = None, sensors: str = "", joining: Joining | None = None
) -> Scenario:
    """The scenario in a file, or else the built-in one of that name.

    `warn` is told of each design that is overweight or that an import had to change, and of each
    ship that is left out. `sensors` names a system to play it under, in place of its own.
    """
    path, text = Path(source), ""
    if not isfile(path):
        built_ins = built_in_files()
        name = str(source).lower()
        if name in built_ins:
            path = built_ins[name]
            text = path.read_text("utf-8")
        elif not path.suffix and len(path.parts) < 2:
            problem = f"there is no file or built-in scenario {shown(str(source))}"
            raise Unreadable(f"{problem}; {remedy(name, built_ins)}")
    with reading(source):
        file = toml_of(text) if text else toml_at(path)
        return read_scenario(file, path.stem, path.parent, warn, sensors, joining)


def scenario_from_text(text: str, warn: Warn | None = None) -> Scenario:
    """A scenario from elsewhere. It may name built-in fleets, but no file on this machine."""
    return read_scenario(toml_of(text), warn=warn)


def read_scenario(
    file: Section,
    name: str = "Untitled",
    folder: Path | None = None,
    warn: Warn | None = None,
    sensors: str = "",
    joining: Joining | None = None,
) -> Scenario:
    """Ship files are looked for from `folder`; without one, naming a file is refused."""
    if str(file.only(SCENARIO.keys).get("sensors")).lower() not in sensor_systems():
        load_plugins()
    SCENARIO.value(file, "sensors")  # The first thing to say of a file that is no scenario.
    table = SCENARIO.value(file, "table")
    if table and min(table.width, table.height) < 1:
        problem = "it is too small; give [width, height] from 1 up, or leave it out for open space"
        raise file.refusal("table", problem)
    fleets = named_fleets(file, folder)
    designs = DesignIndex(file, fleets)
    sides = Sides(file, designs, table, joining or {})
    name = file.name("name", name)
    scenario = SCENARIO.read(file, name=name, ships=sides.ships, forces=sides.forces)
    check_terrain(file, scenario)
    if scenario.public_points or joining:
        scenario = scenario.replace(offers=read_offers(file, designs.own, fleets, sides.ships))
    if sensors:
        scenario = scenario.varied(sensors=sensors)
    if not joining:
        check_affordable(scenario)
    if warn:
        for warning in _warnings(scenario, fleets, designs.notes):
            warn(warning)
    return scenario


def _warnings(scenario: Scenario, fleets: list[Fleet], notes: dict[Design, list[str]]) -> list[str]:
    """What a host should know before play. `fleets` are those that its designs came from."""
    warnings = [f"fleet {fleet.name}: {remark}" for fleet in fleets for remark in fleet.remarks]
    for design in dict.fromkeys(ship.design for ship in scenario.in_play()):
        for note in notes.get(design, []) + design_warnings(design, scenario.book.sensors):
            warnings.append(f"design {design.name}: {note}")
    return warnings + left_out_warnings(scenario)


def left_out_warnings(scenario: Scenario) -> list[str]:
    why = "it is a decoy, and these sensors play none"
    return [f"{ship.side}'s {ship.name} is left out: {why}" for ship in scenario.left_out()]


def spare_designs(file: Section, folder: Path) -> list[Design]:
    """The designs of a scenario file that are not on sale, and that none of its ships uses."""
    if any(side.get("points") for side in SIDES.read(file).values()):
        return []
    used = {folded(ship.name("design", "")) for ship in SHIPS.sections(file)}
    tables = DESIGNS.read(file)
    spare = {name: table.given for name, table in tables.items() if folded(name) not in used}
    if any("extends" in tables[name] for name in spare):
        own = DesignIndex(file, named_fleets(file, folder)).own
    else:  # An unfinished scenario may have other faults.
        own = DesignIndex(Section({"design": spare})).own
    return [own[name] for name in spare]
