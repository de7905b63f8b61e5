"""Table mode's pages, which are shells with no game in them, and its API."""

from functools import cache

from fastapi import APIRouter, BackgroundTasks, Depends

from bogey.formats.built_ins import built_in_scenarios
from bogey.formats.roster import COLUMNS, heading
from bogey.referee.scenario import MOST_POINTS, MOST_TURNS
from bogey.store.table.game import MINUTES
from bogey.web.pages import add_page, templates
from bogey.web.table import kit, screens, secrets, setup, steps, tools
from bogey.web.table.draft import MOST_MINUTES, QUESTIONS, USUAL_TABLE, USUAL_TURNS

router = APIRouter()
for part in (setup, screens, secrets, steps, tools, kit):
    router.include_router(part.router)


for path in ("/table", "/table/"):
    add_page(
        router,
        path,
        "table/page_setup.html",
        host=True,
        section="table",
        built_in=built_in_scenarios,
        columns={column: heading(column) for column in COLUMNS},
        questions=QUESTIONS,
        usual=USUAL_TABLE,
        turns=USUAL_TURNS,
        minutes=MINUTES,
        most_turns=MOST_TURNS,
        most_minutes=MOST_MINUTES,
        most_points=MOST_POINTS,
    )


@cache
def _compile_templates() -> None:
    """While the page loads, so that no tap waits for one."""
    for name in templates.list_templates(filter_func=lambda name: name.startswith("table/")):
        templates.get_template(name)


async def _compile_later(later: BackgroundTasks) -> None:
    later.add_task(_compile_templates)


_shells = APIRouter()
for name in ("table", "board", "phone", "kit"):
    add_page(_shells, f"/games/{{game_id}}/{name}", f"table/page_{name}.html")
router.include_router(_shells, dependencies=[Depends(_compile_later)])
