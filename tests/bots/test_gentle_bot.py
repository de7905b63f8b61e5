"""A beginner can beat the easy level."""

import pytest
from support.sparring.fleets import MIRRORS
from support.sparring.matches import score, series

from bogey import Bot, Orders
from bogey.bots.bot import Guest
from bogey.bots.levels import LEVELS
from bogey.bots.roster import BOTS, bot_named
from bogey.rules.refusals import Illegal


class NoOrders(Bot):
    def plot(self, view):
        return Orders()


def test_every_level_is_a_bot():
    assert set(LEVELS) < set(BOTS)


@pytest.mark.parametrize(("typed", "meant"), [("easy", "gentle"), ("Hard", "strong")])
def test_a_level_typed_for_a_bot_is_told_its_bot(typed, meant):
    with pytest.raises(Illegal, match=f"that level's bot is '{meant}'"):
        bot_named(typed)


@pytest.mark.parametrize(
    "beginner", [bot_named("charger"), NoOrders()], ids=["charger", "no orders"]
)
def test_flying_straight_at_it_is_enough(beginner):
    bots = beginner, Guest(bot_named("gentle"))
    fleets = [(MIRRORS[name],) * 2 for name in ("beam", "salvo")]
    assert score([result for pair in fleets for result in series(bots, pair, 6)]) > 0.6
