"""Random battles between ships that have every way to hide."""

from random import Random

import pytest
from support.invariants import check_log
from support.random_play import VARIANTS, random_orders, random_scenario
from support.ships import system
from support.twins import everything

from bogey.referee import codec
from bogey.referee.resample import resample
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for

KINDS = ["cloak", "cloak-field", "cloak-device", "holofield", "stealth", "stealth-field"]


def hiding(seed, sensors, movement):
    scenario, rng = random_scenario(seed, sensors, movement, turns=4), Random(seed)
    for ship in scenario.ships:
        more = [system(kind) for kind in rng.choices(KINDS, k=3)]
        ship.design = ship.design.replace(systems=[*ship.design.systems, *more])
    return scenario.replace()


def play_through(seed, sensors, movement, pace):
    """Returns how often a cloak was raised."""
    battle, moment = start(hiding(seed, sensors, movement), f"dice {seed}", pace), 0
    while battle.outcome is None:
        side, moment = battle.waiting_for()[0], moment + 1
        view = view_for(battle, side)
        orders = random_orders(view, seed)
        check_log(view)
        for plot in battle.umpire.plots:
            assert not any(track.unit.concealed for track in plot.by_label.values())
        if moment % 7 == 0:
            assert everything(view, orders)
            again = view_for(resample(view, "again"), side)
            assert codec.encode(again.picture) == codec.encode(view.picture)
            battle = codec.copy(battle)
        answer(battle, side, orders)
    return sum(fleet.actions.get("cloak", 0) for fleet in battle.field.fleets)


@pytest.mark.parametrize(("sensors", "movement", "pace"), VARIANTS[::2])
def test_they_play_to_the_end_and_can_be_shown_rehearsed_and_saved(sensors, movement, pace):
    assert play_through(1, sensors, movement, pace)
