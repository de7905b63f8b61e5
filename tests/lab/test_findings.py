"""The findings page and the README say what the saved figures say, and the verdicts follow them."""

import tomllib
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from bogey.lab.tactics.search import NAMED
from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.trials.workers import WorkerPool
from bogey.lab.worth.restrictions import options_in
from bogey.rules.pricing import price
from proofs.studies import verdicts
from proofs.studies.figures import SAVED, Doctrines, Figures, Gain, Market, Options, Tariff
from proofs.studies.musters import CLASSES, Choice, all_musters
from proofs.studies.options import CHANGES
from proofs.studies.page import page, with_summary
from proofs.studies.rolls import rolls
from proofs.studies.round_robin import _conceded, best_choice, leaning, pooled
from proofs.studies.spread import built_in
from proofs.studies.wording import DOCTRINES, OPTIONS

ROOT = Path(__file__).parents[2]
FIGURES = Figures.model_validate_json(SAVED.read_bytes())
CURE = "run python -m proofs.findings --only"


def ladder(*names, wins=150):
    """A round robin of 200 battles a pair, in which each beats all that are named after it."""
    scores = {name: {} for name in names}
    for one, other in permutations(names, 2):
        won = wins if names.index(one) < names.index(other) else 200 - wins
        scores[one][other] = Ratio.of([1] * won + [0] * (200 - won), [1] * 200)
    return scores


def market(*ladders, wins=150):
    tables = {str(number): ladder(*names, wins=wins) for number, names in enumerate(ladders)}
    bought = {n: {name: float(name == next(iter(it))) for name in it} for n, it in tables.items()}
    return Market(Tariff((1, 2, 3, 4), 7), tables, bought)


def gain(value, **within):
    found = {name: Estimate(each, each - 0.04, each + 0.04) for name, each in within.items()}
    return Gain(Estimate(value, value - 0.02, value + 0.02), found)


def test_the_page_is_what_the_figures_give():
    assert (ROOT / "docs/findings.md").read_text("utf-8") == page(FIGURES), CURE


def test_the_readme_sums_up_the_same_figures():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert readme == with_summary(readme, FIGURES), CURE
    assert readme != with_summary(readme, FIGURES.model_copy(update={"suites": FIGURES.locks}))


def test_the_rules_on_the_page_are_the_list_that_was_played():
    typed = page(FIGURES).split("```toml")[1].split("```")[0]
    assert tomllib.loads(typed)["rules"] == FIGURES.prices.proposed.tariff.rules()


def test_a_list_that_proves_unfair_is_not_called_fair():
    unfair = market(["class 1", "none", "class 2"])
    assert verdicts.fairness(unfair).startswith(
        "No: class 1 is too cheap, and class 2 is too dear."
    )
    assert verdicts.advice(unfair).startswith("No simple list proved fair.")
    assert verdicts.advice(unfair).endswith("Class 2 is hardly ever the best buy.")
    prices = replace(FIGURES.prices, posted=unfair, proposed=unfair)
    assert "fair list" not in verdicts.summary(FIGURES.model_copy(update={"prices": prices}))


def test_a_list_is_fair_though_a_class_wins_a_little_more_than_half():
    orders = list(permutations(["class 1", "class 2", "none"]))
    close = market(*orders, *[orders[0]] * 6, wins=120)
    assert leaning(pooled(close.musters)["class 1"]["none"]) > 0
    assert verdicts.fairness(close).startswith("Yes.")
    assert "7 points a mass. Every class then wins 55%. No class is always" in verdicts.advice(
        close
    )


def test_a_lead_that_may_be_luck_does_not_take_every_purchase():
    assert best_choice(ladder("a", "b", "c")) == {"a": 1, "b": 0, "c": 0}
    assert 0.3 < best_choice(ladder("a", "b", wins=101))["b"] < 0.5


