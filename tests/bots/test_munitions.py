"""How the default bot uses and meets salvoes, bolts and fighters."""

from math import dist

import pytest
from support.situation import Situation, blue, red

from bogey.bots.munitions.odds import salvo_damage
from bogey.bots.munitions.plan import munitions_for
from bogey.bots.roster import bot_named
from bogey.referee.checks import check
from bogey.rules.missiles import salvo_odds
from bogey.rules.orders import Move

RACKS = "smr FP F FS x{}, firecon"
LAUNCHER = "sml FP F FS x2, magazine-12, firecon"
TARGET = "beam-1, firecon"


def plot(table):
    view = table.now()
    orders = bot_named("default").plot(view)
    check(view, orders)
    return {line.name: line for line in orders.units}


def markers(table, verb="salvo"):
    return [c.place for line in plot(table).values() for c in line.clauses if c.verb == verb]


def victims(table, *names):
    """The ship that each salvo would take, if none moved."""
    places = {name: (table[name].x, table[name].y) for name in names}
    nearest = [(min(names, key=lambda n: dist(places[n], at)), at) for at in markers(table)]
    return sorted(name for name, at in nearest if dist(places[name], at) <= 6)


def end_of(table, name):
    path = table.now().book.movement.path(table[name], plot(table)[name].move or Move())
    return path.x, path.y


def missions(table):
    """Each group's verb, and the place of its first target."""
    picture = table.now().picture
    lines = [line for name, line in plot(table).items() if "/" in name]
    named = [(line.clauses[0].verb, picture.contact(line.clauses[0].targets[0])) for line in lines]
    return sorted((verb, round(contact.x), round(contact.y)) for verb, contact in named)


def test_a_battle_of_guns_needs_no_plan():
    table = Situation("open", blue("Vega", TARGET), red("Wolf", TARGET, at=(0, 20)))
    assert munitions_for(table.now(), []) is None


@pytest.mark.parametrize("pds", [0, 1, 4])
def test_the_estimate_of_a_salvo_is_the_rules_own(pds):
    assert salvo_damage(1, 0.8 * pds) == pytest.approx(float(salvo_odds(pds).mean))


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_a_marker_at_the_end_of_its_reach_catches_a_ship_beyond_it(movement):
    ships = blue("Vega", RACKS.format(1)), red("Wolf", TARGET, at=(0, 28))
    assert victims(Situation("open", *ships, movement=movement), "Wolf") == ["Wolf"]


@pytest.mark.parametrize(("turns", "launched"), [(12, 0), (1, 1)])
def test_a_salvo_at_poor_odds_is_kept_while_there_is_time(turns, launched):
    wolf = red("Wolf", TARGET, at=(0, 52), speed=21, thrust=8)
    table = Situation("open", blue("Vega", RACKS.format(1)), wolf, turns=turns)
    assert len(markers(table)) == launched


def test_salvoes_are_massed_on_one_of_two_well_defended_ships():
    wolves = [red(name, "pds x4, firecon", at=(x, 18)) for name, x in (("A", -10), ("B", 10))]
    ships = [blue(f"Vega {n}", RACKS.format(2), at=(x, 0)) for n, x in enumerate((-4, 4))]
    assert victims(Situation("open", *ships, *wolves), "A", "B") in (["A"] * 4, ["B"] * 4)


def test_salvoes_are_spread_over_ships_that_one_would_destroy():
    wolves = [red(name, TARGET, at=(x, 18), hull=3) for name, x in (("A", -10), ("B", 10))]
    table = Situation("open", blue("Vega", RACKS.format(2)), *wolves)
    assert victims(table, "A", "B") == ["A", "B"]


def test_a_marker_is_set_aside_from_a_lure():
    lure = red("Lure", "pds x6", at=(1, 17), mass=10, hull=2, thrust=2)
    prize = red("Prize", TARGET, at=(0, 18), mass=80, hull=24, thrust=2)
    table = Situation("open", blue("Vega", RACKS.format(2)), lure, prize)
    assert victims(table, "Lure", "Prize") == ["Prize", "Prize"]


def test_two_launchers_are_not_both_given_the_last_salvo():
    vega = blue("Vega", "sml FP F FS x2, magazine-2, firecon")
    assert len(markers(Situation("open", vega, red("Wolf", TARGET, at=(0, 18))))) == 1


def test_a_fast_ship_swerves_from_where_a_salvo_would_be_aimed():
    vega = blue("Vega", "beam-2, firecon", speed=12, hull=14)
    table = Situation("open", vega, red("Wolf", LAUNCHER, at=(0, 32)))
    assert dist(end_of(table, "Vega"), (0, 12)) > 6


def test_a_bolt_goes_between_two_ships_and_spares_its_own():
    wolves = [red(name, TARGET, at=(x, 20), thrust=2) for name, x in (("A", -4), ("B", 4))]
    table = Situation("open", blue("Vega", "pbl-2 FP F FS, firecon"), *wolves)
    [bolt] = markers(table, "bolt")
    assert max(dist(bolt, (-4, 20)), dist(bolt, (4, 20))) < 6 < dist(bolt, end_of(table, "Vega"))


def test_groups_launch_and_strike_together_where_the_defence_is_weak():
    fortress, hulk = red("A", "pds x9", at=(-8, 20)), red("B", "pds", at=(9, 24))
    table = Situation("open", blue("Ark", "hangar x3", speed=4), fortress, hulk)
    assert "launch" in [clause.verb for clause in plot(table)["Ark"].clauses]
    assert missions(table) == [("attack", 9, 24)] * 3


def test_groups_each_meet_a_different_group_that_could_catch_them():
    table = Situation("open", blue("Ark", "hangar x2"), red("Den", "hangar x2", at=(0, 40)))
    table.turn(
        "Ark: launch\nArk/1: goto at 0, 5\nArk/2: goto at 0, 5",
        "Den: launch\nDen/1: goto at -5, 25\nDen/2: goto at 5, 25",
    )
    assert missions(table) == [("intercept", -5, 25), ("intercept", 5, 25)]
