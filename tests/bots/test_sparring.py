"""The yardstick is honest: its ships can be built, and its opponents play by the rules."""

import pytest
from support.sparring.fleets import DESIGNS
from support.sparring.matches import series
from support.sparring.opponents import OPPONENTS

from bogey.bots.bot import Guest
from bogey.rules.pricing import price


def test_every_design_fits_its_hull():
    assert [name for name, each in DESIGNS.items() if price(each).mass_used > each.mass] == []


@pytest.mark.parametrize("name", OPPONENTS)
def test_an_opponent_gives_legal_orders(name):
    fleet = "Comet Chandelier Adze Thistle"
    bots = Guest(OPPONENTS[name]()), OPPONENTS["rusher"]()
    assert len(list(series(bots, (fleet, fleet), 3, seed=name))) == 3
