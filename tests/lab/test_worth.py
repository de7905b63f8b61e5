"""`bogey worth`, and the seat that is shown the truth."""

import shlex
import subprocess
import sys

import pytest

from bogey import Bot, Orders, Refusal, new_game, worth
from bogey.bots.bot import play
from bogey.formats.scenarios import load_scenario
from bogey.lab.trials.seer import Seer
from bogey.lab.trials.stats import Ratio
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.results import option_verdict, worth_results
from bogey.lab.worth.study import WorthStudy
from bogey.referee.codec import copy
from bogey.referee.sequence import start
from bogey.referee.view import view_for
from proofs import lab_checks


@pytest.fixture
def locks(skirmish):
    """Boats with FireCons to spare, of which Red's is the sturdier."""
    text = skirmish.read_text().replace('"suites"', '"locks"').replace('"firecon"', '"firecon x3"')
    sturdy = text.split("\n")[4].replace("Boat", "Tug").replace("hull = 3", "hull = 5")
    text = text.replace("ship = [", f"{sturdy}\nship = [")
    skirmish.write_text(text.replace('"Boat", at = [36', '"Tug", at = [36'))
    return skirmish


def test_an_option_that_is_switched_off_is_worth_nothing_though_the_sides_are_uneven(locks):
    scenario = load_scenario(locks).varied(rules={"boost_step": 0})
    study = worth(scenario, 400, "s", options=["boost"])
    assert study.balance(scenario).high < 0.5
    assert lab_checks.is_worthless(study.options[0])


def test_an_idle_option_leaves_its_battles_to_one_that_is_searched(locks, monkeypatch):
    monkeypatch.setattr("bogey.lab.worth.restrictions.FEWEST_SEEDS", 10)
    monkeypatch.setattr("bogey.lab.tactics.search.FEWEST_SEEDS", 50)
    scenario = load_scenario(locks).varied(rules={"reach_step": 0, "active_range": 0})
    study = worth(scenario, 300, "s", options=["reach", "lock"])
    idle, live = study.options
    assert (idle.changed_nothing, idle.still_to_gain) == (True, None)
    assert live.still_to_gain is not None
    assert idle.battles < 300 < live.battles < study.played <= 600


def test_the_only_way_to_fire_pays(bogey, locks):
    options = shlex.split("--rule active_range=0 --rule reach_step=0 --option Lock --battles 200")
    [found] = bogey.json("worth", locks, *options, "--seed=s", "--workers=1")["options"]
    assert found["option"] == "lock"
    assert 0 < found["low"] < found["gain"] < found["high"] <= 0.5
    assert [game["mixes"]["Red"] for game in found["tactics"]] == [
        {"default+no-lock": 1},
        {"default": 1},
    ]


def test_sight_is_worth_much_to_the_blind_and_nothing_on_an_open_table(skirmish):
    ranges = {"band_width": 0.1, "scan_all_range": 0, "scan_size_range": 0, "firing_reveals": False}
    blind, clear = (
        load_scenario(skirmish).varied(rules=ranges),
        load_scenario(skirmish, None, "open"),
    )
    study = worth([blind, clear], 200, "s", options=["sight"])
    [sight] = study.options
    assert sight.within(blind).gain.low > 0.1
    assert sight.within(clear).changed_nothing
    assert sight.gain.value == pytest.approx(sight.within(blind).gain.value / 2)
    assert "Gain by scenario" in worth_results(study).text()


def test_each_seed_has_its_own_opening_but_no_ship_is_put_in_a_body(skirmish):
    skirmish.write_text(skirmish.read_text() + 'terrain = [{kind="body", at=[0, 5], radius=4.5}]')
    scenario = load_scenario(skirmish)
    arena = WorthStudy(scenario).searches[0].arena
    ships = [leg.scenario.ships for _, [leg] in arena.battles("s", range(20))]
    assert len({round(red.x - blue.x) for blue, red in ships}) > 4
    assert not any(scenario.space.body_at(blue.x, blue.y) for blue, _ in ships)


class Onlooker(Bot):
    def plot(self, view):
        self.picture = copy(view.picture)
        return Orders()


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic"])
def test_a_seer_alone_knows_every_ship(sensors):
    scenario = load_scenario("hunt").varied(sensors=sensors)
    battle, seer = start(scenario, "s"), Onlooker()
    play(battle, [Seer(seer, battle, 0), None])
    known = sorted((c.name, c.x, c.y, c.design.name, c.sheet.hull) for c in seer.picture.contacts)
    assert known == sorted(
        (s.name, s.x, s.y, s.design.name, s.hull) for s in battle.field.fleets[1].line
    )
    assert not any(contact.sheet for contact in view_for(battle, 1).picture.contacts)
    assert sensors != "locks" or not any(c.can_be_fired_on for c in seer.picture.contacts)


