"""The library's and the editors' pages. All that fills them needs the host's key."""

from typing import Any

from fastapi import APIRouter

from bogey.draw.sheet import design_sheet
from bogey.formats.design_table import design_warnings
from bogey.formats.model import scenario_schema
from bogey.rules.pricing import price
from bogey.web.pages import add_page, templates
from bogey.web.shipyard import design_routes, fleet_routes, scenario_routes

templates.globals.update(price=price, design_sheet=design_sheet, design_warnings=design_warnings)
router = APIRouter()
for part in (fleet_routes, design_routes, scenario_routes):
    router.include_router(part.router, include_in_schema=False)


def _serve(path: str, name: str, section: str) -> None:
    add_page(router, path, f"shipyard/page_{name}.html", host=True, section=section, script=name)


_serve("/shipyard", "library", "shipyard")
_serve("/shipyard/fleet", "fleet", "shipyard")
_serve("/shipyard/design", "design", "shipyard")
_serve("/shipyard/scenarios", "scenarios", "scenarios")
_serve("/shipyard/editor", "editor", "scenarios")


@router.get("/scenario.schema.json", tags=["public"])
def schema() -> dict[str, Any]:
    """The JSON Schema of a scenario file, with this server's sensor systems and rulings."""
    return scenario_schema()
