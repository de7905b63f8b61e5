"""The twin test, as a seeded property over random battles. `proofs.twins` runs it at length."""

import pytest
from support.outputs import office
from support.planted_leaks import PLANTED, first_to_catch
from support.random_play import VARIANTS
from support.twins import compare_outputs, everything, play_twins


@pytest.fixture(scope="module")
def asked():
    with office() as opened:
        yield opened


def long_pair(*variant, **options):
    pairs = (play_twins(seed, *variant, **options) for seed in range(20))
    return next(pair for pair in pairs if pair.moments >= 6)


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_blue_cannot_tell_twins_apart_by_anything_drawn_from_its_view(sensors, movement, pace):
    assert long_pair(sensors, movement, pace, shown=everything)


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS)
def test_nor_by_its_view_until_its_sensors_earn_the_secret(sensors, movement, pace):
    assert sum(play_twins(seed, sensors, movement, pace).moments for seed in range(20, 26)) >= 10


@pytest.mark.parametrize("sensors", ["suites", "locks"])
@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_nor_by_what_the_server_the_commands_and_the_notices_give_it(sensors, pace, asked):
    outputs = compare_outputs(long_pair(sensors, "vector", pace), asked)
    assert outputs["notices"]
    for route in ("report", "status", "moment", "share", "display", "replay/file"):
        assert outputs[f"GET /api/games/twin/{route}"][0] == 200
    for route in ("desk", "kit"):
        assert outputs[f"POST /api/games/twin/{route}"][0] == 200


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic"])
@pytest.mark.parametrize("pace", ["turn", "phase", "step"])
def test_the_control_once_they_have_earned_it_the_twins_differ(sensors, pace):
    assert any(play_twins(seed, sensors, "cinematic", pace).earned for seed in range(30))


@pytest.mark.parametrize("leak", PLANTED)
def test_a_planted_leak_is_caught(leak, asked):
    assert first_to_catch(leak, asked) is not None
