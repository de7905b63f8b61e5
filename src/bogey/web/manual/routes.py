"""The manual's pages and pictures. They need no token, and hold nothing of any game."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from bogey.sensors.catalogue import sensor_systems
from bogey.sensors.system import SensorSystem
from bogey.web.manual.index import rule_address
from bogey.web.manual.parsing import parsed
from bogey.web.manual.rendering import html_of
from bogey.web.manual.sources import CONTENTS, sources
from bogey.web.pages import page

router = APIRouter(include_in_schema=False)


@router.get("/manual")
def contents() -> Response:
    return RedirectResponse("manual/")


@router.get("/table/guide")
def table_guide() -> Response:
    return RedirectResponse("../manual/table-guide")


@router.get("/manual/rules/{name}")
def rule(name: str, sensors: str = "") -> Response:
    """Pages link here by a declaration's name, so drawing one never waits to read the manual."""
    address = rule_address(name, sensor_systems().get(sensors, SensorSystem))
    return RedirectResponse(f"../{address}")


@router.get("/manual/{address:path}")
def manual(request: Request, address: str) -> Response:
    source = sources().get(address)
    if source is None:
        raise HTTPException(404, "the manual has no such page")
    if source.suffix != ".md":
        shown_as = "text/plain" if source.suffix == ".py" else None
        return FileResponse(source, media_type=shown_as, headers={"Cache-Control": "max-age=3600"})
    title, *headings = parsed(address).headings
    return page(
        request,
        "manual/page.html",
        address=address,
        is_contents=address == CONTENTS,
        title=title.text,
        sections=[heading for heading in headings if heading.level == 2],
        body=html_of(address),
    )
