"""The scenario editor, and the library's scenarios."""

import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from bogey.draw.map import draw_map
from bogey.formats.bodies import Body, Name
from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.bulk import MOST_DESIGNS
from bogey.formats.design_table import copy_name, design_table
from bogey.formats.files import file_title, reading, text_of
from bogey.formats.fleets import DesignIndex
from bogey.formats.model import GOAL, LESSON, MINEFIELD, SCENARIO, SHIP, SIDE, goal_keys
from bogey.formats.parsing import toml_of
from bogey.formats.saving import scenario_table
from bogey.formats.scenarios import built_in_scenario, read_scenario
from bogey.formats.sections import Section
from bogey.formats.terrain_keys import FEATURE
from bogey.referee.rulebook import rule_keys
from bogey.referee.scenario import MOST_SIDES
from bogey.rules.pricing import LIST_PRICES, price
from bogey.rules.refusals import Refusal, Stale
from bogey.sensors.catalogue import sensor_systems
from bogey.store.library import BUILT_IN, Library, version_of
from bogey.web.access import Hosting, RequestKey
from bogey.web.pages import render
from bogey.web.shipyard.fleet_routes import Upload, toml_file
from bogey.web.shipyard.lot_edits import centre_ships
from bogey.web.shipyard.scenario_draft import MISSHAPEN, ScenarioDraft
from bogey.web.shipyard.scenario_edits import ScenarioChange, apply
from bogey.web.shipyard.scenario_map import colours_of, designs_of, first_view, layout, left_out

router = APIRouter(prefix="/api/shipyard")
_MODELS = {"SCENARIO": SCENARIO, "SIDE": SIDE, "SHIP": SHIP, "GOAL": GOAL, "LESSON": LESSON}
_MODELS |= {"FEATURE": FEATURE, "MINEFIELD": MINEFIELD}
MUSTER_KEYS = ("points", "public", "own_designs", "speed")
"""The keys of a side that are set under Forces, and not with its briefing."""


class ScenarioEdit(Body):
    draft: ScenarioDraft
    change: ScenarioChange | None = None


class ScenarioSave(Body):
    """The draft replaces the scenario `key`. With no such scenario, or `as_copy`, it is added."""

    draft: ScenarioDraft
    key: Name = ""
    as_copy: bool = False


@router.get("/scenarios")
def scenarios_panel(site: Hosting) -> HTMLResponse:
    saved = site.library.scenarios()
    _, faults = site.library.playable()
    folder = f"{site.library.scenario_files.folder}{os.sep}"
    faults = {key: fault.removeprefix(folder) for key, fault in faults.items()}
    facts = {"built_ins": built_in_scenarios(), "built_in": BUILT_IN}
    return HTMLResponse(render("shipyard/scenarios.html", saved=saved, faults=faults, **facts))


@router.post("/scenarios")
def upload_scenario(site: Hosting, upload: Upload, once: RequestKey = "") -> str:
    """The new scenario's key. The file is kept as it came."""
    with reading(upload.name):
        draft = _draft_of(text_of(upload.data), file_title(upload.name))
    return site.once(once, str, lambda: site.library.scenario_files.put(upload.data, draft.name))


@router.get("/scenario")
def open_scenario(site: Hosting, key: str = "") -> ScenarioDraft:
    if not key:
        return ScenarioDraft()
    if key.startswith(BUILT_IN):
        return ScenarioDraft.of(scenario_table(built_in_scenario(key.removeprefix(BUILT_IN))))
    files = site.library.scenario_files
    text = files.text(key)
    with reading(files.path(key)):
        draft = _draft_of(text, key, files.folder)
    draft.version = version_of(text)
    return draft


def _draft_of(text: str, name: str, folder: Path | None = None) -> ScenarioDraft:
    """A file that cannot be played is opened as unfinished work, if nothing in it would be lost."""
    file = toml_of(text)
    try:
        return ScenarioDraft.of(scenario_table(read_scenario(file, name, folder=folder)))
    except Refusal:
        with suppress(Refusal, *MISSHAPEN):
            return ScenarioDraft.of({"name": name, **file.given, **_written_out(file)})
        raise


