"""A scenario in the editor. The browser holds it between requests, and it may be unfinished."""

from collections.abc import Mapping
from contextlib import suppress
from secrets import token_hex
from typing import Any, Literal

from pydantic import Field

from bogey.formats.bodies import Body
from bogey.formats.built_ins import built_in_files
from bogey.formats.bulk import MOST_DESIGNS, MOST_FLEETS
from bogey.formats.conditions import read_condition
from bogey.formats.design_table import read_design
from bogey.formats.keys import TomlTable
from bogey.formats.model import (
    CONDITION,
    GOAL,
    GOAL_KINDS,
    LESSON,
    MINEFIELD,
    SCENARIO,
    SHIP,
    SIDE,
    goal_keys,
)
from bogey.formats.scenarios import Warn, read_scenario
from bogey.formats.sections import Section, folded
from bogey.formats.terrain_keys import FEATURE
from bogey.referee.scenario import MOST_SHIPS, MOST_SIDES, Scenario
from bogey.rules.damage_sheet import DamageSheet
from bogey.rules.refusals import Illegal, Refusal
from bogey.web.shipyard.drafts import Figure, as_on_the_form, draft_of
from bogey.web.shipyard.rectangles import rectangle

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)

LessonDraft = draft_of(LESSON)


def _new_id() -> str:
    return token_hex(6)


class ShipDraft(draft_of(SHIP, "side", *CONDITION.keys)):  # type: ignore[misc]
    """Its `condition` has those keys as a file gives them. With an area, it is `at` the centre."""

    condition: dict[str, Any] = Field(default_factory=dict)
    id: str = Field(default_factory=_new_id)
    at: list[Figure] = Field(min_length=2, max_length=2)


class GoalDraft(draft_of(GOAL)):  # type: ignore[misc]
    """Its `ships` and `side` are ids, so that it follows them through any renaming.

    What was chosen for another kind of goal stays in the draft, and is left out of the file.
    """

    kind: str = Field("destroy", pattern=f"^({'|'.join(GOAL_KINDS)})$")
    ships: list[str] = Field([], max_length=MOST_SHIPS)


class SideDraft(draft_of(SIDE)):  # type: ignore[misc]
    id: str = Field(default_factory=_new_id)
    name: str
    goals: list[GoalDraft] = Field(default_factory=list)
    ships: list[ShipDraft] = Field([], max_length=MOST_SHIPS)


class EditorState(Body):
    """What the editor has open. `seen_by` is the side whose picture the map shows, if any."""

    tab: Literal["battle", "forces", "terrain", "goals", "rulings"] = "forces"
    side: int = Field(default=0, ge=0)
    ship: int | None = Field(default=None, ge=0)
    piece: int | None = Field(default=None, ge=0)
    fleet: str = ""
    seen_by: int | None = Field(default=None, ge=0)


