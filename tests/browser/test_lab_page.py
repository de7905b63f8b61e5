"""The lab's page: the calculator on a phone, and the editor's playtest for the host."""

import pytest
from playwright.sync_api import expect
from support.serving import serving

from bogey.formats.scenarios import load_scenario
from bogey.store.library import Library


def test_the_calculator_answers_as_one_types(visitors, axe, tmp_path):
    with serving(tmp_path) as server:
        page = visitors.phone(f"{server.url}lab")
        locks = page.get_by_role("form", name="Will I get a lock?")
        expect(locks).to_contain_text("67% to lock; 50% to paint")
        locks.get_by_label("Target's ECM").fill("2")
        expect(locks).to_contain_text("33% to lock; 17% to paint")
        locks.get_by_label("Range, inches").fill("-1")
        expect(locks).not_to_contain_text("to lock")
        expect(page.get_by_role("button", name="Run")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        axe(page)


def test_a_saved_scenario_is_playtested_and_its_report_kept(visitors, axe, tmp_path):
    key = Library(tmp_path).save_scenario(load_scenario("first-suites"))
    with serving(tmp_path) as server:
        page = visitors.desktop(f"{server.url}lab?saved={key}#host={server.host_key}")
        expect(page.get_by_role("img", name="Who won")).to_be_visible(timeout=120_000)
        expect(page.locator("#report")).to_contain_text("400 battles")
        axe(page)
        with page.expect_download() as download:
            page.get_by_role("button", name="Report").click()
        assert "<h1>Playtest of" in download.value.path().read_text("utf-8")
        with page.expect_download() as download:
            page.get_by_role("button", name="One battle's replay").click()
        assert download.value.suggested_filename == "battle.html"


def test_a_price_is_asked_on_the_proving_ground(visitors, tmp_path):
    with serving(tmp_path) as server:
        page = visitors.desktop(f"{server.url}lab#host={server.host_key}")
        page.get_by_label("Question").select_option("price")
        page.get_by_label("Battles", exact=True).fill("8")
        page.get_by_role("button", name="Run").click()
        expect(page.locator("#report")).to_contain_text("bogey price --battles 8", timeout=120_000)
        page.get_by_label("Question").select_option("playtest")
        expect(page.locator("[name=scenario]")).not_to_have_value("")


@pytest.mark.parametrize("engine", ["webkit"])
def test_a_playtest_starts_once_and_outlasts_a_lost_connection(server, devices):
    phone = devices(server.host_url)
    phone.tap("a", "Lab")
    phone.type("[name=battles]", "4")
    phone.network.lose("GET /api/lab/runs/")
    phone.tap("button", "Run", times=2)
    phone.see("No connection")
    phone.network.restore()
    phone.wait_for("#report *")
    assert phone.network.requests.count("POST /api/lab/runs") == 1
