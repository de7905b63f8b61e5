"""Damage is crossed off by tapping a sheet: in a fleet, the editor, the console and at a table."""

from support.bridge import see
from support.served import Served, ok
from support.tabletop import ServedTable

from bogey.formats.ship_files import ShipFile
from bogey.store.library import Library

FLEET = b"""name = "Home"
[design.Ark]
mass = 90
hull = 20
armour = [3, 2]
thrust = 4
systems = ["beam-2 x2", "firecon", "sml F", "magazine-6", "hangar"]
[[ship]]
name = "Vega"
design = "Ark"
"""


def tap(page, mark, number=0):
    """Where it is drawn, as a finger would. A mouse's clicks are never taken for a double tap."""
    found = page.locator(f".condition {mark}").nth(number)
    see(page.locator(".tappable[aria-busy]")).to_have_count(0)
    found.scroll_into_view_if_needed()
    box = found.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def shows(page, words):
    see(page.locator(f".condition svg[aria-label*='{words}']")).to_be_visible()


def test_a_fleets_damage_goes_into_a_scenario_and_is_changed_there(server, visitors, axe, tmp_path):
    library = Library(tmp_path)
    library.take_in([ShipFile(FLEET)])
    page = visitors.desktop(f"{server.url}shipyard/fleet?key=home#host={server.host_key}")
    page.get_by_role("button", name="Damage to Vega").click()
    tap(page, ".box.hull", 6)
    shows(page, "hull 13/20")
    tap(page, "[data-track='armour.1'] .box")
    shows(page, "armour 4/5")
    page.get_by_text("What is left, in figures").click()
    page.get_by_label("Hangar fighters").fill("4")
    page.keyboard.press("Tab")
    see(page.locator(".condition [data-part=hangar]")).to_contain_text("4 standard")
    axe(page)

    page.get_by_role("link", name="Use in a scenario").click()
    page.get_by_role("button", name="Add the whole fleet").click()
    page.get_by_role("button", name="damaged").click()
    tap(page, ".box.hull", 2)
    shows(page, "hull 18/20")
    tap(page, "[data-part='beam-2.2']")
    shows(page, "lost: beam-2.2")
    page.get_by_role("button", name="Save", exact=True).click()
    see(page.get_by_text("is saved in your scenarios")).to_be_visible()
    keys = 'hull = 18\narmour = [2, 2]\nlost = ["beam-2.2"]\nfighters = {hangar = 4}\n'
    assert keys in library.scenario_files.text("new-scenario")


def test_the_referee_taps_a_ship_in_play_and_repairs_it(server, visitors):
    game = Served(server)
    page = visitors.desktop(server.link(game.id, game.tokens["referee"], "console"))
    page.get_by_label("Truth", exact=True).check()
    page.get_by_text("Repair a ship, or set its damage").click()
    page.locator("[data-send$=repair] [name=ship]").fill("vega")
    page.keyboard.press("Tab")
    tap(page, "[data-part=drive]")
    shows(page, "lost: drive")
    assert ok(game.blue.get("report"))["ships"][0]["lost"] == ["drive"]
    page.get_by_role("button", name="Repair and rearm in full").click()
    page.locator("#question").get_by_role("button", name="Repair").click()
    shows(page, "lost: nothing")


def test_a_game_master_taps_a_sheet_under_secrets(server, visitors):
    table = ServedTable(server, scenario="first-locks", keeps_hulls=True)
    page = visitors.desktop(server.link(table.id, table.token("master"), "table"))
    page.locator("[data-open=secrets]").first.click()
    page.locator("[data-secrets]").click()
    page.locator(".unit-card [data-fold] > summary").first.click()
    tap(page, ".box.hull", 1)
    see(page.locator(".condition .box.hull.gone")).to_have_count(2)
