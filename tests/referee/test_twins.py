"""The twin test, as a seeded property over random battles. `proofs.twins` runs it at length."""

import pytest
from support.planted_leaks import PLANTED
from support.random_play import VARIANTS
from support.twins import encoded, first_to_catch, play_twins


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_blue_cannot_tell_twins_apart_by_any_output(sensors, movement, pace):
    seeds = (seed for seed in range(20) if play_twins(seed, sensors, movement, pace)[0] >= 6)
    assert next(seeds, None) is not None


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_nor_by_its_view_until_its_sensors_earn_the_secret(sensors, movement, pace):
    results = [play_twins(seed, sensors, movement, pace, encoded) for seed in range(20, 26)]
    assert sum(moments for moments, _ in results) >= 10


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic"])
@pytest.mark.parametrize("pace", ["turn", "step"])
def test_the_control_once_they_have_earned_it_the_twins_differ(sensors, pace):
    assert any(play_twins(seed, sensors, "cinematic", pace, encoded)[1] for seed in range(30))


@pytest.mark.parametrize(("leak", "sensors", "movement"), PLANTED)
def test_a_planted_leak_is_caught(leak, sensors, movement):
    assert first_to_catch(leak, sensors, movement) is not None
