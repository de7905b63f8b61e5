"""A designer checks his tables, under each reading, with no game."""

import pytest

from bogey.lab.odds import SUITES
from bogey.lab.sight import Sight


@pytest.mark.parametrize("suite", range(5))
@pytest.mark.parametrize("target_active", [False, True])
def test_a_look_up_sees_what_the_referee_does(suite, target_active):
    for scan, level in ((False, SUITES.passive_level), (True, SUITES.scan_level)):
        sight = Sight(SUITES, suite, target_active=target_active, active=False, scan=scan)
        for distance in range(0, 320, 12):
            assert sight.level(distance) == level(distance, suite, target_active)


def test_the_other_reading_can_be_looked_up(bogey):
    look = ["see", "--class", 2, "--range", 40]
    assert bogey.json(*look)["sees"] == "all"
    assert bogey.json(*look, "--rule", "passive_ranges=prose")["sees"] == "size"


def test_the_price_is_among_the_suites_keys_and_can_be_changed(bogey):
    assert "suite_points_per_mass = 5" in bogey.text("rules", "suites")
    assert bogey.json("suite", 3, "--rule", "suite_points_per_mass=8")["points"] == 32
    by_hull = ("suite", 3, "--rule", "suite_hull_percents=[10,20,30,40]")
    assert bogey.json(*by_hull, "--hull", 120)["points"] == 20 + 36
    assert "35 points.\nThat is on a ship of mass 50" in bogey.text(*by_hull)
