"""Battles, by pointing alone."""

import hashlib
import math
import re

import pytest
from support.bridge import Bridge, agree, see
from support.served import Served, give, ok, status
from support.serving import serving

SEED = "pointing"
ARMOURY = """
name = "Armoury"
sensors = "open"
table = [48, 40]
side.Blue.zone = [0, 0, 18, 40]
ship = [
  { side = "Blue", name = "Vega", design = "Lancer", at = [4, 4], course = 12 },
  { side = "Red", name = "Hulk", design = "Barge", at = [23, 20], course = 9 },
]
design.Barge = { mass = 200, hull = 150, thrust = 1, systems = [] }

[design.Lancer]
mass = 80
hull = 20
thrust = 4
systems = ["smr FP F FS x2", "torpedo FP F FS", "needle F", "firecon x2"]
"""
RAID = """
name = "Raid"
sensors = "classic"
ship = [
  { side = "Blue", name = "Vega", design = "Lancer", at = [0, 0], course = 3 },
  { side = "Red", name = "Hulk", design = "Lancer", at = [20, 0], course = 9 },
  { side = "Green", name = "Moss", design = "Lancer", at = [-90, 0], course = 3 },
]

[design.Lancer]
mass = 80
hull = 24
thrust = 4
systems = ["smr FP F FS", "beam-2 FP F FS", "pds x2", "firecon x2"]
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as server:
        yield server


def seat(server, scenario, side="Blue", **wishes):
    bots = ["Red" if side == "Blue" else "Blue"]
    wishes = {"scenario": scenario, "seed": SEED, "bots": bots, **wishes}
    made = ok(server.host().post("api/games", json=wishes))
    return server.link(made["id"], made["seats"][side])


def close_in(bridge):
    """Pick the end point that comes nearest to 8 inches from an enemy."""
    enemies = [*bridge.places("contact").values(), *bridge.places("marker").values()]
    moves = bridge.places("move")
    if enemies and moves:
        gaps = {name: min(math.dist(at, enemy) for enemy in enemies) for name, at in moves.items()}
        bridge.pick("move", min(gaps, key=lambda name: abs(gaps[name] - 8)))


def act_on_an_enemy(bridge, *verbs):
    """Open a contact's card from the list, and press each of these that it offers."""
    if bridge.has('[data-enemy^="contact:"]'):
        bridge.press("#tab-contacts")
        bridge.press('[data-enemy^="contact:"]')
        for verb in verbs:
            if bridge.has(button := f'#enemy button:has(b:text-is("{verb}"))'):
                bridge.press(button)


def fight(bridge, order_unit, most=None):
    """Play to the end, ordering the first `most` units each turn. Returns all that was logged."""
    log = ""
    while not bridge.is_over():
        for unit in bridge.units()[:most]:
            bridge.select(unit)
            order_unit(unit)
        bridge.send()
        log += bridge.log()
    return log


def assert_all_is_revealed(bridge, enemy_ship):
    page = bridge.page
    assert page.text_content("#verdict").strip() in ("Victory", "Red wins", "Blue wins", "A draw")
    assert page.text_content("#seed") == SEED
    see(page.locator(".ending")).to_contain_text(hashlib.sha256(SEED.encode()).hexdigest())
    see(page.locator(".ending")).to_contain_text(enemy_ship)
    see(page.locator("svg.map")).to_have_attribute("aria-label", f"The truth, turn {bridge.turn()}")


def test_a_whole_battle_under_suites(server, visitors, axe):
    bridge = Bridge(visitors.desktop(seat(server, "first-suites")))
    see(bridge.page.locator("#news")).to_contain_text("Lesson 1 of")
    assert "Kestrel" not in bridge.page.content()

    def order(ship):
        close_in(bridge)
        if ship == "Vega" and bridge.turn() >= 2:
            bridge.order("active")
            act_on_an_enemy(bridge, "Scan", "Expose", "Fire")

    log = fight(bridge, order)
    for deed in ("Vega moves", "scan", "expose", "Vega attacks", "rolled"):
        assert deed in log
    assert_all_is_revealed(bridge, "Kestrel")
    assert bridge.page.text_content("#verdict").strip() != "A draw"
    axe(bridge.page)
    bridge.page.click("text=Watch the replay")
    bridge.page.wait_for_url("**/replay")


