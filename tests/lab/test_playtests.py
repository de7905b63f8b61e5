"""`bogey playtest`, as a designer uses it."""

import csv
import shlex

import pytest

from bogey.cli.settings import read_comparison, read_sweep
from bogey.formats.scenarios import load_scenario
from bogey.lab.playtests.arms import arms_for
from bogey.lab.playtests.results import playtest_results
from bogey.lab.playtests.study import Playtest, playtest
from bogey.lab.trials.replays import replayed
from bogey.lab.trials.stats import Ratio
from bogey.lab.trials.variations import ends_changed

BOTS = """
import sys
from bogey.bots.bot import Bot
from bogey.rules.orders import Clause, Move, Orders, UnitOrders

class Pacifist(Bot):
    def plot(self, view):
        print("thinking")
        hold = [Clause("hold", topic="fire")]
        return Orders([UnitOrders(ship.name, None, hold) for ship in view.ships if ship.flying])

class Raiser(Bot):
    def plot(self, view):
        return Orders() if view.turn < 2 else 1 / 0

class Quitter(Bot):
    def plot(self, view):
        sys.exit(0)

class Speeder(Bot):
    def plot(self, view):
        return Orders([UnitOrders("One", Move(accel=99))])

class Forgetful(Bot):
    def plot(self, view):
        pass
"""


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(BOTS)
    return path


def test_the_counts_add_up(bogey, skirmish):
    found = bogey.json("playtest", skirmish, "--battles", 31, "--seed", "s", "--swap")
    assert found["battles"] == sum(found["wins"].values()) + found["draws"] == 31
    assert list(found["wins"]) == ["Blue", "Red"]
    assert found["ship_turns"] == round(2 * 31 * found["turns"]["value"])


def test_the_printed_command_repeats_the_run(bogey, skirmish):
    options = ["--battles", 8, "--bot", "red=charger", "--compare", "sensors=open,locks"]
    first = bogey.json("playtest", skirmish, *options)
    assert bogey.json(*shlex.split(first["command"])[1:]) == first
    assert bogey.json("playtest", skirmish, *options)["seed"] != first["seed"]


def test_bots_that_differ_swap_sides_on_the_same_seed(bogey, skirmish, mine):
    pacifist = f"{mine}:Pacifist"
    found = bogey.json("playtest", skirmish, "--battles", 20, "--seed", "s", "--bot", pacifist)
    assert found["bot_wins"][pacifist] == 0
    assert min(found["wins"].values()) >= 5
    scenario = load_scenario(skirmish)
    test = Playtest(scenario, 4, "s", arms_for(scenario, ["charger"]))
    assert [(m.bots, seed) for m, seed in map(test.battle, (2, 3, 4))] == [
        (["default", "charger"], "s/1"),
        (["charger", "default"], "s/2"),
        (["default", "charger"], "s/2"),
    ]


def test_a_bot_tied_to_a_side_stays_there(bogey, skirmish, mine):
    found = bogey.json("playtest", skirmish, "--battles", 10, "--bot", f"Blue={mine}:Pacifist")
    assert found["wins"]["Blue"] == 0
    assert found["first"]["fired_on"]["Red"]["share"]["value"] == 0


def test_a_figure_that_never_varied_has_no_interval(bogey, skirmish):
    said = bogey.text("playtest", skirmish, "--battles", 4, "--seed", "s")
    assert "0.0 (every time)" in said
    assert "0.0 to 0.0" not in said


def test_fleets_change_ends(skirmish):
    ships = ends_changed(load_scenario(skirmish)).ships
    assert [(s.side, s.x, s.course) for s in ships] == [("Blue", 36, 9), ("Red", 0, 3)]


def test_a_setting_that_changes_nothing_has_the_same_results(skirmish):
    compare = {"salvo_radius": [3, 6], "sensors": ["suites", "open"]}
    near, _, far, open_table = playtest(load_scenario(skirmish), 12, "s", compare=compare).arms
    assert (far.wins, far.ship_turns) == (near.wins, near.ship_turns)
    assert far.sums["change"].gap().value == 0
    assert open_table.by_turn("identified")[0].value == 1
    assert near.by_turn("identified")[0].value == 0
    assert near.by_turn("detected")[0].value == 1


def test_a_rule_is_set_for_every_setting(bogey, skirmish):
    options = ["--battles", 2, "--rule", "Band_Width=1", "--compare", "rerolls=true,false"]
    found = bogey.json("playtest", skirmish, *options)
    assert all(arm["first"]["detected"]["Red"]["turn"]["value"] != 0 for arm in found["arms"])
    assert "--rule Band_Width=1" in found["command"]


def test_two_settings_stand_side_by_side_with_a_verdict(bogey, skirmish):
    def report(compared):
        options = ["--battles", 40, "--seed", "s", "--rule", "rerolls=false", "--compare", compared]
        return " ".join(bogey.text("playtest", skirmish, *options).split())

    blind = report("band_width=12,1")
    assert "Measure band_width = 12 band_width = 1 Change" in blind
    assert "With band_width = 1, the game differs from band_width = 12." in blind
    assert "Rulings: band_width = 12 or 1; rerolls = false" in blind
    assert "changed nothing: every figure came out the same" in report("salvo_radius=3,6")


