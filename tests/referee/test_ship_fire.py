"""Step 9: arcs, FireCons, the order of fire, and what each side is told."""

import pytest
from support.situation import Situation, blue, contact, facts, green, red, skips, told

from bogey.rules.events import (
    ArcLine,
    Attack,
    Gone,
    Gunfire,
    Happened,
    Hit,
    Initiative,
    Rolled,
    Skipped,
    Threshold,
)
from bogey.sensors.estimates import likely_boxes, likely_mass


def duel(vega, wolf="firecon", at=(0, 10), sensors="open", rules=None, **figures):
    ships = blue("Vega", vega), red("Wolf", wolf, at=at, **figures)
    return Situation(sensors, *ships, rules=rules)


def two_targets(vega):
    """Wolf is B2 and Fox is B3."""
    return Situation("open", blue("Vega", vega), red("Wolf", at=(0, 5)), red("Fox", at=(0, 20)))


def test_g4_each_side_is_told_of_a_shot_in_its_own_way():
    table = duel("beam-3 F, beam-2, firecon", at=(0, 18), hull=12, armour=1)
    dice = {"Vega fire": [1, 5, 6, 4], "Wolf threshold": [6, 1, 5], "Wolf repair": [1]}
    table.turn(dice=dice)
    assert told(table.blue) == [
        (
            "Vega",
            "B2",
            Attack(
                "B2",
                Gunfire(
                    [("beam-3", Rolled([1, 5], 1)), ("beam-2", Rolled([6], 3, (4,)))],
                    distance=18,
                    effective=18,
                ),
                destroyed=False,
                seen=(1, 3, ["firecon"]),
            ),
        )
    ]
    assert told(table.red, "hit", "threshold") == [
        (
            "Wolf",
            "B1",
            Hit("attack", armour=1, hull=3, left=9, whole=12, attacker="B1", weapons=("beams",)),
        ),
        (
            "Wolf",
            Threshold(
                fails_on=6, dice=[("firecon", 6), ("drive", 1), ("ftl", 5)], lost=["firecon"]
            ),
        ),
    ]
    (shot,) = [event for event in table.blue.log if event.kind == "shot"]
    assert (shot.unit, shot.contact, shot.path, shot.points) == ("Vega", "B2", [(0, 0), (0, 18)], 4)


def test_g4_without_the_live_sheet_a_shooter_learns_only_its_score_and_a_kill():
    table = duel("beam-4 F, firecon", at=(0, 40), sensors="suites", hull=2, armour=1)
    table.turn(dice={"Vega fire": [6, 1], "Wolf threshold": [1, 1, 1]})
    assert facts(table.blue)[0] == Attack(
        "C1", Gunfire([("beam-4", Rolled([6], 2, (1,)))], 40, 40), destroyed=False
    )
    table.turn(dice={"Vega fire": [6, 4]})
    assert (facts(table.blue)[0].destroyed, facts(table.blue)[0].seen) == (True, None)
    assert (table.blue.picture.contacts, table.blue.picture.ghosts) == ([], [])


def test_g4_leak_16_each_hit_comes_under_its_own_heading_whoever_fired():
    shooters = (
        red("Wolf", "beam-1, firecon", at=(0, 5)),
        red("Fox", "torpedo F, firecon", at=(0, 9)),
    )
    table = Situation("locks", blue("Vega"), *shooters)
    dice = {"Wolf lock": [3], "Wolf fire": [1], "Fox fire": [4, 5]}
    assert told(table.turn(red="Wolf: lock B1", dice=dice).blue) == [
        (
            "Vega",
            "B2",
            Hit("attack", armour=0, hull=0, left=40, whole=40, attacker="B2", weapons=("beams",)),
        ),
        (
            "Vega",
            "B3",
            Hit(
                "attack",
                armour=0,
                hull=5,
                left=35,
                whole=40,
                attacker="B3",
                weapons=("pulse torpedoes",),
            ),
        ),
    ]


def test_a_third_side_sees_a_plotted_ship_die_and_nothing_of_the_shooting():
    ships = (
        blue("Vega", "beam-1, firecon"),
        red("Wolf", at=(0, 5), hull=1),
        green("Ash", at=(30, 0)),
    )
    assert told(Situation("open", *ships).turn(dice={"Vega fire": [4]}).green) == [
        ("B2", Gone("is destroyed"))
    ]


