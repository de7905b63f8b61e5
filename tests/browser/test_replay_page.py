import random
import zlib
from base64 import b64encode

import pytest
from playwright.sync_api import expect
from support.served import Served, ok, scenario, ship
from support.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture(scope="module")
def finished(server):
    game = Served(server)
    game.play_turn("Vega: +3")
    ok(game.red.post("concede", json={}))
    return server.link(game.id, game.tokens["Blue"], "replay")


def unit(page, audience, name):
    return page.locator(f'.picture[data-audience="{audience}"] [data-pick][data-name="{name}"]')


def centre(unit):
    box = unit.locator(".halo").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_player_steps_back_through_only_their_own_past(server, visitors, axe):
    game = Served(server)
    game.play_turn("Vega: +3")
    page = visitors.phone(server.link(game.id, game.tokens["Blue"], "replay"))
    expect(unit(page, "Blue", "Vega")).to_have_attribute("data-x", "3")
    page.get_by_role("button", name="Turn before").tap()
    expect(unit(page, "Blue", "Vega")).to_have_attribute("data-x", "0")
    expect(page.locator(".picture")).to_have_count(1)
    assert "CANARY" not in page.content()
    axe(page)


def test_a_finished_game_is_saved_as_a_file_that_plays_offline(finished, visitors, axe, tmp_path):
    page = visitors.desktop(finished)
    expect(unit(page, "referee", "CANARY")).to_have_count(1)
    expect(unit(page, "Blue", "CANARY")).to_have_count(0)
    axe(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    download.value.save_as(tmp_path / "replay.html")

    address = (tmp_path / "replay.html").as_uri()
    saved = visitors.desktop(address, offline=True, reduced_motion="no-preference")
    saved.get_by_role("button", name="Play").click()
    saved.wait_for_selector('.timeline [data-turn="1"][aria-current]')
    expect(saved.locator(".story")).to_contain_text("Blue wins", timeout=20_000)
    expect(saved.locator(".story")).to_contain_text("Blue never plotted CANARY")
    expect(saved.get_by_role("button", name="Play")).to_have_attribute("aria-pressed", "false")


def test_the_maps_zoom_pan_measure_and_pick_together(server, visitors):
    game = Served(server, scenario(ship("Blue", "Vega", 0), ship("Red", "Kestrel", 20)))
    ok(game.red.post("concede", json={}))
    page = visitors.desktop(server.link(game.id, game.tokens["Blue"], "replay"))
    vega, real = unit(page, "Blue", "Vega"), unit(page, "referee", "Vega")
    frame = page.locator('.picture[data-audience="Blue"] .map-frame')
    size, (x, y) = vega.locator(".halo").bounding_box()["width"], centre(vega)

    page.mouse.move(x, y)
    page.mouse.wheel(0, -200)
    page.mouse.down()
    page.mouse.move(x + 30, y + 40, steps=3)
    page.mouse.up()
    for stage in page.locator(".map-stage").all():
        expect(stage).to_have_css("transform", "none")
    assert centre(vega) == pytest.approx((x + 30, y + 40), abs=1.5)
    assert centre(real)[1] == pytest.approx(y + 40, abs=1.5)
    assert vega.locator(".halo").bounding_box()["width"] == pytest.approx(size, abs=2)

    frame.press("0")
    frame.press("r")
    for name in ("Vega", "C1"):
        across, down = centre(unit(page, "Blue", name))
        page.mouse.click(across + 5, down - 5)
    expect(frame.locator("output")).to_have_text('20.0" towards 3')

    for key in ("Escape", "ArrowLeft", "n", "Enter"):
        frame.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Vega")


def test_the_maps_move_together_to_a_unit_that_is_out_of_sight(finished, visitors):
    page = visitors.desktop(finished)
    frame = page.locator('.picture[data-audience="Blue"] .map-frame')
    for key in ["ArrowUp"] * 8 + ["n"]:
        frame.press(key)
    for stage in page.locator(".map-stage").all():
        expect(stage).to_have_css("transform", "none")
    heights = [centre(unit(page, audience, "Vega"))[1] for audience in ("Blue", "referee")]
    assert heights[0] == pytest.approx(heights[1], abs=1.5)


def test_two_fingers_zoom_the_map(finished, visitors):
    page = visitors.phone(finished)
    chart = page.locator('.picture[data-audience="Blue"] .map')
    box, before = chart.bounding_box(), float(chart.get_attribute("viewBox").split()[2])
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 3
    screen = page.context.new_cdp_session(page)
    for kind, spread in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)]:
        fingers = [{"x": x + side * spread, "y": y} for side in (-1, 1) if spread]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator(".map-stage").first).to_have_css("transform", "none")
    assert float(chart.get_attribute("viewBox").split()[2]) == pytest.approx(before / 3, rel=0.05)


def test_the_replay_opens_on_the_viewers_own_map(server, visitors):
    game = Served(server)
    ok(game.blue.post("concede"))
    page = visitors.phone(server.link(game.id, game.tokens["Red"], "replay"))
    expect(page.locator(".picture:visible h2")).to_have_text(["Red believes", "The truth"])
    saved = ok(game.red.get("replay/file"))
    assert saved.index('data-show="Red"') < saved.index('data-show="Blue"')


def test_the_chart_picks_a_turn_and_a_hidden_map_catches_up_when_shown(finished, visitors):
    page = visitors.phone(finished)
    page.locator(".knowledge tbody td").nth(1).tap()
    expect(page.locator(".story h2")).to_have_text("Turn 1")
    expect(page.locator(".knowledge [aria-current]")).to_have_count(2)  # A column, and no cell.
    page.get_by_role("button", name="Red", exact=True).tap()
    expect(unit(page, "Red", "C1")).to_have_attribute("data-x", "3")


def test_the_arrow_keys_step_on_from_a_turn_that_was_clicked(finished, visitors):
    page = visitors.desktop(finished)
    page.locator('.timeline [data-turn="1"]').click()
    expect(page.locator(".story h2")).to_have_text("Turn 1")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".story h2")).to_have_text("Set-up")


def test_the_page_inflates_every_kind_of_block_and_refuses_one_cut_short(finished, visitors):
    chance = random.Random(1)
    noise = chance.randbytes(30_000)
    skewed = bytes(min(255, int(chance.expovariate(0.3))) for _ in range(70_000))
    samples = [b"", b"bogey bogey", noise + noise, skewed, bytes(1000)]
    page = visitors.desktop(finished)
    inflated = """async (packed) => {
      const { inflate } = await import(new URL("static/replay/inflate.js", document.baseURI));
      try {
        return btoa(Array.from(inflate(atob(packed)), (b) => String.fromCharCode(b)).join(""));
      } catch (error) {
        return error.message;
      }
    }"""

    def unpack(packed):
        return page.evaluate(inflated, b64encode(packed).decode())

    for data in samples:
        for level in (0, 3, 9):
            assert unpack(zlib.compress(data, level, wbits=-15)) == b64encode(data).decode()
    assert "cut short" in unpack(zlib.compress(skewed, wbits=-15)[:-9])
