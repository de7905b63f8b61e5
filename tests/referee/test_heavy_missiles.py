"""Heavy missiles: their flight, their targets and their warheads."""

from fractions import Fraction

import pytest
from support.situation import Situation, blue, contact, facts, green, red, skips, told

from bogey.referee.casualties import destroy
from bogey.referee.sequence import concede
from bogey.rules.armour import layered
from bogey.rules.events import Happened, ShotDown, Threshold
from bogey.rules.heavy_missiles import failure_chance, missile_odds
from bogey.rules.scoring import SIXES_ONLY

FIRE = "Vega's missile fire"
EVERY_SYSTEM = pytest.mark.parametrize("sensors", ["open", "classic", "locks", "suites"])


def launch(*others, vega="missile", sensors="open", **scenario):
    return Situation(sensors, blue("Vega", vega), *others, **scenario)


def in_flight(table):
    return [(round(m.x, 1), round(m.y, 1), m.course) for m in table.now().salvoes]


@EVERY_SYSTEM
def test_a_normal_warhead_does_two_dice_split_with_no_firecon_and_past_screens(sensors):
    table = launch(red("Wolf", "screen x2", at=(0, 24), armour=6), sensors=sensors)
    table.turn("Vega: missile nearest", dice={FIRE: [3, 4]})
    assert (table["Wolf"].armour, table["Wolf"].hull) == (2, 37)
    assert in_flight(table) == []
    assert "no heavy missile left" in table.refusal("Vega: missile nearest")


def test_a_missile_for_seven_takes_four_from_the_outer_layer_and_three_from_the_inner():
    table = launch(red("Wolf", at=(0, 20), **layered([6, 6])))
    assert table.turn("Vega: missile nearest", dice={FIRE: [3, 4]})["Wolf"].layers() == [3, 2]


def test_advanced_screens_come_off_each_damage_die():
    table = launch(red("Wolf", "advanced-screen x2", at=(0, 20)))
    assert table.turn("Vega: missile nearest", dice={FIRE: [1, 6]})["Wolf"].hull == 36


@pytest.mark.parametrize(("load", "turns"), [("missile", 3), ("missile er", 4)])
def test_it_flies_eighteen_inches_a_turn_and_then_burns_out(load, turns):
    table = launch(red("Wolf", at=(0, 200)), vega=load).turn("Vega: missile nearest")
    for turn in range(1, turns):
        assert in_flight(table) == [(0, 18 * turn, 12)]
        assert [each.kind for each in table.now("Red").picture.contacts] == ["ship", "missile"]
        table.turn()
    assert Happened("missile spent") in facts(table.blue)
    assert (in_flight(table), contact(table.now("Red")).kind) == ([], "ship")


def test_it_turns_two_points_at_the_midpoint():
    table = launch(red("Wolf", at=(200, 200))).turn("Vega: missile at 40, 25")
    assert in_flight(table) == [(7.8, 13.5, 2)]


def test_it_follows_its_target_and_outlives_its_ship():
    table = launch(red("Wolf", at=(0, 34), course=3, speed=6), blue("Rigel"))
    table.turn("Vega: missile nearest")
    destroy(table.battle, table["Vega"])
    assert table.turn(dice={FIRE: [1, 1]})["Wolf"].hull == 38


def test_guide_gives_it_a_new_point():
    table = launch(red("Wolf", at=(0, 200)))
    assert "no heavy missile in flight" in table.refusal("Vega: guide nearest")
    table.turn("Vega: missile nearest").turn("Vega: guide at 0, 25")
    assert in_flight(table) == [(0, 25, 12)]


def test_it_takes_the_nearest_ship_that_is_not_in_its_rear_arc():
    ships = red("Wolf", at=(0, 16)), red("Fox", at=(0, 8)), blue("Rigel", at=(0, 11))
    table = launch(*ships).turn("Vega: missile at 0, 10", dice={FIRE: [1, 1]})
    assert [table[name].hull for name in ("Wolf", "Fox", "Rigel")] == [38, 40, 40]


