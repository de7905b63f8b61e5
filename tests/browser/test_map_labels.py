"""On a phone, no edge, button or other label hides a ship or spoils its name."""

import pytest
from support.served import Served, ok, scenario, ship

pytestmark = pytest.mark.parametrize("engine", ["webkit"])

CUT_OFF = """
const frame = document.querySelector(".map-frame").getBoundingClientRect();
return [...document.querySelectorAll(".unit .label text")].filter((line) => {
  const {left, right, width} = line.getBoundingClientRect();
  return width && (left < frame.left - 1 || right > frame.right + 1);
}).map((line) => line.textContent);
"""
UNDER_BUTTONS = """
return [...document.querySelectorAll(".unit")].filter((unit) => {
  const {e: x, f: y} = unit.getScreenCTM();
  return document.elementFromPoint(x, y)?.closest("button");
}).map((unit) => unit.dataset.name);
"""
OVERLAPPING = """
const lines = [...document.querySelectorAll(".unit .label text")]
  .filter((line) => getComputedStyle(line).visibility === "visible")
  .map((line) => [line.closest(".unit").dataset.name, line.getBoundingClientRect()]);
return lines.filter(([name, a]) => lines.some(([other, b]) => name !== other &&
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5)).map(([name]) => name);
"""
HIDDEN = """
return [...document.querySelectorAll(".unit .label")]
  .filter((label) => getComputedStyle(label).visibility === "hidden").length;
"""


def test_a_selected_ships_name_covers_no_other_in_a_crowd(server, devices):
    made = ok(server.host().post("api/games", json={"scenario": "convoy", "seed": "x"}))
    phone = devices(server.link(made["id"], made["seats"]["Blue"]))
    for name in ("Plenty", "Patience"):
        phone.tap(".fleet button", name)
        phone.wait_for(".selected .label .title", name)
        assert phone.run(OVERLAPPING) == []
    assert phone.run(HIDDEN)


def test_long_names_stay_in_the_frame(server, devices):
    text = scenario(
        ship("Blue", "RNS Her Majesty's Indefatigable Resolve", 0),
        ship("Blue", "W" * 40, 0, 3),
        ship("Red", "KMS Grossherzog Friedrich", 20, course=9),
        ship("Red", "Shrike", 20, 3, course=9),
    )
    game = Served(server, text)
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    phone.tap(".fleet button", "WWW")
    phone.see("WWW", ".unit-head")
    assert phone.has(".label", "C1 KMS")
    assert phone.run(CUT_OFF) == []

    ok(game.red.post("concede"))
    phone.tap("a", "Watch the replay")
    phone.wait_for(".replay .unit")
    assert phone.run("return document.documentElement.scrollWidth - innerWidth") <= 1


def test_no_ship_starts_under_a_button(server, devices):
    made = ok(server.host().post("api/games", json={"scenario": "three-sided"}))
    phone = devices(server.link(made["id"], made["seats"]["Blue"]))
    phone.wait_for("#line")
    assert phone.has(".unit", "C1")
    assert phone.run(UNDER_BUTTONS) == []
