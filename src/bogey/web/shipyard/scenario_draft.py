"""A scenario in the editor. The browser holds it between requests, and it may be unfinished."""

from typing import Any, Literal

from pydantic import Field

from bogey.formats.bodies import Body
from bogey.formats.design_table import TomlTable, without_defaults
from bogey.formats.saving import scenario_table
from bogey.formats.scenario_sides import GOAL_KEYS
from bogey.formats.scenarios import Warn, read_scenario
from bogey.formats.sections import Section, folded
from bogey.referee.scenario import MOST_SHIPS, MOST_SIDES, Scenario
from bogey.rules.refusals import Illegal
from bogey.web.shipyard.design_draft import Figure


class ShipDraft(Body):
    name: str
    design: str
    at: list[Figure] = Field(min_length=2, max_length=2)
    course: Figure = 12
    speed: Figure = 0
    facing: Figure = None
    arrives: Figure = None
    player: str = ""


class GoalDraft(Body):
    kind: Literal["exit", "protect", "destroy", "identify", "survive"] = "destroy"
    ships: list[str] = Field(default_factory=list)
    count: Figure = None
    edge: str = ""
    side: str = ""
    points: Figure = 1
    public: bool = False

    def table(self) -> TomlTable:
        """What was typed for another kind of goal is kept in the draft, and left out here."""
        keys = {"kind", "points", "public", *GOAL_KEYS[self.kind]}
        return without_defaults(self.model_dump(include=keys), points=None)


class SideDraft(Body):
    name: str
    briefing: str = ""
    zone: list[Figure] | None = Field(default=None, min_length=4, max_length=4)
    goals: list[GoalDraft] = Field(default_factory=list)
    ships: list[ShipDraft] = Field(default=[], max_length=MOST_SHIPS)


class LessonDraft(Body):
    turn: Figure = 1
    text: str = ""


class Looking(Body):
    """What the editor has open. `seen_by` is the side whose picture the map shows, if any."""

    tab: Literal["battle", "forces", "goals", "rulings"] = "forces"
    side: int = Field(default=0, ge=0)
    ship: int | None = Field(default=None, ge=0)
    fleet: str = ""
    seen_by: int | None = Field(default=None, ge=0)


class ScenarioDraft(Body):
    """Shaped like the file, except that each side holds its ships."""

    name: str = "New scenario"
    about: str = ""
    sensors: str = "suites"
    movement: str = "cinematic"
    open_space: bool = False
    table: list[Figure] = Field(default=[72, 48], min_length=2, max_length=2)
    turns: Figure = 12
    rules: dict[str, Any] = Field(default_factory=dict)
    design: dict[str, dict[str, Any]] = Field(default_factory=dict)
    sides: list[SideDraft] = Field(
        default=[SideDraft(name="Blue"), SideDraft(name="Red")], min_length=1, max_length=MOST_SIDES
    )
    lesson: list[LessonDraft] = Field(default_factory=list)
    looking: Looking = Looking()

    @classmethod
    def of(cls, scenario: Scenario) -> "ScenarioDraft":
        table: dict[str, Any] = scenario_table(scenario)
        briefs = table.pop("side", {})
        sides = {
            name: {"name": name, "ships": [], **briefs.get(name, {})} for name in scenario.sides
        }
        for ship in table.pop("ship"):
            sides[ship.pop("side")]["ships"].append(ship)
        return cls.model_validate(
            {**table, "open_space": scenario.table is None, "sides": list(sides.values())}
        )

    @property
    def place(self) -> int:
        """Where the side that is open comes in `sides`."""
        return min(self.looking.side, len(self.sides) - 1)

    @property
    def side(self) -> SideDraft:
        return self.sides[self.place]

    def ships_for(self, goal: GoalDraft) -> list[str]:
        """The ships that a goal of the open side may name, and any that it already does."""
        enemies = [s for s in self.sides if s is not self.side and goal.side in ("", s.name)]
        owners = enemies if goal.kind == "destroy" else [self.side]
        return list(dict.fromkeys([*(ship.name for s in owners for ship in s.ships), *goal.ships]))

    def scenario(self, warn: Warn | None = None) -> Scenario:
        """Read as a file would be, and so with no way to name one."""
        if len({folded(side.name) for side in self.sides}) < len(self.sides):
            raise Illegal("two sides have the same name; rename one")
        for side in self.sides:
            if not side.ships:
                raise Illegal(f"{side.name} has no ships yet; add some under Forces")
        plain = {"name", "about", "sensors", "movement", "turns", "design", "lesson"}
        table = self.model_dump(include=plain)
        table["table"] = None if self.open_space else self.table
        table["rules"] = {key: value for key, value in self.rules.items() if value is not None}
        table["side"] = {
            side.name: {
                "briefing": side.briefing,
                "zone": side.zone,
                "goals": [goal.table() for goal in side.goals],
            }
            for side in self.sides
        }
        table["ship"] = [
            {"side": side.name, **ship.model_dump()} for side in self.sides for ship in side.ships
        ]
        return read_scenario(Section(table), warn=warn)
