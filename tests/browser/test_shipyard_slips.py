"""The shipyard and the editor on a phone, with the slips that a host makes."""

import pytest
from selenium.webdriver import Keys
from support.serving import serving
from support.ship_files import as_bytes, heron, packed

from bogey.formats.scenarios import load_scenario
from bogey.formats.ship_files import ShipFile
from bogey.store.library import Library

pytestmark = pytest.mark.parametrize("engine", ["webkit"])
MASS = "[data-set='[\"mass\"]']"
TITLE = "[data-set='[\"name\"]']"


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as running:
        yield running


@pytest.fixture
def library(server):
    library = Library(server.data_dir)
    ships = [heron(), heron(name="Stork", mass=72)]
    library.take_in([ShipFile(as_bytes({"name": "Waders", "ships": ships}))])
    return library


@pytest.fixture
def at(server, library, devices):
    return lambda path: devices(f"{server.url}shipyard{path}#host={server.host_key}")


def test_the_suite_diagram_fits_a_phone(at):
    phone = at("/design")
    phone.wait_for(".coverage")
    assert (
        phone.run("return document.querySelector('.coverage').getBoundingClientRect().right") < 390
    )
    assert phone.run("return document.documentElement.scrollWidth - innerWidth") <= 1  # Rounding.


def test_what_is_typed_offline_is_what_is_saved(at, library):
    phone = at("/design?fleet=waders&heading=Heron")
    phone.wait_for(MASS)
    phone.network.cut()
    phone.type(MASS, "9")
    phone.see("No connection")
    phone.network.restore()
    phone.tap("#save")
    phone.see("is saved")
    assert library.fleet("waders").designs[0].mass == 9
    phone.see("/ 9", "#mass-used")


def test_a_double_tap_on_save_copy_or_import_makes_one(at, server, library):
    phone = at("/editor?key=built-in:first-locks")
    phone.tap("#save", times=2)
    phone.see("is saved")
    phone.tap("a", "Shipyard")
    phone.type("[name=link]", "")
    link = f"https://example.org/?ship={packed(as_bytes(heron()).decode())}"
    phone.run("document.activeElement.value = arguments[0]", link)
    phone.tap("button", "Import link", times=2)
    phone.tap("button", "Make a copy", times=2)
    phone.see("Heron (copy)", "h1")
    assert len(library.scenarios()) == 1
    assert set(library.fleet_files.files()) == {"waders", "heron", "heron-copy"}


def test_a_double_tap_adds_a_fleet_once(at, library):
    phone = at("/editor?fleet=waders")
    phone.tap("#tabs button", "Forces")
    phone.tap("button", "Add the whole fleet", times=2)
    phone.tap("#save")
    phone.see("is saved")
    assert phone.run("return document.querySelectorAll('.roster li').length") == 2


def test_a_second_tab_s_save_is_offered_as_a_copy_and_a_reload_loses_nothing(at, library):
    phone = at("/editor")
    phone.tap("#save")
    phone.see("not ready to play")
    older = phone.new_tab(phone.url)
    for title, tab in (("Newer", older), ("Older", None)):
        phone.tap("#tabs button", "Battle")
        phone.type(TITLE, title)
        if tab:
            phone.tap("#save")
            phone.see("Newer is saved")
            phone.switch_to(tab)
    phone.reload()
    phone.see("unsaved changes")
    assert phone.value(TITLE) == "Older"
    phone.tap("#save")
    phone.tap("dialog button", "Save as a copy")
    phone.see("Older is saved")
    assert sorted(library.scenarios().values()) == ["Newer", "Older"]


def test_back_shows_the_fleet_as_it_now_is(at):
    phone = at("/fleet?key=waders")
    phone.tap("a", "Refit Stork")
    phone.type(TITLE, "Crane")
    phone.tap("#save")
    phone.see("Crane is saved")
    phone.back()
    phone.wait_for("a", "Refit Crane")


def test_back_does_not_show_a_fleet_that_was_deleted(at):
    phone = at("/fleet?key=waders")
    phone.tap("#delete")
    phone.tap("#question button", "Delete")
    phone.wait_for("#fleets")
    phone.back()
    phone.see("may have been deleted")
    assert not phone.has("a", "Refit")


def test_arrow_keys_in_the_list_of_systems_add_nothing(at):
    phone = at("/design")
    phone.wait_for("select", "Beam battery")
    phone.run("[...document.querySelectorAll('select')].pop().focus()")
    phone.press(Keys.DOWN * 2)
    phone.type(MASS, "41")
    phone.see("/ 41", "#mass-used")
    assert phone.run("return document.querySelectorAll('.systems li').length") == 1
    phone.choose("select[aria-label='System to add']", "adfc")
    phone.tap("button", "Add")
    phone.see("Area defence", ".systems")


def test_long_names_stay_within_the_editor(at, library):
    name, convoy = "Donaudampfschiff" * 8, load_scenario("convoy")
    ship = convoy.ships[0]
    ship = ship.replace(side=f"A{name}", name=name, design=ship.design.replace(name=name))
    phone = at(f"/editor?key={library.save_scenario(convoy.replace(ships=[ship, *convoy.ships]))}")
    phone.see(name[:10], ".roster")
    edges = (
        "[...document.querySelectorAll('button > *')].map((e) => e.getBoundingClientRect().right)"
    )
    assert max(phone.run(f"return {edges}")) < 390


def test_a_refused_name_is_not_left_on_show(at):
    phone = at("/fleet?key=waders")
    field = "[aria-label='Name of Stork']"
    phone.type(field, "Heron" + Keys.ENTER)
    phone.see("already has a ship called Heron")
    assert phone.value(field) == "Stork"


@pytest.mark.parametrize(
    ("path", "names"),
    [("/fleet?key=waders", ["Heron", "Stork"]), ("/design?fleet=waders&heading=Stork", ["Stork"])],
)
def test_a_fleet_and_a_design_can_be_printed(at, path, names):
    phone = at(path)
    phone.run("window.print = () => window.printed = document.querySelector('main > .kit')")
    phone.tap("button", "Print")
    sheets = phone.run("return [...printed.querySelectorAll('svg')].map((s) => s.textContent)")
    assert len(sheets) == len(names)
    assert all(name in sheet for name, sheet in zip(names, sheets, strict=True))