def _written_out(file: Section) -> dict[str, object]:
    """A draft holds each design whole, so those that extend others are worked out first."""
    if not any("extends" in table for table in file.named_tables("design", MOST_DESIGNS).values()):
        return {}
    return {"design": {name: design_table(d) for name, d in DesignIndex(file).own.items()}}


@router.delete("/scenario", status_code=204)
def delete_scenario(site: Hosting, key: str) -> None:
    site.library.scenario_files.delete(key)


@router.post("/scenario/file")
def scenario_file(site: Hosting, save: ScenarioSave) -> Response:
    return toml_file(_text(site.library, save))


def _text(library: Library, save: ScenarioSave) -> str:
    """Unfinished work is read back, so that nothing is saved which could not be opened."""
    try:
        return library.rewritten(scenario_table(save.draft.scenario()), save.key)
    except Refusal:
        text = library.rewritten(save.draft.file(), save.key)
        _draft_of(text, "Untitled")
        return text


@router.post("/scenario/save")
def save_scenario(site: Hosting, save: ScenarioSave, once: RequestKey = "") -> dict[str, str]:
    """Its key, name and version. A built-in scenario is saved as a new one."""
    return site.once(once, dict, lambda: _save(site.library, save))


def _save(library: Library, save: ScenarioSave) -> dict[str, str]:
    draft, files = save.draft, library.scenario_files
    key = save.key if save.key in files.files() and not save.as_copy else ""
    if save.as_copy:
        draft.name = copy_name(draft.name, library.scenarios().values())
    text = _text(library, save)
    if key and version_of(files.text(key)) not in (draft.version, version_of(text)):
        raise Stale("This scenario has been changed elsewhere since you opened it.")
    key = files.put(text.encode(), draft.name, key)
    return {"key": key, "name": draft.name, "version": version_of(text)}


@router.post("/scenario/draft")
def edit_scenario(site: Hosting, work: ScenarioEdit) -> dict[str, object]:
    """The draft after a change, its panels and map, and the first fault that stops play."""
    draft, library = work.draft, site.library
    looking = draft.looking
    centre_ships(draft)
    news = apply(draft, work.change, library) if work.change else ""
    warnings: list[str] = []
    try:
        scenario, fault = draft.scenario(warnings.append), ""
    except Refusal as refusal:
        scenario, fault = None, str(refusal)
    view = None
    if scenario and looking.seen_by is not None and looking.seen_by < len(draft.sides):
        view = first_view(scenario, draft.sides[looking.seen_by].name)
    else:
        looking.seen_by = None
    designs = designs_of(draft)
    prices = scenario.book.sensors if scenario else LIST_PRICES
    absent = left_out(draft, designs)
    points = Counter({h: price(d, prices).total for h, d in designs.items() if h not in absent})
    facts = {"draft": draft, "colours": colours_of(draft), "points": points, "left_out": absent}
    facts |= {"view": view, "warnings": warnings, "fault": fault, **_choices(draft, library)}
    facts["is_a_sample"] = bool(scenario and (scenario.is_by_lot() or scenario.scatter))
    parts = {"form": looking.tab, "tabs": "tabs", "sight": "sight"}
    panels = {
        panel: render(f"shipyard/editor_{part}.html", **facts, **_MODELS, MUSTER_KEYS=MUSTER_KEYS)
        for panel, part in parts.items()
    }
    picture = draw_map(view) if view else layout(draft, designs, absent)
    return {"draft": draft, "fault": fault, "news": news, "panels": panels, "map": picture}


def _choices(draft: ScenarioDraft, library: Library) -> dict[str, object]:
    """What the open tab offers."""
    looking = draft.looking
    if looking.tab != "forces":
        return {"systems": sensor_systems(), "rule_keys": rule_keys(), "goal_keys": goal_keys}
    names = library.fleet_names()
    if looking.fleet not in names:
        looking.fleet = next(iter(names))
    fleet = library.fleet(looking.fleet)
    return {"fleet_names": names, "fleet": fleet, "most_sides": MOST_SIDES, "built_in": BUILT_IN}