def test_nothing_fires_through_the_aft_arc():
    table = duel("beam-1, firecon", at=(0, -10)).turn("Vega: fire B1")
    assert told(table.blue) == [skips("Vega", "fire B1", "B1 is not both in range and in arc")]


def test_aft_fire_may_be_allowed_to_a_ship_that_has_not_used_its_main_drive():
    table = duel("beam-1, firecon", at=(0, -10), rules={"aft_fire": True})
    table.turn(dice={"Vega fire": [4]}).turn("Vega: +1")
    assert table["Wolf"].hull == 39


@pytest.mark.parametrize(("die", "arc", "dice"), [(1, "FS", [4]), (2, "AS", []), (5, "FS", [4])])
def test_odd_or_even_settles_an_arc_line(die, arc, dice):
    table = duel("beam-2 FP F FS, firecon", at=(20, 0))
    table.turn(dice={"Vega arc": [die], "Vega fire": dice})
    assert told(table.blue)[0] == ("Vega", "B2", ArcLine(die, arc))


def test_rolling_swaps_the_broadsides_until_the_ship_rolls_back():
    table = duel("beam-3 FP, firecon", at=(30, 5))
    for orders, dice in (("", []), ("Vega: roll", [4]), ("", [4]), ("Vega: roll", [])):
        table.turn(orders, dice={"Vega fire": dice})
    assert table["Wolf"].hull == 38


def test_each_firecon_allows_one_target_and_with_none_there_is_no_fire():
    table = two_targets("beam-1, beam-2, firecon")
    assert table.refusal("Vega: fire B2; fire B3") == "Vega: these orders take 2 FireCons; it has 1"
    table.knock_out("Vega", "firecon")
    table.turn("Vega: repair none")
    assert told(table.blue) == [("Vega", Skipped("fire", "it has no FireCon"))]


@pytest.mark.parametrize(
    ("orders", "dice", "hulls"),
    [
        ("fire B3; fire B2", [4, 4], (39, 39)),
        ("fire B2; fire B3", [4, 4, 4], (37, 40)),
        ("fire B2 with beam-1; fire B3", [4, 4], (39, 39)),
        ("fire B3 with beam-2", [4], (40, 39)),
        ("fire B9, B3", [4], (40, 39)),
        ("fire nearest", [4, 4, 4], (37, 40)),
        ("hold fire", [], (40, 40)),
    ],
)
def test_each_weapon_takes_the_first_clause_that_it_can(orders, dice, hulls):
    table = two_targets("beam-1, beam-2, firecon x2")
    table.turn(f"Vega: {orders}", dice={"Vega fire": dice})
    assert (table["Wolf"].hull, table["Fox"].hull) == hulls


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("fire B9", "B9 is not on the plot"),
        ("fire B3", "B3 is not in range"),
        ("fire painted", "no such target is in range and arc"),
    ],
)
def test_a_clause_that_finds_no_target_is_skipped_with_the_reason(orders, why):
    table = two_targets("beam-1, firecon").turn(f"Vega: {orders}")
    assert told(table.blue) == [skips("Vega", orders, why)]


@pytest.mark.parametrize(("firecons", "dice"), [(1, [4]), (2, [4, 2, 3, 2, 3])])
def test_torpedoes_need_a_firecon_of_their_own_for_each_target_not_each_tube(firecons, dice):
    table = two_targets(f"beam-1, torpedo F x2, firecon x{firecons}")
    table.turn("Vega: fire B2", dice={"Vega fire": dice})
    assert table["Wolf"].hull == (39 if firecons == 1 else 33)


def test_needles_need_a_firecon_for_each_system_and_their_damage_is_never_repaired():
    table = duel("needle F x2, firecon x2", "firecon, screen")
    orders = "Vega: fire B2 with needle.1 at screen; fire B2 with needle.2"
    table.turn(orders, dice={"Vega fire": [6, 6]})
    assert (table["Wolf"].lost(), table["Wolf"].thrust) == (["screen", "drive"], 2)
    assert told(table.red, "threshold")[0] == ("Wolf", Happened("needled", "screen"))
    table.turn("Vega: hold", "Wolf: repair screen")
    assert told(table.red) == [skips("Wolf", "repair", "no screen awaits repair")]