def test_a_rare_action_is_averaged_over_every_battle(skirmish):
    [arm] = playtest(load_scenario(skirmish), 10, "s").arms
    arm.sums["action/0/hide"] = Ratio(top=10, top_squares=100, products=10)
    assert arm.uses("Blue", "hide") == pytest.approx((1, 0, 3.26), abs=0.01)
    assert arm.uses("Blue", "fire").value == arm.actions("Blue")["fire"]


def test_the_luckiest_of_many_settings_is_not_called_a_change(skirmish):
    def verdict(settings):
        test = playtest(
            load_scenario(skirmish), 2, "s", compare={"salvo_radius": range(1, settings + 1)}
        )
        test.arms[1].sums["change"] = Ratio.of([1] * 30 + [-1] * 14 + [0] * 56, [1] * 100)
        return playtest_results(test).verdict[-1]

    assert "salvo_radius = 2 moves that by +16%" in verdict(2)
    assert "moves that" not in verdict(20)


def test_any_battle_replays_as_it_was_scored():
    scenario = load_scenario("first-locks")
    test = Playtest(scenario, 3, "again")
    replays = [replayed(*test.battle(number)) for number in (1, 2, 3)]
    winners = [outcome.winner for outcome, _ in replays]
    assert playtest(scenario, 3, "again").wins == {s: winners.count(s) for s in scenario.sides}
    assert "again/3" in replays[2][1]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Raiser", "turn 2, raised ZeroDivisionError at mine.py, line"),
        ("Quitter", "turn 1, raised SystemExit"),
        ("Speeder", "turn 1, gave an illegal order: One: "),
        ("Forgetful", "turn 1, gave an illegal order: it must return Orders, not None"),
    ],
)
def test_a_failing_bot_is_reported_and_never_scored(bogey, skirmish, mine, name, words):
    said = bogey.refusal(
        "playtest", skirmish, "--bot", f"{mine}:{name}", "--seed", "s", "--workers", 1
    )
    assert f"playing Blue on seed 's/1', {words}" in said


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bot defualt", "did you mean 'default'?"),
        ("--bot default+caution=1", "follows an @"),
        ("--bot Bleu=default", "did you mean 'Blue'?"),
        ("--bot silent --bot silent --bot silent", "3 bots are named for 2 sides"),
        ("--bot MINE:Pacifst", "did you mean 'Pacifist'?"),
        ("--bot MINE", "name its class too"),
        ("--bot nowhere.py:Bot", "there is no file nowhere.py"),
        ("--bot no_such_module:Bot", "No module named 'no_such_module'"),
        ("--compare stackin=pool,best", "did you mean 'stacking'?"),
        ("--compare stacking=pool,worst", "'worst' will not do"),
        ("--compare stacking", "needs a key and a value"),
        ("--compare rerolls=true --compare REROLLS=false", "rerolls is given twice"),
        ("--rule rerolls=true --compare rerolls=true,false", "both set and compared"),
        ("--sweep band_width=1:1e9", "1 to 64 values"),
        ("--sweep band_width=1:5:0", "KEY=FROM:TO:STEP"),
        ("--sweep band_width=nan:5", "KEY=FROM:TO:STEP"),
        ("--battles 0", "give 1 to"),
        ("--replay 3", "needs the --seed"),
        ("--replay 401 --seed s", "choose from 1 to 400"),
        ("--html nowhere/report.html", "cannot write in nowhere"),
        ("--csv MINE", "would be lost"),
    ],
)
def test_bad_options_are_refused(bogey, skirmish, mine, options, words):
    given = [word.replace("MINE", str(mine)) for word in options.split()]
    assert words in bogey.refusal("playtest", skirmish, *given)


def test_values_are_read_as_typed():
    assert read_comparison("a = True, best ,2.5") == ("a", [True, "best", 2.5])
    assert read_comparison("a=[1,2], [3, 4]") == ("a", [[1, 2], [3, 4]])
    assert read_sweep("a=0.1:0.3:0.1") == ("a", [0.1, 0.2, 0.3])
    assert read_sweep("a=6:2:-2") == ("a", [6, 4, 2])


def test_names_stay_text_in_the_files(bogey, skirmish, tmp_path):
    skirmish.write_text(skirmish.read_text().replace("Blue", "=1+1<b>").replace("Red", "@Red"))
    sheet, page = tmp_path / "out.csv", tmp_path / "out.html"
    bogey.text("playtest", skirmish, "--battles", 4, "--seed", "-s", "--csv", sheet, "--html", page)
    cells = [cell for row in csv.reader(sheet.read_text("utf-8-sig").splitlines()) for cell in row]
    assert {"'=1+1<b> won", "'@Red won", "'-s"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]
    html = page.read_text("utf-8")
    assert "1+1&lt;b&gt;" in html
    assert not any(mark in html for mark in ("<b>", "<script", " src=", " href="))


def test_three_sides_can_be_playtested(bogey):
    assert "the strongest" in bogey.text("playtest", "three-sided", "--battles", 3, "--seed", "s")


def test_a_ruling_in_inches_is_named_as_it_is_typed(bogey, skirmish):
    said = bogey.text("playtest", skirmish, "--battles", 1, "--rule", "band_width=10")
    assert "Rulings: band_width = 10\n" in said
