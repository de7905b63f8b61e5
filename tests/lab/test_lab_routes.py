"""The lab over HTTP."""

import json
import re
import shlex
import subprocess
import sys
import time

import pytest
from support.serving import serving

from bogey.cli.main import COMMANDS
from bogey.cli.serve import STUDIES
from bogey.cli.settings import read_comparison
from bogey.referee.rulebook import every_key
from bogey.store.library import Library
from bogey.web.lab import runs
from bogey.web.lab.calculator import PANELS
from bogey.web.lab.form import Form
from bogey.web.lab.questions import QUESTIONS, Asked

SHORT = {"battles": [["2"]]}
ENDLESS = {"battles": [["1000000"]], "bot": [["charger", "charger"]]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lab") / "the host's data") as running:
        yield running


def until(host, run, done=lambda status: status["over"]):
    give_up = time.monotonic() + 120
    while not done(status := host.get(f"api/lab/runs/{run}").json()):
        assert not status["over"], status
        assert time.monotonic() < give_up, status
        time.sleep(0.05)
    return status


def ask(host, scenario="built-in:first-locks", question="playtest", draft="", **options):
    body = {"question": question, "scenario": scenario, "draft": draft, "options": options}
    return host.post("api/lab/runs", json=body)


def start(host, *words, **options):
    answer = ask(host, *words, **options)
    assert answer.is_success, answer.text
    return answer.json()["id"]


def figures(host, run):
    assert until(host, run)["refused"] == ""
    return host.get(f"api/lab/runs/{run}/files/figures.json").json()


def repeated(bogey, found):
    return bogey.json(*shlex.split(found["command"])[1:], "--workers", 1)


def listed(host):
    return re.findall('data-open="(.*?)"', host.get("api/lab/runs").json()["html"])


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    "query", ["range=0&dice=0&pds=0&suite=0", "range=1000&dice=60&pds=60&scan=1"]
)
def test_the_calculator_needs_no_token(server, panel, query):
    assert 'class="headline"' in server.client().get(f"lab/odds/{panel}?{query}").text


@pytest.mark.parametrize("query", ["dice=61", "range=nan", "screen=-1", "dice=two"])
def test_the_calculator_refuses_what_is_past_its_limits(server, query):
    assert server.client().get(f"lab/odds/beams?{query}").status_code == 422


def test_only_the_host_sets_bots_playing(server):
    assert ask(server.client()).status_code == 401
    for path in ("runs", "runs/any", "runs/any/files/report.html", "runs/any/battles/1"):
        assert server.client("wrong").get(f"api/lab/{path}").status_code == 401


def test_every_study_is_a_question():
    assert {question.command for question in QUESTIONS.values()} == set(COMMANDS["Study"])


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_form_has_every_option_but_files_and_machines(server, question):
    html = server.host().post("api/lab/form", json={"question": question}).text
    command = STUDIES.command_named(QUESTIONS[question].command)
    options = {it.opts[0][2:] for it in command.params[1:]}
    left_out = options - set(re.findall('data-option="(.*?)"', html))
    assert left_out <= {"workers", "scheduler", "html", "csv", "json", "replay"}


def test_every_ruling_starts_with_two_values_that_it_accepts(tmp_path):
    field = Form(Asked(), Library(tmp_path), STUDIES).fields["compare"]
    for key in every_key():
        [word] = field.words([[key.name]])
        _, values = read_comparison(word.removeprefix("--compare="))
        first, second = map(key.accept, values)
        assert key.default == first != second


def test_an_option_that_may_be_repeated_has_a_field_for_each_use(tmp_path):
    rows = [["beam-1", "", "beam-2 F"]]
    form = Form(Asked(question="price", options={"system": rows}), Library(tmp_path), STUDIES)
    assert form.words() == ["price", "--system=beam-1", "--system=beam-2 F"]
    [line] = form.fields["system"].lines(rows)
    assert [[control.value for control in line.controls]] == rows
    assert line.extends


def test_the_page_runs_no_code_and_names_no_file_or_address(server, skirmish, tmp_path):
    host, code, mark = server.host(), tmp_path / "mine.py", tmp_path / "ran"
    code.write_text(f"open({str(mark)!r}, 'w')")
    for options in (
        {"bot": [[f"{code}:Mine"]]},
        {"compare": [["sensors", "open", f"{code}:Mine"]]},
    ):
        assert "runs no code from files" in until(host, start(host, **options))["refused"]
    assert ask(host, sensors=[[f"{code}:Mine"]]).status_code == 422
    assert ask(host, str(skirmish)).status_code == 422
    for name in ("scheduler", "workers", "html", "replay"):
        assert "this page has no option" in ask(host, **{name: [["1"]]}).json()["detail"]
    assert not mark.exists()


