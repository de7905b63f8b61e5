"""The scenario editor, and the library's scenarios."""

from collections import Counter

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from bogey.draw.map import draw_map
from bogey.formats.bodies import Body, Name
from bogey.formats.files import built_in_files, file_title, reading, text_of, toml_of
from bogey.formats.model import GOAL, LESSON, SCENARIO, SHIP, SIDE, goal_keys
from bogey.formats.scenarios import built_in_scenarios, load_scenario, read_scenario
from bogey.referee.rulebook import rule_keys
from bogey.referee.scenario import MOST_SIDES, Scenario
from bogey.rules.pricing import LIST_PRICES, price
from bogey.rules.refusals import Refusal
from bogey.sensors.catalogue import sensor_systems
from bogey.store.library import Library
from bogey.web.access import Hosting
from bogey.web.pages import render
from bogey.web.shipyard.fleet_routes import Upload
from bogey.web.shipyard.scenario_draft import ScenarioDraft
from bogey.web.shipyard.scenario_edits import ScenarioChange, apply
from bogey.web.shipyard.scenario_map import colours_of, designs_of, first_view, layout
from bogey.web.shipyard.stock import BUILT_IN, fleet_at, fleet_names, toml_file

router = APIRouter(prefix="/api/shipyard")
_MODELS = {"SCENARIO": SCENARIO, "SIDE": SIDE, "SHIP": SHIP, "GOAL": GOAL, "LESSON": LESSON}


class Work(Body):
    draft: ScenarioDraft
    change: ScenarioChange | None = None


class Keeping(Body):
    """With a `key`, the draft replaces that scenario; without, it is a new one."""

    draft: ScenarioDraft
    key: Name = ""


@router.get("/scenarios")
def scenarios_panel(site: Hosting) -> HTMLResponse:
    saved = Library(site.data_dir).scenarios()
    html = render(
        "shipyard/scenarios.html", saved=saved, built_ins=built_in_scenarios(), built_in=BUILT_IN
    )
    return HTMLResponse(html)


@router.post("/scenarios")
def upload_scenario(site: Hosting, upload: Upload) -> str:
    """The new scenario's key. The file is kept as it came."""
    with reading(upload.name):
        scenario = read_scenario(toml_of(text_of(upload.data)), file_title(upload.name))
    return Library(site.data_dir).scenario_files.put(upload.data, scenario.name)


@router.get("/scenario")
def open_scenario(site: Hosting, key: str = "") -> ScenarioDraft:
    if not key:
        return ScenarioDraft()
    built_in = (
        built_in_files().get(key.removeprefix(BUILT_IN)) if key.startswith(BUILT_IN) else None
    )
    return ScenarioDraft.of(
        load_scenario(built_in) if built_in else Library(site.data_dir).scenario(key)
    )


@router.delete("/scenario", status_code=204)
def delete_scenario(site: Hosting, key: str) -> None:
    Library(site.data_dir).scenario_files.delete(key)


@router.post("/scenario/file")
def scenario_file(site: Hosting, keeping: Keeping) -> Response:
    return toml_file(Library(site.data_dir).rewritten(keeping.draft.scenario(), keeping.key))


@router.post("/scenario/save")
def keep_scenario(site: Hosting, keeping: Keeping) -> str:
    """Its key. A built-in scenario is saved as a new one."""
    return Library(site.data_dir).save_scenario(keeping.draft.scenario(), keeping.key)


@router.post("/scenario/draft")
def work_on(site: Hosting, work: Work) -> dict[str, object]:
    """The draft after a change, its panels and map, and the first fault that stops play."""
    draft, library = work.draft, Library(site.data_dir)
    looking = draft.looking
    if work.change:
        apply(draft, work.change, library)
    warnings: list[str] = []
    scenario: Scenario | None = None
    fault = ""
    try:
        scenario = draft.scenario(warnings.append)
    except Refusal as refusal:
        fault = str(refusal)
    view = None
    if scenario and looking.seen_by is not None and looking.seen_by < len(draft.sides):
        view = first_view(scenario, draft.sides[looking.seen_by].name)
    else:
        looking.seen_by = None
    designs = designs_of(draft)
    prices = scenario.book.sensors if scenario else LIST_PRICES
    points = Counter({heading: price(design, prices).total for heading, design in designs.items()})
    facts = {"draft": draft, "colours": colours_of(draft), "points": points, **_MODELS}
    panels = {
        "form": render(f"shipyard/editor_{looking.tab}.html", **facts, **_choices(draft, library)),
        "tabs": render("shipyard/editor_tabs.html", draft=draft),
        "sight": render(
            "shipyard/editor_sight.html", view=view, warnings=warnings, fault=fault, **facts
        ),
    }
    picture = draw_map(view) if view else layout(draft, designs)
    return {"draft": draft, "fault": fault, "panels": panels, "map": picture}


def _choices(draft: ScenarioDraft, library: Library) -> dict[str, object]:
    """What the open tab offers."""
    looking = draft.looking
    if looking.tab != "forces":
        return {"systems": sensor_systems(), "rule_keys": rule_keys(), "goal_keys": goal_keys}
    names = fleet_names(library)
    if looking.fleet not in names:
        looking.fleet = next(iter(names))
    fleet = fleet_at(library, looking.fleet)
    return {"fleet_names": names, "fleet": fleet, "price": price, "most_sides": MOST_SIDES}
