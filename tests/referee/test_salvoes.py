"""Salvo missiles and point defence."""

from collections import Counter

import pytest
from support.situation import Situation, blue, facts, red, skips, told

from bogey.formats.orders.reader import read_orders
from bogey.referee.scenario import Scenario
from bogey.referee.sequence import answer, start
from bogey.referee.view import view_for
from bogey.rules.events import (
    Attack,
    FiredOnCraft,
    Happened,
    Rolled,
    SalvoDice,
)

LAUNCHER = "sml FP F FS, magazine-4, firecon"
SALVO = "Vega's salvo from sml"


def ambush(*enemies, vega=LAUNCHER, sensors="open", **scenario):
    return Situation(sensors, blue("Vega", vega), *enemies, **scenario)


@pytest.mark.parametrize(("y", "dice"), [(26, [2, 3, 4]), (26.1, [])])
def test_a_salvo_attacks_a_ship_that_ends_its_move_within_six_inches(y, dice):
    table = ambush(red("Wolf", "screen x2", at=(0, y + 9), speed=9))
    table.turn("Vega: salvo at 0, 20", dice={f"{SALVO} fire": dice})
    assert table["Wolf"].hull == 40 - sum(dice[1:])
    assert (Happened("salvo found nothing", SALVO) in facts(table.blue)) == (not dice)
    assert table.now().salvoes == []


def test_the_radius_is_a_switch():
    ambush(red("Wolf", at=(0, 23.1)), rules={"salvo_radius": 3}).turn("Vega: salvo at 0, 20")


def test_it_takes_the_nearest_enemy_and_never_a_friend():
    ships = red("Wolf", at=(0, 23)), red("Fox", at=(0, 18)), blue("Rigel", at=(0, 20))
    table = ambush(*ships).turn("Vega: salvo at 0, 20", dice={f"{SALVO} fire": [1, 5]})
    assert [table[name].hull for name in ("Wolf", "Fox", "Rigel")] == [40, 35, 40]


@pytest.mark.parametrize(("die", "victim"), [(1, "Fox"), (2, "Wolf")])
def test_a_tie_is_broken_at_random(die, victim):
    table = ambush(red("Wolf", at=(0, 22)), red("Fox", at=(0, 18)))
    table.turn("Vega: salvo at 0, 20", dice={f"{SALVO} tie": [die], f"{SALVO} fire": [1, 5]})
    assert table[victim].hull == 35


def test_the_marker_is_measured_from_where_the_ship_starts():
    table = Situation("open", blue("Vega", LAUNCHER, speed=10), red("Wolf", at=(0, 90)))
    refusal = table.refusal("Vega: salvo at 0, 24.1")
    assert refusal == "Vega: no launcher with a salvo left has (0, 24.1) in arc and range"


def test_a_point_must_be_covered_by_the_launcher_that_is_named():
    table = Situation("open", blue("Vega", "smr FP, smr FS, firecon"), red("Wolf", at=(0, 90)))
    assert "in arc and range" in table.refusal("Vega: salvo at 10, 5 with smr.1")
    assert table.turn("Vega: salvo at 10, 5 with smr.2")["Vega"].salvoes_fired == {"smr.2": 1}


def test_a_launcher_fires_once_a_turn_until_its_magazine_is_empty():
    table = ambush(red("Wolf", at=(0, 90)))
    assert "2 loaded launchers; it has 1" in table.refusal("Vega: salvo at 0, 9; salvo at 0, 9")
    table.turn("Vega: salvo at 0, 9").turn("Vega: salvo at 0, 9")
    assert "no launcher with a salvo left" in table.refusal("Vega: salvo at 0, 9")


@pytest.mark.parametrize(
    ("sensors", "target", "why"),
    [
        ("suites", "C9", "C9 is not on the plot"),
        ("locks", "B2", "B2 is not locked"),
        ("open", "B2", "no launcher with a salvo left has that point in arc and range"),
    ],
)
def test_a_salvo_that_is_skipped_says_why(sensors, target, why):
    table = ambush(red("Wolf", at=(0, 90)), sensors=sensors, rules={"salvo_needs_lock": True})
    table.turn(f"Vega: salvo {target}")
    assert skips("Vega", f"salvo {target}", why) in told(table.blue)


