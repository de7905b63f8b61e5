"""The default bot's use of cloaks, decoys and stealth."""

import pytest
from support.situation import blue, red

from bogey.bots.bot import play
from bogey.bots.roster import bot_named
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import start


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
@pytest.mark.parametrize("cloak", ["cloak", "cloak-device"])
def test_it_cloaks_to_cross_the_enemys_fire_and_comes_out_to_fight(sensors, cloak):
    ships = [
        blue("Vega", f"{cloak}, beam-2 x4, firecon", speed=6),
        blue("Wisp", "", at=(9, 0), decoy=True),
        red("Wolf", "beam-3, firecon, holofield", at=(0, 45), speed=4, thrust=2),
    ]
    battle = start(Scenario("Trial", sensors, ships), "cloaks", "turn", False)
    play(battle, [bot_named("default"), bot_named("default")])
    assert {"cloak", "fire"} <= set(battle.field.fleets[0].actions)


@pytest.mark.parametrize("cloak", ["cloak", "cloak-device"])
def test_it_does_not_cloak_against_guns_that_reach_no_further_than_its_own(cloak):
    ships = [
        blue("Vega", f"{cloak}, beam-2 x4, firecon", speed=6, hull=10),
        red("Wolf", "beam-2 x4, firecon", at=(0, 45), speed=4, hull=10),
    ]
    battle = start(Scenario("Trial", "open", ships, turns=3), "cloaks", "turn", False)
    play(battle, [bot_named("default"), bot_named("charger")])
    assert set(battle.field.fleets[0].actions) == {"fire"}
