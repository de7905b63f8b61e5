"""The set-up page's requests: to fill a draft in, to read a roster, and to start the game."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Base64Bytes, BaseModel, Field

from bogey.formats.bodies import Body, Name
from bogey.formats.files import reading, text_of
from bogey.formats.roster import MOST_BYTES, Row, read_roster
from bogey.formats.roster_ships import Fault, roster_rows, roster_ships
from bogey.lab.forecast import forecast
from bogey.rules.refusals import Illegal
from bogey.store.table.game import TableGame
from bogey.web.access import Hosting, RequestKey
from bogey.web.site import Site
from bogey.web.table.draft import QUESTIONS, USUAL_TABLE, Draft, Source, style_of

router = APIRouter(prefix="/api/tables", tags=["table"])


class Pasted(Body):
    text: Annotated[str, Field(max_length=10 * MOST_BYTES)] = ""
    file: Base64Bytes = Field(b"", strict=False, description="A file, in place of `text`.")
    side: Name = Field("", description="The side of any ship for which the roster names none.")


class Checked(BaseModel):
    """A game was made if it has an `id`."""

    id: str = ""
    rows: list[Row] = []
    faults: list[Fault] = []
    ignored: list[str] = []


@router.get("/scenarios")
def saved_scenarios(site: Hosting) -> dict[str, str]:
    """The titles of the host's own scenarios, by key."""
    return site.library.scenarios()


@router.post("/draft")
def draft_of(site: Hosting, source: Source) -> Draft:
    """A scenario as a draft, to be changed and then started."""
    scenario = source.load(site.library)
    table = scenario.table or USUAL_TABLE
    asked = [key for questions in QUESTIONS.values() for key in questions]
    budgets = {force.points for force in scenario.forces if force.points}
    return Draft(
        **source.model_dump(),
        title=scenario.name,
        sensors="suites" if style_of(scenario) == "suites" else "locks",
        turns=scenario.turns,
        points=budgets.pop() if len(budgets) == 1 else None,
        width=table.width,
        height=table.height,
        rules={key: scenario.book.rulings.values[key] for key in asked},
        rows=roster_rows(scenario),
    )


@router.post("/roster")
def read_pasted(site: Hosting, pasted: Pasted) -> Checked:
    """The rows of a roster, the bad ones included, and what is wrong with those."""
    with reading("roster"):
        text = text_of(pasted.file) if pasted.file else pasted.text
    roster = read_roster(text)
    for row in roster.rows:
        row.cells["side"] = row.cell("side") or pasted.side
    faults = roster_ships(roster.rows, USUAL_TABLE)[1]
    return Checked(rows=roster.rows, faults=faults, ignored=roster.ignored)


@router.post("/forecast")
def forecast_of(site: Hosting, draft: Draft) -> list[str]:
    """What to expect of a draft's table and rulings."""
    base = draft.load(site.library)
    played = base.varied(sensors=draft.sensors_over(base), rules=dict(draft.rules))
    return forecast(played.book.sensors, draft.table_over(base))


@router.post("")
def make_table_game(site: Hosting, draft: Draft, key: RequestKey = "") -> Checked:
    """Start a table game, or say which cells of its roster stand in the way."""
    return site.once(key, Checked, lambda: _make(site, draft))


def _make(site: Site, draft: Draft) -> Checked:
    base = draft.load(site.library)
    ships = base.ships
    if draft.rows is not None:
        ships, faults = roster_ships(draft.rows, draft.table_over(base), base.ships)
        if faults:
            return Checked(faults=faults)
    scenario = draft.scenario_over(base, ships)
    if draft.campaign and not draft.keeps_hulls:
        cure = "have Bogey cross off hull boxes too"
        raise Illegal(f"a campaign cannot carry on damage that is kept on paper; {cure}")
    if draft.campaign:
        scenario = scenario.in_campaign()
    path = site.games.new_path(scenario.name)
    with TableGame.start(
        path, scenario, draft.seed, keeps_hulls=draft.keeps_hulls, minutes=draft.minutes
    ) as made:
        return Checked(id=made.id)
