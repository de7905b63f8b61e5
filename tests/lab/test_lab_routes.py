"""The lab over HTTP."""

import time

import pytest
from support.serving import serving

from bogey.web.lab.calculator import PANELS


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lab")) as running:
        yield running


def until(host, run, done):
    give_up = time.monotonic() + 120
    while not done(status := host.get(f"api/lab/runs/{run}").json()):
        assert not status["over"], status
        assert time.monotonic() < give_up, status
        time.sleep(0.05)
    return status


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
    assert server.client().post("api/lab/runs", json={"scenario": "hunt"}).status_code == 401
    assert server.client("wrong").get("api/lab").status_code == 401


def test_the_page_can_name_no_file(server, skirmish, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("raise SystemExit")
    for body in ({"scenario": str(skirmish)}, {"scenario": "hunt", "bots": [f"{bot}:Bot"]}):
        refused = server.host().post("api/lab/runs", json=body)
        assert (refused.status_code, refused.json()["detail"][:11]) == (422, "there is no")


def test_a_stopped_run_reports_what_it_has(server):
    host = server.host()
    body = {"scenario": "first-locks", "battles": 100_000, "seed": "s"}
    run = host.post("api/lab/runs", json=body).json()["id"]
    until(host, run, lambda status: status["played"])
    host.delete(f"api/lab/runs/{run}")
    assert "Stopped early" in until(host, run, lambda status: status["over"])["panel"]
    assert "bogey playtest first-locks --battles" in host.get(f"api/lab/runs/{run}/report.csv").text


def test_a_study_that_is_refused_says_why(server):
    host = server.host()
    run = host.post("api/lab/runs", json={"scenario": "three-sided", "study": "price"}).json()["id"]
    assert "needs a scenario with two" in until(host, run, lambda s: s["over"])["refused"]
