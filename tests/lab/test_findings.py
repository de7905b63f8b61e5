"""The findings page and the README say what the saved figures say, and the verdicts follow them."""

import tomllib
from itertools import permutations
from pathlib import Path

import pytest

from bogey.lab.trials.stats import Estimate, Ratio
from bogey.lab.trials.workers import WorkerPool
from bogey.rules.pricing import price
from proofs.studies import verdicts
from proofs.studies.figures import SAVED, Doctrines, Figures, Gain, Market, Options, Tariff
from proofs.studies.musters import CLASSES, Choice, all_musters
from proofs.studies.page import page, with_summary
from proofs.studies.rolls import rolls
from proofs.studies.round_robin import _conceded
from proofs.studies.spread import built_in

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


def gain(value, **within):
    found = {name: Estimate(each, each - 0.04, each + 0.04) for name, each in within.items()}
    return Gain(Estimate(value, value - 0.02, value + 0.02), found, None)


def test_the_page_is_what_the_figures_give():
    assert (ROOT / "docs/findings.md").read_text("utf-8") == page(FIGURES), CURE


def test_the_readme_sums_up_the_same_figures():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert readme == with_summary(readme, FIGURES), CURE
    assert readme != with_summary(readme, FIGURES.model_copy(update={"suites": FIGURES.locks}))


def test_the_rules_on_the_page_are_the_list_that_was_played():
    typed = page(FIGURES).split("```toml")[1].split("```")[0]
    assert tomllib.loads(typed)["rules"] == FIGURES.prices.proposed.tariff.rules()


def test_the_price_verdicts_follow_the_scores():
    market = Market(Tariff(5), {"one": ladder("class 1", "none", "class 2")}, {})
    assert verdicts.fairness(market) == "too cheap for class 1, and too dear for class 2"
    assert verdicts.buying(market).endswith("no suite and class 2 get none")
    market.musters["two"] = ladder("none", "class 2", "class 1")
    market.musters["three"] = ladder("class 2", "class 1", "none")
    assert verdicts.buying(market).startswith("no class is always or never bought")


def test_an_option_that_pays_in_one_scenario_is_not_said_never_to():
    gains = {"expose": gain(0.2), "hide": gain(0.01, hunt=0.1, line=0), "as": gain(0.01, hunt=0.02)}
    assert verdicts.paying(Options(gains, {}, None)) == (
        "What pays: `expose` (+20%). `hide` pays only in `hunt`. "
        "What never clearly pays: `as`, worth at most +3%."
    )


@pytest.mark.parametrize(
    ("third", "wins", "dominates"),
    [(("a", "b"), 150, True), (("b", "a"), 150, False), (("a", "b"), 102, False)],
)
def test_a_doctrine_dominates_only_if_it_clearly_wins_and_loses_nowhere(third, wins, dominates):
    orders = [("a", "b"), ("a", "b"), third]
    scenarios = {str(n): ladder(*order, wins=wins) for n, order in enumerate(orders)}
    assert verdicts.dominates(Doctrines(scenarios, {}, [])) == dominates


def test_an_opponents_score_is_the_rest_of_each_seed():
    assert _conceded(Ratio.of([0, 3, 4], [4, 4, 4])) == Ratio.of([4, 1, 0], [4, 4, 4])


@pytest.mark.parametrize(("ours", "theirs"), [("class 1", "class 4"), ("class 3", "none")])
def test_the_cheaper_choice_spends_the_difference(ours, theirs):
    muster = all_musters("test")[-1].at(Tariff(1, (20, 40, 60, 80)))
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