class ScenarioDraft(draft_of(SCENARIO, "ship")):  # type: ignore[misc]
    """Shaped like the file, except that each side holds its ships.

    `fleets` are the built-in ones that are on sale; every other design is written out. `version`
    is that of the file that it was opened from.
    """

    name: str = "New scenario"
    sensors: str = "suites"
    open_space: bool = False
    table: list[Figure] = Field(default=[72, 48], min_length=2, max_length=2)
    rules: dict[str, Any] = Field(default_factory=dict)
    design: dict[str, dict[str, Any]] = Field(default_factory=dict)
    sides: list[SideDraft] = Field(
        default=[SideDraft(name="Blue"), SideDraft(name="Red")], min_length=1, max_length=MOST_SIDES
    )
    fleets: list[str] = Field([], max_length=MOST_FLEETS)
    for_sale: list[str] = Field([], max_length=MOST_DESIGNS)
    version: str = ""
    looking: EditorState = EditorState()

    @classmethod
    def of(cls, file: Mapping[str, Any]) -> "ScenarioDraft":
        """The draft of a file as Bogey writes it, finished or not.

        One that a draft cannot hold whole raises any of `MISSHAPEN`.
        """
        table = _with_blanks(dict(file), "", None)
        briefs, ships = table.pop("side", {}), table.pop("ship", [])
        names = sorted({*briefs, *(ship["side"] for ship in ships)})
        sides = {name: SideDraft(name=name, **briefs.get(name, {})) for name in names}
        for ship in ships:
            condition = {key: ship.pop(key) for key in CONDITION.keys if key in ship}
            if "area" in ship and "at" not in ship:
                ship["at"] = list(rectangle(ship["area"]).centre())
            sides[ship.pop("side")].ships.append(ShipDraft(**ship, condition=condition))
        draft = cls(**table, open_space="table" not in table, sides=list(sides.values()))
        for side in draft.sides:
            for goal in side.goals:
                goal.side = goal.side and sides[goal.side].id
                ids: dict[str, list[str]] = {}
                for ship in draft.ships_for(side, goal):
                    ids.setdefault(ship.name, []).append(ship.id)
                goal.ships = [each for name in goal.ships for each in ids[name]]
        draft._put_spare_designs_on_sale()
        draft.drop_spare_designs()
        return draft

    def _put_spare_designs_on_sale(self) -> None:
        """Where a side musters, a file's spare designs are on sale, and so are kept."""
        used = {folded(ship.design) for side in self.sides for ship in side.ships}
        borrows = not used <= set(map(folded, self.design))
        if self.fleets and (borrows or not set(self.fleets) <= set(built_in_files("fleets"))):
            raise ValueError("a draft takes designs from no other file")
        if any(side.points for side in self.sides):
            spare = [name for name in self.design if folded(name) not in used]
            self.for_sale = list(dict.fromkeys([*self.for_sale, *spare]))

    def drop_spare_designs(self) -> None:
        used = {folded(ship.design) for side in self.sides for ship in side.ships}
        used |= set(map(folded, self.for_sale))
        self.design = {name: table for name, table in self.design.items() if folded(name) in used}

    @property
    def place(self) -> int:
        """Where the side that is open comes in `sides`."""
        return min(self.looking.side, len(self.sides) - 1)

    @property
    def side(self) -> SideDraft:
        return self.sides[self.place]

    def sheet_of(self, ship: ShipDraft) -> DamageSheet | None:
        """None if its design cannot be read. Damage that does not fit the design is left off."""
        sheet = None
        with suppress(Refusal):
            design = read_design(Section(self.design.get(ship.design)), ship.design)
            sheet = DamageSheet(design)
            sheet = DamageSheet(design, read_condition(Section(ship.condition), design))
        return sheet

    def ships_for(self, side: SideDraft, goal: GoalDraft) -> list[ShipDraft]:
        """The ships that one of a side's goals may name."""
        enemies = [each for each in self.sides if each is not side and goal.side in ("", each.id)]
        owners = enemies if goal.kind == "destroy" else [side]
        return [ship for owner in owners for ship in owner.ships]

    def named_by(self, side: SideDraft, goal: GoalDraft) -> list[str]:
        """The names of the ships that one of a side's goals does name."""
        names = {ship.id: ship.name for ship in self.ships_for(side, goal)}
        return list(dict.fromkeys(names[each] for each in goal.ships if each in names))

    def file(self) -> TomlTable:
        """As a file would give it, however unfinished it is."""
        if len({folded(side.name) for side in self.sides}) < len(self.sides):
            raise Illegal("Two sides have the same name; rename one")
        table = self.model_dump()
        table["table"] = None if self.open_space else self.table
        table["rules"] = {key: value for key, value in self.rules.items() if value is not None}
        table["side"] = {side.name: self._side_table(side) for side in self.sides}
        table["ship"] = [
            SHIP.table(
                ship.condition
                | ship.model_dump(exclude={"at"} if ship.area else None)
                | {"side": side.name}
            )
            for side in self.sides
            for ship in side.ships
        ]
        table["terrain"] = [FEATURE.table(feature) for feature in table["terrain"]]
        table["lesson"] = [LESSON.table(lesson) for lesson in table["lesson"]]
        return dict(_with_blanks(SCENARIO.table(table), None, ""))

    def _side_table(self, side: SideDraft) -> TomlTable:
        names = {each.id: each.name for each in self.sides}
        goals = []
        for goal in side.goals:
            named = {"ships": self.named_by(side, goal), "side": names.get(goal.side)}
            values = goal.model_dump() | named
            goals.append(GOAL.table({key: values[key] for key in goal_keys(goal.kind)}))
        minefields = [MINEFIELD.table(field.model_dump()) for field in side.minefields]
        return SIDE.table(side.model_dump() | {"goals": goals, "minefields": minefields})

    def scenario(self, warn: Warn | None = None) -> Scenario:
        """Read as a file would be, and so with no way to name one."""
        file = Section(self.file())
        for side in self.sides:
            if not side.points and not side.ships:
                raise Illegal(f"{side.name or 'A side'} has no ships yet; add some under Forces")
        try:
            return read_scenario(file, warn=warn)
        except Refusal as refusal:
            raise as_on_the_form(
                refusal, SCENARIO, SHIP, SIDE, GOAL, LESSON, FEATURE, MINEFIELD
            ) from None


def _with_blanks(value: Any, old: object, new: object) -> Any:
    """A blank in a list of numbers is a null in a draft, and "" in TOML, which has no null."""
    if isinstance(value, dict):
        return {k: v if k == "ships" else _with_blanks(v, old, new) for k, v in value.items()}
    if isinstance(value, list):
        return [new if each == old else _with_blanks(each, old, new) for each in value]
    return value
