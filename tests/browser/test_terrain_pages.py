"""Terrain in the editor and on the game page."""

from playwright.sync_api import expect as see
from support.bridge import Bridge

from bogey.store.library import Library
from browser.test_shipyard_pages import drag, press


def test_drag_and_size_a_planet_in_the_editor_and_play_beside_it(server, visitors, axe):
    page = visitors.desktop(
        f"{server.url}shipyard/editor?key=built-in:first-locks#host={server.host_key}"
    )
    press(page, "Terrain")
    press(page, "Add a body")
    see(page.get_by_label("x", exact=True)).to_have_value("36")
    drag(page, [36, 24], [30, 8])
    see(page.get_by_label("y", exact=True)).to_have_value("8")
    drag(page, [33, 8], [35, 8])
    see(page.get_by_label("Radius")).to_have_value("5")
    page.get_by_label("Name", exact=True).fill("Ceres")
    see(page.locator(".terrain .place")).to_have_text("Ceres")
    axe(page)
    press(page, "Play")
    press(page, "Start")
    Bridge(page)
    see(page.locator(".overlay .shadow")).to_be_attached()
    library = Library(server.data_dir)
    (ceres,) = library.scenario(next(iter(library.scenarios()))).terrain
    assert (ceres.name, ceres.x, ceres.y, ceres.radius) == ("Ceres", 30, 8, 5)
