"""The switches that read the suites post to the letter."""

import pytest
from support.situation import Situation, blue, contact, labels, level, markers, red, told

from bogey.referee import codec
from bogey.referee.resample import resample
from bogey.referee.view import view_for

TOGETHER = {"dice_timing": "together"}
EVERY_SHIP = {"marker_counts": "all"}


def stepping(rules):
    ships = blue("Vega"), red("Wolf", "suite-1, firecon", at=(0, 40))
    return Situation("suites", *ships, pace="step", rules=rules)


def finish_turn(table):
    turn = table.now().turn
    while table.now().turn == turn:
        table.turn()


@pytest.mark.parametrize(("rules", "first_sweep"), [({}, 1), (TOGETHER, 2)])
def test_s24_together_a_hide_counts_only_from_the_second_sweep(rules, first_sweep):
    table = stepping(rules)
    table["Wolf"].y, hit = 80.0, {"Wolf ew": [4]}
    table.turn(red="Wolf: active; hide self; scan none", dice={} if rules else hit)
    assert level(table.now()) == first_sweep
    table.turn(dice=hit if rules else {})
    assert level(table.now()) == 1


def test_s24_together_a_hide_lasts_until_the_next_phases_dice_are_rolled():
    table = stepping(TOGETHER)
    table.turn(red="Wolf: active; hide self").turn(dice={"Wolf ew": [4]})
    finish_turn(table)
    assert level(table.turn().now()) == 1
    assert level(table.turn().now()) == 2


def test_s24_together_dice_on_friends_are_allocated_after_the_first_sweep():
    table = stepping(TOGETHER)
    table["Wolf"].y = 60.0
    table.turn(red="Wolf: active").turn(red="Wolf: disguise size-3", dice={"Wolf ew": [4]})
    assert contact(table.now()).reading.size == 3
    split = stepping({}).turn(red="Wolf: active; dice none")
    assert "while orders are being written" in split.refusal("Wolf: disguise size-3", "Red")


def test_s24_together_a_ship_that_is_given_no_dice_still_protects_itself():
    table = stepping(TOGETHER).turn(red="Wolf: active").turn(dice={"Wolf ew": [4]})
    assert contact(table.now()).reading.range_shift == 6


def two_reds(rules, **vega):
    ships = red("Wolf", at=(0, 18), hull=1), red("Fox", at=(0, 66))
    return Situation("suites", blue("Vega", **vega), *ships, rules=rules)


def test_s2_a_marker_can_cover_every_ship_at_level_1_or_more():
    assert markers(two_reds({}).blue) == [("Red", 0, 66, 1, 0)]
    view = two_reds(EVERY_SHIP).blue
    assert (markers(view), labels(view)) == ([("Red", 0, 42, 2, 0)], ["C1"])


def test_s2_such_a_marker_drops_a_ship_that_is_seen_to_die():
    table = two_reds(EVERY_SHIP, parts="beam-2, firecon").turn(dice={"Vega fire": [4]})
    assert markers(table.blue) == [("Red", 0, 66, 1, 0)]


@pytest.mark.parametrize(("orders", "found"), [("", 2), ("; scan marker", 1)])
def test_s14_its_nearest_ship_may_be_a_contact_which_standing_scans_pass_over(orders, found):
    assert len(labels(two_reds(EVERY_SHIP).turn(f"Vega: active{orders}").blue)) == found


def test_a_battle_that_is_supposed_from_such_a_marker_has_no_ship_twice():
    view = two_reds(EVERY_SHIP).now()
    battle = resample(view, "seed")
    assert len(battle.field.fleets[1].line) == 2
    assert codec.encode(view_for(battle, 0).picture) == codec.encode(view.picture)


@pytest.mark.parametrize("orders", ["expose C1", "protect Rigel"])
@pytest.mark.parametrize("need_arc", [True, False])
def test_s15_dice_go_astern_only_if_they_need_no_arc(orders, need_arc):
    ships = blue("Vega", "suite-2 FP F FS"), blue("Rigel", at=(0, -5)), red("Wolf", at=(0, -20))
    table = Situation("suites", *ships, rules={"dice_need_arc": need_arc})
    table.turn(f"Vega: active; {orders}", dice={} if need_arc else {"Vega ew": [4]})
    assert len(told(table.blue, "skipped")) == need_arc
