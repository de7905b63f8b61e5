"""A subclass of a built-in system is followed by everything that the built-in one is."""

import json
import os
import subprocess
import sys
from html import unescape

import pytest
from support.forecasts import odds_shown
from support.house_rules import Short, house_rules_installed
from support.serving import serving
from support.situation import Situation, blue, contact, level, red, told
from support.tabletop import Tabletop, rostered

import bogey
from bogey.bots.bot import play
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import BOTS, bot_named
from bogey.cli import main
from bogey.draw.legend import legend
from bogey.formats.events import event_text
from bogey.formats.saving import scenario_toml
from bogey.referee.rulebook import Rulebook
from bogey.referee.sequence import start
from bogey.referee.view import truth
from bogey.rules.orders import Clause
from bogey.rules.pricing import price

HOUSE = """
import bogey

class Blind(bogey.Locks):
    keys = [bogey.RuleKey("blind_inches", 0.0, "All that an attempt reaches.")]

    def lock_range(self, ship, target, active):
        return self.rulings.number("blind_inches")

class Broken(bogey.Locks):
    def lock_range(self, ship, target, active):
        return target.mass / 2

class Misspelt(bogey.Locks):
    def __init__(self, rulings, vector):
        super().__init__(rulings, vector)
        self.inches = rulings.number("inchs")
"""


@pytest.fixture(autouse=True)
def house_rules():
    with house_rules_installed():
        yield


def fought(scenario, sensors, bot="default"):
    played = bogey.load_scenario(scenario).replace(sensors=sensors, turns=2 if bot else 12)
    battle = start(played, "house")
    play(battle, [bot_named(bot or "default"), bot_named("default")])
    return battle


@pytest.mark.parametrize(
    ("sensors", "bot"),
    [("locks", ""), ("suites", ""), ("classic", ""), ("open", ""), ("locks", "strong")],
)
def test_a_subclass_that_changes_only_its_name_plays_the_same_battle(sensors, bot, monkeypatch):
    monkeypatch.setitem(BOTS, "strong", lambda: LookaheadBot(effort=200))
    views = [truth(fought("first-suites", each, bot)) for each in (sensors, f"same{sensors}")]
    plain, same = ([bogey.report_json(view)["log"], legend(view)] for view in views)
    assert plain == same


@pytest.mark.parametrize(("inches", "dice"), [(20, {"Vega lock": [3]}), (20.1, {})])
def test_standing_orders_lock_only_within_lock_range(inches, dice):
    table = Situation("short", blue("Vega"), red("Wolf", at=(0, inches)))
    assert contact(table.turn("Vega: forget", dice=dice).blue).can_be_fired_on == bool(dice)


def test_standing_orders_find_a_target_that_a_house_rule_alone_brings_in_range(monkeypatch):
    def further_if_screened(self, ship, target, active):
        return 100 if "screens up" in target.signs else 20

    monkeypatch.setattr(Short, "lock_range", further_if_screened)
    table = Situation("short", blue("Vega"), red("Wolf", "screen", at=(0, 90)))
    assert contact(table.turn("Vega: forget", dice={"Vega lock": [3]}).blue).can_be_fired_on


def test_a_written_attempt_is_skipped_beyond_it_and_the_rings_show_it():
    table = Situation("short", blue("Vega", "firecon x2"), red("Wolf", at=(0, 6)))
    ((_, skipped),) = told(table.turn("Vega: paint B2; reach x1").blue, "skipped")
    assert skipped.why == 'it has no such target within 5"'
    rings = table.battle.scenario.book.sensors.rings(table["Vega"], [Clause("reach")])
    assert {ring.label: ring.radius for ring in rings} == {"paint": 5, "lock": 20}


def test_a_modifier_counts_and_is_shown_in_the_arithmetic():
    table = Situation("short", blue("Vega"), red("Wolf", "screen", at=(0, 10)))
    log = table.turn("Vega: lock B2", dice={"Vega lock": [2]}).blue.log
    (event,) = [event for event in log if event.unit == "Vega" and event.kind == "sensor"]
    assert event_text(event).endswith("rolled 2, +1 house rule = 3: lock.")