def test_the_repeat_command_gives_the_same_figures_in_a_shell(server, skirmish, tmp_path):
    host, files = server.host(), server.site.library.scenario_files
    key = files.put(skirmish.read_bytes(), "mine")
    options = {
        "compare": [["suite_masses", "1, 2, 4, 8", "[1 3 5 9]"]],
        "rule": [["rerolls", "false"], [""]],
        "bot": [["", "silent+caution@0.8"]],
        "swap": [["no"]],
        "seed": [["-it's $HOME"]],
    }
    run = start(host, f"saved:{key}", "compare", **SHORT, **options)
    found = figures(host, run)
    files.delete(key)
    assert host.post("api/lab/form", json=until(host, run)["form"]).is_success
    line = f'"{sys.executable}" -m {found["command"]} --workers 1 --json'
    assert json.loads(subprocess.check_output(line, shell=True, cwd=tmp_path)) == found
    assert found["arms"][1]["bots"] == {"Blue": "default", "Red": "silent+caution@0.8"}
    rulings = "suite_masses = [1, 2, 4, 8] or [1, 3, 5, 9]; rerolls = false"
    assert rulings in host.get("api/lab/runs").json()["html"]


@pytest.mark.parametrize(
    ("question", "options"),
    [("price", {"classes": [["1"]], "against": [["hull"]]}), ("worth", {"option": [["scan"]]})],
)
def test_the_other_studies_are_repeated_too(server, skirmish, bogey, question, options):
    host = server.host()
    run = start(host, "draft:", question, skirmish.read_text(), battles=[["8"]], **options)
    found = figures(host, run)
    assert repeated(bogey, found) == found


def test_a_battle_is_replayed_as_the_command_would(server, bogey, tmp_path):
    host, path = server.host(), tmp_path / "battle.html"
    run = start(host, sweep=[["fire_penalty", "0", "1", "1"]], **SHORT)
    bogey.text(*figures(host, run)["command"].split()[1:], "--replay", 3, "--html", path)
    assert host.get(f"api/lab/runs/{run}/battles/3").content == path.read_bytes()
    assert "choose from 1 to 4" in host.get(f"api/lab/runs/{run}/battles/5").json()["detail"]


def test_a_run_waits_its_turn_and_a_stopped_one_reports_what_it_has(server, bogey):
    host = server.host()
    first, cancelled, last = start(host, **ENDLESS), start(host), start(host, **SHORT)
    until(host, first, lambda status: status["played"])
    assert host.get(f"api/lab/runs/{last}").json()["waiting"]
    assert "stop it first" in host.delete(f"api/lab/runs/{first}").json()["detail"]
    for run in (cancelled, first):
        host.post(f"api/lab/runs/{run}/stop")
    found = figures(host, first)
    assert found["interrupted"]
    assert repeated(bogey, found) == found | {"interrupted": False}
    assert figures(host, last)["battles"] == 2
    assert listed(host)[:2] == [last, first]


def test_the_newest_runs_outlast_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "MOST_KEPT", 2)
    monkeypatch.setattr(runs, "CLOSING_SECONDS", 9)
    oldest = tmp_path / "lab" / "20000101"
    oldest.mkdir(parents=True)
    (oldest / runs.ASKED).touch()
    with serving(tmp_path) as server:
        host = server.host()
        whole, cut = start(host, **SHORT), start(host, **ENDLESS)
        until(host, cut, lambda status: status.get("played"))
        server.restart()
        assert listed(host) == [cut, whole]
        assert "Stopped early" in until(host, cut)["html"]
        assert "<h1>Playtest of" in host.get(f"api/lab/runs/{whole}/files/report.html").text
        assert host.get(f"api/lab/runs/{whole}/files/asked.json").status_code == 404
        monkeypatch.setattr(runs, "_version", lambda: "a later Bogey")
        assert "may give other figures" in until(host, whole)["html"]
        assert host.get(f"api/lab/runs/{whole}/battles/1").status_code == 404
        host.delete(f"api/lab/runs/{whole}")
        assert [path.name for path in (tmp_path / "lab").iterdir()] == [cut]


@pytest.mark.parametrize(
    ("question", "options", "why"),
    [
        ("price", {"classes": [["one"]]}, "classes: 'one' will not do"),
        ("price", {"system": [["beem-1"]]}, "system: "),
        ("playtest", {"battles": [["1e3"]]}, "battles: '1e3' is not"),
        (
            "compare",
            {"rule": [["fire_penalty", "1"]], "compare": [["fire_penalty", "1", "0"]]},
            "fire_penalty is both set and compared",
        ),
    ],
)
def test_a_refusal_names_no_flag_of_the_command(server, question, options, why):
    host = server.host()
    refused = until(host, start(host, "built-in:first-locks", question, **options))["refused"]
    assert refused.startswith(why)
    assert "--" not in refused


def test_a_question_that_is_refused_says_why(server):
    host = server.host()
    run = start(host, "built-in:three-sided", "price")
    assert "needs a scenario with two" in until(host, run)["refused"]
    for rows, why in [
        ([[""]], "nothing to compare"),
        ([["fire_penalty", "1", ""]], "a value is missing"),
        ([["fire_penalty", "1", "1"]], "given twice"),
    ]:
        assert why in ask(host, question="compare", compare=rows).json()["detail"]
