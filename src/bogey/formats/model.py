"""The scenario model: every key of a scenario file, declared once.

A key that is added here, with a field of that name on its record, is read, checked, written, listed
in the JSON Schema, offered by the editor and kept by every copy. Only a rule that ties one key to
another needs code, in `scenario_sides`.
"""

from bogey.formats.bulk import MOST_DESIGNS, MOST_FLEETS, MOST_GOALS, MOST_LESSONS, MOST_MINEFIELDS
from bogey.formats.keys import (
    Counts,
    Flag,
    Grade,
    Inches,
    Key,
    Layers,
    Model,
    Name,
    NamedTables,
    Prose,
    Tables,
    Texts,
    TomlTable,
    Whole,
    Word,
)
from bogey.formats.plugins import read_rulings
from bogey.formats.sections import Section
from bogey.formats.system_text import MOST_MASS
from bogey.formats.terrain_keys import SCATTER, TERRAIN
from bogey.referee.rulebook import MOVEMENTS, every_key
from bogey.referee.scenario import (
    EDGES,
    MOST_POINTS,
    MOST_SHIPS,
    MOST_SIDES,
    MOST_SYSTEMS,
    MOST_TURNS,
    Force,
    Goal,
    Lesson,
    MinedArea,
    Placement,
    Scenario,
    Zone,
)
from bogey.rules.design import Design
from bogey.rules.mines import MOST_MINES
from bogey.rules.movement import Table
from bogey.rules.rulings import RuleKey
from bogey.sensors.catalogue import sensor_systems

MOST_THRUST = 100
MOST_SPEED = 10_000
STREAMLINING = ("none", "partial", "full")
GOAL_KINDS = {
    "exit": ("ships", "count", "edge"),
    "protect": ("ships", "count"),
    "destroy": ("ships", "count", "side"),
    "identify": ("count",),
    "survive": ("count",),
}
"""Each kind of goal, and the keys that it takes of those that not every kind does."""


class Rules(Key):
    """The `[rules]` table, whose keys the rules and the sensor systems declare for themselves."""

    def read(self, section: Section) -> dict[str, object]:
        rules = section.table(self.name)
        values = read_rulings(rules).values
        return {key.lower(): values[key.lower()] for key in rules.given}

    def schema(self) -> TomlTable:
        keys = {key.name: _rule_schema(key) for key in every_key()}
        return {"type": "object", "additionalProperties": False, "properties": keys}


DESIGN = Model(
    Design,
    Name("name", "The class name, if it is not the heading.", label="Class name"),
    Name("role", "Its type in words.", label="Role", blank="heavy cruiser"),
    Whole("mass", "Total mass.", 1, MOST_MASS, required=True, label="Mass"),
    Whole("hull", "Hull boxes.", 1, MOST_MASS, required=True, label="Hull boxes"),
    Whole("hull_rows", "Fewer rows cost more, and put off thresholds.", 3, 6, label="Hull rows"),
    Layers("armour", "Boxes, or a list of layers, innermost first.", 0, MOST_MASS, label="Armour"),
    Whole("thrust", "Thrust rating.", 0, MOST_THRUST, required=True, label="Thrust"),
    Flag("advanced_drive", "It can turn or push with all its thrust.", label="Advanced drive"),
    Flag("ftl", "Whether it has an FTL drive.", label="FTL drive"),
    Flag("merchant", "A merchant has a smaller crew.", label="Merchant"),
    Grade("streamlining", "It costs mass and points.", STREAMLINING, label="Streamlining"),
    Flag("decoy", "A dummy bogey: at most one for each real ship.", label="Dummy bogey"),
    Texts("systems", 'Each is a name, arcs and a count: "beam-2 FP F FS x2".', MOST_SYSTEMS),
)
EXTENSION = Model(
    Design,
    Name("extends", "Another design, whose figures and systems this one starts with.", field=""),
    *DESIGN.keys.values(),
    Texts("without", 'Systems of that design to take out: "pds x2".', MOST_SYSTEMS, field=""),
)


class Designs(NamedTables):
    """A design needs no figures of its own if it extends another."""

    def schema(self) -> TomlTable:
        schema = super().schema()
        each = schema["additionalProperties"]
        each["anyOf"] = [{"required": each.pop("required")}, {"required": ["extends"]}]
        return schema


DESIGNS = Designs("design", "Designs, by name.", EXTENSION, MOST_DESIGNS, field="")

GOAL = Model(
    Goal,
    Word("kind", "What is asked.", GOAL_KINDS, required=True),
    Texts("ships", "Which ships; all of them if left out.", MOST_SHIPS),
    Whole("count", "How many of them; for survive, the turn.", 0, MOST_SHIPS, blank="all"),
    Word("edge", "For exit: the edge to leave by.", EDGES, label="Edge", blank="any"),
    Name("side", "For destroy: the enemy."),
    Whole("points", "What it is worth.", 0, 1_000_000, label="Points"),
    Flag("public", "Whether the other sides are told of it.", label="Tell the other sides"),
)
GOALS = Tables("goals", "What it scores for.", GOAL, MOST_GOALS)