def test_the_odds_on_the_page_go_by_both():
    view = Situation("short", blue("Vega"), red("Wolf", "screen", at=(0, 10))).now()
    lock, paint = (
        odds_shown(view, bogey.read_orders(f"Vega: {verb} B2", view))[0][2]
        for verb in ("lock", "paint")
    )
    assert lock.startswith("83% to lock")
    assert 'within 5"' in paint


@pytest.mark.parametrize(("inches", "paints"), [(5, True), (6, False)])
def test_a_bot_paints_only_within_it(inches, paints):
    view = Situation("short", blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, inches))).now()
    (line,) = bot_named("active").decide(view).units
    assert ("paint" in [clause.verb for clause in line.clauses]) == paints


def test_a_bot_closes_to_where_it_can_lock():
    """It outranges its enemy, so it would rather stand off."""

    def accelerates(sensors):
        vega = blue("Vega", "beam-3 x4, firecon", mass=60)
        table = Situation(sensors, vega, red("Wolf", "beam-2 x4, firecon", at=(0, 20)))
        table.turn("Vega: lock B2; hold", "Wolf: hold", dice={"Vega lock": [6]})
        table["Wolf"].y = 32.0
        table.turn("Vega: lock none; hold", "Wolf: hold")
        return bot_named("default").decide(table.now()).units[0].move.accel > 0

    assert (accelerates("locks"), accelerates("short")) == (False, True)


@pytest.mark.parametrize(("name", "found"), [("Wolf", [3, 2, 2, 1]), ("Ghost", [2, 2, 1, 1])])
def test_a_sweep_goes_by_the_subclass_s_default_and_its_modifier(name, found):
    tables = [Situation("murky", blue("Vega"), red(name, at=(0, y))) for y in (12, 13, 24, 25)]
    assert [level(table.now()) for table in tables] == found
    assert Rulebook("suites").rulings.number("band_width") == 24


def test_scans_sizes_and_dice_go_by_it():
    ships = blue("Vega", "suite-2, firecon"), red("Wolf", at=(0, 30), mass=95)
    table = Situation("murky", *ships)
    assert contact(table.now()).reading.size == 3
    table.turn("Vega: active; scan C1; expose C1 x2", dice={"Vega ew": [4]})
    assert (contact(table.blue).name, contact(table.blue).reading.range_shift) == ("Wolf", -6)


def test_a_table_goes_by_them():
    table = Tabletop(rostered("short"))
    table("initiative", side="Blue", rolls="first")
    table("attempt", "Vega", "Kite", dice=[2])
    assert table.piece("Kite").locks == {"Blue": "passive"}
    seen = [Tabletop(rostered(each)).piece("Kite") is not None for each in ("suites", "murky")]
    assert seen == [True, False]


def test_prices_go_by_it():
    ship = blue("Vega", "suite-1")
    plain, murky = (bogey.Scenario("", name, [ship]) for name in ("suites", "murky"))
    assert murky.points_of(ship.design) - plain.points_of(ship.design) == 95
    assert price(ship.design, murky.book.sensors).mass_used == price(ship.design).mass_used + 1


@pytest.mark.parametrize("sensors", ["short", "murky", "sameclassic", "sameopen"])
def test_its_games_save_reopen_and_verify(tmp_path, sensors):
    path = tmp_path / "house.bogey"
    with bogey.new_game("first-locks", path, sensors=sensors, bots=["Red"]) as game:
        game.orders("Blue", "all: +1")
        before = game.report("Blue")
    with bogey.open_game(path) as game:
        assert game.report("Blue") == before
        assert game.orders("Blue", "").played
        assert game.verify().sound
        assert type(game.view("Blue").book.sensors).__name__.lower() == sensors


def test_the_calculator_the_start_page_and_the_rule_card_go_by_it(tmp_path):
    with serving(tmp_path) as server:
        host = server.host()
        assert '<option value="short">short</option>' in host.get("lab").text
        assert "Passive, to 20&#34;" in host.get("lab/odds/locking?range=9&sensors=short").text
        assert "0 of 1" in host.get("lab/odds/ew?range=11&dice=1&sensors=murky").text
        assert host.get("lab/odds/locking?sensors=murky").status_code == 422
        assert host.get("lab/odds/locking?sensors=house.py:Blind").status_code == 422
        assert 'value="short"' in host.get("api/start").text


