import doctest
import re
from pathlib import Path

import pytest
from support.ship_files import as_bytes, fleets_in, managed_fleet, managed_heron

import bogey
from bogey.formats.system_text import read_system
from bogey.referee.verbs import BASE_VERBS
from bogey.rules.catalogue import listed_equipment
from bogey.rules.notation import system_text
from bogey.sensors.catalogue import sensor_system

DOCS = Path(__file__).parents[2] / "docs"
ORDERS = (DOCS / "orders.md").read_text()


def test_the_package_s_own_example_and_names():
    assert doctest.testmod(bogey) == (0, 4)
    assert all(getattr(bogey, name) for name in bogey.__all__)
    assert not hasattr(bogey, "nonsense")


def test_the_orders_page_s_examples_and_refusals():
    game = bogey.new_game("first-suites")
    examples = re.findall(r"```orders\n(.*?)```", ORDERS, re.DOTALL)
    assert all(game.check("Blue", text).text for text in examples)
    refusals = re.findall(r"\| (Unreadable|Illegal|Stale) \| `(.*)` \| `(.*)` \|", ORDERS)
    assert (len(examples), len(refusals)) == (3, 4)
    for kind, text, message in refusals:
        with pytest.raises(getattr(bogey, kind), match=f"^{re.escape(message)}$"):
            game.check("Blue", text)


def test_every_verb_is_on_the_orders_page():
    systems = [sensor_system(name) for name in ("suites", "locks", "classic")]
    verbs = BASE_VERBS + [verb for system in systems for verb in system.verbs]
    assert [verb.name for verb in verbs if f"`{verb.name}" not in ORDERS] == []


@pytest.mark.parametrize(
    ("heading", "pattern"), [("Movement", "Vega: {}"), ("The side's own", "{}")]
)
def test_each_form_in_the_orders_page_s_tables_is_understood(heading, pattern):
    section = ORDERS.split(f"## {heading}")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    forms = [form for cell in cells for form in re.findall("`(.*?)`", cell)]
    view = bogey.new_game("first-suites").view("Blue")
    assert len(forms) > 5
    for form in forms:
        typed = pattern.format(form.replace("turn 3", "turn 1"))
        written = bogey.write_orders(bogey.read_orders(typed, view), view)
        assert written not in ("", "Vega:") or form == "turn 3"


def test_the_scenarios_page_s_examples(tmp_path, monkeypatch):
    page = (DOCS / "scenarios.md").read_text("utf-8")
    picket, fleets, schema = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    path = Path("picket.toml")
    path.write_text(picket.replace("speed", "sped"))
    with pytest.raises(bogey.Unreadable) as refusal:
        bogey.load_scenario(path)
    assert f"```\n{refusal.value}\n```" in page

    Path("club").mkdir()
    home = managed_fleet({"design_id": "fb:fb1:h"})
    home["fleet"]["name"] = "Home Fleet"
    Path("club/home-fleet.FTFleet").write_bytes(as_bytes(home))
    Path("club/fb_fb1.json").write_bytes(as_bytes({"designs": [managed_heron(id="fb:fb1:h")]}))
    borrowed = picket.replace('fleets = ["brackwater"]', fleets)
    path.write_text(schema + borrowed.replace('"Pike"', '"Home Fleet/Heron"'))
    assert [ship.design.name for ship in bogey.load_scenario(path).ships] == ["Lancer", "Heron"]


def test_each_system_on_the_scenarios_page_can_be_fitted():
    page = (DOCS / "scenarios.md").read_text("utf-8")
    table = page.split("| System | Arcs |")[1].split("\n\n")[0]
    cells = re.findall(r"^\| (`.*?`) \|", table, re.MULTILINE)
    forms = [form for cell in cells for form in re.findall("`(.*?)`", cell)]
    typed = [re.sub(r"-(N|MASS)$", "-3", form) for form in forms]
    kinds = listed_equipment()
    mounts = [t for t in typed if (kind := kinds.get(t.removesuffix("-3"))) and kind.arcs]
    fitted = [read_system(f"{t} F" if t in mounts else t)[0] for t in typed]
    assert {system.kind for system in fitted} == set(kinds)
    examples = [read_system(text) for text in re.findall(r'`"(.*?)"`', page)]
    written = [system_text(*example) for example in examples]
    assert written == ["beam-3 FP F x2", "beam-3 FP F x2", "kgun-3 F", "missile"]


def test_the_ships_page_s_fleet():
    (typed,) = re.findall(r"```toml\n(.*?)```", (DOCS / "ships.md").read_text("utf-8"), re.DOTALL)
    (fleet,) = fleets_in(typed.encode())
    assert (fleet.name, fleet.ships["Egret"].mass) == ("Waders", 40)
