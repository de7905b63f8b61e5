"""The lab's routes. Anyone may use the calculator; only the host may set bots playing."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Final

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, Response
from markupsafe import Markup

from bogey.formats.saving import scenario_toml
from bogey.lab.reports.figures import written
from bogey.lab.reports.kept import CSV, FIGURES, PANEL, REPLAY, REPORT, Outcome
from bogey.rules.refusals import Illegal
from bogey.rules.spreads import per_cent
from bogey.store.library import BUILT_IN
from bogey.web.access import Hosting, RequestKey
from bogey.web.lab.calculator import PANELS, Inputs, variants
from bogey.web.lab.form import Form
from bogey.web.lab.process import StudyProcess
from bogey.web.lab.questions import DRAFT, SAVED, Asked
from bogey.web.lab.runs import MOST_KEPT, SCENARIO, Run
from bogey.web.pages import page, render
from bogey.web.site import Site

DOWNLOADS: Final = {
    REPORT: "Report",
    CSV: "CSV",
    FIGURES: "JSON",
    SCENARIO: "Scenario",
    REPLAY: "One battle's replay",
}

router = APIRouter(include_in_schema=False)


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
        variants=variants(),
    )


@router.get("/lab/odds/{panel}")
def odds(panel: str, given: Annotated[Inputs, Query()]) -> HTMLResponse:
    if panel not in PANELS:
        raise HTTPException(404, "the calculator has no such panel")
    return HTMLResponse(render("lab/answer.html", answer=PANELS[panel](given), per_cent=per_cent))


@router.post("/api/lab/form")
def form(site: Hosting, asked: Asked) -> HTMLResponse:
    """The form, with the fields that suit what has been chosen so far."""
    return HTMLResponse(Form(asked, site.library, site.lab.studies).html())


@router.post("/api/lab/runs")
def start(site: Hosting, asked: Asked, key: RequestKey = "") -> dict[str, str]:
    return {"id": site.once(key, Run, lambda: _start(site, asked)).id}


def _start(site: Site, asked: Asked) -> Run:
    """Any scenario but a built-in is copied, so that the command outlasts a change to it."""
    filled, folder = Form(asked, site.library, site.lab.studies), site.lab.new_folder()
    words, text = filled.words(), ""
    if asked.scenario.startswith((DRAFT, SAVED)):
        words.append(str(folder / SCENARIO))
        text = scenario_toml(filled.scenario)
    elif asked.scenario:
        words.append(asked.scenario.removeprefix(BUILT_IN))
    if filled.chooses_a_replay:
        words.append(f"--replay={folder / REPLAY}")
    kept = asked.model_dump(exclude={"draft"})
    title = f"{asked.asks.caption} · {filled.scenario.name}"
    if filled.played.sensors != filled.scenario.sensors:
        title += f", under {filled.played.sensors} sensors"
    run = Run(folder=folder, title=title, started=datetime.now(UTC), form=kept, words=words)
    site.lab.start(run, text)
    return run


@router.get("/api/lab/runs")
def past_runs(site: Hosting) -> dict[str, object]:
    """The list's HTML, and the runs that are not over, oldest first."""
    runs = [(run, run.outcome() if site.lab.state(run)[0] else None) for run in site.lab.all()]
    unfinished = [run.id for run, outcome in reversed(runs) if outcome is None]
    return {"html": render("lab/runs.html", runs=runs, most=MOST_KEPT), "unfinished": unfinished}


def _run(site: Hosting, run_id: str) -> Run:
    if run := site.lab.find(run_id):
        return run
    raise HTTPException(404, "that run has been deleted; run it again")


Found = Annotated[Run, Depends(_run)]


@router.get("/api/lab/runs/{run_id}")
def status(site: Hosting, run: Found) -> dict[str, object]:
    """How far it has got; or once it is over, its report's HTML and the form that asked for it."""
    over, process = site.lab.state(run)
    told: dict[str, object] = {"title": run.title, "over": over, "waiting": process is None}
    if process:
        counts = {"played": process.played, "total": process.total}
        return told | counts | {"seconds_left": process.seconds_left, "stopping": process.stopping}
    if not over:
        return told
    outcome, files = run.outcome(), _files(run)
    panel = Markup("" if outcome.refused else (run.folder / PANEL).read_text("utf-8"))
    arms = [] if outcome.refused else _arms(run)
    html = render("lab/run.html", run=run, outcome=outcome, panel=panel, files=files, arms=arms)
    return told | {"html": html, "refused": outcome.refused, "form": _form(site, run)}


def _form(site: Site, run: Run) -> dict[str, object]:
    """The run's own copy stands in for a draft, and for a saved scenario that has gone."""
    still_saved = [SAVED + key for key in site.library.scenario_files.files()]
    if SCENARIO not in _files(run) or run.form["scenario"] in still_saved:
        return run.form
    return run.form | {"scenario": DRAFT, "draft": (run.folder / SCENARIO).read_text("utf-8")}


def _files(run: Run) -> dict[str, str]:
    return {name: caption for name, caption in DOWNLOADS.items() if (run.folder / name).exists()}


def _arms(run: Run) -> list[tuple[str, int]]:
    """A playtest's settings, each with the battles that it had. Other studies have none."""
    figures = run.figures()
    return [
        (", ".join(f"{k} = {written(v)}" for k, v in arm["settings"].items()), arm["battles"])
        for arm in figures.get("arms", [figures])
        if "settings" in arm and arm["battles"]
    ]


@router.post("/api/lab/runs/{run_id}/stop")
def stop(site: Hosting, run: Found) -> None:
    site.lab.stop(run)


@router.delete("/api/lab/runs/{run_id}")
def delete(site: Hosting, run_id: str) -> None:
    """One that has gone already is no fault: another tab, or a repeat, has deleted it."""
    if run := site.lab.find(run_id):
        site.lab.delete(run)


@router.get("/api/lab/runs/{run_id}/files/{name}")
def download(run: Found, name: str) -> Response:
    if name not in _files(run):
        raise HTTPException(404, "this run has no such file; wait for it to end, or stop it")
    return _attachment(run.folder / name)


@router.get("/api/lab/runs/{run_id}/battles/{number}")
def replay(site: Hosting, run: Found, number: int) -> Response:
    """A battle of a playtest, played again as its repeat command's `--replay` would."""
    if not (run.is_repeatable and FIGURES in _files(run) and (arms := _arms(run))):
        raise HTTPException(404, "this run has no battles to choose from")
    same = [f"--seed={run.figures()['seed']}", f"--battles={arms[0][1]}"]
    with TemporaryDirectory() as name:
        folder = Path(name)
        more = [f"--replay={number}", f"--html={folder / REPLAY}"]
        StudyProcess(site.lab.studies, [*run.words, *same, *more], folder).follow()
        if refused := Outcome.kept_in(folder).refused:
            raise Illegal(refused)
        return _attachment(folder / REPLAY)


def _attachment(path: Path) -> Response:
    headers = {"Content-Disposition": "attachment"}
    return Response(path.read_bytes(), headers=headers, media_type="application/octet-stream")
