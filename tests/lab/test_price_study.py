"""`bogey price`, and the quick form of the lab's checks on itself."""

import json
import shlex

import pytest

from bogey.formats.scenarios import load_scenario
from bogey.formats.system_text import read_system
from bogey.lab.prices import duels
from bogey.lab.prices.formulas import formulas
from bogey.lab.prices.inquiry import Inquiry
from bogey.lab.prices.purchases import ALTERNATIVES, Shopping, carriage
from bogey.lab.prices.questions import Question, suite
from bogey.lab.prices.results import price_results
from bogey.lab.prices.study import PriceStudy, proving_ground
from bogey.lab.tactics.heats import Pairing
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.trials.variations import fleet_of
from bogey.lab.trials.workers import WorkerPool
from bogey.rules.pricing import price
from proofs import lab_checks


def battles_of(duel, seeds, buyer="default", rival="default"):
    pairing = Pairing([{buyer: 1.0}, {rival: 1.0}])
    played = duel.battles("s", range(seeds))
    return [(pairing.seated(leg, (0, 0)), seed) for seed, legs in played for leg in legs]


def test_mirror_fleets_win_half_each():
    assert lab_checks.agrees(lab_checks.mirror_match(WorkerPool(), 100, "quick"), 0.5)


def test_an_unused_suite_is_worth_nothing():
    assert lab_checks.agrees(lab_checks.unused_suite(WorkerPool(), 160, "quick", "charger"), 0)


def test_a_beam_is_worth_its_list_price_in_beams():
    assert lab_checks.agrees(
        lab_checks.beam_against_beams(WorkerPool(), 160, "quick", "charger"), 3
    )


def test_the_proving_grounds_designs_are_legal():
    assert all(price(s.design).mass_used == s.design.mass for s in proving_ground().ships)


def test_mass_is_charged_for():
    """Thrust 4 and FTL take 30% of a hull, at 2 points a mass, and the hull itself costs 1."""
    cruiser = proving_ground().ships[1].design
    assert carriage(cruiser) == pytest.approx(1.6 / 0.7, rel=1e-3)
    shopping = Shopping(fleet_of(proving_ground(), 0)[1:2], "beams", 2 * (3 + 1.6 / 0.7))
    assert list(shopping.amounts.values()) == pytest.approx([1], rel=1e-3)


@pytest.mark.parametrize("what", ALTERNATIVES)
def test_the_average_basket_costs_its_budget(what):
    fleet = fleet_of(proving_ground(), 0)
    shopping, spent = Shopping(fleet, what, 50), 0
    for draw in range(50):
        ships = shopping.basket((draw + 0.5) / 50)
        spent += sum(price(ship.design).total for ship in ships[len(fleet) :])
        for plain, bought in zip(fleet, ships, strict=False):
            before, after = price(plain.design), price(bought.design)
            carried = (after.mass_used - before.mass_used) * carriage(plain.design)
            spent += after.points - before.points + carried
    assert shopping.cost == pytest.approx(50)
    assert spent / 50 == pytest.approx(50, rel=0.03)


def test_even_a_small_mixed_budget_buys_both_beams_and_hull():
    fleet = fleet_of(proving_ground(), 0)
    baskets = [Shopping(fleet, "mixed", 10).basket(draw / 50) for draw in range(50)]
    for place, plain in enumerate(fleet):
        designs = [basket[place].design for basket in baskets]
        assert max(design.hull for design in designs) == plain.design.hull + 1
        assert max(len(design.systems) for design in designs) == len(plain.design.systems) + 1


def test_a_fleet_with_no_more_room_leaves_the_rest_unspent():
    shopping = Shopping(fleet_of(proving_ground(), 0), "screens", 10_000)
    full = shopping.basket(0.5)
    assert [len(ship.design.fitted("screen")) for ship in full] == [2] * 4
    assert 0 < shopping.cost < 500
    assert Shopping(full, "screens", 100).cost == 0


