"""The keys of a scenario's `[[terrain]]`."""

from collections.abc import Collection
from dataclasses import dataclass

from bogey.formats.bulk import past_limit
from bogey.formats.keys import Inches, Key, Model, Name, Tables, TomlTable, Whole, Word
from bogey.formats.sections import Section
from bogey.referee.scenario import MOST_INCHES, MOST_SHIPS, Scenario
from bogey.rules.terrain.features import KINDS, MOST_TERRAIN, Feature

LEAST_RADIUS = 0.01
MOST_DRIFT = 10_000


@dataclass(eq=False, repr=False)
class Measure(Key):
    """A number of inches, which need not be whole."""

    control = "measure"

    least: float
    most: int

    def read(self, section: Section) -> float:
        return section.number(self.name, self.least, self.most)

    def written(self, value: float) -> float:
        return int(value) if float(value).is_integer() else value

    def schema(self) -> TomlTable:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


_AT = Inches(
    "at", "Its centre.", lambda *at: at, ("x", "y"), field="", required=True, label="Place"
)
FEATURE = Model(
    Feature,
    Word(
        "kind", "A solid body, a dust cloud or a debris field.", KINDS, required=True, label="Kind"
    ),
    Name("name", "What reports call it.", label="Name", blank="none"),
    _AT,
    Measure("radius", "In inches.", LEAST_RADIUS, MOST_INCHES, required=True, label="Radius"),
    Whole("course", "The way it drifts: 12 is up and 3 is right.", 1, 12, label="Course"),
    Measure("speed", "Inches that it drifts each turn.", 0, MOST_DRIFT, label="Drift"),
)


class _Features(Tables):
    def sections(self, parent: Section) -> list[Section]:
        parent.items(self.name, self.most, "pieces of terrain")
        return super().sections(parent)

    def read(self, section: Section) -> tuple[Feature, ...]:
        return tuple(map(_feature, self.sections(section)))

    def written(self, value: Collection[Feature]) -> list[TomlTable]:
        return [FEATURE.write(feature, at=_AT.written(feature)) for feature in value]


def _feature(section: Section) -> Feature:
    x, y = _AT.read(section)
    return FEATURE.read(section, x=x, y=y)


TERRAIN = _Features("terrain", "Bodies, dust and debris. All see them.", FEATURE, MOST_TERRAIN)
SCATTER = Whole(
    "scatter",
    "Pieces of terrain to add from the seed, placed so that no side gains.",
    0,
    MOST_TERRAIN,
    label="Scattered terrain",
)


def check_terrain(file: Section, scenario: Scenario) -> None:
    """The rules that tie terrain to the rest of a scenario."""
    count = len(scenario.terrain) + scenario.scatter
    if count > MOST_TERRAIN:
        raise file.refusal("scatter", past_limit(count, MOST_TERRAIN, "pieces of terrain in all"))
    if scenario.scatter and scenario.table is None:
        raise file.refusal("scatter", "it needs a table to scatter over; give one, or make it 0")
    for ship in file.tables("ship", "ship", MOST_SHIPS) if scenario.terrain else []:
        if "at" in ship:
            x, y = _AT.read(ship)
            if (body := scenario.space.body_at(x, y)) and not ship.get("arrives"):
                raise ship.refusal("at", f"[{x:g}, {y:g}] is inside {body}; move one of them")
