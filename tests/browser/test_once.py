"""A step asks first, happens once, and leaves its control true if it fails."""

import pytest
from support.served import Served, status

CONTROLS = """
document.querySelector("main").innerHTML = `
  <button id="go">Go</button> <button id="risky" data-confirm="Sure?">Burn</button>
  <input type="checkbox" id="switch">
  <select id="menu"><option>a</option><option selected>b</option><option>c</option></select>`;
window.steps = [];
import(new URL("static/once.js", document.baseURI).href).then(({once}) => {
  const step = async ({id}) => {
    if (window.failing) throw new Error("It failed.");
    steps.push(id);
  };
  for (const control of document.querySelectorAll("main > *")) {
    const type = control.matches("button") ? "click" : "change";
    control.addEventListener(type, () => once(control, () => step(control)));
  }
  window.ready = true;
});
"""


@pytest.fixture
def controls(server, devices):
    phone = devices(server.url)
    phone.see("Games are made by")
    phone.run(CONTROLS)
    phone.wait(lambda: phone.run("return window.ready"), "the controls work")
    return phone


def test_a_double_tap_acts_once_and_answers_no_question(controls):
    controls.tap("#go", times=2)
    controls.tap("#risky", times=2)
    controls.tap("#question button", "Cancel")
    controls.tap("#risky")
    controls.tap("#question button", "Burn", times=2)
    controls.wait_for_no("#question, [aria-busy=true]")
    assert controls.run("return steps") == ["go", "risky"]


def test_a_control_whose_step_fails_goes_back(controls):
    controls.choose("#menu", "c")
    controls.run("window.failing = true")
    controls.choose("#menu", "a")
    controls.tap("#switch")
    controls.see("It failed.")
    controls.wait_for_no("#switch:checked")
    assert controls.value("#menu") == "c"


def test_holding_ctrl_enter_plays_one_turn(server, visitors):
    game = Served(server, bots=["Red"])
    page = visitors.desktop(server.link(game.id, game.tokens["Blue"]))
    page.wait_for_selector("#usual-way")
    page.keyboard.down("Control")
    page.keyboard.down("Enter")
    page.wait_for_selector('[data-turn="2"]')
    for _ in range(10):
        page.keyboard.down("Enter")  # Playwright marks these as repeats.
        page.wait_for_timeout(50)
    page.wait_for_selector("#send:not([aria-busy=true])")
    assert status(game.blue)["turn"] == 2
