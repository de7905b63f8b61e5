"""The twin test for bots: no order of Blue's depends on a secret of Red's."""

import pytest
from support.twins import play_twins

from bogey.bots.lookahead import LookaheadBot
from bogey.bots.roster import BOTS, bot_named
from bogey.referee.codec import encode


def every_bots_orders(view):
    return {name: view.decision and encode(bot_named(name).decide(view)) for name in BOTS}


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic"])
def test_every_bot_gives_twins_the_same_orders(sensors, monkeypatch):
    monkeypatch.setitem(BOTS, "strong", lambda: LookaheadBot(effort=200))
    moments = (
        play_twins(seed, sensors, "cinematic", "turn", every_bots_orders).moments
        for seed in range(20)
    )
    assert any(compared >= 3 for compared in moments)
