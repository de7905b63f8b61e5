"""Reading scenario files, and the built-in scenarios."""

from collections.abc import Callable
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from bogey.formats.bulk import MOST_LESSONS
from bogey.formats.design_table import design_warnings, read_designs
from bogey.formats.files import built_in_files, file_bytes, reading, text_of, toml_of
from bogey.formats.fleets import DesignIndex
from bogey.formats.plugins import load_plugins, read_rulings
from bogey.formats.scenario_sides import Sides
from bogey.formats.sections import Section, folded, shown
from bogey.formats.ship_files import SCENARIO_KEYS, named_fleets
from bogey.referee.rulebook import MOVEMENTS
from bogey.referee.scenario import MOST_INCHES, MOST_SHIPS, MOST_TURNS, Lesson, Scenario
from bogey.rules.design import Design
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal, Unreadable, remedy
from bogey.sensors.catalogue import sensor_systems

Warn = Callable[[str], object]


class BuiltIn(NamedTuple):
    """What a list of the built-in scenarios shows. `name` is what `load_scenario` takes."""

    name: str
    title: str
    about: str
    sensors: str
    sides: list[str]


def built_in_scenarios() -> list[BuiltIn]:
    """Reads only the headings, so it is quick."""
    listed = []
    for name, path in built_in_files().items():
        file = toml_of(text_of(file_bytes(path)))
        sides = sorted({ship.name("side") for ship in file.tables("ship", "ship", MOST_SHIPS)})
        sensors = file.name("sensors").lower()
        listed.append(BuiltIn(name, file.name("name"), file.text("about"), sensors, sides))
    return listed


def built_in_scenario(name: str) -> Scenario:
    """For a name from elsewhere, which must never be taken for a path on this machine."""
    files = built_in_files()
    if name not in files:
        raise Illegal(f"scenario: there is no built-in '{name}'; {remedy(name, files)}")
    return load_scenario(files[name])


def load_scenario(source: str | Path, warn: Warn | None = None) -> Scenario:
    """The scenario in a file, or else the built-in one of that name.

    `warn` is told of each design that is overweight or that an import had to change.
    """
    path = Path(source)
    if not isfile(path):
        built_ins = built_in_files()
        name = str(source).lower()
        if name in built_ins:
            path = built_ins[name]
        elif not path.suffix and len(path.parts) < 2:
            problem = f"there is no file or built-in scenario {shown(str(source))}"
            raise Unreadable(f"{problem}; {remedy(name, built_ins)}")
    with reading(source):
        file = toml_of(text_of(file_bytes(path)))
        return read_scenario(file, path.stem, folder=path.parent, warn=warn)


def scenario_from_text(text: str, warn: Warn | None = None) -> Scenario:
    """A scenario from elsewhere. It may name built-in fleets, but no file on this machine."""
    return read_scenario(toml_of(text), warn=warn)


def read_scenario(
    file: Section, name: str = "Untitled", *, folder: Path | None = None, warn: Warn | None = None
) -> Scenario:
    """Ship files are looked for from `folder`; without one, naming a file is refused."""
    file.only(SCENARIO_KEYS)
    if str(file.get("sensors")).lower() not in sensor_systems():
        load_plugins()
    sensors = file.word("sensors", sensor_systems())
    movement = file.word("movement", MOVEMENTS, "cinematic")
    table = _table(file) if "table" in file else None
    turns = file.whole("turns", 1, MOST_TURNS, 12)
    own = read_designs(file)
    fleets = named_fleets(file, folder)
    sides = Sides(file, DesignIndex(own, fleets), table, turns)
    scenario = Scenario(
        file.name("name", name),
        sensors,
        sides.ships,
        movement=movement,
        table=table,
        turns=turns,
        rules=_rules(file.table("rules")),
        forces=sides.forces,
        about=file.text("about"),
        lessons=tuple(
            _lesson(section) for section in file.tables("lesson", "lesson", MOST_LESSONS)
        ),
    )
    if warn:
        for fleet in fleets:
            for remark in fleet.remarks:
                warn(f"fleet {fleet.name}: {remark}")
        notes = {design: notes for fleet in fleets for design, notes in fleet.notes.items()}
        for design in dict.fromkeys(ship.design for ship in scenario.ships):
            for note in notes.get(design, []) + design_warnings(design, scenario.book.rulings):
                warn(f"design {design.name}: {note}")
    return scenario


def spare_designs(file: Section) -> list[Design]:
    """The designs of a scenario file that none of its ships is built to."""
    used = {folded(ship.name("design", "")) for ship in file.tables("ship", "ship", MOST_SHIPS)}
    return [design for name, design in read_designs(file).items() if folded(name) not in used]


def _table(file: Section) -> Table:
    width, height = file.numbers("table", ("width", "height"), MOST_INCHES)
    if min(width, height) < 1:
        problem = "it is too small; give [width, height] from 1 up, or leave it out for open space"
        raise file.refusal("table", problem)
    return Table(width, height)


def _rules(rules: Section) -> dict[str, object]:
    """The keys that were given, each value as its key holds it."""
    values = read_rulings(rules).values
    return {key.lower(): values[key.lower()] for key in rules.given}


def _lesson(section: Section) -> Lesson:
    section.only(("turn", "text"))
    return Lesson(section.whole("turn", 1, MOST_TURNS), section.text("text", None))