_ZONE_EDGES = ("left", "bottom", "right", "top")
MINEFIELD = Model(
    MinedArea,
    Inches("area", "Left, bottom, right and top.", Zone, _ZONE_EDGES, required=True, label="Area"),
    Whole("mines", "How many are laid in it, by lot.", 1, MOST_MINES, required=True, label="Mines"),
)
MINEFIELDS = Tables("minefields", "Mines that it has laid beforehand.", MINEFIELD, MOST_MINEFIELDS)
SIDE = Model(
    Force,
    Prose("briefing", "Only this side reads it.", label="Briefing"),
    Inches("zone", "Where it sets up: left, bottom, right and top.", Zone, _ZONE_EDGES),
    Whole("points", "It buys ships in secret.", 0, MOST_POINTS, label="Points", blank="none"),
    Flag("public", "Whether the other sides are told its points.", label="Its points are public"),
    Flag("own_designs", "Whether it may bring designs that are not on sale.", label="Own designs"),
    Whole("speed", "That of the ships that it buys.", 0, MOST_SPEED, label="Starting speed"),
    GOALS,
    MINEFIELDS,
)
SIDES = NamedTables(
    "side", "Each side's briefing, zone, points and goals, by its name.", SIDE, MOST_SIDES, field=""
)

_MOST_PARTS = MOST_SYSTEMS + 10
CONDITION = Model(
    dict,
    Whole("hull", "Hull boxes left.", 1, MOST_MASS, field=""),
    Layers("armour", "Armour boxes left, in all or in each layer.", 0, MOST_MASS, field=""),
    Texts(
        "lost", 'Systems that are out: "beam-2.1". A dead drive is twice.', _MOST_PARTS, field=""
    ),
    Texts("wrecked", "Systems that are out, and past damage control.", _MOST_PARTS, field=""),
    Texts("spent", "One-shot systems that have been fired.", _MOST_PARTS, field=""),
    Counts("ammunition", "What is left in each magazine or minelayer that is not full.", field=""),
    Counts("fighters", "The fighters left in each hangar that has lost some.", field=""),
)
"""The keys of a ship that is not as it was built. `conditions` reads them, against its design."""

SHIP = Model(
    Placement,
    Name("side", "Its side.", required=True),
    Name("name", "Unique within its side.", required=True, label="Name"),
    Name("design", "The name of its design.", required=True),
    Inches(
        "at", "x is to the right and y is up.", lambda *at: at, ("x", "y"), field="", label="Place"
    ),
    Inches(
        "area",
        "In place of at: it starts anywhere in left, bottom, right and top, by lot.",
        Zone,
        _ZONE_EDGES,
        label="Area",
    ),
    Name(
        "shuffle",
        "Any word. The side's ships that share it are dealt each other's places by lot.",
        label="Shuffle group",
        blank="none",
    ),
    Whole("course", "Clock face: 12 is up and 3 is right.", 1, 12, stated=True, label="Course"),
    Whole("speed", "Inches a turn.", 0, MOST_SPEED, label="Speed"),
    Whole("facing", "Under vector movement.", 1, 12, label="Facing", blank="course"),
    Whole("arrives", "The turn it jumps in by FTL.", 0, MOST_TURNS, label="Arrives", blank="start"),
    Name("player", "Who commands it, in a team.", label="Player", blank="the whole side"),
    *CONDITION.keys.values(),
)
SHIPS = Tables("ship", "The ships of two or more sides.", SHIP, MOST_SHIPS, field="")

LESSON = Model(
    Lesson,
    Whole("turn", "When it is shown.", 1, MOST_TURNS, required=True, label="Turn"),
    Prose("text", "Every side reads it.", required=True, label="Tip"),
)

SCENARIO = Model(
    Scenario,
    Name("name", "Every side sees the title.", label="Title"),
    Prose("about", "Every side reads this, so secrets go in the briefings.", label="Introduction"),
    Word("sensors", "The sensor system.", sensor_systems, required=True),
    Word(
        "movement",
        "Cinematic ships fly where they point; vector ships keep their momentum.",
        MOVEMENTS,
        stated=True,
        label="Movement",
    ),
    Inches("table", "Width and height; leave it out for open space.", Table, ("width", "height")),
    Whole("turns", "It is scored after the last.", 1, MOST_TURNS, stated=True, label="Turns"),
    SCATTER,
    Texts("fleets", "Built-in fleets, ship files or share links to use.", MOST_FLEETS, field=""),
    Texts("for_sale", "Its designs that are on sale whoever uses them.", MOST_DESIGNS, field=""),
    Rules("rules", "Rulings. `bogey rules` lists the keys."),
    SIDES,
    DESIGNS,
    SHIPS,
    TERRAIN,
    Tables("lesson", "Tips shown to every side.", LESSON, MOST_LESSONS, field="lessons"),
)


def goal_keys(kind: str) -> list[str]:
    """The keys that a goal of this kind takes."""
    others = {key for keys in GOAL_KINDS.values() for key in keys}.difference(GOAL_KINDS[kind])
    return [key for key in GOAL.keys if key not in others]


def scenario_schema() -> TomlTable:
    """The JSON Schema of a scenario file, with the sensor systems and rulings installed here."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Bogey scenario",
        "description": "A scenario as Bogey saves it. Bogey also reads keys in any letter case.",
        **SCENARIO.schema(),
    }


def _rule_schema(key: RuleKey) -> TomlTable:
    default = key.default
    bounds = {"minimum": key.least, "maximum": key.most}
    shape: TomlTable
    if isinstance(default, bool):
        shape = {"type": "boolean"}
    elif isinstance(default, str):
        shape = {"enum": list(key.choices)}
    elif isinstance(default, list):
        length = {"minItems": len(default), "maxItems": len(default)}
        shape = {"type": "array", "items": {"type": "integer", **bounds}, **length}
    else:
        shape = {"type": "integer" if isinstance(default, int) else "number", **bounds}
    return {**shape, "default": default, "description": key.meaning}