def test_launching_needs_a_firecon_which_is_free_again_for_the_guns():
    table = ambush(red("Wolf", at=(0, 10)), vega=f"{LAUNCHER}, beam-1")
    table.turn("Vega: salvo at 0, 24", dice={"Vega fire": [4]})
    table.knock_out("Vega", "firecon")
    table.turn("Vega: salvo B2; repair none")
    assert told(table.blue)[0] == skips("Vega", "salvo B2", "it has no FireCon free")


def test_standing_orders_lead_the_biggest_ship_in_reach_unless_told_to_hold():
    ships = red("Wolf", at=(9, 30), speed=10, mass=90), red("Fox", at=(-9, 10))
    assert told(ambush(*ships).turn("Vega: hold").blue) == []
    assert told(ambush(*ships).turn("Vega: salvo none").blue) == []
    table = ambush(*ships).turn(dice={f"{SALVO} fire": [1, 1]})
    assert told(table.blue, "launch") == [("Vega", Happened("salvo launched", "sml"), (9, 20))]


def test_g4_a_salvo_aimed_at_a_guess_finds_what_is_there_and_tells_no_more_than_its_score():
    table = ambush(red("Wolf", at=(0, 22), armour=4), sensors="suites", rules={"band_width": 2})
    table.turn("Vega: salvo at 0, 20", dice={f"{SALVO} fire": [2, 3, 4]})
    (shot,) = [event for event in table.blue.log if event.kind == "shot"]
    assert shot.fact == Attack("an unplotted ship", SalvoDice(2, 0, [3, 4]), destroyed=False)
    assert shot.points == 7
    assert (shot.path, table.blue.picture.contacts) == ([(0, 20)], [])
    assert (table["Wolf"].armour, table["Wolf"].hull) == (0, 37)


def test_the_defender_allocates_before_the_missiles_are_counted_and_spare_kills_are_lost():
    wolf = red("Wolf", "pds, beam-1 x2", at=(0, 20), armour=4)
    table = ambush(wolf, vega="smr FP F FS x2, firecon")
    dice = {
        "Wolf defence": [6, 1, 4, 6, 2],
        "Vega's salvo from smr.1 fire": [2],
        "Vega's salvo from smr.2 fire": [5, 3, 1, 3, 6],
    }
    orders = "Wolf: defend M1; defend M2 with beam-1 x2"
    table.turn("Vega: salvo at 0, 18; salvo at 0, 19", orders, dice=dice)
    assert (table["Wolf"].armour, table["Wolf"].hull) == (0, 31)


def test_standing_orders_share_the_pds_among_the_salvoes():
    table = ambush(red("Wolf", "pds x2", at=(0, 20)), vega="smr FP F FS x2, firecon")
    dice = {f"Vega's salvo from smr.{number} fire": [1] for number in (1, 2)}
    table.turn("Vega: salvo at 0, 18; salvo at 0, 19", dice={**dice, "Wolf defence": [4, 5]})
    assert told(table.red, "shot") == [
        ("Wolf", "M1", FiredOnCraft(["M1"], Rolled([4], 1), "pds.1")),
        ("Wolf", "M2", FiredOnCraft(["M2"], Rolled([5], 1), "pds.2")),
    ]


def test_a_class_1_beam_that_defends_cannot_fire_at_ships():
    table = ambush(red("Wolf", "beam-1, firecon", at=(0, 10)))
    table.turn("Vega: salvo B2", dice={f"{SALVO} fire": [1, 1], "Wolf fire": [4]})
    orders = "Wolf: defend nearest with beam-1"
    table.turn("Vega: salvo B2", orders, dice={f"{SALVO} fire": [1], "Wolf defence": [5]})
    assert (table["Vega"].hull, table["Wolf"].hull) == (39, 39)


def test_defence_can_be_declined():
    table = ambush(red("Wolf", "pds", at=(0, 20)))
    table.turn("Vega: salvo B2", "Wolf: defend none", dice={f"{SALVO} fire": [1, 1]})


