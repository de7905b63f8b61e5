"""What went wrong only in WebKit, and what an iPhone that stopped at iOS 15 does not have."""

import re
from base64 import b64encode
from pathlib import Path

import pytest
from support.served import Served

import bogey

in_webkit = pytest.mark.parametrize("engine", ["webkit"])

TOO_NEW = {
    ".js": [
        r"\.(checkVisibility|toReversed|toSorted|toSpliced|with|requestSubmit|showPicker)\(",
        r"\.(union|intersection|difference|isSubsetOf)\(",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(",
        r"\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync",
        r"AbortSignal\.(any|timeout)|URL\.(canParse|parse)|requestIdleCallback|randomUUID",
        r"\(\?<[=!]|\bstatic \{",
    ],
    ".css": [
        r"(?m)^\s*&",
        r"@container|@scope|light-dark\(|subgrid|:popover-open|:user-(in)?valid",
        r"@media[^{]*[<>]",
    ],
}

AMBER_PIXELS = """
const picture = Object.assign(new Image(), {src: `data:image/png;base64,${arguments[0]}`});
return picture.decode().then(() => {
  const {width, height} = picture;
  const pen = Object.assign(document.createElement("canvas"), {width, height}).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const map = document.querySelector("#plot").getBoundingClientRect(), zoom = width / innerWidth;
  const {data} = pen.getImageData(0, map.top * zoom, width, map.height * zoom);
  const amber = data.filter((red, at) => at % 4 === 0 && red > 220 && data[at + 2] < 130);
  return amber.length / (data.length / 4);
});
"""


def test_no_script_or_style_needs_more_than_safari_15():
    uses = [
        f"{file.name}: {found[0].strip()}"
        for suffix, patterns in TOO_NEW.items()
        for file in Path(bogey.__file__).parent.rglob(f"*{suffix}")
        for pattern in patterns
        if (found := re.search(pattern, file.read_text(encoding="utf-8")))
    ]
    assert uses == []


@in_webkit
def test_send_orders_is_there_at_every_load(server, devices):
    game = Served(server)
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    for _ in range(4):
        phone.wait_for("#line")
        assert phone.has("button", "Send orders")
        phone.reload()


@in_webkit
def test_the_dots_of_a_ships_moves_are_dots(server, devices):
    game = Served(server)
    phone = devices(server.link(game.id, game.tokens["Blue"]))
    phone.wait_for("#line")
    picture = b64encode(phone.screenshot()).decode()
    assert 0.001 < phone.run(AMBER_PIXELS, picture) < 0.03


@in_webkit
def test_the_new_game_dialog_keeps_still_and_takes_the_first_click(server, devices):
    computer = devices(server.host_url, phone=False)
    computer.tap(".scenario", "First contact")
    place = "return document.querySelector('dialog[open] .against').getBoundingClientRect().y"
    before = computer.run(place)
    computer.tap("dialog label", "Sharing this device")
    assert computer.has("dialog [value=shared]:checked")
    assert computer.run(place) == before


@in_webkit
def test_a_toast_is_only_as_tall_as_its_words(server, devices):
    computer = devices(server.url, phone=False)
    script = """
      return import(new URL("static/toast.js", document.baseURI).href).then(({toast}) => {
        toast("Saved.");
        return document.querySelector(".toast").offsetHeight;
      });"""
    assert 20 < computer.run(script) < 80


def test_no_script_that_others_import_waits_at_its_top_level():
    """Safari may run a module's second importer before the first has finished waiting for it."""
    scripts = {
        file: file.read_text(encoding="utf-8") for file in Path(bogey.__file__).parent.rglob("*.js")
    }
    imported = {
        (file.parent / name).resolve()
        for file, text in scripts.items()
        for name in re.findall(r'from "(.+\.js)"', text)
    }
    waiting = [
        file.name
        for file, text in scripts.items()
        for statement in re.split(r"\n(?=\w)", text)
        if file.resolve() in imported and "await " in statement and "async " not in statement
    ]
    assert len(imported) > 10
    assert waiting == []