@pytest.mark.parametrize(
    ("mount", "die", "killed"),
    [("pds", 5, False), ("pds", 6, True), ("beam-1", 5, False), ("beam-1", 6, True),
     ("scattergun", 3, False), ("scattergun", 4, True)],
)  # fmt: skip
def test_point_defence_kills_it_on_a_six(mount, die, killed):
    table = launch(red("Wolf", mount, at=(0, 20)))
    table.turn(
        "Vega: missile nearest", dice={"Wolf defence": [die], FIRE: [] if killed else [1, 1]}
    )
    assert (ShotDown(0) in facts(table.blue)) == killed


def test_fighters_can_shoot_it_down_on_its_way():
    table = launch(red("Ark", "hangar interceptor", at=(0, 40)))
    orders = "Ark: launch\nArk/1: goto at 0, 30"
    table.turn("Vega: missile at 0, 10", orders)
    dice = {"Ark/1 dogfight": [6, 5, 5, 1, 1, 1]}
    table.turn("Vega: guide at 0, 12", "Ark/1: intercept nearest", dice=dice)
    assert (in_flight(table), table["Ark/1"].strength) == ([], 6)


@pytest.mark.parametrize(("die", "fails_on"), [(3, 0), (4, 5), (5, 5), (6, 4)])
def test_an_emp_warhead_forces_a_check_and_does_no_damage(die, fails_on):
    table = launch(red("Wolf", "screen", at=(0, 20), ftl=False), vega="missile emp")
    dice = {FIRE: [die], "Wolf threshold": [4, 3] if fails_on else []}
    table.turn("Vega: missile nearest", "Wolf: repair none", dice=dice)
    checks = [fact.fails_on for fact in facts(table.red) if isinstance(fact, Threshold)]
    assert (checks, table["Wolf"].hull) == ([fails_on] if fails_on else [], 40)
    assert table["Wolf"].screens == contact(table.blue).sheet.screens == (fails_on != 4)


def test_the_odds_of_a_normal_warhead_through_two_pds():
    odds = missile_odds([(2, SIXES_ONLY)])
    assert (odds.chances[0], odds.chances[12]) == (Fraction(11, 36), Fraction(25, 36**2))
    assert odds.mean == Fraction(7 * 25, 36)


def test_the_odds_of_a_pulse():
    chances = [failure_chance("emp", screen) for screen in range(3)]
    assert chances == [Fraction(10, 36), Fraction(7, 36), Fraction(4, 36)]


@pytest.mark.parametrize(("die", "lost"), [(3, []), (4, ["screen"])])
def test_a_needle_warhead_wrecks_the_system_named_and_does_a_die_either_way(die, lost):
    table = launch(red("Wolf", "screen", at=(0, 20)), vega="missile needle")
    table.turn("Vega: missile nearest at screen", dice={FIRE: [die, 5]})
    assert (table["Wolf"].lost(), table["Wolf"].hull) == (lost, 35)


def test_orders_are_held_to_what_is_aboard():
    table = launch(red("Wolf", at=(0, 90)), vega="missile x2")
    assert "take 3 missiles; it has 2" in table.refusal("Vega: missile nearest x3")
    assert "only a needle missile" in table.refusal("Vega: missile nearest at drive")
    table.turn("Vega: missile B9; missile nearest with missile.2")
    assert skips("Vega", "missile B9", "B9 is not on the plot") in told(table.blue)
    assert [each.name for each in table.now().salvoes] == ["Vega's missile.2"]


def test_standing_orders_wait_for_a_target_in_reach_and_do_not_overkill():
    table = launch(red("Wolf", at=(0, 48), speed=10, hull=8), vega="missile x4").turn()
    assert in_flight(table) == []
    assert len(in_flight(table.turn())) == 2


def test_a_side_that_concedes_takes_its_missiles_away():
    table = launch(red("Wolf", at=(0, 50)), green("Yew", at=(90, 0))).turn("Vega: missile nearest")
    concede(table.battle, 0)
    assert table.turn().turn()["Wolf"].hull == 40