@pytest.mark.parametrize(
    ("parts", "gap", "dice"),
    [("adfc, pds x2, beam-1", 6, [1, 1]), ("adfc, pds", 6.1, []), ("pds", 6, [])],
)
def test_an_adfc_lends_pds_but_no_beam_to_a_ship_within_six_inches(parts, gap, dice):
    table = ambush(red("Wolf", at=(0, 20)), red("Fox", parts, at=(gap, 20)))
    table.turn("Vega: salvo B2", dice={f"{SALVO} fire": [1, 2], "Fox defence": dice})
    assert table["Wolf"].hull == 38


@pytest.mark.parametrize(("orders", "saved"), [("", "Wolf"), ("Fox: cover Lynx", "Lynx")])
def test_an_adfc_covers_one_ship_the_biggest_unless_told(orders, saved):
    ships = red("Lynx", at=(-5, 20)), red("Fox", "adfc, pds x2", at=(0, 20))
    table = ambush(*ships, red("Wolf", at=(5, 20), mass=90), vega="smr FP F FS x2, firecon")
    dice = {
        "Fox defence": [4, 4],
        "Vega's salvo from smr.1 fire": [1] + [3] * (saved != "Lynx"),
        "Vega's salvo from smr.2 fire": [1] + [3] * (saved != "Wolf"),
    }
    table.turn("Vega: salvo at -5, 20; salvo at 5, 20", orders, dice=dice)
    assert table[saved].hull == 40


def test_each_salvo_is_an_attack_of_its_own_and_a_gun_it_knocks_out_does_not_fire():
    wolf = red("Wolf", "beam-2, firecon", at=(0, 20), hull=12, thrust=0, ftl=False)
    table = ambush(wolf, vega="smr FP F FS x2, firecon")
    dice = {f"Vega's salvo from smr.{number} fire": [1, 3] for number in (1, 2)}
    table.turn(red="Wolf: repair none", dice={**dice, "Wolf threshold": [5, 1, 5, 1]})
    assert table["Wolf"].lost() == ["beam-2"]


@pytest.mark.parametrize(
    ("mounts", "turned"),
    [
        ("beam-1, pds", ["beam-1.1", "pds.1"]),
        ("pds, beam-1 x3", ["pds.1", "beam-1.1", "pds.2"]),
        ("pds.2", ["pds.2"]),
    ],
)
def test_each_system_that_a_defence_names_takes_part(mounts, turned):
    table = ambush(red("Wolf", "pds x2, beam-1 x2", at=(0, 20)), vega="smr FP F FS x2, firecon")
    dice = {f"Vega's salvo from smr.{number} fire": [1, 1] for number in (1, 2)}
    orders = f"Wolf: defend M1 with {mounts}; defend M2 with pds, beam-1 x4"
    table.turn(
        "Vega: salvo at 0, 18; salvo at 0, 19", orders, dice=dice | {"Wolf defence": [1] * 4}
    )
    assert [fire.mount for fire in facts(table.red, "shot") if fire.targets == ["M1"]] == turned


def salvoes_at(*enemies, orders=""):
    """Where the eight launchers of four ships put their salvoes."""
    parts = "sml FP F FS x2, magazine-4, firecon"
    ships = [blue(f"Ship {number}", parts, at=(number, 0)) for number in range(4)]
    battle = start(Scenario("Test", "open", [*ships, *enemies]), "")
    for side, text in enumerate([orders, ""]):
        answer(battle, side, read_orders(text, view_for(battle, side)))
    return Counter(event.path[-1] for event in view_for(battle, 0).log if event.kind == "launch")


def test_standing_orders_share_salvoes_out_and_keep_those_that_would_be_overkill():
    cruisers = [red(f"Wolf {x}", at=(x, 20), hull=15) for x in (-8, 0, 8)]
    assert sorted(salvoes_at(*cruisers).values()) == [2, 3, 3]
    assert salvoes_at(cruisers[0]) == {(-8, 20): 3}
    assert salvoes_at(cruisers[0], orders="all: salvo best; salvo best") == {(-8, 20): 8}
