"""Setting a table game up: from a scenario, from a roster, or from both."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bogey.formats.roster import COLUMNS, MOST_BYTES, Row, read_roster
from bogey.formats.roster_ships import Fault, roster_rows, roster_ships
from bogey.formats.scenarios import built_in_scenarios, load_scenario
from bogey.lab.forecast import forecast
from bogey.referee.rulebook import rulings_from
from bogey.referee.scenario import MOST_INCHES, MOST_SHIPS, MOST_TURNS, Placement, Scenario
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal, remedy
from bogey.store.library import Library
from bogey.store.table.file import MINUTES, TableFile
from bogey.web.access import Hosting, RequestKey
from bogey.web.bodies import Body, Name, Number
from bogey.web.site import Site

router = APIRouter(prefix="/api/tables", tags=["table"])

USUAL_TABLE = Table(72.0, 48.0)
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


class RosterRow(Body):
    number: Number
    cells: dict[Name, Annotated[str, Field(max_length=MOST_BYTES)]]
    overflows: bool = False
    origin: Number | None = None


class Source(Body):
    scenario: Name = Field("", description="A built-in scenario's name.")
    saved: Name = Field("", description="The key of one of the host's own scenarios.")


class Draft(Source):
    """Whatever is left out is taken from the scenario."""

    title: Name = ""
    sensors: Literal["locks", "suites"] | None = None
    turns: Annotated[int, Field(ge=1, le=MOST_TURNS)] | None = None
    width: Inches | None = None
    height: Inches | None = None
    rules: dict[Name, bool | int | float | Name | list[int]] = Field(default_factory=dict)
    rows: Annotated[list[RosterRow], Field(max_length=MOST_SHIPS)] | None = None
    keeps_hulls: bool = False
    minutes: Annotated[int, Field(ge=1, le=100_000)] = MINUTES
    seed: Name | None = None


class Pasted(Body):
    text: Annotated[str, Field(max_length=10 * MOST_BYTES)]
    side: Name = Field("", description="The side of any ship for which the roster names none.")


class BadCell(BaseModel):
    row: int
    column: str
    message: str


class Checked(BaseModel):
    """A game was made if it has an `id`."""

    id: str = ""
    rows: list[RosterRow] = []
    faults: list[BadCell] = []
    ignored: list[str] = []


def _source(site: Site, source: Source) -> Scenario | None:
    if source.saved:
        return Library(site.data_dir).scenario(source.saved)
    if not source.scenario:
        return None
    names = [built_in.name for built_in in built_in_scenarios()]
    if source.scenario not in names:  # It must not be taken for a path on this machine.
        cure = remedy(source.scenario, names)
        raise Illegal(f"scenario: there is no built-in '{source.scenario}'; {cure}")
    return load_scenario(source.scenario)


def _sent(rows: list[Row]) -> list[RosterRow]:
    return [RosterRow(**vars(row)) for row in rows]


def _bad_cells(faults: list[Fault]) -> list[BadCell]:
    return [BadCell(row=fault.row, column=fault.column, message=str(fault)) for fault in faults]


@router.get("/scenarios")
def saved_scenarios(site: Hosting) -> dict[str, str]:
    """The titles of the host's own scenarios, by key."""
    return Library(site.data_dir).scenarios()


@router.post("/draft")
def draft_of(site: Hosting, source: Source) -> Draft:
    """A scenario as a draft, to be changed and then started."""
    scenario = _source(site, source)
    if scenario is None:
        raise Illegal("name a 'scenario', or one that is 'saved'")
    table = scenario.table or USUAL_TABLE
    asked = [key for questions in QUESTIONS.values() for key in questions]
    return Draft(
        **source.model_dump(),
        title=scenario.name,
        sensors="suites" if scenario.sensors == "suites" else "locks",
        turns=scenario.turns,
        width=table.width,
        height=table.height,
        rules={key: scenario.book.rulings.values[key] for key in asked},
        rows=_sent(roster_rows(scenario)),
    )


@router.post("/roster")
def read_pasted(site: Hosting, pasted: Pasted) -> Checked:
    """The rows of a roster, the bad ones included, and what is wrong with those."""
    roster = read_roster(pasted.text)
    for row in roster.rows:
        row.cells["side"] = row.cell("side") or pasted.side
    faults = roster_ships(roster.rows, USUAL_TABLE)[1]
    return Checked(rows=_sent(roster.rows), faults=_bad_cells(faults), ignored=roster.ignored)


@router.post("/forecast")
def forecast_of(site: Hosting, draft: Draft) -> list[str]:
    """What to expect of a draft's table and rulings."""
    base, table = _setting(site, draft)
    return forecast(
        draft.sensors or base.sensors, rulings_from({**base.rules, **draft.rules}), table
    )


@router.post("")
def make_table_game(site: Hosting, draft: Draft, key: RequestKey = "") -> Checked:
    """Start a table game, or say which cells of its roster stand in the way."""
    return site.once(key, Checked, lambda: _make(site, draft))


def _setting(site: Site, draft: Draft) -> tuple[Scenario, Table]:
    """The scenario that a draft starts from, and the table that it asks for."""
    base = _source(site, draft) or Scenario("Table game", "locks", [], turns=8)
    usual = base.table or USUAL_TABLE
    return base, Table(draft.width or usual.width, draft.height or usual.height)


def _make(site: Site, draft: Draft) -> Checked:
    base, table = _setting(site, draft)
    sensors, ships = draft.sensors or base.sensors, base.ships
    if draft.rows is not None:
        rows = [Row(r.number, _known(r.cells), r.overflows, r.origin) for r in draft.rows]
        ships, faults = roster_ships(rows, table, base.ships)
        if faults:
            return Checked(faults=_bad_cells(faults))
    if sensors == "suites":
        _check_places(ships, table)
    sides = {ship.side for ship in ships}
    scenario = Scenario(
        " ".join(draft.title.split()) or base.name,
        sensors,
        ships,
        movement=base.movement,
        table=table,
        turns=draft.turns or base.turns,
        rules={**base.rules, **draft.rules},
        forces=[force for force in base.forces if force.name in sides],
        about=base.about if sensors == base.sensors else "",
    )
    path = site.shelf.new_path(scenario.name)
    with TableFile.create(
        path, scenario, draft.seed, keeps_hulls=draft.keeps_hulls, minutes=draft.minutes
    ) as made:
        return Checked(id=made.file.id)


def _known(cells: dict[str, str]) -> dict[str, str]:
    for column in cells:
        if column not in COLUMNS:
            raise Illegal(f"roster: there is no column '{column}'; {remedy(column, COLUMNS)}")
    return cells


def _check_places(ships: list[Placement], table: Table) -> None:
    for ship in ships:
        if not table.holds(ship.x, ship.y):
            raise Illegal(
                f"{ship.name} starts at ({ship.x:g}, {ship.y:g}), off a {table.width:g} by "
                f"{table.height:g} table; change its X and Y, or the table's size"
            )
