"""Neither end of the table is the better one."""

import pytest

from bogey.lab.prices.study import proving_ground
from bogey.lab.trials.matchups import Matchup
from bogey.lab.trials.variations import ends_changed


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
def test_a_battle_turned_about_does_the_same_damage(sensors):
    """The fleets are in line abreast, so many choices of target are ties."""

    def hulls(scenario, seed):
        battle = Matchup(scenario, ["default"] * 2).fight(seed)
        return {ship.roller: ship.hull for fleet in battle.field.fleets for ship in fleet.ships}

    ground = proving_ground().varied(sensors=sensors)
    for seed in ("0", "2", "12", "15"):
        assert hulls(ground, seed) == hulls(ends_changed(ground), seed)