def test_a_submunition_pack_fires_once_and_standing_orders_keep_it_for_close_range():
    table = duel("submunition F, firecon", at=(0, 18)).turn()
    table.turn("Vega: fire B2", dice={"Vega fire": [4]}).turn("Vega: fire B2")
    assert told(table.blue) == [skips("Vega", "fire B2", "it has no weapon left to fire")]
    assert table["Vega"].lost() == []
    duel("submunition F, firecon", at=(0, 12)).turn(dice={"Vega fire": [1, 1]})


def test_all_of_a_ships_fire_at_one_target_brings_one_threshold_check():
    table = duel("beam-3 F, torpedo F, firecon x2", "", hull=12, ftl=False)
    table.turn(red="Wolf: repair none", dice={"Vega fire": [4, 4, 4, 6, 4], "Wolf threshold": [4]})
    assert (table["Wolf"].hull, table["Wolf"].thrust) == (5, 2)


def test_a_ship_declares_all_its_fire_before_it_rolls():
    ships = red("Wolf", at=(0, 5), hull=1), red("Fox", at=(0, 6))
    table = Situation("open", blue("Vega", "beam-1 x2, firecon x2"), *ships)
    table.turn("Vega: fire B2; fire B3", dice={"Vega fire": [4, 4]})
    assert (table["Wolf"].hull, table["Fox"].hull) == (0, 40)


@pytest.mark.parametrize(("blue_die", "survivor"), [(4, "Vega"), (2, "Wolf")])
def test_the_winner_fires_first_and_a_ship_that_is_lost_does_not_fire(blue_die, survivor):
    armed = "beam-1, firecon"
    table = Situation("open", blue("Vega", armed, hull=1), red("Wolf", armed, at=(0, 5), hull=1))
    dice = {"Blue initiative": [5, blue_die], "Red initiative": [5, 3], f"{survivor} fire": [4]}
    table.turn(dice=dice)
    winner = "Blue" if survivor == "Vega" else "Red"
    assert facts(table.blue, "initiative") == [
        Initiative({"Blue": [5, blue_die], "Red": [5, 3]}, winner)
    ]
    assert table.now().outcome.winner == winner


def test_g6_leak_4_sides_alternate_and_a_ship_that_does_nothing_takes_no_turn():
    armed = "beam-1, firecon"
    blues = [blue(name, armed, at=(x, 0)) for x, name in enumerate(["Vega", "Rigel", "Spica"])]
    reds = [red("Idle", at=(-1, 6)), red("Wolf", armed, at=(0, 5)), red("Fox", armed, at=(1, 5))]
    table = Situation("open", *blues, *reds)
    dice = {f"{name} fire": [1] for name in ("Vega", "Rigel", "Spica", "Wolf", "Fox")}
    table.turn("Spica: fire nearest", dice=dice)
    order = [
        e.unit if e.kind == "shot" else "Red" for e in table.blue.log if e.kind in ("shot", "hit")
    ]
    assert order == ["Spica", "Red", "Vega", "Red", "Rigel"]


def test_the_re_roll_is_a_switch():
    table = duel("beam-1, firecon", rules={"rerolls": False}).turn(dice={"Vega fire": [6]})
    assert table["Wolf"].hull == 38


def test_standing_orders_finish_off_a_wreck_and_give_spare_guns_a_second_target():
    targets = red("Wolf", at=(0, 5)), red("Fox", at=(0, 6), hull=1), red("Lynx", at=(-9, -5))
    table = Situation("open", blue("Vega", "beam-2 FP F FS, beam-2 A AP FP, firecon x2"), *targets)
    table.turn(dice={"Vega fire": [4, 4, 4, 4]})
    assert [table[name].hull for name in ("Wolf", "Fox", "Lynx")] == [40, 0, 38]


@pytest.mark.parametrize(
    ("sensors", "guess"),
    [("open", (2, 100, 43)), ("locks", (1, 55, 18)), ("suites", (0, 160, 53)),
     ("classic", (2, 120, 40))],
)  # fmt: skip
def test_a_gunner_guesses_at_what_its_side_does_not_know(sensors, guess):
    seen = contact(duel("", "screen x2", (0, 40), sensors, mass=100, armour=3).blue)
    assert (
        seen.reading.likely_screens(seen),
        likely_mass(seen),
        round(likely_boxes(seen)),
    ) == guess