def test_an_option_that_pays_in_one_scenario_is_not_said_never_to():
    gains = {"expose": gain(0.2), "hide": gain(0.01, hunt=0.1, line=0), "as": gain(0.01, hunt=0.02)}
    found = Options(gains, {}, None)
    assert verdicts.paying(found) == (
        "Exposing enemies to fire (70%). Hiding from sensors clearly pays only in `hunt` (60%)."
    )
    assert verdicts.never_paying(found).startswith("Running a suite as a lower class (51% ")


def test_a_gain_is_judged_as_it_is_printed():
    assert gain(0.027).pays()
    assert not gain(0.024).pays()


def test_a_clear_loss_is_put_down_to_the_bots():
    found = Options({"sight": gain(-0.04, hunt=-0.1, line=0.02)}, {}, None)
    assert verdicts.information(found).startswith("The bots cannot turn it into wins")
    assert "for seeing everything in `hunt` (40%)." in verdicts.misuse([found])
    assert not verdicts.misuse([Options({"sight": gain(0.1, hunt=0.1)}, {}, None)])


def test_trust_follows_what_one_more_search_gained():
    unsure, clear = Estimate(-0.01, -0.05, 0.03), Estimate(0.05, 0.02, 0.08)
    assert "at most 3% of its battles" in verdicts.trust({"these": unsure})
    said = verdicts.trust({"these": unsure, "those": clear, "others": None})
    assert said.startswith("Take those and others as rough")


@pytest.mark.parametrize(
    ("third", "wins", "verdict"),
    [
        (("active", "silent"), 150, "Yes. Nothing clearly beats always painting (75%) anywhere."),
        (("silent", "active"), 150, "No. The best is always painting (58%), but in `2` it loses"),
        (("active", "silent"), 102, "No. None clearly wins"),
    ],
)
def test_a_doctrine_dominates_only_if_it_clearly_wins_and_loses_nowhere(third, wins, verdict):
    orders = [("active", "silent"), ("active", "silent"), third]
    scenarios = {str(n): ladder(*order, wins=wins) for n, order in enumerate(orders)}
    assert verdicts.dominance(Doctrines(scenarios, {}, [])).startswith(verdict)


def test_every_option_and_doctrine_has_words_and_every_change_is_legal():
    assert DOCTRINES.keys() == {"default", "searched", *NAMED}
    for scenario in (built_in("line-suites"), built_in("line-locks")):
        for option in options_in(scenario):
            assert option in OPTIONS
            for change in CHANGES.get(option, []):
                for rules in change.values():
                    assert scenario.varied(rules=rules).book.rulings.values.items() >= rules.items()


def test_an_opponents_score_is_the_rest_of_each_seed():
    assert _conceded(Ratio.of([0, 3, 4], [4, 4, 4])) == Ratio.of([4, 1, 0], [4, 4, 4])


@pytest.mark.parametrize(("ours", "theirs"), [("class 1", "class 4"), ("class 3", "none")])
def test_the_cheaper_choice_spends_the_difference(ours, theirs):
    muster = all_musters("test")[-1].at(Tariff((1, 2, 4, 8), 3, 20))
    arena = Choice([muster], CLASSES[ours], [CLASSES[theirs]])
    totals = []
    for _, legs in arena.battles("test", range(20)):
        for leg in legs:
            blue = [ship.design for ship in leg.scenario.ships if ship.side == "Blue"]
            fitted = [it.level for design in blue for it in design.fitted("suite")]
            chosen = CLASSES[theirs if leg.subject else ours]
            assert fitted == ([chosen.level] if chosen else [])
            bills = [price(design, leg.scenario.book.sensors) for design in blue]
            totals.append(sum(bill.total + 2.3 * bill.mass_used for bill in bills))
    assert sum(totals[::2]) == pytest.approx(sum(totals[1::2]), rel=0.005)


def test_lock_dice_are_counted_apart_from_the_rest():
    scenarios = [built_in("first-locks"), built_in("first-suites")]
    with WorkerPool() as pool:
        locks, suites = rolls(pool, scenarios, "test", 0).values()
    assert 0 < locks.locks.value <= locks.most_locks.value
    assert suites.locks.value == 0 < suites.others.value
