"""Fighters: launch, both moves, attacks, dogfights, screening and recovery."""

import pytest
from support.situation import Situation, blue, contact, labels, red, skips, told

from bogey.rules.events import (
    FightersLost,
    Happened,
    Landed,
)
from bogey.sensors.events import NewOnTable

MISSES = [1] * 6


def carriers(vega="hangar", wolf="firecon", at=(0, 100), *others, **scenario):
    """Vega is B1 and Wolf is B2."""
    return Situation("open", blue("Vega", vega), red("Wolf", wolf, at=at), *others, **scenario)


def place(unit):
    return round(unit.x, 6), round(unit.y, 6)


@pytest.mark.parametrize(("kind", "move"), [("standard", 24), ("fast", 36)])
def test_a_group_makes_its_full_move_in_any_direction_on_the_turn_it_launches(kind, move):
    table = carriers(f"hangar {kind}").turn("Vega: launch\nVega/1: goto 0, -90")
    assert place(table["Vega/1"]) == (0, -move)
    assert (contact(table.red, "F1").y, table["Vega/1"].endurance) == (-move, 6)


def test_a_carrier_holds_its_course_and_speed_to_launch():
    refusal = carriers().refusal("Vega: +1; launch")
    assert refusal == "Vega: a carrier holds its course and speed in the turn that it launches"


def test_each_working_bay_launches_its_own_group():
    table = carriers("hangar x3, hangar empty").turn("Vega: launch 2")
    assert [group.state for group in table.blue.groups] == ["aboard", "flying", "aboard"]
    table.knock_out("Vega", "hangar.1")
    assert "'Vega/1' is not ready to launch" in table.refusal("Vega: launch 1")
    table.turn("Vega: launch; repair none")
    assert [group.state for group in table.blue.groups] == ["aboard", "flying", "flying"]


@pytest.mark.parametrize(
    ("y", "orders", "state"),
    [(48, "", "flying"), (48.1, "", "aboard"), (48, "Vega: +1", "aboard")],
)
def test_standing_orders_launch_when_an_enemy_is_near_and_the_carrier_is_steady(y, orders, state):
    assert carriers(at=(0, y)).turn(orders)["Vega/1"].state == state


def test_a_lost_bay_takes_the_fighters_in_it():
    vega = blue("Vega", "hangar x2", hull=4, thrust=0, ftl=False)
    table = Situation("open", vega, red("Wolf", "beam-1, firecon", at=(0, 5)))
    dice = {"Wolf fire": [4], "Vega threshold": [6, 6]}
    table.turn("Vega: launch 1; repair none\nVega/1: goto 9, 9", dice=dice)
    assert [group.state for group in table.blue.groups] == ["flying", "destroyed"]


@pytest.mark.parametrize(("y", "endurance"), [(30, 5), (30.1, 4), (42, 4)])
def test_an_attack_reaches_six_inches_and_a_secondary_move_twelve_more_for_endurance(y, endurance):
    table = carriers(at=(0, y)).turn(dice={"Vega/1 fire": [4, 1, 1, 1, 1, 1]})
    assert (table["Wolf"].hull, table["Vega/1"].endurance) == (39, endurance)


def test_a_target_out_of_reach_costs_no_endurance():
    table = carriers(at=(0, 42.1)).turn("Vega/1: attack B2")
    assert (place(table["Vega/1"]), table["Vega/1"].endurance) == ((0, 24), 6)
    assert told(table.blue, "skipped") == [
        skips("Vega/1", "attack B2", 'no such target is within 6"')
    ]


def test_at_step_pace_a_secondary_move_is_chosen_after_the_ships_have_moved():
    table = carriers(pace="step").turn("Vega: launch\nVega/1: goto 0, 10")
    table.turn("Vega/1: goto 50, 10")
    assert (place(table["Vega/1"]), table["Vega/1"].endurance) == ((12, 10), 5)


def test_only_the_fighters_that_survive_point_defence_attack():
    table = carriers("hangar heavy", "pds x2", (0, 20))
    table.turn(dice={"Wolf defence": [4, 6, 4], "Vega/1 fire": [4, 4, 4]})
    assert (table["Vega/1"].strength, table["Wolf"].hull) == (3, 37)
    assert ("Vega/1", FightersLost("point defence", left=3)) in told(table.blue)


