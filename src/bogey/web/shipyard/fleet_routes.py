"""The library's fleets: importing, listing and changing them."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import Base64Bytes, Field

from bogey.formats.bodies import Body, Name
from bogey.formats.bulk import MOST_FLEETS
from bogey.formats.design_table import copy_name
from bogey.formats.fleets import Fleet
from bogey.formats.model import SHIP
from bogey.formats.saving import fleet_toml
from bogey.formats.sections import Section, folded
from bogey.formats.ship_files import ShipFile
from bogey.rules.refusals import Illegal, Refusal
from bogey.store.library import BUILT_IN
from bogey.web.access import Hosting, RequestKey
from bogey.web.pages import render
from bogey.web.shipyard.drafts import as_on_the_form

router = APIRouter(prefix="/api/shipyard")


class Upload(Body):
    name: str = Field(max_length=300)
    data: Base64Bytes = Field(strict=False)


class Uploads(Body):
    """A pasted link comes as a file that holds it."""

    files: list[Upload] = Field(min_length=1, max_length=MOST_FLEETS)
    into: Name = Field("", description="The key of a fleet for them to join.")


class FleetChange(Body):
    do: Literal[
        "rename", "copy", "add-ship", "rename-ship", "remove-ship", "remove-design", "condition"
    ]
    design: Name = ""
    ship: Name = ""
    what: Name = ""
    value: str = ""


def toml_file(text: str) -> Response:
    return Response(text, media_type="application/toml")


@router.get("/fleets")
def library_panel(site: Hosting) -> HTMLResponse:
    fleets, faults = site.library.fleets()
    html = render("shipyard/fleets.html", fleets=fleets, faults=faults, built_in=BUILT_IN)
    return HTMLResponse(html)


@router.post("/imports")
def import_files(site: Hosting, uploads: Uploads, once: RequestKey = "") -> list[str]:
    """The new fleets' keys."""
    files = [ShipFile(upload.data, upload.name) for upload in uploads.files]
    return site.once(once, list, lambda: list(site.library.take_in(files, uploads.into)))


@router.get("/fleet")
def fleet_panels(site: Hosting, key: str, ship: str = "") -> dict[str, str]:
    """`ship` is the one whose own sheet is open."""
    fleet, own = site.library.fleet(key), not key.startswith(BUILT_IN)
    on_screen = render("shipyard/fleet.html", fleet=fleet, key=key, own=own, open=ship)
    return {"fleet": on_screen, "paper": on_paper(fleet)}


def on_paper(fleet: Fleet) -> str:
    """Pages to print: a sheet for each ship, and for each design to which none is built."""
    built = set(fleet.ships.values())
    unbuilt = [pair for pair in fleet.by_heading().items() if pair[1] not in built]
    sheets = [(name, design, fleet.conditions.get(name)) for name, design in fleet.ships.items()]
    sheets += [(heading, design, None) for heading, design in unbuilt]
    return render("shipyard/paper.html", fleet=fleet, sheets=sheets)


@router.get("/fleet.toml")
def fleet_file(site: Hosting, key: str) -> Response:
    if key.startswith(BUILT_IN):
        return toml_file(fleet_toml(site.library.fleet(key)))
    return toml_file(site.library.fleet_files.text(key))


@router.post("/fleet")
def change_fleet(site: Hosting, key: str, change: FleetChange, once: RequestKey = "") -> str:
    """The key of the changed fleet, which for a copy is a new one."""
    library = site.library

    def make() -> str:
        fleet = library.fleet(key)
        if change.do == "copy":
            fleet.name = copy_name(fleet.name, [fleet.name, *library.fleet_names().values()])
            return library.save_fleet(fleet, copy_of="" if key.startswith(BUILT_IN) else key)
        _apply(fleet, change)
        return library.save_fleet(fleet, key)

    return site.once(once, str, make)


@router.delete("/fleet", status_code=204)
def delete_fleet(site: Hosting, key: str) -> None:
    site.library.delete_fleet(key)


def _typed_name(value: str) -> str:
    try:
        return Section({"name": value}).name("name")
    except Refusal as refusal:
        raise as_on_the_form(refusal, SHIP) from None


def _apply(fleet: Fleet, change: FleetChange) -> None:
    match change.do:
        case "rename":
            fleet.name = _typed_name(change.value)
        case "add-ship":
            design = fleet.design_headed(change.design)
            fleet.add_ship(design.name, design)
        case "remove-design":
            fleet.replace_design(fleet.design_headed(change.design), None)
        case _ if change.ship not in fleet.ships:
            raise Illegal(f"{fleet.name} has no ship '{change.ship}'; reload the page")
        case "condition":
            sheet = fleet.sheet_of(change.ship)
            sheet.set(change.what, change.value)
            fleet.set_condition(change.ship, sheet.condition())
        case "remove-ship":
            fleet.remove_ship(change.ship)
        case "rename-ship":
            new = _typed_name(change.value)
            for name in fleet.ships:
                if name != change.ship and folded(name) == folded(new):
                    raise Illegal(f"{fleet.name} already has a ship called {name}; choose another")
            fleet.rename_ship(change.ship, new)
