"""A table game before it starts: a scenario, a roster or both, and the rulings."""

from typing import Annotated, Literal

from pydantic import Field

from bogey.formats.bodies import Body, Name
from bogey.formats.roster import Row
from bogey.formats.scenario_options import with_options, with_zones_for
from bogey.formats.scenarios import built_in_scenario
from bogey.referee.scenario import (
    MOST_INCHES,
    MOST_POINTS,
    MOST_SHIPS,
    MOST_TURNS,
    Placement,
    Scenario,
    Zone,
)
from bogey.referee.table.sequence import battle_class
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.store.library import Library
from bogey.store.table.game import MINUTES

USUAL_TABLE = Table(72.0, 48.0)
USUAL_TURNS = 8
MOST_MINUTES = 100_000
QUESTIONS: dict[str, dict[str, tuple[str, dict[object, str]]]] = {
    "locks": {
        "class_roll": ("A passive roll shows class on", {6: "6 or more", 7: "7 or more"}),
        "passive_penalty": (
            "Fire on a passive lock is",
            {"each-die": "-1 on each die", "one-die": "one die fewer a weapon"},
        ),
        "lock_timing": (
            "Locks are rolled",
            {"initiative": "before ships move", "movement": "after ships move"},
        ),
        "failed_lock_frees_firecon": (
            "A failed attempt's FireCon",
            {False: "is spent", True: "may still fire"},
        ),
    },
    "suites": {
        "passive_ranges": (
            "Passive ranges follow",
            {"table": "the post's table", "prose": "the post's prose"},
        ),
        "scan_table": (
            "A scan gives",
            {"class-0": "the class 0 ranges", "one-level": "one level more"},
        ),
        "firing_reveals": ("A ship that fires", {True: "is seen", False: "may stay unseen"}),
        "ew_acts_on": (
            "EW dice shift ranges",
            {"to": "to a ship", "both": "to a ship and from it"},
        ),
    },
}
"""The rulings that a game master is asked for. The first answer to each is the default."""

Inches = Annotated[float, Field(ge=1, le=MOST_INCHES)]


class Source(Body):
    scenario: Name = Field("", description="A built-in scenario's name.")
    saved: Name = Field("", description="The key of one of the host's own scenarios.")

    def load(self, library: Library) -> Scenario:
        """With neither named, a scenario that has no ships."""
        if self.saved:
            return library.scenario(self.saved)
        if not self.scenario:
            return Scenario("Table game", "locks", [], turns=USUAL_TURNS)
        return built_in_scenario(self.scenario)


class Draft(Source):
    """Whatever is left out is taken from the scenario."""

    title: Name = ""
    sensors: Literal["locks", "suites"] | None = None
    turns: Annotated[int, Field(ge=1, le=MOST_TURNS)] | None = None
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] | None = Field(
        default=None, description="For each side that musters."
    )
    width: Inches | None = None
    height: Inches | None = None
    rules: dict[Name, bool | int | float | Name | list[int]] = Field(default_factory=dict)
    rows: Annotated[list[Row], Field(max_length=MOST_SHIPS)] | None = None
    keeps_hulls: bool = False
    campaign: bool = False
    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES)] = MINUTES
    seed: Name | None = None

    def table_over(self, base: Scenario) -> Table:
        usual = base.table or USUAL_TABLE
        return Table(self.width or usual.width, self.height or usual.height)

    def sensors_over(self, base: Scenario) -> str:
        """The scenario keeps its own system, house rules and all, unless the other is chosen."""
        return self.sensors if self.sensors and self.sensors != style_of(base) else base.sensors

    def scenario_over(self, base: Scenario, ships: list[Placement]) -> Scenario:
        sensors, table = self.sensors_over(base), self.table_over(base)
        if (self.sensors or style_of(base)) == "suites":
            _check_places(ships, table)
        base = with_zones_for(base, table)
        _check_zones(base, table)
        sides = {ship.side for ship in ships}
        played = base.varied(
            name=" ".join(self.title.split()) or base.name,
            sensors=sensors,
            ships=ships,
            table=table,
            turns=self.turns or base.turns,
            rules=dict(self.rules),
            lessons=(),
            forces=[force for force in base.forces if force.name in sides or force.points],
            about=base.about if sensors == base.sensors else "",
        )
        return with_options(played, self.points)


def style_of(scenario: Scenario) -> str:
    """The kind of table at which a scenario can be played as it is, or empty."""
    kind = battle_class(scenario.book.sensors)
    return kind.style if kind else ""


def _check_zones(base: Scenario, table: Table) -> None:
    for force in base.forces:
        if force.zone and force.points:
            _check_fit(f"{force.name}'s zone", force.zone, table)
        for field in force.minefields:
            _check_fit(f"{force.name}'s minefield", field.area, table)


def _check_fit(what: str, zone: Zone, table: Table) -> None:
    if not (table.holds(zone.left, zone.bottom) and table.holds(zone.right, zone.top)):
        size = f"a {table.width:g} by {table.height:g} table"
        raise Illegal(f"{what} runs off {size}; change the size, or the scenario")


def _check_places(ships: list[Placement], table: Table) -> None:
    for ship in ships:
        if ship.is_by_lot():
            _check_fit(f"the ground on which {ship.name} may start", ship.extent(), table)
        elif not table.holds(ship.x, ship.y):
            raise Illegal(
                f"{ship.name} starts at ({ship.x:g}, {ship.y:g}), off a {table.width:g} by "
                f"{table.height:g} table; change its X and Y, or the table's size"
            )