def test_the_scenarios_suites_are_taken_out_and_each_side_buys_in_turn():
    study = PriceStudy(load_scenario("line-suites"), [suite(3)], carriers=2)
    _, duel = study.plain[0].question.duel(0.1)
    legs = [leg for leg, _ in battles_of(duel, 2, "guarded", "silent")]
    places = [[(ship.x, ship.y) for ship in leg.scenario.ships] for leg in legs]
    assert places[0] == places[1] != places[2] == places[3]
    for leg, buyer in zip(legs, ("Blue", "Red") * 2, strict=True):
        suites = [(s.side, m.level) for s in leg.scenario.ships for m in s.design.fitted("suite")]
        assert suites == [(buyer, 3)] * 2
        assert leg.bots[leg.scenario.sides.index(buyer)] == "guarded"


def test_an_upgrade_is_charged_the_difference():
    [(inquiry, _)] = PriceStudy(None, [suite(1), suite(3)], vary=["upgrade"]).varied
    leg, _ = battles_of(inquiry.question.duel(0.1)[1], 1)[0]
    suites = [(s.side, m.level) for s in leg.scenario.ships for m in s.design.fitted("suite")]
    assert suites == [("Blue", 3)] * 4 + [("Red", 2)] * 4
    assert inquiry.question.bill[:2] == (2, 10)


def test_the_referee_scores_a_duel_at_the_plain_ships_points(skirmish):
    """A decoy, which takes no part under suites, must not shift the others' points."""
    decoy = '{ side = "Red", name = "Lure", design = "Lure", at = [40, 0] },'
    text = skirmish.read_text().replace(
        "ship = [",
        f"design.Lure = {{ decoy = true, mass = 20, hull = 1, thrust = 0 }}\nship = [{decoy}",
    )
    skirmish.write_text(text)
    [inquiry] = PriceStudy(load_scenario(skirmish), [suite(2)]).plain
    _, duel = inquiry.question.duel(0.2)
    boat, leads = price(inquiry.question.fitted[0].design).points, set()
    for leg, seed in battles_of(duel, 6):
        outcome = leg.fight(seed).outcome
        margin = outcome.scores[leg.subject].destroyed - outcome.scores[1 - leg.subject].destroyed
        assert margin in (0, boat, -boat)
        leads.add((margin / boat, round(duel.lead(leg, outcome))))
    assert leads - {(0, 0)} == {(1, 1), (-1, -1)}


def test_suites_of_one_class_are_told_apart_by_their_arcs(bogey, skirmish):
    options = ["--classes", 3, "--system", "suite-3 FP F FS", "--battles", 1]
    assert "for class 3 and suite-3 FP F FS." in " ".join(
        bogey.text("price", skirmish, *options).split()
    )


def test_what_was_asked_for_and_not_done_is_said(bogey, skirmish, tmp_path):
    options = ["--classes", 1, "--battles", 1, "--vary", "arcs", "--replay", tmp_path / "b.html"]
    result = bogey.run("price", skirmish, *options)
    assert "By arcs: there is nothing else to try." in result.stdout
    assert "no battle was scored" in result.stderr


def test_a_hangars_list_price_includes_its_fighters():
    [inquiry] = PriceStudy(None, [read_system("hangar")[0]]).plain
    assert inquiry.question.bill[:2] == (9, 27 + 18)


def test_a_change_of_sensors_is_owned_up_to():
    said = price_results(PriceStudy(load_scenario("line-locks"))).assumptions
    assert said[-1] == "The battles were under suites sensors, not the scenario's locks."


def test_tactics_are_searched_for_on_other_seeds_than_those_scored(skirmish, monkeypatch):
    played = []

    def seed_of(seed, number):
        played.append(f"{seed}/{number}")
        return played[-1]

    monkeypatch.setattr(duels, "battle_seed", seed_of)
    monkeypatch.setattr("bogey.lab.tactics.search.FEWEST_SEEDS", 50)
    [inquiry] = PriceStudy(load_scenario(skirmish), [suite(2)], 501, "s").run(WorkerPool()).plain
    scored = [seed for seed in played if seed.startswith("s/suite-2/score/")]
    assert inquiry.battles == 500
    assert len(set(scored)) == sum(ratio.seeds for _, ratio in inquiry.scored)
    assert any("/search/" in seed for seed in played)
    assert inquiry.still_to_gain() is not None


