"""Plasma bolts and vapour shrouds."""

from fractions import Fraction
from itertools import product

import pytest
from support.situation import Situation, blue, contact, facts, red, skips, told

from bogey.rules.bolts import BLAST_TABLES, blast_odds
from bogey.rules.events import Attack, Happened, ShotDown
from bogey.rules.scoring import SIXES_ONLY

LAUNCHER = "pbl-3 FP F FS, firecon"
BOLT = "Vega's bolt from pbl-3"
EVERY_SYSTEM = pytest.mark.parametrize("sensors", ["open", "classic", "locks", "suites"])


def range_with(*others, sensors="open", **scenario):
    return Situation(sensors, blue("Vega", LAUNCHER), *others, **scenario)


@EVERY_SYSTEM
@pytest.mark.parametrize(("screens", "damage"), [("", 13), ("screen", 7), ("screen x2", 2)])
def test_screens_discard_the_high_dice(sensors, screens, damage):
    table = range_with(red("Wolf", screens, at=(0, 20), hull=80), sensors=sensors)
    table.turn("Vega: bolt at 0, 20", dice={"Wolf blast": [6, 5, 2]})
    assert table["Wolf"].hull == 80 - damage


@pytest.mark.parametrize(("movement", "radius"), [("cinematic", 6), ("vector", 4)])
def test_every_ship_in_the_blast_is_rolled_for_friends_included(movement, radius):
    ships = red("Wolf", at=(0, 20 + radius)), red("Fox", at=(0, 19.9 - radius))
    table = range_with(*ships, blue("Rigel", at=(2, 20), armour=2), movement=movement)
    table.turn("Vega: bolt at 0, 20", dice={"Wolf blast": [1, 1, 1], "Rigel blast": [2, 2, 2]})
    assert [table[name].hull for name in ("Wolf", "Fox", "Rigel")] == [37, 40, 36]
    assert table["Rigel"].roller not in table.battle.last_attacker


@pytest.mark.parametrize("point", ["0, 30.1", "0, -10", "10, -1"])
def test_a_point_must_be_in_arc_and_range(point):
    assert "in arc and range" in range_with(red("Wolf", at=(0, 90))).refusal(
        f"Vega: bolt at {point}"
    )


def test_a_launcher_rests_for_a_turn():
    table = range_with(red("Wolf", at=(0, 90))).turn("Vega: bolt at 0, 30")
    assert (
        table.refusal("Vega: bolt nearest")
        == "Vega: its plasma bolt launchers are recharging this turn"
    )
    assert Happened("bolt launched", "pbl-3") in facts(table.turn().turn("Vega: bolt at 0, 9").blue)


def test_it_needs_a_firecon_and_leaves_it_free():
    vega = blue("Vega", f"{LAUNCHER}, beam-1")
    table = Situation("open", vega, red("Wolf", at=(0, 10)))
    table.turn("Vega: bolt at 0, 29", dice={"Vega fire": [4]}).turn("Vega: hold")
    table.knock_out("Vega", "firecon")
    table.turn("Vega: bolt at 0, 29; repair none")
    assert skips("Vega", "bolt", "it has no FireCon free") in told(table.blue)


def test_point_defence_takes_a_point_on_a_six_and_class_1_beams_cannot_fire():
    table = range_with(red("Wolf", "pds x2, beam-1", at=(0, 20)))
    table.turn("Vega: bolt at 0, 20", dice={"Wolf defence": [6, 5], "Wolf blast": [1, 2]})
    assert ShotDown(2) in facts(table.blue)
    assert table["Wolf"].hull == 37


def test_scatterguns_can_put_a_bolt_out():
    table = range_with(red("Wolf", "scattergun x2", at=(0, 20)))
    table.turn("Vega: bolt at 0, 20", dice={"Wolf defence": [6, 4]})
    assert ShotDown(0) in facts(table.blue)


def test_an_adfc_helps_a_friend_from_outside_the_blast():
    table = range_with(red("Wolf", at=(0, 25)), red("Fox", "pds, adfc", at=(0, 30)))
    table.turn("Vega: bolt at 0, 20", dice={"Fox defence": [6], "Wolf blast": [1, 1]})
    assert (table["Wolf"].hull, table["Fox"].hull) == (38, 40)


def test_fighters_fire_at_it_and_lose_a_die_for_each_point_left():
    table = range_with(red("Ark", "hangar", at=(0, 35)))
    dice = {"Ark/1 dogfight": [6, 5, 5, 1, 1, 1], "Ark/1 blast": [1, 3]}
    table.turn("Vega: bolt at 0, 20", "Ark: launch\nArk/1: goto at 0, 24", dice=dice)
    assert table["Ark/1"].strength == 2


def test_it_bursts_first_and_destroys_the_salvoes_in_its_blast():
    table = range_with(red("Wolf", "smr FP F FS, firecon", at=(0, 24)), blue("Rigel", at=(0, 8)))
    table.turn("Vega: bolt at 0, 15", "Wolf: salvo at 0, 12")
    assert Happened("lost to a bolt") in facts(table.red)