def command(folder, *words, **env):
    run = [sys.executable, "-m", "bogey", *words]
    return subprocess.run(run, cwd=folder, env=os.environ | env, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "house.py").write_text(HOUSE, "utf-8")
    return tmp_path


def test_the_rule_cards_go_by_it(folder):
    cards = ""
    for sensors in ("short", "murky"):
        bogey.new_game("first-locks", folder / f"{sensors}.bogey", sensors=sensors).close()
        main.bogey(
            ["print", str(folder / f"{sensors}.bogey"), "--out", str(folder)], standalone_mode=False
        )
        cards += unescape((folder / "public.html").read_text("utf-8"))
    expected = 'Passive attempt, to 20"', 'Active attempt, to 5"', 'loses\n    1 die beyond 10".'
    assert [
        words
        for words in (*expected, "size 0 to mass 29,", "short.</b> Attempts reach 20")
        if words not in cards
    ] == []


def test_workers_play_files_that_give_their_systems_one_name(folder):
    (folder / "other.py").write_text(HOUSE.replace("0.0", "54.0"), "utf-8")
    compared = "sensors=locks,house.py:Blind,other.py:Blind"
    words = "playtest", "first-locks", "--compare", compared, "--battles", "4", "--seed", "s"
    run = command(folder, *words, "--workers", "2", "--json")
    assert run.returncode == 0, run.stderr
    draws = [arm["draws"] for arm in json.loads(run.stdout)["arms"]]
    assert [count == 4 for count in draws] == [False, True, False]


def test_workers_play_a_class_that_the_script_defines(folder):
    script = """
if __name__ == "__main__":
    scenario = bogey.load_scenario("first-locks").varied(sensors="blind")
    print(bogey.playtest(scenario, battles=2, workers=2).draws)
"""
    (folder / "house.py").write_text(HOUSE + script, "utf-8")
    run = subprocess.run([sys.executable, "house.py"], cwd=folder, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("2\n", "")


def test_a_method_that_raises_is_reported_with_its_line(folder):
    run = command(folder, "playtest", "first-locks", "--sensors", "house.py:Broken", "--seed", "s")
    assert run.returncode == 2
    assert "sensors broken, on seed 's/1', raised TypeError at house.py, line 12" in run.stderr


@pytest.mark.parametrize(
    ("method", "answer", "wanted"),
    [("lock_modifier", 0.5, "a whole number"), ("lock_range", None, "inches")],
)
def test_an_answer_of_the_wrong_type_stops_the_run(method, answer, wanted, monkeypatch):
    slip = type("Slip", (bogey.Locks,), {"name": "", method: lambda *_: answer})
    monkeypatch.setattr(slip, "name", "slip")
    with pytest.raises(bogey.Illegal, match=f"Slip.{method} must return {wanted}, not {answer}"):
        bogey.playtest(bogey.load_scenario("first-locks", sensors="slip"), battles=1, seed="s")


def test_a_class_that_does_not_start_is_reported_with_its_line(folder):
    run = command(folder, "odds", "lock", "--sensors", "house.py:Misspelt")
    assert (run.returncode, "KeyError at house.py, line 17" in run.stderr) == (2, True)


def test_a_game_finds_the_file_only_through_the_environment(folder):
    scenario = scenario_toml(bogey.load_scenario("first-locks")).replace('"locks"', '"blind"')
    (folder / "blind.toml").write_text(scenario, "utf-8")
    refused = command(folder, "new", "first-locks", "g.bogey", "--sensors", "house.py:Blind")
    assert (refused.returncode, "BOGEY_SENSORS" in refused.stderr) == (2, True)
    assert command(folder, "new", "blind.toml", "g.bogey", BOGEY_SENSORS="house.py").returncode == 0
    (folder / "moved").mkdir()
    (folder / "house.py").rename(folder / "moved/house.py")
    assert "it needs house.Blind" in command(folder, "report", "g.bogey", "Blue").stderr
    report = command(folder, "report", "g.bogey", "Blue", BOGEY_SENSORS="moved/house.py")
    assert "Sensors: blind." in report.stdout