def test_a_price_allows_for_what_one_more_search_gained():
    [inquiry] = PriceStudy(None, [suite(2)]).plain
    inquiry.scored = [(0.0, Ratio.of([1, 1, 1, 0] * 50, [1] * 200))]
    inquiry.scored += [(0.2, Ratio.of([1, 0, 0, 0] * 50, [1] * 200))]
    settled = inquiry.handicap()
    inquiry.unclaimed[0] = Ratio.of([1, 0, 0, 0] * 10, [1] * 40)
    assert inquiry.handicap()[:2] == settled[:2]
    assert inquiry.handicap().high == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize("battles", [1, 7, 20])
def test_with_too_few_battles_it_cannot_tell(bogey, skirmish, battles):
    [found] = bogey.json("price", skirmish, "--classes", 2, "--battles", battles)["suites"]
    assert [found[key] for key in ("class", "fair_points_per_mass", "low", "high")] == [
        2,
        *[None] * 3,
    ]
    assert found["battles"] <= battles


def test_the_printed_command_repeats_the_study(bogey, skirmish):
    options = ["--classes", "2", "--battles", 100, "--seed", "s", "--rule", "stacking=best"]
    first = bogey.json("price", skirmish, *options, "--workers", 1)
    assert first["suites"][0]["low"] < first["suites"][0]["high"]
    assert bogey.json(*shlex.split(first["command"])[1:], "--workers", 2) == first


def test_a_long_study_that_is_cut_short_has_a_rough_price(skirmish, monkeypatch):
    monkeypatch.setattr("bogey.lab.prices.study.FIRST_LOOK", 200)
    played = []

    def press_ctrl_c_later(battles):
        played.append(battles)
        if sum(played) > 200:
            raise KeyboardInterrupt

    study = PriceStudy(load_scenario(skirmish), [suite(2)], 1_000_000, "s", vary=["arcs"])
    found = study.run(WorkerPool(progress=press_ctrl_c_later)).json()
    assert (found["interrupted"], found["battles"]) == (True, sum(played))
    assert found["suites"][0]["low"] < found["suites"][0]["high"]


def test_every_variation_is_reported(bogey, skirmish, tmp_path):
    page = tmp_path / "prices.html"
    options = ["--classes", "3", "--battles", 2, "--vary", "all", "--html", page, "--workers", 1]
    settings = {each["setting"] for each in bogey.json("price", skirmish, *options)["variations"]}
    assert settings >= {"mass 20", "6 arcs", "stacking = best", "never active", "against hull"}
    assert "By ruling: cannot tell in" in page.read_text("utf-8")


def measured(monkeypatch, points_of):
    """A study by hull whose every price came out as `points_of(question)`, give or take 2."""

    def fair_points(inquiry, per=1.0):
        points = points_of(inquiry.question)
        return Estimate(points / per, (points - 2) / per, (points + 2) / per)

    monkeypatch.setattr(Inquiry, "fair_points", fair_points)
    return PriceStudy(vary=["hull", "rulings"], seed="s")


def test_the_formula_behind_the_prices_is_found(monkeypatch):
    def truth(question: Question):
        return 0.2 * question.fitted[0].design.mass * question.system.level

    study = measured(monkeypatch, truth)
    listed, best, *_ = formulas([inquiry for inquiry, _ in study.about("hull")])
    assert (best.words, best.inside) == ("20% of the ship's mass for each class", 12)
    assert (listed.fits(), best.fits()) == (False, True)


def test_a_ruling_that_changes_the_verdict_is_named(monkeypatch):
    def truth(question: Question):
        cheap = question.setting == "stacking = best" and question.system.level == 4
        return question.bill.points * (0.5 if cheap else 2)

    study = measured(monkeypatch, truth)
    said = price_results(study).verdict
    assert said[0] == "5 points a mass is too cheap for classes 1, 2, 3 and 4."
    assert "By ruling: 'stacking = best' changes the verdict (class 4 too dear)." in said
    assert json.dumps(study.json(), allow_nan=False)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--classes 0", "choose from 1 to 10"),
        ("--classes one", "give numbers"),
        ("--vary hul", "did you mean 'hull'?"),
        ("--doctrine gaurded", "did you mean 'guarded'?"),
        ("--system beem-1", "did you mean"),
        ("--rule stacking=pool,best", "give one value"),
        ("three-sided", "needs a scenario with two"),
    ],
)
def test_bad_options_are_refused(bogey, options, words):
    assert words in bogey.refusal("price", *options.split())