def test_a_whole_battle_under_locks_on_a_phone(server, visitors, axe):
    bridge = Bridge(visitors.phone(seat(server, "first-locks")))

    def order(ship):
        if bridge.turn() == 3:
            bridge.steer("Slower", "Slower")
        elif bridge.turn() > 3:
            close_in(bridge)
        act_on_an_enemy(bridge, "Lock" if bridge.turn() < 3 else "Paint", "Fire")
        if bridge.turn() == 3 and ship == "Altair":
            bridge.order("boost")
            see(bridge.page.get_by_role("img", name="2 of 3 used").first).to_be_attached()
            axe(bridge.page)

    log = fight(bridge, order)
    for deed in (
        "Altair moves -2",
        "tries to lock",
        "tries to paint",
        "+1 boost",
        "Altair attacks",
    ):
        assert deed in log
    assert_all_is_revealed(bridge, "Harrier")
    assert bridge.page.text_content("#verdict").strip() != "A draw"
    assert bridge.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_carrier_strike(server, visitors):
    bridge = Bridge(visitors.desktop(seat(server, "carrier-strike")))
    bridge.select("Canopus/1")
    bridge.point(30, 40)
    assert bridge.line().startswith("goto at 30")
    bridge.select("Canopus/2")
    bridge.order("screen", "Canopus")
    bridge.select("Canopus")
    assert bridge.line() == "launch Canopus/1; launch Canopus/2"
    assert not bridge.places("move"), "a carrier that launches holds its course"
    bridge.select("Alcor")
    bridge.press("summary:has-text('Cover')")
    bridge.order("cover", "Canopus")
    bridge.send()
    assert set(bridge.places("group")) == {"Canopus/1", "Canopus/2"}

    log = ""
    while not bridge.is_over():
        groups = [unit for unit in bridge.units() if "/" in unit]
        if groups and bridge.has('[data-enemy^="contact:"]'):
            bridge.select(groups[0])
            bridge.order("attack", "The nearest")
            bridge.press("text=Same for all groups")
        bridge.send()
        log += bridge.log()
    assert "Canopus launches Canopus/3" in log
    assert "(attack nearest)" in log
    assert_all_is_revealed(bridge, "Albatross")


def test_the_vector_scenario(server, visitors):
    bridge = Bridge(visitors.desktop(seat(server, "recon")))
    bridge.press("#close-up")
    bridge.pick("move", "TP2 MD3")
    bridge.steer("Rotate stbd", "Rotate stbd", "Step back")
    bridge.press("text=Push port")
    assert bridge.line() == "TP2 MD3 TS1 PP1"
    bridge.send()
    assert "moves TP2 MD3 TS1 PP1" in bridge.log()

    def order(ship):
        close_in(bridge)
        bridge.order("lock", "The nearest unidentified")

    assert "tries to lock" in fight(bridge, order, most=1)
    assert_all_is_revealed(bridge, "Identify")


def test_placing_a_ship_and_using_each_of_its_weapons(server, visitors):
    game = Served(server, ARMOURY, bots=["Red"])
    bridge = Bridge(page := visitors.desktop(server.link(game.id, game.tokens["Blue"])))
    bridge.point(30, 20)
    see(page.locator(".toast")).to_contain_text("outside the zone")
    bridge.point(16, 20)
    bridge.order("course", "3")
    bridge.send()
    assert bridge.place_of("ship", "Vega") == pytest.approx((16, 20), abs=0.2)

    bridge.order("salvo")
    see(page.locator("#prompt")).to_contain_text("Salvo: pick a target or a point")
    bridge.point(25, 16)
    [enemy] = bridge.places("contact")
    bridge.order("salvo")
    bridge.pick("contact", enemy)
    for place, mount in ((2, "torpedo"), (3, "needle")):
        bridge.order("fire", enemy)
        bridge.press(f"#details-{place}")
        bridge.press(f'[aria-label="Only with these mounts"] >> text={mount}')
    page.get_by_label("Needles aim at").select_option(label="drive")
    see(page.locator("#line")).to_have_value(re.compile("with needle at drive"))
    assert f"salvo {enemy}; fire {enemy} with torpedo;" in bridge.line()
    bridge.send()
    assert bridge.log().count("launches a salvo") == 2
    assert "torpedo" in bridge.log()
    assert "needle" in bridge.log()


def test_step_by_step_a_ship_defends_passes_repairs_and_jumps(server, visitors, axe):
    game = Served(server, RAID, pace="step")
    others = [game.red, game.client(game.tokens["Green"])]
    bridge = Bridge(page := visitors.phone(server.link(game.id, game.tokens["Blue"])))

    def play_until(kind):
        while not (asked := status(game.blue)["decision"]) or asked["kind"] != kind:
            told = [(client, status(client)) for client in (game.blue, *others)]
            ok(give(next(client for client, now in told if now["side"] in now["waiting"])))
        bridge.wait_for_decision(asked["id"])

    ok(give(game.red, "Hulk: salvo at 0, 0"))
    play_until("allocate")
    bridge.order("defend", "M1")
    assert bridge.line() == "defend M1"
    assert page.locator("#situation").bounding_box()["height"] < 45
    bridge.send()
    play_until("fire")
    bridge.send("#way-pass")
    play_until("orders")
    assert "Vega turns pds.1 on M1" in bridge.log()
    assert "Vega attacks" not in bridge.log()

    bridge.order("repair", "pds")
    bridge.order("jump")
    assert bridge.line() == "repair pds.1 x1; jump"
    for tab in ("log", "briefing", "players"):
        bridge.press(f"#tab-{tab}")
        axe(page)

    bridge.press("text=Going away")
    bridge.press("button:has-text('Concede')")
    agree(page)
    see(page.locator("#news")).to_contain_text("You have no ship in play")
