"""The intervals hold the truth about 95% of the time, on made-up battles whose truth is known."""

import math
import random

import pytest

from bogey.lab.prices.curves import fit_curve
from bogey.lab.trials.stats import Ratio, student, wilson

RUNS = 400


def ratio(pairs):
    return Ratio.of(*zip(*pairs, strict=True))


def pair(rng, chance, kinship):
    """Wins in two battles, of which the second repeats, reverses or ignores the first's dice."""
    first = rng.random()
    second = {"same": first, "reversed": 1 - first, "apart": rng.random()}[kinship]
    return (first < chance) + (second < chance), 2


def test_wilson_and_student_match_the_tables():
    found = ratio([(1, 1)] * 81 + [(0, 1)] * 182).share()
    assert found == wilson(81 / 263, 263)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert [student(n) for n in (3, 10, 100)] == pytest.approx([3.182, 2.228, 1.984], abs=5e-3)


@pytest.mark.parametrize("kinship", ["same", "apart", "reversed"])
def test_a_share_of_paired_battles(kinship):
    rng = random.Random(kinship)
    runs = [ratio(pair(rng, 0.3, kinship) for _ in range(50)).share() for _ in range(RUNS)]
    assert 0.92 <= sum(found.holds(0.3) for found in runs) / RUNS <= 0.985


def test_a_run_of_identical_results_is_not_certainty():
    assert ratio([(2, 2)] * 10).share().low < 0.75
    assert ratio([(1, 2)] * 10).share().high > 0.55
    assert ratio([(0, 2)] * 10).gap().high > 0.15


def test_a_break_even_point():
    rng, held = random.Random("break-even"), 0
    for _ in range(RUNS):
        points = []
        for x in (0.0, 0.2):
            chance = 1 / (1 + math.exp(8 * (x - 0.08)))
            points.append((x, ratio(pair(rng, chance, "same") for _ in range(150))))
        held += fit_curve(points).break_even().holds(0.08)
    assert 0.92 <= held / RUNS <= 0.985


def test_a_curve_that_fits_badly_gives_a_wider_interval():
    def error(*wins):
        points = [(x, ratio([(1, 1)] * won + [(0, 1)] * (200 - won))) for x, won in enumerate(wins)]
        return fit_curve(points).break_even().error()

    assert error(185, 90, 110, 15) > 2 * error(170, 128, 72, 30)


@pytest.mark.parametrize(
    "wins",
    [([1] * 40, [1] * 40), ([2] * 40, [2] * 40), ([0] * 40, [2] * 40), ([2] * 3, [0] * 3)],
    ids=["flat", "always won", "rising", "too few"],
)
def test_no_break_even_point_is_made_up(wins):
    points = [(x, ratio((won, 2) for won in each)) for x, each in zip((0, 0.2), wins, strict=True)]
    assert fit_curve(points).break_even() is None
