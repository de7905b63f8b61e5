"""Terrain in the editor and on the game page."""

from playwright.sync_api import expect as see
from support.bridge import Bridge
from support.served import Served, picket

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


def test_drag_a_minefield_and_an_area_and_see_one_draw(server, visitors):
    page = visitors.desktop(
        f"{server.url}shipyard/editor?key=built-in:minefield#host={server.host_key}"
    )
    see(page.locator(".by-lot")).to_have_count(6)
    drag(page, [31, 24], [26, 30])
    see(page.locator('.by-lot[x="19"][height="48"]')).to_be_attached()
    drag(page, [62, 48], [40, 20])
    see(page.locator('.by-lot[x="46"][width="0.1"][height="20"]')).to_be_attached()
    drag(page, [76, 37], [82, 46])
    see(page.locator('.by-lot[x="76"][y="-48"]')).to_be_attached()
    press(page, "Blue sees")
    see(page.locator("#seen")).to_contain_text("one draw")
    see(page.locator(".by-lot")).to_have_count(0)


def test_a_playback_slides_drifting_terrain_from_where_it_was(server, visitors):
    comet = '[[terrain]]\nkind = "body"\nat = [10, 8]\nradius = 1\ncourse = 1\nspeed = 4\n'
    game = Served(server, picket() + comet)
    game.play_turn()
    link = server.link(game.id, game.tokens["Blue"], "replay")
    page = visitors.desktop(link, reduced_motion="no-preference")
    page.get_by_role("button", name="Turn before").click()
    starts_at = page.evaluate("""() => {
      document.querySelector('[data-go="next"]').click();
      const comet = document.querySelector(".picture .adrift");
      const { e, f } = new DOMMatrix(getComputedStyle(comet).transform);
      return [Number(comet.dataset.x) + e, Number(comet.dataset.y) - f].map(Math.round);
    }""")
    assert starts_at == [10, 8]
