"""The bench on which a design is built or refitted."""

from fastapi import APIRouter, Response

from bogey.draw.sheet import design_sheet
from bogey.formats.bodies import Body, Name
from bogey.formats.design_table import design_warnings
from bogey.formats.fleets import Fleet
from bogey.formats.model import DESIGN
from bogey.formats.saving import fleet_toml
from bogey.rules.catalogue import listed_equipment
from bogey.rules.geometry import ARC_NAMES
from bogey.rules.pricing import price, system_item
from bogey.rules.refusals import Refusal
from bogey.store.library import Library
from bogey.web.access import Hosting
from bogey.web.pages import render
from bogey.web.shipyard import suite_fit
from bogey.web.shipyard.design_draft import DesignChange, DesignDraft
from bogey.web.shipyard.fleet_routes import changing
from bogey.web.shipyard.stock import BUILT_IN, design_in, fleet_at, toml_file

router = APIRouter(prefix="/api/shipyard/design")
OWN_DESIGNS = "My designs"


class Work(Body):
    draft: DesignDraft
    change: DesignChange | None = None


class Keeping(Body):
    """With a `heading`, the draft replaces that design of the fleet; without, it joins it."""

    draft: DesignDraft
    fleet: Name = ""
    heading: Name = ""


@router.get("")
def open_design(site: Hosting, fleet: str = "", heading: str = "") -> DesignDraft:
    if not heading:
        return DesignDraft()
    return DesignDraft.of(design_in(fleet_at(Library(site.data_dir), fleet), heading))


@router.post("/draft")
def work_on(_: Hosting, work: Work) -> dict[str, object]:
    """The draft after a change, and its panels. A faulty one leaves the last sheet on show."""
    draft = work.draft
    if work.change:
        draft.apply(work.change)
    words = {"kinds": listed_equipment(), "arc_names": ARC_NAMES}
    form = render(
        "shipyard/design_form.html",
        draft=draft,
        DESIGN=DESIGN,
        **words,
    )
    try:
        design = draft.design()
    except Refusal as refusal:
        return {"draft": draft, "fault": str(refusal), "panels": {"form": form}}
    suite = draft.suite()
    facts = {"draft": draft, "design": design, "price": price, **words}
    panels = {
        "form": form,
        "totals": render("shipyard/design_totals.html", **facts),
        "sheet": render(
            "shipyard/design_sheet.html",
            sheet=design_sheet(design),
            warnings=design_warnings(design),
            **facts,
        ),
        "suite": render(
            "shipyard/design_suite.html",
            cost=system_item(suite, design),
            ways=suite_fit.ways_to_fit(design, suite),
            reaches=suite_fit.reaches(suite),
            coverage=suite_fit.coverage(suite),
            **facts,
        ),
    }
    return {"draft": draft, "fault": "", "panels": panels}


@router.post("/file")
def design_file(_: Hosting, work: Work) -> Response:
    design = work.draft.design()
    return toml_file(fleet_toml(Fleet(design.name, [design])))


@router.post("/save")
def keep_design(site: Hosting, keeping: Keeping) -> dict[str, str]:
    """Where it was kept. One that belongs to none of the user's fleets goes in "My designs"."""
    library, design = Library(site.data_dir), keeping.draft.design()
    key, heading = keeping.fleet, keeping.heading
    with changing:
        if not key or key.startswith(BUILT_IN):
            key, heading = "my-designs" if "my-designs" in library.fleet_files.files() else "", ""
        fleet = library.fleet(key) if key else Fleet(OWN_DESIGNS)
        if heading:
            fleet.replace_design(design_in(fleet, heading), design)
        else:
            fleet.add_design(design, [])
        key = library.save_fleet(fleet, key)
    return {"fleet": key, "name": fleet.name, "heading": fleet.tables().heading(design)}
