"""The lab's routes. Anyone may use the calculator; only the host may set bots playing."""

import threading
from typing import Annotated, Final, Literal

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import BaseModel, Field

from bogey.bots.roster import BOTS, bot_named
from bogey.formats.files import built_in_files
from bogey.formats.scenarios import built_in_scenarios, load_scenario
from bogey.lab.prices.study import proving_ground
from bogey.referee.codec import encode
from bogey.referee.scenario import Scenario
from bogey.rules.refusals import check_choice
from bogey.rules.spreads import per_cent
from bogey.web.access import Hosting
from bogey.web.lab.calculator import PANELS, Inputs, variants
from bogey.web.lab.runs import Run, RunStatus
from bogey.web.pages import page, render
from bogey.web.site import Site

MOST_BATTLES: Final = 100_000

router = APIRouter(include_in_schema=False)
_starting = threading.Lock()


class StudyRequest(BaseModel):
    """A study of a built-in `scenario`, or of one that is `saved` in the library under that key.

    A price study that names none is played on the proving ground.
    """

    scenario: str = Field(max_length=200)
    saved: bool = False
    study: Literal["playtest", "sensors", "price", "hulls"] = "playtest"
    battles: int = Field(400, ge=1, le=MOST_BATTLES)
    seed: str = Field("", max_length=200)
    bots: list[str] = Field([], max_length=2)


@router.get("/lab")
def lab(request: Request) -> HTMLResponse:
    return page(
        request,
        "lab/page.html",
        host=True,
        section="lab",
        inputs=Inputs.model_json_schema()["properties"],
        answers={name: panel(Inputs()) for name, panel in PANELS.items()},
        per_cent=per_cent,
        most_battles=MOST_BATTLES,
        bots=list(BOTS),
        variants=variants(),
    )


@router.get("/lab/odds/{panel}")
def odds(panel: str, given: Annotated[Inputs, Query()]) -> HTMLResponse:
    if panel not in PANELS:
        raise HTTPException(404, "the calculator has no such panel")
    return HTMLResponse(render("lab/answer.html", answer=PANELS[panel](given), per_cent=per_cent))


@router.get("/api/lab")
def on_offer(site: Hosting) -> dict[str, object]:
    """The scenarios on offer, by key, and the latest run."""
    return {
        "saved": site.library.scenarios(),
        "built_in": {each.name: each.title for each in built_in_scenarios()},
        "run": site.study and site.study.status.id,
    }


@router.post("/api/lab/runs")
def start(site: Hosting, wanted: StudyRequest) -> RunStatus:
    """Start a study, in place of any that is under way. Only Bogey's own bots may play."""
    for bot in wanted.bots:
        bot_named(bot)
    asked = wanted.model_dump() | {
        "scenario": encode(_scenario(site, wanted)),
        "source": f"{wanted.scenario}.toml" if wanted.saved else wanted.scenario,
        "seed": wanted.seed or None,
    }
    with _starting:
        if site.study:
            site.study.stop()
        site.study = Run(asked)
        return site.study.status


def _scenario(site: Site, wanted: StudyRequest) -> Scenario:
    name, names = wanted.scenario, built_in_files()
    if wanted.saved:
        return site.library.scenario(name)
    if not name and wanted.study in ("price", "hulls"):
        return proving_ground()
    check_choice(name, names, "there is no scenario")
    return load_scenario(name)


def _run(site: Site, run_id: str) -> Run:
    run = site.study
    if run is None or run.status.id != run_id:
        raise HTTPException(404, "a later playtest has taken this one's place; run it again")
    return run


@router.get("/api/lab/runs/{run_id}")
def status(site: Hosting, run_id: str) -> RunStatus:
    return _run(site, run_id).status


@router.delete("/api/lab/runs/{run_id}")
def stop(site: Hosting, run_id: str) -> RunStatus:
    run = _run(site, run_id)
    run.stop()
    return run.status


@router.get("/api/lab/runs/{run_id}/report.{form}")
def report(site: Hosting, run_id: str, form: Literal["html", "csv", "replay"]) -> Response:
    forms = _run(site, run_id).forms
    if form not in forms:
        raise HTTPException(404, "there is no report yet; wait for the run, or stop it")
    kind, encoding = ("text/csv", "utf-8-sig") if form == "csv" else ("text/html", "utf-8")
    headers = {"Content-Disposition": "attachment"}
    return Response(forms[form].encode(encoding), media_type=kind, headers=headers)
