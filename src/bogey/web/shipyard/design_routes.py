"""The design editor, in which a design is built or refitted."""

from fastapi import APIRouter, Response

from bogey.formats.bodies import Body, Name
from bogey.formats.design_table import design_table
from bogey.formats.fleets import Fleet
from bogey.formats.model import DESIGN
from bogey.formats.saving import fleet_toml
from bogey.rules.catalogue import listed_equipment
from bogey.rules.geometry import ARC_NAMES
from bogey.rules.pricing import system_item
from bogey.rules.refusals import Refusal, Stale
from bogey.store.library import Library, version_of
from bogey.web.access import Hosting, RequestKey
from bogey.web.pages import render
from bogey.web.shipyard.design_draft import DesignChange, DesignDraft
from bogey.web.shipyard.fleet_routes import on_paper, toml_file
from bogey.web.shipyard.suite_fit import reaches, ways_to_fit

router = APIRouter(prefix="/api/shipyard/design")


class DesignEdit(Body):
    draft: DesignDraft
    change: DesignChange | None = None


class DesignSave(Body):
    """The draft replaces the fleet's design `heading`. With none, or `as_copy`, it is added."""

    draft: DesignDraft
    fleet: Name = ""
    heading: Name = ""
    as_copy: bool = False


@router.get("")
def open_design(site: Hosting, fleet: str = "", heading: str = "") -> DesignDraft:
    if not heading:
        return DesignDraft()
    return DesignDraft.of(site.library.fleet(fleet).design_headed(heading))


@router.post("/draft")
def edit_design(_: Hosting, work: DesignEdit) -> dict[str, object]:
    """The draft after a change, and its panels. A faulty one leaves the last sheet on show."""
    draft = work.draft
    if work.change:
        draft.apply(work.change)
    facts = {"draft": draft, "kinds": listed_equipment(), "arc_names": ARC_NAMES}
    panels = {"form": render("shipyard/design_form.html", DESIGN=DESIGN, **facts)}
    try:
        design, suite = draft.design(), draft.suite()
    except Refusal as refusal:
        return {"draft": draft, "fault": str(refusal), "panels": panels}
    facts |= {
        "cost": system_item(suite, design),
        "ways": ways_to_fit(design, suite),
        "reaches": list(reaches(suite)),
    }
    for panel in ("totals", "sheet", "suite"):
        panels[panel] = render(f"shipyard/design_{panel}.html", design=design, **facts)
    panels["paper"] = on_paper(Fleet(design.name, [design]))
    return {"draft": draft, "fault": "", "panels": panels}


@router.post("/file")
def design_file(_: Hosting, work: DesignEdit) -> Response:
    design = work.draft.design()
    return toml_file(fleet_toml(Fleet(design.name, [design])))


@router.post("/save")
def save_design(site: Hosting, save: DesignSave, once: RequestKey = "") -> dict[str, str]:
    """Where it was saved. One that belongs to none of the user's fleets goes in "My designs"."""
    return site.once(once, dict, lambda: _save(site.library, save))


def _save(library: Library, save: DesignSave) -> dict[str, str]:
    design, files = save.draft.design(), library.fleet_files.files()
    version = version_of(design_table(design))
    key = next((key for key in (save.fleet, "my-designs") if key in files), "")
    fleet = library.fleet(key) if key else Fleet("My designs")
    if save.heading and key == save.fleet and not save.as_copy:
        old = fleet.by_heading().get(save.heading)
        if not old or version_of(design_table(old)) not in (save.draft.version, version):
            raise Stale("This design has been changed elsewhere since you opened it.")
        fleet.replace_design(old, design)
    else:
        fleet.add_design(design, [])
    place = {"fleet": library.save_fleet(fleet, key), "heading": fleet.tables().heading(design)}
    return {**place, "fleet_name": fleet.name, "name": save.draft.name, "version": version}
