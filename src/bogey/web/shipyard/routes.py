"""The workshop's pages. They are empty shells: all that fills them needs the host's key."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from bogey.formats.schema import scenario_schema
from bogey.web.pages import page
from bogey.web.shipyard import design_routes, fleet_routes, scenario_routes

router = APIRouter()
for part in (fleet_routes, design_routes, scenario_routes):
    router.include_router(part.router, include_in_schema=False)


def _shell(request: Request, name: str, section: str) -> HTMLResponse:
    return page(request, f"shipyard/page_{name}.html", host=True, section=section, script=name)


@router.get("/shipyard", include_in_schema=False)
def library_page(request: Request) -> HTMLResponse:
    return _shell(request, "library", "shipyard")


@router.get("/shipyard/fleet", include_in_schema=False)
def fleet_page(request: Request) -> HTMLResponse:
    return _shell(request, "fleet", "shipyard")


@router.get("/shipyard/design", include_in_schema=False)
def design_page(request: Request) -> HTMLResponse:
    return _shell(request, "design", "shipyard")


@router.get("/shipyard/scenarios", include_in_schema=False)
def scenarios_page(request: Request) -> HTMLResponse:
    return _shell(request, "scenarios", "scenarios")


@router.get("/shipyard/editor", include_in_schema=False)
def editor_page(request: Request) -> HTMLResponse:
    return _shell(request, "editor", "scenarios")


@router.get("/scenario.schema.json", tags=["public"])
def schema() -> dict[str, Any]:
    """The JSON Schema of a scenario file, with this server's sensor systems and rulings."""
    return scenario_schema()
