"""Table mode's pages, which are shells with no game in them, and its API."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt
from markupsafe import Markup

from bogey.formats.roster import COLUMNS, heading
from bogey.formats.scenarios import built_in_scenarios
from bogey.store.table.file import MINUTES
from bogey.web.pages import page
from bogey.web.table import kit, screens, setup, steps, tools
from bogey.web.table.draft import QUESTIONS

pages = APIRouter(include_in_schema=False)


@pages.get("/table")
@pages.get("/table/")
def setup_page(request: Request) -> HTMLResponse:
    return page(
        request,
        "table/page_setup.html",
        host=True,
        section="table",
        scenarios=built_in_scenarios(),
        columns={column: heading(column) for column in COLUMNS},
        questions=QUESTIONS,
        minutes=MINUTES,
    )


@pages.get("/table/guide")
def guide_page(request: Request) -> HTMLResponse:
    return page(request, "table/page_guide.html", guide=_guide())


@cache
def _guide() -> Markup:
    text = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
    return Markup(MarkdownIt("js-default").render(text))


def _serve(name: str) -> None:
    @pages.get(f"/games/{{game_id}}/{name}")
    def shell(request: Request) -> HTMLResponse:
        return page(request, f"table/page_{name}.html")


for name in ("table", "board", "phone", "kit"):
    _serve(name)

router = APIRouter()
for part in (pages, setup.router, screens.router, steps.router, tools.router, kit.router):
    router.include_router(part)