def test_a_seer_knows_the_mines_and_a_cloaked_ships_place():
    battle, seer = start(load_scenario("minefield"), "s"), Onlooker()
    layer = next(fleet for fleet in battle.field.fleets if fleet.mines)
    battle.umpire.conceal(layer.line[0])
    side = 1 - layer.side
    Seer(seer, battle, side).decide(view_for(battle, side))
    assert len(seer.picture.mines) == len(layer.mines)
    assert [ghost.contact.x for ghost in seer.picture.ghosts] == [layer.line[0].x]
    assert not view_for(battle, side).picture.mines


def test_a_seer_forgets_nothing_that_its_side_knows():
    battle, seer = start(load_scenario("hunt"), "s"), Onlooker()
    seat = Seer(seer, battle, 0)
    view = view_for(battle, 0)
    view.picture.mass_destroyed = 40.0
    seat.decide(view)
    assert seer.picture.mass_destroyed == 40


@pytest.mark.parametrize("name", ["sight", "default+sight", "default+no-sight"])
def test_no_name_seats_a_seer(bogey, name):
    assert "sight" in bogey.refusal("playtest", "hunt", "--bot", name)
    with pytest.raises(Refusal):
        new_game("hunt", bots={"Blue": name})


def test_the_printed_command_gives_the_same_figures_on_other_workers(bogey, locks, tmp_path):
    files = ["--html", tmp_path / "w.html", "--csv", tmp_path / "w.csv"]
    first = bogey.json("worth", locks, "--battles", 30, "--workers", 1, *files)
    names = [each["option"] for each in first["options"]]
    assert names == ["lock", "paint", "ecm", "boost", "reach", "sight"]
    assert first["battles"] <= 30 * len(names)
    assert bogey.json(*shlex.split(first["command"])[1:], "--workers", 2) == first
    assert all("sight" in path.read_text("utf-8") for path in files[1::2])


@pytest.mark.parametrize("battles", [1, 4])
def test_with_a_few_battles_it_cannot_tell(bogey, locks, battles):
    said = bogey.text("worth", locks, "--battles", battles)
    assert "Cannot tell for" in said
    assert "changed" not in said


def test_a_gain_is_reported_as_measured_even_below_0(locks):
    [option] = WorthStudy(load_scenario(locks), options=["ecm"]).options
    option.restrictions[0].sums["1/score change"] = Ratio.of([-1, 0] * 50, [2] * 100)
    found = option.json()
    assert found["low"] < found["gain"] == -0.125 < found["high"] < 0
    assert option_verdict(option) == "better left unused"


def test_a_sure_gain_that_is_small_does_not_pay(locks):
    [option] = WorthStudy(load_scenario(locks), options=["ecm"]).options
    option.restrictions[0].sums["1/score change"] = Ratio.of([1, *[0] * 19] * 100, [2] * 2000)
    assert option.gain.low > 0
    assert option_verdict(option) == "worth little or nothing"


def test_a_study_that_is_cut_short_has_rough_figures(locks):
    played = []

    def press_ctrl_c_later(battles):
        played.append(battles)
        if sum(played) > 100:
            raise KeyboardInterrupt

    study = WorthStudy(load_scenario(locks), 2000, "s", options=["paint"])
    found = study.run(WorkerPool(progress=press_ctrl_c_later)).json()
    assert (found["interrupted"], found["battles"]) == (True, sum(played))
    assert found["options"][0]["low"] < found["options"][0]["high"]
    assert worth_results(study).verdict[0] == "Stopped early."


def test_a_chart_of_many_options_breaks_no_name(skirmish):
    study = WorthStudy(load_scenario(skirmish))
    [chart] = worth_results(study).charts
    assert all(f">{it.option}</text>" in chart.svg() for it in study.options)


def test_only_a_search_imports_the_optimiser_and_the_solver():
    code = "import sys, bogey.cli.worth, bogey.cli.price; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("line-locks --option pain", "did you mean 'paint'?"),
        ("line-locks --option ecm,hide", "this scenario has no option 'hide'"),
        ("line-locks --battles 0", "give 1 to"),
        ("three-sided", "needs a scenario with two"),
    ],
)
def test_bad_options_are_refused(bogey, options, words):
    assert words in bogey.refusal("worth", *options.split())
