"""A scenario in the editor. The browser holds it between requests, and it may be unfinished."""

from typing import Any, Literal

from pydantic import Field

from bogey.formats.bodies import Body
from bogey.formats.keys import TomlTable
from bogey.formats.model import GOAL, GOAL_KINDS, LESSON, SCENARIO, SHIP, SIDE, goal_keys
from bogey.formats.saving import scenario_table
from bogey.formats.scenarios import Warn, read_scenario
from bogey.formats.sections import Section, folded
from bogey.referee.scenario import MOST_SHIPS, MOST_SIDES, Scenario
from bogey.rules.refusals import Illegal
from bogey.web.shipyard.drafts import Figure, draft_of

LessonDraft = draft_of(LESSON)


class ShipDraft(draft_of(SHIP, "side")):  # type: ignore[misc]
    at: list[Figure] = Field(min_length=2, max_length=2)


class GoalDraft(draft_of(GOAL)):  # type: ignore[misc]
    kind: str = Field("destroy", pattern=f"^({'|'.join(GOAL_KINDS)})$")
    ships: list[str] = Field([], max_length=MOST_SHIPS)

    def table(self) -> TomlTable:
        """What was typed for another kind of goal is kept in the draft, and left out here."""
        return GOAL.table(self.model_dump(include=set(goal_keys(self.kind))))


class SideDraft(draft_of(SIDE)):  # type: ignore[misc]
    name: str
    goals: list[GoalDraft] = Field(default_factory=list)
    ships: list[ShipDraft] = Field([], max_length=MOST_SHIPS)


class Looking(Body):
    """What the editor has open. `seen_by` is the side whose picture the map shows, if any."""

    tab: Literal["battle", "forces", "goals", "rulings"] = "forces"
    side: int = Field(default=0, ge=0)
    ship: int | None = Field(default=None, ge=0)
    fleet: str = ""
    seen_by: int | None = Field(default=None, ge=0)


class ScenarioDraft(draft_of(SCENARIO, "ship")):  # type: ignore[misc]
    """Shaped like the file, except that each side holds its ships."""

    name: str = "New scenario"
    sensors: str = "suites"
    open_space: bool = False
    table: list[Figure] = Field(default=[72, 48], min_length=2, max_length=2)
    rules: dict[str, Any] = Field(default_factory=dict)
    design: dict[str, dict[str, Any]] = Field(default_factory=dict)
    sides: list[SideDraft] = Field(
        default=[SideDraft(name="Blue"), SideDraft(name="Red")], min_length=1, max_length=MOST_SIDES
    )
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
        return cls(**table, open_space=scenario.table is None, sides=list(sides.values()))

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
        table = self.model_dump()
        table["table"] = None if self.open_space else self.table
        table["rules"] = {key: value for key, value in self.rules.items() if value is not None}
        table["side"] = {
            side.name: SIDE.table(side.model_dump() | {"goals": [g.table() for g in side.goals]})
            for side in self.sides
        }
        table["ship"] = [
            SHIP.table(ship.model_dump() | {"side": side.name})
            for side in self.sides
            for ship in side.ships
        ]
        return read_scenario(Section(SCENARIO.table(table)), warn=warn)
