"""The bots have not become much weaker. `proofs.gauntlet` measures how strong they are.

Each match turns on one skill, so that a bot with it scores far above the mark and a bot without it
far below. That is what lets so few battles settle the matter.
"""

import pytest
from support.sparring.fleets import TACTICS
from support.sparring.matches import Settings, score, series
from support.sparring.opponents import OPPONENTS

from bogey import Bot
from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import bot_named


class WithoutSensorOrders(Bot):
    """Flies and fires as the default bot does, and leaves its sensors to standing orders."""

    def plot(self, view):
        orders = bot_named("default").plot(view)
        verbs = {verb.name for verb in view.book.sensors.verbs_in_play()}
        for line in orders.units:
            line.clauses = [clause for clause in line.clauses if clause.verb not in verbs]
        return orders


def mirror(bots, fleet, battles, **settings):
    return score(series(bots, (fleet, fleet), battles, Settings(**settings)))


def test_the_default_bot_keeps_a_slow_enemy_out_of_its_range():
    tactic, bots = TACTICS["outrange"], (bot_named("default"), OPPONENTS["painter"]())
    settings = Settings(movements=["vector"], grounds=["space"])
    assert score(series(bots, (tactic.fleet, tactic.foe), 16, settings)) >= 0.6


@pytest.mark.parametrize(
    ("fleet", "opponent"),
    [
        pytest.param("Galley Galley", "painter", id="turns its broadside on"),
        pytest.param("Comet Comet Comet", "painter", id="dodges and leads salvoes"),
        pytest.param("Chandelier Chandelier", "painter", id="directs its fighters"),
    ],
)
def test_the_default_bot_beats_a_plain_script(fleet, opponent):
    assert mirror((bot_named("default"), OPPONENTS[opponent]()), fleet, 16) >= 0.7


@pytest.mark.parametrize("system", ["suites", "locks"])
def test_the_default_bot_gains_by_its_sensor_orders(system):
    bots = bot_named("default"), WithoutSensorOrders()
    assert mirror(bots, "Beacon Beacon", 32, systems=[system]) >= 0.62


def test_the_strong_bot_is_a_match_for_the_default_on_a_sliver_of_its_effort():
    bots = LookaheadBot(effort=100), bot_named("default")
    assert mirror(bots, "Beacon Beacon", 24, systems=["open"]) >= 0.45
