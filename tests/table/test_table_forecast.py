from math import hypot, pi
from random import Random

import pytest

from bogey.lab.forecast import forecast, share_within
from bogey.referee.rulebook import Rulebook
from bogey.rules.movement import Table

USUAL = Table(72, 48)


def test_the_share_in_range_matches_the_formula_for_a_square():
    assert share_within(Table(10, 10), 5) == pytest.approx(pi / 4 - 1 / 3 + 1 / 32, abs=1e-4)
    assert (share_within(USUAL, 0), share_within(USUAL, 87)) == (0, 1)


@pytest.mark.parametrize("reach", [24, 54, 75])
def test_the_share_in_range_matches_places_picked_at_random(reach):
    pick = Random(1).random
    near = [hypot(72 * (pick() - pick()), 48 * (pick() - pick())) <= reach for _ in range(20_000)]
    assert share_within(USUAL, reach) == pytest.approx(sum(near) / len(near), abs=0.01)


def test_the_forecast_follows_the_rulings():
    in_range, locked, penalty = forecast(Rulebook("locks", rules={}).sensors, USUAL)
    assert "that close 90% of the time" in in_range
    assert "lock it 96%" in locked
    assert "loses 36% to 53%" in penalty
    changed = forecast(
        Rulebook("locks", rules={"lock_roll": 4, "passive_penalty": "one-die"}).sensors, USUAL
    )
    assert len(changed) == 2
    assert "lock it 88%" in changed[1]
    assert "learn size 84%" in forecast(Rulebook("suites", rules={}).sensors, USUAL)[0]
