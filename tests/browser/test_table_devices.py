"""Table games on phones, tablets and a second screen, with the slips that people make."""

import re
from functools import partial

import pytest
from selenium.webdriver import Keys
from support.served import ok
from support.serving import serving
from support.tabletop import RIGEL, ROSTER, ServedTable

ONE_ENGINE = pytest.mark.parametrize("engine", ["webkit"])
VEGA = '[aria-label="Vega"]'
SMALLEST_TYPE = """
  const sizes = [...document.querySelectorAll(arguments[0])].map((line) => getComputedStyle(line));
  return Math.min(...sizes.map(({fontSize}) => parseFloat(fontSize)));"""
CENTRE = """
  const {x, y, width, height} = document.querySelector(arguments[0]).getBoundingClientRect();
  return [x + width / 2, y + height / 2];"""
CUT_OFF = """
  return [...document.querySelectorAll(arguments[0])].filter((part) =>
    part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1
  ).map((part) => part.innerText);"""


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server


def opened(devices, table, name, **device):
    return devices(table.server.url + table.links()[name], **device)


def write(phone, text):
    phone.type(f"{VEGA} input", text)
    phone.tap(f"{VEGA} button", "Send")


def test_a_turn_of_suites_from_two_phones(server, devices):
    table = ServedTable(server)
    master, ann = opened(devices, table, "master"), opened(devices, table, "Ann")
    write(ann, "+2")
    ann.see("speed up by 2", VEGA)
    master.see("Orders are in from Ann")
    master.tap("button", "Move the ships", times=2)
    ann.see("speed 8", VEGA)
    master.tap("button", "Make the second sweep")
    master.see("Tap the ship that fires")
    master.tap('[data-piece="Red C1"]')
    master.tap('[data-piece="Blue C2"]')
    master.tap('.volley [data-die="5"]')
    master.tap("button", "Score")
    master.see("Red C1 on Blue C2, beams: rolled 5. 1 damage.", "#said")
    master.tap("button", "Done")
    master.tap("button", "End the turn")
    ann.see("Turn 2 of 8")


@ONE_ENGINE
def test_a_phone_shows_the_orders_that_the_server_holds(server, devices):
    table = ServedTable(server)
    ann = opened(devices, table, "Ann")
    ann.type(f"{VEGA} input", "+2" + Keys.ENTER)
    ann.see("speed up by 2", VEGA)
    ok(table.master.post("orders-for", json={"side": "Blue", "text": "Vega: -1"}))
    ann.wait(lambda: ann.value(f"{VEGA} input") == "-1", "the game master's orders are shown")
    ann.see("the game master has given others", "#alerts")
    ann.tap("button", "Got it")
    ann.wait_for_no("#alerts p")
    write(ann, "+2")
    ann.see("speed up by 2", VEGA)
    table.undo(number=int(re.search(r'"number": (\d+)', table.secrets("record"))[1]))
    ann.see("slow down by 1", VEGA)


@ONE_ENGINE
def test_a_ship_that_is_given_to_a_player_appears_while_they_type(server, devices):
    table = ServedTable(server)
    ann = opened(devices, table, "Ann")
    ann.type(f"{VEGA} input", "P")
    table.step("reassign", ship=RIGEL, player="Ann")
    ann.wait_for('[aria-label="Rigel"]')
    ann.press("1")
    ann.see("Not sent yet", VEGA)
    ann.reload()
    assert ann.value(f"{VEGA} input") == "P1"
    ann.network.cut()
    ann.tap(f"{VEGA} button", "Send")
    ann.see("Send it again", VEGA)
    ann.network.restore()
    ann.tap(f"{VEGA} button", "Send")
    ann.see("Orders are in", VEGA)


@ONE_ENGINE
def test_a_players_start_page_lists_their_table_game(server, devices):
    ann = opened(devices, ServedTable(server, title="Club night"), "Ann")
    ann.wait_for(VEGA)
    ann.open(server.url)
    ann.see("Club night", "#saved")
    ann.tap("#saved a", "Open")
    ann.wait_for(VEGA)


@ONE_ENGINE
def test_a_mistyped_lock_die_is_mended_on_a_phone_once_firing_has_begun(server, devices):
    table = ServedTable(server, "locks")
    master = opened(devices, table, "master")
    master.tap("button", "Blue, and rolls first")
    master.wait_for(".also", "Paint")
    for side in ("Blue", "Red"):
        master.tap(f'.face[data-side="{side}"]')
    master.tap('#pad [data-die="1"]')
    master.see("rolled 1: nothing", "#said")
    master.tap("button", "Sensors are done")
    master.see("Move and fire")
    master.tap('[data-open="secrets"]')
    master.tap("button", "Show the secrets")
    master.tap("summary", "The record")
    master.type("[data-retype] input", "3" + Keys.ENTER)
    master.wait_for_no("main[aria-busy]")
    master.tap("#hide")
    master.see("rolled 3: lock", "#said")
    master.wait_for(".verdict.passive")