def test_main_weapons_cannot_fire_at_fighters():
    table = carriers(wolf="beam-2, firecon", at=(0, 30))
    table.turn("Vega/1: goto 0, 24", "Wolf: fire F1")
    assert table["Vega/1"].strength == 6


@pytest.mark.parametrize(("die", "attack", "endurance"), [(5, [1] * 5, 5), (6, [], 6)])
def test_morale_is_a_switch_and_a_group_that_balks_spends_no_endurance(die, attack, endurance):
    table = carriers(wolf="pds", at=(0, 20), rules={"fighter_morale": True})
    table.turn(dice={"Wolf defence": [4], "Vega/1 fire": [die, *attack]})
    assert table["Vega/1"].endurance == endurance


def test_a_spent_group_cannot_attack_and_goes_home_to_re_arm():
    table = carriers(at=(0, 20))
    for _ in range(6):
        table.turn(dice={"Vega/1 fire": MISSES})
    table.turn("Vega/1: attack B2")
    assert told(table.blue) == [skips("Vega/1", "attack B2", "it is spent, or cannot attack ships")]
    table.turn(dice={"Vega/1 re-arm": [3]})
    assert told(table.blue) == [("Vega/1", Landed("Vega", die=3, ready=10))]
    assert (labels(table.red), table.turn()["Vega/1"].state) == (["B1"], "aboard")
    assert table.turn(dice={"Vega/1 fire": MISSES})["Vega/1"].endurance == 5


def test_torpedo_bombers_go_home_after_their_one_attack():
    table = carriers("hangar torpedo", at=(0, 20)).turn(dice={"Vega/1 fire": [6, 1, 1, 1, 1, 1]})
    table.turn(dice={"Vega/1 re-arm": [1]})
    assert told(table.blue) == [("Vega/1", Landed("Vega", die=1, ready=None))]


def test_a_carrier_recovers_half_as_many_groups_as_it_has_bays_and_only_when_steady():
    table = carriers("hangar x2").turn("Vega: launch")
    home = "Vega/1: return\nVega/2: return"
    table.turn(f"Vega: +2\n{home}")
    assert told(table.blue)[0] == skips("Vega/1", "return", "Vega is not holding its course")
    table.turn(home, dice={"Vega/1 re-arm": [6]})
    assert told(table.blue)[1] == skips("Vega/2", "return", "Vega can recover no more this turn")


def test_a_group_can_land_in_another_ships_empty_bay():
    table = carriers("hangar", "firecon", (0, 100), blue("Rigel", "hangar empty", at=(9, 0)))
    table.turn("Vega: launch\nVega/1: goto 9, 9")
    table.turn("Vega/1: return Rigel", dice={"Vega/1 re-arm": [6]})
    assert ("Rigel", Happened("group launched", "Vega/1")) in told(table.turn("Rigel: launch").blue)


def test_interceptors_cannot_attack_ships():
    refusal = carriers("hangar interceptor").refusal("Vega: launch\nVega/1: attack B2")
    assert refusal == "Vega/1: interceptors cannot attack ships"


def dogfight(*orders, dice, wolf="hangar", gap=20):
    """Vega's group stands `gap` inches short of Wolf's, which is at (0, 76)."""
    ships = blue("Vega", "hangar", at=(0, 52 - gap)), red("Wolf", wolf, at=(0, 100))
    table = Situation("open", *ships)
    table.turn("Vega: launch\nVega/1: goto 0, 99", "Wolf: launch\nWolf/1: goto 0, 0")
    return table.turn(*orders, dice=dice)


def test_a_dogfight_is_simultaneous_and_costs_both_groups_endurance():
    dice = {"Vega/1 dogfight": [6, 6, 6, 1, 1, 1, 1, 1, 1], "Wolf/1 dogfight": [4, 5, 1, 1, 1, 1]}
    table = dogfight("Vega/1: intercept nearest", "Wolf/1: goto 0, 76", dice=dice)
    assert (table["Vega/1"].strength, table["Vega/1"].endurance) == (4, 5)
    assert (table["Wolf/1"].state, labels(table.blue)) == ("destroyed", ["B2"])


