"""The sensor system and the bot in `examples/`, which use Bogey as another package would."""

import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from support.examples import flares_installed, night
from support.served import ship
from support.situation import Situation, blue, red
from support.twins import compare, everything

import bogey
from bogey.draw.legend import legend
from bogey.rules.events import FiredOnCraft, Rolled
from examples.lamplighter import Lamplighter

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def flares():
    with flares_installed():
        yield


def game_of(*more, rules="", **options):
    return bogey.new_game(bogey.scenario_from_text(night(*more, rules=rules)), seed="s", **options)


def play(game, blue="", red=""):
    game.orders("Blue", blue)
    game.orders("Red", red)


def labels(game, side="Blue"):
    return [contact["label"] for contact in game.report(side)["contacts"]]


def test_its_verb_is_read_from_order_text():
    assert game_of().check("Blue", "vega: FLARE AT 20,0; +1").text == "Vega: +1; flare at 20, 0"


def test_its_budget_is_kept():
    with pytest.raises(bogey.Illegal, match="take 3 FireCons; it has 2"):
        game_of().orders("Blue", "Vega: flare at 1, 1; flare at 2, 2; fire nearest")


@pytest.mark.parametrize(("eyesight", "seen"), [(20, ["C1"]), (19.9, [])])
def test_its_rule_key_is_read(eyesight, seen):
    assert labels(game_of(rules=f"flares_eyesight = {eyesight}")) == seen


def test_a_flare_shows_a_ship_until_the_next_move():
    game = game_of()
    play(game, "Vega: flare at 20, 0; fire nearest")
    assert (labels(game), labels(game, "Red")) == (["C1"], [])
    die, radius = re.search(r"rolled (\d), out to (\d+)", game.report_text("Blue")).groups()
    assert int(radius) == 3 * int(die)
    assert "Vega attacks C1" in game.report_text("Blue")
    assert "from an unplotted ship" in " ".join(game.report_text("Red").split())
    play(game)
    assert labels(game) == []
    assert [ghost["label"] for ghost in game.report("Blue")["ghosts"]] == ["C1"]
    assert "Ghost" in legend(game.view("Blue"))


def test_a_firecon_that_throws_a_flare_directs_no_fire():
    game = game_of()
    play(game, "Vega: flare at 20, 0; flare at 20, 0")
    assert labels(game) == ["C1"]
    assert "Vega attacks" not in game.report_text("Blue")


def test_a_ship_in_the_dark_leaves_no_trace():
    twins = [game_of(), game_of(ship("Red", "Shrike", 60))]
    for game in twins:
        play(game, "Vega: flare at 20, 0")
    compare(*(everything(game.view("Blue")) for game in twins))


@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_a_game_reopened_at_every_decision_equals_an_unbroken_one(tmp_path, pace):
    path = tmp_path / "night.bogey"
    unbroken = game_of(pace=pace)
    game_of(pace=pace, path=path).close()
    while not unbroken.over:
        side = unbroken.status().waiting[0]
        orders = Lamplighter().decide(unbroken.view(side))
        unbroken.orders(side, orders)
        with bogey.open_game(path) as saved:
            saved.orders(side, orders)
            assert saved.report("referee") == unbroken.report("referee")
            assert not saved.over or saved.verify().sound


@pytest.mark.parametrize("sensors", ["flares", "suites", "locks"])
@pytest.mark.parametrize("name", ["carrier-strike", "recon"])
def test_the_bot_plays_built_in_scenarios_to_the_end(name, sensors):
    bots = {"Blue": Lamplighter(), "Red": "default"}
    game = bogey.new_game(name, sensors=sensors, seed="s", bots=bots)
    assert game.over
    assert game.verify().sound


@pytest.fixture
def python(tmp_path):
    """Runs a new interpreter, for which the example is installed but not imported."""
    installed = tmp_path / "flares-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: flares\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[bogey.sensors]\nflares = flares\n")
    text = night(rules="flares_eyesight = 20")
    (tmp_path / "night.toml").write_text(text)
    (tmp_path / "day.toml").write_text(text.replace('"flares"', '"open"'))
    path = os.pathsep.join([str(Path(bogey.__file__).parents[1]), str(EXAMPLES)])

    def run(*words):
        environment = os.environ | {"PYTHONPATH": path}
        command = [sys.executable, *words]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return run


def test_the_commands_find_it_by_its_entry_point(python):
    run = partial(python, "-m", "bogey")
    assert "flares_eyesight" in run("rules")
    run("new", "night.toml", "night.bogey")
    assert json.loads(run("report", "night.bogey", "Blue", "--json"))["contacts"][0]["x"] == 20
    bot = f"Blue={EXAMPLES / 'lamplighter.py'}:Lamplighter"
    tested = run("playtest", "night.toml", "--battles=4", "--workers=2", "--bot", bot, "--json")
    assert json.loads(tested)["battles"] == 4


def test_its_keys_may_stand_in_a_scenario_for_another_system(python):
    run = partial(python, "-m", "bogey")
    assert "Lancer" in run("ship", "day.toml")
    run("new", "day.toml", "day.bogey", "--bot", "Red=strong")
    assert "Played" in run("orders", "day.bogey", "Blue", os.devnull)


def test_the_server_offers_it_from_the_start(python):
    code = (
        "from bogey.sensors.catalogue import sensor_systems; from bogey.web.app import create_app;"
        "from bogey.cli.serve import STUDIES; create_app('.', STUDIES); print(*sensor_systems())"
    )
    assert "flares" in python("-c", code).split()


def test_point_defence_does_not_place_an_attacker_that_the_system_leaves_unplotted():
    ships = blue("Vega", "pds"), red("Wolf", "smr FP F FS, firecon", at=(0, 20))
    table = Situation("flares", *ships, rules={"flares_eyesight": 1})
    dice = {"Vega defence": [4], "Wolf's salvo from smr fire": [1]}
    table.turn(red="Wolf: salvo at 0, 5", dice=dice)
    (shot,) = [event for event in table.blue.log if event.kind == "shot"]
    assert shot.fact == FiredOnCraft(["unplotted craft"], Rolled([4], 1), "pds")
    assert (shot.contact, shot.path) == ("", [(0, 0)])