@ONE_ENGINE
def test_a_second_screen_can_be_read_at_1280_by_720(server, devices):
    table = ServedTable(server, scenario="convention-suites")
    table.steps(*["move", "sweep", "end turn"] * 2, "move")
    screen = opened(devices, table, "board", phone=False)
    screen.resize(1280, 720)
    screen.see("Put down Blue C9", "#said")
    screen.wait(lambda: screen.run(CUT_OFF, "#said") == [], "every instruction shows")
    assert screen.run(SMALLEST_TYPE, "#said .latest li") >= 16


@ONE_ENGINE
@pytest.mark.parametrize("page", ["board", "master"])
def test_no_class_is_cut_off_at_1024_by_768(server, devices, page):
    table = ServedTable(server, scenario="convention-locks")
    for number in range(1, 19):
        table.step("overrule", target=f"B{number}", verdict="class")
    screen = opened(devices, table, page, phone=False)
    screen.resize(1024, 768)
    screen.see("heavy cruiser", "#board")
    assert screen.run(CUT_OFF, ".looks") == []


@ONE_ENGINE
def test_start_from_asks_before_it_replaces_a_typed_roster(server, devices):
    host, name = devices(server.host_url, phone=False), '[data-column="name"]'
    host.tap("a", "Run a table game")
    host.tap("#add")
    host.type(name, "Vega")
    host.choose("[name=source]", '{"scenario":"first-locks"}')
    host.tap("#question button", "Cancel")
    assert (host.value(name), host.value("[name=source]")) == ("Vega", "{}")
    host.choose("[name=source]", '{"scenario":"convention-locks"}')
    host.tap("button", "Replace them")
    host.wait(lambda: host.value(name) != "Vega", "the scenario's ships are shown")
    host.choose("[name=source]", "{}")  # Nothing of these was typed, so nothing is asked.
    host.wait_for_no(name)


@ONE_ENGINE
def test_a_roster_outlasts_double_taps_and_a_reload_with_no_answer(server, devices):
    host = devices(f"{server.url}table#host={server.host_key}")
    ships = partial(host.run, "return document.querySelectorAll('.roster tbody tr').length")
    host.tap("#add")
    host.tap("[data-copy]", times=2)
    assert ships() == 2
    host.tap("[data-remove]", times=2)
    assert ships() == 1
    host.network.lose("/scenarios")
    host.reload()
    host.wait(lambda: ships() == 1, "the roster is back")


@ONE_ENGINE
def test_a_double_tap_scores_once_but_enters_two_dice(server, devices):
    table = ServedTable(server)
    table.steps("move", "sweep")
    master = opened(devices, table, "master")
    master.tap('[data-piece="Red C1"]')
    master.tap('[data-piece="Blue C2"]')
    master.tap('.volley [data-die="5"]', times=2)
    master.tap("button", "Score", times=2)
    master.see("rolled 5, 5.", "#said")
    assert not master.has(".toast")
    master.tap('.volley [data-die="6"]')
    master.tap("button", "Score")
    master.see("So far: 6")
    master.tap_at(*master.run(CENTRE, '#die [data-die="6"]'), times=2)
    master.wait_for("#die", "So far: 6, 6")
    master.press("1")
    master.see("rolled 6 (re-rolls 6, 1).", "#said")


@ONE_ENGINE
def test_a_phone_that_was_away_says_what_became_of_its_typing(server, devices):
    table = ServedTable(server)
    ann = opened(devices, table, "Ann")
    ann.network.lose("POST .*/orders")
    ann.type(f"{VEGA} input", "+2")
    ann.open(server.url)
    ok(table.client(table.token("Ann")).post("orders", json={"text": "Vega: +2"}))
    ann.back()
    ann.see("Orders are in", VEGA)
    assert "Not sent" not in ann.text(VEGA)
    ann.type(f"{VEGA} input", "P1")
    ann.open(server.url)
    table.step("move")
    ann.back()
    ann.see("never confirmed: “P1”")


@ONE_ENGINE
def test_long_side_names_leave_the_turn_on_the_second_screen(server, devices):
    side = "New Anglian Confederation Home Fleet"
    table = ServedTable(server, "locks", ROSTER.replace("Blue", side))
    table.step("initiative", side=side, rolls="first")
    screen = opened(devices, table, "board", phone=False)
    screen.resize(1024, 768)
    screen.see("Sensor rolls")
    assert screen.run(CUT_OFF, "main, #status h1") == []


@ONE_ENGINE
def test_a_half_typed_ruling_outlasts_a_reload(server, devices):
    master = opened(devices, ServedTable(server), "master")
    master.tap('[data-open="tools"]')
    master.type("#tools input", "No ramming")
    master.reload()
    master.tap('[data-open="tools"]')
    master.tap("button", "Record")
    master.see("Ruling: No ramming", "#said")
    master.reload()
    master.tap('[data-open="tools"]')
    assert master.value("#tools input") == ""