def test_fire_from_within_six_inches_but_not_in_contact_is_one_way():
    table = dogfight("Vega/1: goto 0, 56", "Wolf/1: goto 0, 76", dice={})
    table["Vega/1"].endurance = 1
    table.turn("Vega/1: intercept nearest", "Wolf/1: goto 0, 86", dice={"Vega/1 dogfight": [4] * 6})
    assert table["Wolf/1"].state == "destroyed"


@pytest.mark.parametrize(("kind", "volley"), [("standard", [4, *MISSES[1:]]), ("fast", [])])
def test_a_group_that_flees_before_it_has_moved_takes_a_free_volley_unless_faster(kind, volley):
    dice = {"Blue initiative": [1], "Vega/1 dogfight": volley}
    orders = "Vega/1: intercept nearest", "Wolf/1: goto 90, 76"
    table = dogfight(*orders, dice=dice, wolf=f"hangar {kind}")
    assert table["Wolf/1"].strength == (5 if volley else 6)


def test_a_screen_moves_with_its_ship_at_any_speed():
    table = Situation("open", blue("Vega", "hangar", speed=50), red("Wolf", at=(900, 0)))
    table.turn("Vega: launch\nVega/1: always screen self").turn("Vega: S2")
    assert place(table["Vega/1"]) == place(table["Vega"]) != (0, 100)


def test_a_screen_takes_one_attacker_into_a_dogfight_and_only_the_surplus_attacks():
    table = carriers("hangar x2", "hangar", (0, 20))
    dice = {"Vega/1 dogfight": MISSES, "Wolf/1 dogfight": MISSES, "Vega/2 fire": [4, *MISSES[1:]]}
    table.turn(red="Wolf/1: screen Wolf", dice=dice)
    assert table["Wolf"].hull == 39


def test_a_group_facing_two_fires_once_and_shares_its_kills():
    table = carriers("hangar interceptor x2", "hangar", (0, 20))
    dice = {"Vega/1 dogfight": MISSES, "Vega/2 dogfight": MISSES}
    dice["Wolf/1 dogfight"] = [4, 4, 4, 1, 1, 1]
    table.turn(red="Wolf/1: goto 0, 15", dice=dice)
    assert (table["Vega/1"].strength, table["Vega/2"].strength) == (4, 5)


def test_a_screen_fires_at_a_salvo_that_attacks_its_ship():
    table = carriers("hangar", "smr FP F FS, firecon", (0, 20))
    dice = {"Vega/1 dogfight": [5, 5, 4, 1, 1, 1, 6, 1], "Wolf's salvo from smr fire": [3, 2]}
    table.turn("Vega/1: screen self", dice=dice)
    assert (table["Vega"].hull, table["Vega/1"].strength, table["Vega/1"].endurance) == (38, 5, 5)


def test_the_enemy_is_told_where_each_new_group_ends_its_move():
    table = carriers("hangar x2").turn("Vega: launch\nVega/1: goto 5, 9\nVega/2: goto -5, 9")
    assert told(table.red, "contact") == [
        ("F1", NewOnTable("Blue", "fighters"), (5, 9)),
        ("F2", NewOnTable("Blue", "fighters"), (-5, 9)),
    ]


@pytest.mark.parametrize(
    ("condition", "y"), [("when within 99", 0), ("when within 100", -9), ("until contact", 0)]
)
def test_a_mission_is_flown_only_while_its_condition_holds(condition, y):
    table = carriers("hangar interceptor").turn(f"Vega: launch\nVega/1: goto 0, -9 {condition}")
    assert place(table["Vega/1"]) == (0, y)


def test_a_group_is_damaged_once_it_has_lost_a_fighter():
    table = carriers("hangar interceptor")
    table.turn("Vega: launch\nVega/1: always goto 0, -9 when damaged")
    assert place(table["Vega/1"]) == (0, 0)
    table["Vega/1"].strength = 5
    assert place(table.turn()["Vega/1"]) == (0, -9)