@EVERY_SYSTEM
def test_standing_orders_move_the_blast_off_a_friend_or_keep_the_bolt(sensors):
    wolf = red("Wolf", at=(0, 20))
    table = range_with(wolf, blue("Rigel", at=(0, 6), speed=10), sensors=sensors)
    table.turn(dice={"Wolf blast": [1, 1, 1]})
    assert (table["Wolf"].hull, table["Rigel"].hull) == (37, 40)
    alongside = range_with(wolf, blue("Rigel", at=(0, 20)), sensors=sensors).turn()
    assert not told(alongside.blue, "launch")


def test_a_group_does_not_chase_its_target_into_its_own_sides_bolt():
    table = range_with(red("Wolf", at=(0, 28)), blue("Ark", "hangar", at=(0, -12)))
    table.turn("Vega: bolt at 0, 28", dice={"Wolf blast": [1, 1, 1]})
    assert (table["Ark/1"].y, table["Ark/1"].strength) == (12, 6)


def test_salvoes_and_missiles_keep_out_of_a_bolt_that_has_been_pointed():
    vega = blue("Vega", f"{LAUNCHER}, smr FP F FS, missile")
    table = Situation("open", vega, red("Wolf", at=(0, 20)))
    table.turn("Vega: bolt B2", dice={"Wolf blast": [1, 1, 1]})
    assert [(each.name, each.y) for each in table.now().salvoes] == [("Vega's missile", 12)]
    assert table["Vega"].count("smr") == 1


def test_hold_keeps_it():
    assert not told(range_with(red("Wolf", at=(0, 20))).turn("Vega: hold").blue, "launch")


@pytest.mark.parametrize(("wolf", "seen"), [(40, ("bolt", 3)), (60, ("craft", None))])
def test_it_is_sensed_as_a_salvo_is(wolf, seen):
    table = range_with(red("Wolf", at=(0, wolf)), sensors="suites", pace="step")
    table.turn("Vega: bolt at 0, 20")
    [marker] = [each for each in table.now("Red").picture.contacts if not each.is_ship]
    assert (marker.kind, marker.strength) == seen


def test_a_cloaked_ship_is_burnt_and_the_launcher_is_not_told():
    table = range_with(red("Wolf", "cloak", at=(0, 20)))
    table.turn("Vega: bolt at 0, 20", "Wolf: cloak x2", dice={"Wolf blast": [1, 1, 1]})
    assert table["Wolf"].hull == 37
    assert not [fact for fact in facts(table.blue) if isinstance(fact, Attack)]


def test_its_odds_are_those_of_every_way_that_the_dice_can_fall():
    chances = [Fraction(0)] * 11
    for pds, *faces in product(range(6), repeat=3):
        dice = faces[: 2 - SIXES_ONLY.scores[pds]]
        chances[sum(BLAST_TABLES[1].scores[face] for face in dice)] += Fraction(1, 216)
    assert blast_odds(2, 1, [(1, SIXES_ONLY)]).chances == chances


@EVERY_SYSTEM
def test_a_shroud_is_screen_2_for_a_turn_and_is_seen(sensors):
    table = range_with(
        red("Wolf", "shroud, pds, beam-2 FP F FS, firecon", at=(0, 20)), sensors=sensors
    )
    table.turn("Vega: bolt at 0, 20", "Wolf: shroud", dice={"Wolf blast": [6, 5, 2]})
    assert table["Wolf"].hull == 38
    assert "shrouded" in contact(table.blue).signs
    assert "shrouded" not in contact(table.now()).signs
    assert not table["Wolf"].shrouded


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"), [("beam-2 F", [4, 6, 1], 1), ("torpedo F", [6, 5], 5)]
)
def test_weapons_that_ignore_screens_ignore_a_shroud(weapon, dice, damage):
    table = Situation("open", blue("Vega", f"{weapon}, firecon"), red("Wolf", "shroud", at=(0, 9)))
    assert table.turn(red="Wolf: shroud", dice={"Vega fire": dice})["Wolf"].hull == 40 - damage


def test_a_shrouded_ship_launches_nothing_and_may_not_be_told_to():
    arms = "shroud, hangar, missile, minelayer-2, smr FP F FS, pbl-1 FP F FS, firecon"
    table = Situation("open", blue("Vega", arms), red("Wolf", at=(0, 15)))
    assert "fires and launches nothing" in table.refusal("Vega: shroud; bolt nearest")
    assert facts(table.turn("Vega: shroud").blue, "launch") == [Happened("shroud raised")]


def test_standing_orders_shroud_only_a_ship_that_has_been_disarmed():
    table = Situation(
        "open", blue("Vega", "shroud, beam-1, firecon"), red("Wolf", "shroud", at=(0, 30))
    )
    assert not told(table.turn().blue, "launch") + told(table.red, "launch")
    table.knock_out("Vega", "beam")
    assert told(table.turn("Vega: repair none").blue, "launch")
    assert not told(table.turn("Vega: repair none; shroud none").blue, "launch")
