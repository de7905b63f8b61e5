"""The lab's page: the calculator on a phone, and the host's studies."""

import pytest
from playwright.sync_api import expect
from support.serving import serving

from bogey.store.library import Library

SLOW = 120_000
TUNED = "default+caution@0.8+no-paint"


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


def open_lab(visitors, server):
    page = visitors.desktop(f"{server.url}lab#host={server.host_key}")
    page.get_by_text("More options").click()
    return page


def run(page, battles):
    page.get_by_label("Battles", exact=True).fill(str(battles))
    page.get_by_role("button", name="Run", exact=True).click()


def downloaded(page, name):
    with page.expect_download(timeout=SLOW) as download:
        page.get_by_role("button", name=name).click()
    return download.value.path().read_text("utf-8")


def test_a_ruling_is_compared_kept_and_asked_again(server, visitors, axe):
    page = open_lab(visitors, server)
    page.get_by_label("Scenario", exact=True).select_option("built-in:first-locks")
    page.get_by_label("Compare", exact=True).first.select_option("band_width")
    expect(page.get_by_text("This scenario has locks.")).to_be_visible()
    page.get_by_label("Compare", exact=True).first.select_option("lock_roll")
    expect(page.locator(".meaning")).to_have_text("L9: the passive roll that locks. Usually 3.")

    page.get_by_label("Against").fill("-1")
    run(page, 2)
    expect(page.locator("#slip")).to_contain_text("-1 will not do", timeout=SLOW)
    page.get_by_label("Against").fill("5")
    page.get_by_role("button", name="Tune: Red's bot").click()
    page.get_by_label("Caution").fill("0.8")
    page.get_by_label("paint", exact=True).check()
    page.get_by_role("button", name="Use it").click()
    expect(page.get_by_label("Red's bot", exact=True)).to_have_value(TUNED)
    run(page, 2)
    expect(page.get_by_role("columnheader", name="lock_roll = 5")).to_be_visible(timeout=SLOW)
    expect(page.locator("#runs li")).to_have_count(1)
    axe(page)
    assert "<h1>Playtest of" in downloaded(page, "Report")
    assert "<svg" in downloaded(page, "Download its replay")

    page = open_lab(visitors, server)
    page.get_by_text("Rulings: lock_roll = 3 or 5").click()
    page.get_by_role("button", name="Change and run again").click()
    expect(page.get_by_label("Against")).to_have_value("5")
    expect(page.get_by_label("Red's bot", exact=True)).to_have_value(TUNED)
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("#shown")).to_be_hidden()
    expect(page.locator("#runs")).to_be_hidden()


def test_the_editor_playtests_a_draft_without_saving_it(server, visitors):
    editor = visitors.desktop(f"{server.url}shipyard/scenarios#host={server.host_key}")
    editor.locator('a[href*="first-suites"]').click()
    editor.get_by_role("button", name="Battle", exact=True).click()
    editor.locator("""[data-set='["name"]']""").fill("Half done")
    with editor.expect_popup() as opened:
        editor.get_by_role("button", name="Playtest").click()
    lab = opened.value
    lab.get_by_role("button", name="Stop and show results").click(timeout=SLOW)
    expect(lab.locator("#report")).to_contain_text("scenario.toml", timeout=SLOW)
    lab.reload()
    expect(lab.locator("#scenario :checked")).to_have_text("Half done (draft)")
    assert 'name = "Half done"' in downloaded(lab, "Scenario")
    assert Library(server.data_dir).scenarios() == {}


def test_a_price_is_asked_on_the_proving_ground(server, visitors):
    page = open_lab(visitors, server)
    page.get_by_label("Price a suite").check()
    page.get_by_label("Classes").fill("1")
    run(page, 8)
    expect(page.locator("#report")).to_contain_text("bogey price --classes 1", timeout=SLOW)
    page.get_by_label("Value the options").check()
    expect(page.get_by_label("sight")).to_be_visible()
    expect(page.locator("#scenario")).not_to_have_value("")


@pytest.mark.parametrize("engine", ["webkit"])
def test_a_playtest_starts_once_and_outlasts_a_lost_connection(server, devices):
    phone = devices(server.host_url)
    phone.tap("a", "Lab")
    phone.tap("summary", "More options")
    phone.type("[data-option=battles] input", "2")
    phone.network.lose("GET /api/lab/runs/")
    phone.tap("#run", times=2)
    phone.see("No connection")
    phone.network.restore()
    phone.wait_for(".verdict")
    assert phone.network.requests.count("POST /api/lab/runs") == 1
