import json

import pytest
from support.bridge import _ON_SCREEN, Bridge, see
from support.serving import serving
from support.ship_files import HERON_POINTS, as_bytes, heron, packed

from bogey.formats.scenarios import load_scenario
from bogey.formats.ship_files import ShipFile
from bogey.store.library import Library


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def drag(page, start, end):
    """Between two places on the table, in inches."""
    for place, button in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(*page.evaluate(_ON_SCREEN, place), steps=3)
        button()


def test_import_a_fleet_fit_a_suite_build_a_scenario_and_play_its_first_turn(server, visitors, axe):
    page = visitors.desktop(f"{server.url}shipyard#host={server.host_key}")
    fleet = as_bytes({"name": "Waders", "ships": [heron(), heron()]})
    see(page.get_by_role("heading", name="Your fleets")).to_be_visible()
    axe(page)
    page.set_input_files("#files", {"name": "fleet.JSON", "mimeType": "", "buffer": fleet})
    page.get_by_role("link", name="Refit Heron").click()

    press(page, "Class 3")
    see(page.locator("#suite-cost")).to_contain_text("4 mass, 20 points")
    page.get_by_role("group", name="Arcs of the suite").get_by_text("FP").click()
    see(page.locator("#suite-cost")).to_contain_text("5 mass, 25 points")
    axe(page)
    page.get_by_role("button", name="Take out 3 \N{MULTIPLICATION SIGN} pds").click()
    see(page.locator("#points")).to_have_text(str(HERON_POINTS + 25 - 9))
    see(page.locator("#sheet [data-part=suite-3]")).to_be_attached()
    press(page, "Save")
    see(page.get_by_text("Heron is saved in Waders")).to_be_visible()
    page.get_by_role("link", name="Back to the fleet").click()
    see(page.get_by_role("link", name="Refit Heron")).to_be_visible()
    axe(page)
    page.get_by_role("link", name="Use in a scenario").click()

    press(page, "Add the whole fleet")
    press(page, "Red 0 pts")
    page.get_by_label("Add ships from").select_option("built-in:lantern")
    press(page, "Add Torch")
    see(page.locator("#fault")).to_be_empty()
    drag(page, [8.5, 24], [20, 24])
    see(page.get_by_label("x", exact=True)).to_have_value("20")
    page.get_by_label("Name", exact=True).fill("Egret")
    press(page, "Battle")
    page.get_by_label("Title").fill("Marsh patrol")
    press(page, "Blue sees")
    see(page.locator("#seen")).to_contain_text("1 contact, 1 identified")
    press(page, "Red sees")
    see(page.locator("#seen")).to_contain_text("1 contact, 0 identified")
    axe(page)
    press(page, "Play")
    press(page, "Start")

    bridge = Bridge(page)
    assert set(bridge.units()) == {"Egret", "Egret/1", "Heron 2", "Heron 2/1"}
    bridge.send()
    bridge.wait_for_turn(2)
    assert bridge.place_of("ship", "Egret") == (26, 24)
    egret = Library(server.data_dir).scenario("marsh-patrol").ships[0]
    assert [suite.name for suite in egret.design.fitted("suite")] == ["suite-3"]


def test_the_editor_starts_a_scenario_at_a_table(server, visitors, axe):
    page = visitors.desktop(f"{server.url}shipyard/scenarios#host={server.host_key}")
    duel = page.locator('a[href*="first-locks"]')
    see(duel).to_be_visible()
    axe(page)
    duel.click()
    press(page, "At a table")
    see(page.locator(".roster tbody tr")).to_have_count(4)
    press(page, "Start this game")
    see(page.locator(".face")).to_have_count(4)


def test_a_phone_pastes_a_link_types_a_refit_and_undoes_it(server, visitors):
    visitors.expect_errors("422")
    page = visitors.phone(f"{server.url}shipyard")
    see(page.get_by_role("alert").first).to_contain_text("Only this server's host")
    page.goto(f"{page.url}#host={server.host_key}")
    link = f"https://example.org/?ship={packed(json.dumps(heron()))}"
    page.get_by_label("share link").fill(link[:-30])
    press(page, "Import link")
    see(page.locator("#refusal")).to_contain_text("the link is cut off")
    page.get_by_label("share link").fill(link)
    press(page, "Import link")
    page.get_by_role("link", name="Refit Heron").click()

    page.get_by_label("Hull boxes").fill("")
    see(page.locator("#fault")).to_contain_text("Hull boxes: it is missing")
    page.get_by_label("Hull boxes").press_sequentially("21")
    see(page.locator("#mass-used")).to_have_text("71 / 70")
    page.get_by_label("System to add").select_option("adfc")
    press(page, "Add")
    see(page.locator("#mass-used")).to_have_text("73 / 70")
    press(page, "Undo")
    see(page.locator("#mass-used")).to_have_text("71 / 70")
    press(page, "Undo")
    see(page.get_by_label("Hull boxes")).to_have_value("18")
    with page.expect_download() as download:
        press(page, "TOML")
    assert '"hangar heavy"' in download.value.path().read_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_nothing_is_deleted_until_the_host_agrees(server, visitors):
    library = Library(server.data_dir)
    (key,) = library.take_in([ShipFile(as_bytes(heron()))])
    library.save_scenario(load_scenario("first-locks"))
    page = visitors.phone(f"{server.url}shipyard/fleet?key={key}#host={server.host_key}")

    def delete(button, question, is_kept, then):
        for answer in ("Cancel", "Delete"):
            press(page, button)
            see(page.get_by_role("dialog")).to_contain_text(question)
            assert is_kept()
            page.get_by_role("dialog").get_by_role("button", name=answer).click()
            see(page.get_by_role("dialog")).to_have_count(0)
        see(page.get_by_text(then)).to_be_visible()
        assert not is_kept()

    delete("Delete", "Heron and its ships", lambda: library.fleet(key).ships, "No designs yet")
    delete("Delete this fleet", "Saved scenarios keep", library.fleet_files.files, "Nothing yet")
    page.get_by_role("link", name="Scenarios").click()
    delete("Delete First lock", "Games that were started", library.scenarios, "Nothing yet")
