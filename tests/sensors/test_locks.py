"""L1-L18."""

import pytest
from support.ships import ship
from support.situation import Situation, blue, contact, facts, green, labels, red, skips, told

from bogey.referee.rulebook import Rulebook
from bogey.referee.view import public_view
from bogey.rules.events import (
    Happened,
    Skipped,
)
from bogey.rules.orders import Clause
from bogey.sensors.events import (
    FighterLock,
    NewOnTable,
)
from bogey.sensors.locks.system import plain_bogey, plain_ship


def facing_off(distance, vega="firecon x4", wolf="firecon x4", **scenario):
    """Vega is B1 and Wolf is B2."""
    return Situation("locks", blue("Vega", vega), red("Wolf", wolf, at=(0, distance)), **scenario)


def known(view, label=None):
    seen = contact(view, label)
    return seen.reading.lock, seen.mass, seen.class_name


NONE = ("none", None, None)
LOCK = ("passive", None, None)
MASS = ("passive", 40, None)
CLASS = ("passive", 40, "Lancer")
PAINTED = ("painted", 40, "Lancer")


def test_l1_g3_every_ship_is_a_bogey_under_one_label_for_all_sides():
    ships = blue("Vega", at=(5, 0)), red("Wolf", at=(0, 900)), green("Ash", at=(5, -9))
    table = Situation("locks", *ships)
    assert [table[name].label for name in ("Wolf", "Ash", "Vega")] == ["B1", "B2", "B3"]
    assert (labels(table.blue), labels(table.green)) == (["B1", "B2"], ["B1", "B3"])


def test_l1_leak_16_an_unlocked_bogey_shows_what_is_free_and_nothing_else():
    wolf = red("Wolf", "firecon x2, screen", at=(0, 105), speed=5)
    seen = contact(Situation("locks", blue("Vega"), wolf).turn(red="Wolf: ecm x2").blue)
    assert (seen.side, seen.x, seen.y, seen.speed, seen.course) == ("Red", 0, 100, 5, 6)
    assert (seen.facing, seen.reading.ecm, seen.signs) == (6, 2, ("screens up", "FireCons active"))
    assert {seen.name, seen.mass, seen.class_name, seen.design, seen.sheet} == {None}


def test_l1_leak_1_facing_is_secret_under_vector_movement_until_the_class_is_known():
    table = facing_off(30, movement="vector")
    table.turn("Vega: lock B2", "Wolf: TS2", dice={"Vega lock": [5]})
    assert contact(table.blue).facing is None
    table.turn("Vega: lock B2", "Wolf: TS2", dice={"Vega lock": [6]})
    assert contact(table.blue).facing == 10


def test_l2_the_four_signs():
    wolf = red("Wolf", "screen, firecon", at=(0, 5), hull=8, armour=1)
    table = Situation("locks", blue("Vega", "beam-2, firecon"), wolf)

    def signs_after(*fire, **dice):
        dice = {f"Wolf {purpose}": faces for purpose, faces in dice.items()}
        table.turn("Vega: paint B2", dice={"Vega lock": [4], "Vega fire": fire, **dice})
        return contact(table.blue).signs

    assert signs_after(5, 1) == ("screens up", "FireCons active")
    assert signs_after(5, 1) == ("screens up", "streaming atmosphere", "FireCons active")
    wrecked = signs_after(5, 1, threshold=[6, 6, 6, 1], repair=[1])
    assert wrecked == ("streaming atmosphere", "venting plasma")
    table.turn(red="Wolf: repair drive x2", dice={"Wolf repair": [5]})
    assert contact(table.blue).signs == ("streaming atmosphere",)


def test_l3_l4_leak_7_the_lock_lapses_and_the_class_is_remembered_for_that_one_ship():
    ships = blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, 5)), red("Fox", at=(0, 9))
    table = Situation("locks", *ships)
    table.turn("Vega: lock B2", dice={"Vega lock": [6], "Vega fire": [5]})
    assert (contact(table.blue, "B2").design.hull, contact(table.blue, "B2").sheet) == (40, None)
    table.turn("Vega: fire B2")
    assert (known(table.blue, "B2"), known(table.blue, "B3")) == (("none", 40, "Lancer"), NONE)
    assert told(table.blue) == [skips("Vega", "fire B2", "B2 is not locked")]


def test_l4_g2_a_lock_is_shared_by_the_side_and_is_its_secret():
    table = Situation(
        "locks",
        blue("Vega"),
        blue("Rigel", "beam-1, firecon", at=(1, 30)),
        red("Wolf", at=(0, 40)),
        green("Ash", at=(9, 9)),
    )
    table.turn("Vega: lock B2\nRigel: hold", dice={"Vega lock": [6]})
    assert (told(table.red), told(table.green), known(table.green, "B2")) == ([], [], NONE)
    table.turn("Vega: lock B2", dice={"Vega lock": [3], "Rigel fire": [5]})
    assert table["Wolf"].hull == 39


def test_l4_painted_and_active_chits_are_public_but_the_paint_is_the_painters():
    table = Situation("locks", blue("Vega"), red("Wolf", at=(0, 30)), green("Ash", at=(9, 9)))
    table.turn("Vega: paint B2", dice={"Vega lock": [4]})
    assert (contact(table.green, "B2").reading.painted, known(table.green, "B2")) == (True, NONE)
    assert contact(table.green, "B1").active
    assert ("Wolf", Happened("painted", "B2")) in told(table.red)
    assert not any(
        seen.reading.painted or seen.active for seen in table.now("Green").picture.contacts
    )


def test_l4_a_spectator_sees_the_chits_and_the_class_of_an_active_ship():
    table = facing_off(30, pace="step").turn(red="Wolf: ecm x1")
    table.give("Blue", "Vega: paint B2", dice={"Vega lock": [6]})
    seen = public_view(table.battle).picture.contacts
    assert [
        (c.label, c.active, c.reading.painted, c.reading.ecm, c.reading.lock, c.class_name)
        for c in seen
    ] == [
        ("B1", True, False, 0, None, "Lancer"),
        ("B2", False, True, 1, None, None),
    ]


def two_targets(vega, **scenario):
    enemies = red("Wolf", at=(0, 5)), red("Fox", at=(0, 9))
    return Situation("locks", blue("Vega", vega), *enemies, **scenario)


def test_l5_one_attempt_is_free_even_with_no_firecon_and_each_other_takes_one():
    table = two_targets("")
    assert table.refusal("Vega: lock B2; lock B3") == "Vega: these orders take 1 FireCons; it has 0"
    assert known(table.turn("Vega: lock B2", dice={"Vega lock": [4]}).blue, "B2") == LOCK


@pytest.mark.parametrize(("frees", "fire"), [(False, []), (True, [5])])
def test_l5_l7_a_failed_attempt_keeps_its_firecon_from_the_guns(frees, fire):
    table = two_targets("beam-1, firecon", rules={"failed_lock_frees_firecon": frees})
    table.turn("Vega: lock B2; lock B3", dice={"Vega lock": [3, 2], "Vega fire": fire})
    assert table["Wolf"].hull == 40 - len(fire)


def test_l5_a_ship_makes_one_attempt_on_any_one_target():
    table = facing_off(20).turn("Vega: lock B2; paint B2", dice={"Vega lock": [1]})
    assert told(table.blue, "skipped") == [
        skips("Vega", "paint B2", "it has made its one attempt on B2")
    ]
    assert not contact(table.red).active


def test_l5_an_enemy_that_has_been_tried_is_not_said_to_be_out_of_range():
    table = facing_off(20).turn("Vega: lock B2; paint nearest", dice={"Vega lock": [1]})
    (skipped,) = facts(table.blue, "skipped")
    assert skipped.why == 'every enemy within 36" has been tried, or has no more to give'


@pytest.mark.parametrize(
    ("verb", "reach", "edge"),
    [("lock", 0, 54), ("paint", 0, 36), ("lock", 1, 66), ("paint", 3, 72)],
)
def test_l6_l9_l10_leak_15_each_range_at_its_edge_and_a_tenth_beyond(verb, reach, edge):
    orders = f"Vega: {verb} B2" + (f"; reach x{reach}" if reach else "")
    assert known(facing_off(edge).turn(orders, dice={"Vega lock": [3]}).blue) == LOCK
    assert known(facing_off(edge + 0.1).turn(orders).blue) == NONE
    rings = Rulebook("locks").sensors.rings(ship(), [Clause("reach", count=reach)])
    assert {ring.label: ring.radius for ring in rings}[verb] == edge


@pytest.mark.parametrize(
    ("verb", "mine", "theirs", "faces"),
    [
        ("lock", "", "ecm x2", [NONE] * 4 + [LOCK] * 2),
        ("lock", "", "", [NONE] * 2 + [LOCK] * 2 + [MASS, CLASS]),
        ("lock", "boost x2", "", [LOCK] * 2 + [MASS] + [CLASS] * 3),
        ("paint", "", "ecm x2", [NONE] * 3 + [LOCK] * 2 + [PAINTED]),
        ("paint", "", "", [NONE] + [LOCK] * 2 + [PAINTED] * 3),
        ("paint", "boost x2", "", [LOCK] + [PAINTED] * 5),
    ],
)
def test_l9_l10_each_face_at_each_modifier(verb, mine, theirs, faces):
    def result(die):
        orders = f"Vega: {verb} B2; {mine}", f"Wolf: {theirs}"
        return known(facing_off(20).turn(*orders, dice={"Vega lock": [die]}).blue)

    assert [result(die) for die in range(1, 7)] == faces


def test_l9_the_other_reading_gives_class_on_7():
    table = facing_off(20, rules={"class_roll": 7})
    assert known(table.turn("Vega: lock B2", dice={"Vega lock": [6]}).blue) == MASS
    assert known(table.turn("Vega: lock B2; boost", dice={"Vega lock": [6]}).blue) == CLASS


@pytest.mark.parametrize(
    ("boost", "ecm", "modifier", "learnt"),
    [
        (1, 2, -1, (None, None)),
        (3, 4, -1, (None, None)),
        (4, 1, 2, (40, "Lancer")),
        (1, 4, -2, (None, None)),
        (2, 1, 1, (40, None)),
    ],
)
def test_l6_g5_leak_15_a_modifier_is_netted_then_capped_and_the_sum_is_shown(
    boost, ecm, modifier, learnt
):
    table = facing_off(20)
    table.turn(f"Vega: lock B2; boost x{boost}", f"Wolf: ecm x{ecm}", dice={"Vega lock": [4]})
    (attempt,) = facts(table.blue)
    assert (attempt.roll.boost, attempt.roll.ecm, attempt.roll.modifier) == (boost, -ecm, modifier)
    assert (attempt.distance, attempt.mass, attempt.class_name) == (20, *learnt)


def test_l6_l7_every_duty_takes_a_firecon_and_an_adfc_is_none():
    table = two_targets("beam-1, firecon x4, adfc")
    orders = "Vega: lock B2; lock B3; ecm; boost; reach"
    assert table.refusal(f"{orders}; fire B2") == "Vega: these orders take 5 FireCons; it has 4"
    table.turn(orders, dice={"Vega lock": [6, 6]})
    assert told(table.blue, "skipped") == [
        ("Vega", Skipped("fire", "no FireCon is free to direct fire"))
    ]
    table.turn("Vega: lock B2", dice={"Vega lock": [3], "Vega fire": [5]})


def test_l7_ecm_is_fixed_and_shown_before_the_first_roll():
    table = facing_off(20, pace="step").turn(red="Wolf: ecm x2")
    assert (table.now().decision.kind, contact(table.now()).reading.ecm) == ("sensors", 2)
    assert "is given while orders are being written" in table.refusal("Vega: ecm")


@pytest.mark.parametrize(("timing", "result"), [("initiative", NONE), ("movement", LOCK)])
def test_l8_ranges_are_measured_before_movement_unless_switched(timing, result):
    wolf = red("Wolf", at=(0, 60), speed=10)
    table = Situation("locks", blue("Vega"), wolf, rules={"lock_timing": timing})
    table.turn("Vega: lock B2", dice={"Vega lock": [3] * (result == LOCK)})
    assert known(table.blue) == result


@pytest.mark.parametrize(
    ("choice", "order"), [("", "B2 B3 B1 B4"), ("first", "B2 B3 B1 B4"), ("last", "B3 B2 B4 B1")]
)
def test_l8_the_winner_goes_first_or_last_and_the_sides_alternate(choice, order):
    """Within a side, the ship in the van goes first."""
    ships = [blue("Vega"), blue("Rigel", at=(0, 1)), red("Wolf", at=(0, 8)), red("Fox", at=(0, 9))]
    table = Situation("locks", *ships)
    dice = {f"{placed.name} lock": [1] for placed in ships}
    table.turn(f"{choice}\nall: paint B3", "last\nall: paint B1", dice=dice)
    assert " ".join(label for label, _ in told(table.blue, "contact")) == order


def test_l8_a_ship_declares_all_its_attempts_before_it_rolls():
    table = two_targets("firecon")
    table.turn("Vega: lock unlocked; lock unlocked", dice={"Vega lock": [1, 3]})
    assert (known(table.blue, "B2"), known(table.blue, "B3")) == (NONE, LOCK)


def test_l8_the_best_result_on_a_target_stands():
    table = Situation("locks", blue("Vega"), blue("Rigel", at=(0, 1)), red("Wolf", at=(0, 9)))
    table.turn("Vega: paint B3\nRigel: lock B3", dice={"Vega lock": [4], "Rigel lock": [3]})
    assert known(table.blue) == PAINTED


def test_l8_an_attempt_beyond_range_costs_nothing_and_there_are_no_arcs():
    ships = blue("Vega", "firecon"), red("Wolf", at=(0, -9)), red("Fox", at=(0, 40))
    table = Situation("locks", *ships).turn("Vega: paint B3; lock B1", dice={"Vega lock": [3]})
    assert (known(table.blue, "B1"), table.blue.ship("Vega").tied) == (LOCK, 0)
    assert known(table.red) == NONE


def test_standing_orders_lock_the_nearest_unlocked_enemy_or_else_the_nearest_unknown():
    friends = [blue(name, at=(0, -y)) for y, name in enumerate(["Spica", "Rigel", "Vega"])]
    table = Situation("locks", *friends, red("Wolf", at=(0, 5)), red("Fox", at=(0, 9)))
    table.turn("all: forget", dice={"Spica lock": [6], "Rigel lock": [3], "Vega lock": [5]})
    assert (known(table.blue, "B4"), known(table.blue, "B5")) == (CLASS, MASS)


def test_l11_even_a_failed_paint_gives_the_ship_away_to_every_enemy_at_any_range():
    table = Situation(
        "locks", blue("Vega", "firecon x2"), red("Wolf", at=(0, 30)), green("Ash", at=(0, 900))
    )
    table.turn("Vega: ecm x2; paint B2", dice={"Vega lock": [1]})
    assert known(table.red, "B1") == known(table.green, "B1") == CLASS
    assert told(table.red) == [("B1", Happened("went active", "Lancer"))]


@pytest.mark.parametrize(("y", "result"), [(14, LOCK), (13.9, NONE)])
def test_l12_leak_15_fighters_lock_every_enemy_within_six_inches_without_a_roll(y, result):
    table = facing_off(20, "hangar").turn(f"Vega: launch\nVega/1: goto 0, {y}", "Wolf: ecm x2")
    assert known(table.blue) == result


def test_l12_fighters_also_lock_when_sensors_are_rolled():
    table = facing_off(20, "hangar").turn("Vega: launch\nVega/1: goto 0, 18")
    table.turn("Vega/1: goto 0, 0")
    assert (known(table.blue), told(table.blue)) == (LOCK, [("B2", FighterLock(reach=6))])


@pytest.mark.parametrize(
    ("orders", "rules", "dice", "damage"),
    [
        ("paint B2", {}, [4, 5], 2),
        ("lock B2", {}, [4, 5], 1),
        ("lock B2", {}, [6, 1, 4], 2),
        ("lock B2", {"passive_penalty": "one-die"}, [4], 1),
        ("lock B2", {"fire_penalty": 0}, [4, 4], 2),
    ],
)
def test_l13_fire_at_a_passive_lock_has_a_penalty_of_1(orders, rules, dice, damage):
    table = facing_off(10, "beam-2, firecon", rules=rules)
    table.turn(f"Vega: {orders}", dice={"Vega lock": [4], "Vega fire": dice})
    assert table["Wolf"].hull == 40 - damage


def test_l13_fighters_take_the_penalty_and_point_defence_does_not():
    table = facing_off(20, "hangar", "pds")
    dice = {"Wolf defence": [4], "Vega/1 fire": [4, 4, 4, 4, 5]}
    table.turn("Vega: launch\nVega/1: attack B2", dice=dice)
    assert (table["Vega/1"].strength, table["Wolf"].hull) == (5, 39)


@pytest.mark.parametrize(("needs_lock", "dice"), [(False, [1, 4]), (True, [])])
def test_l13_a_salvo_needs_no_lock_and_takes_no_penalty(needs_lock, dice):
    table = facing_off(20, "smr FP F FS, firecon", rules={"salvo_needs_lock": needs_lock})
    table.turn("Vega: salvo at 0, 20", dice={"Vega's salvo from smr fire": dice})
    assert table["Wolf"].hull == 40 - sum(dice[1:])


def test_l13_where_locks_follow_the_move_a_salvo_is_launched_before_it_has_one():
    rules = {"salvo_needs_lock": True, "lock_timing": "movement"}
    table = facing_off(20, "smr FP F FS, firecon", rules=rules)
    table.turn(
        "Vega: salvo B2; lock B2", dice={"Vega lock": [3], "Vega's salvo from smr fire": [1, 4]}
    )
    assert table["Wolf"].hull == 36


def test_l6_boost_and_reach_are_each_counted_among_a_sides_actions():
    table = facing_off(20, "firecon x2")
    table.turn("Vega: lock B2; boost; reach", dice={"Vega lock": [1]})
    table.turn("Vega: lock B2; reach", dice={"Vega lock": [1]}).turn("Vega: boost; reach")
    assert table.battle.field.fleets[0].actions == {"lock": 2, "boost": 1, "reach": 2}


def painter_under_fire(orders, rolls, threshold, parts="firecon x3", hull=8):
    """Vega paints, and is hit by Wolf before she can fire. Wolf is B2, Fox B3 and Lynx B4."""
    vega = blue("Vega", parts, hull=hull, thrust=0, ftl=False)
    others = red("Fox", at=(0, 20)), red("Lynx", at=(0, 30))
    table = Situation("locks", vega, red("Wolf", "beam-2, firecon", at=(0, 5)), *others)
    dice = {"Vega lock": rolls, "Wolf fire": [5, 5], "Vega threshold": threshold}
    table.turn(f"Vega: {orders}; repair none", dice=dice)
    return table, [seen.reading.lock for seen in table.blue.picture.contacts]


def test_l14_paint_falls_when_its_painter_is_destroyed_and_passive_locks_outlast_it():
    table, locks = painter_under_fire("paint B2; lock B3", [4, 3], [], hull=2)
    assert (locks, table.red.ship("Wolf").sensor_state.painted) == (
        ["passive", "passive", "none"],
        False,
    )


@pytest.mark.parametrize(
    ("threshold", "locks"),
    [
        ([6, 1, 1], ["painted", "painted", "painted"]),
        ([6, 6, 1], ["painted", "painted", "passive"]),
        ([6, 6, 6], ["passive", "passive", "passive"]),
    ],
)
def test_l14_paid_paint_falls_newest_first_and_free_paint_with_the_last_firecon(threshold, locks):
    assert painter_under_fire("paint B2; paint B3; paint B4", [4, 4, 4], threshold)[1] == locks


@pytest.mark.parametrize(("lost", "directing"), [(1, 1), (2, 1), (3, 0)])
def test_l14_losses_come_from_other_duties_then_fire_control_and_paint_last(lost, directing):
    threshold = [6] * lost + [1] * (4 - lost)
    orders = "ecm; boost; lock B2; paint B3"
    table, locks = painter_under_fire(orders, [4, 4], threshold, "firecon x4")
    vega = table.blue.ship("Vega")
    assert (vega.firecons - vega.tied, locks[1]) == (directing, "painted")


def test_l14_paint_stands_while_another_ship_holds_it():
    table = Situation(
        "locks",
        blue("Vega", hull=1),
        blue("Rigel", at=(0, 1)),
        red("Wolf", "beam-1, firecon", at=(0, 5)),
    )
    dice = {"Vega lock": [4], "Rigel lock": [4], "Wolf fire": [5]}
    table.turn("all: paint B3", "Wolf: fire B1", dice=dice)
    assert (table["Vega"].hull, known(table.blue)) == (0, PAINTED)


@pytest.mark.parametrize(
    ("sensors", "aids"), [("enhanced-sensors", "boost"), ("superior-sensors", "boost; reach")]
)
def test_l15_better_sensors_are_firecons_for_attempts_reach_and_boost_only(sensors, aids):
    table = facing_off(10, f"beam-1, firecon, {sensors}")
    assert "2 FireCons; it has 1" in table.refusal("Vega: ecm x2")
    assert "2 FireCons; it has 1" in table.refusal("Vega: fire B2; fire B2")
    assert "2 FireCons; it has 1" in table.refusal(f"Vega: {aids}; boost; fire B2")
    table.turn(f"Vega: {aids}; lock B2; fire B2", dice={"Vega lock": [2], "Vega fire": [5]})
    assert table["Wolf"].hull == 39


def test_l16_ecm_systems_give_a_level_without_a_firecon():
    table = Situation(
        "locks",
        blue("Vega"),
        red("Wolf", "area-ecm", at=(0, 20)),
        red("Fox", "firecon", at=(0, 32)),
        red("Lynx", at=(0, 32.1)),
        red("Stoat", "ecm", at=(0, 60)),
        red("Mink", at=(0, 61)),
    )
    table.turn(red="Fox: ecm")
    assert [seen.reading.ecm for seen in table.blue.picture.contacts] == [1, 2, 0, 1, 0]


@pytest.mark.parametrize(("levels", "verb", "edge"), [(1, "lock", 42), (2, "paint", 12)])
def test_l17_stealth_takes_a_foot_a_level_from_lock_ranges_and_is_public(levels, verb, edge):
    orders, hull = f"Vega: {verb} B2", f"stealth x{levels}"
    assert known(facing_off(edge, wolf=hull).turn(orders, dice={"Vega lock": [3]}).blue) == LOCK
    seen = contact(facing_off(edge + 0.1, wolf=hull).turn(orders).blue)
    assert (seen.reading.lock, seen.reading.stealth) == ("none", levels)


def test_l18_a_transponder_gives_a_false_mass_until_the_class_is_known():
    table = facing_off(20, wolf="transponder-120")
    rolls = [
        known(table.turn("Vega: lock B2", dice={"Vega lock": [die]}).blue) for die in (5, 6, 5)
    ]
    assert rolls == [("passive", 120, None), CLASS, CLASS]


def test_every_number_is_a_switch():
    rules = {"passive_range": 40, "active_range": 20, "reach_step": 5, "stealth_step": 2}
    rules |= {"boost_step": 2, "ecm_step": 3, "modifier_cap": 4, "lock_roll": 2, "mass_roll": 4}
    locks = Rulebook("locks", rules=rules | {"active_lock_roll": 3, "paint_roll": 6}).sensors
    stealthy = plain_bogey()
    stealthy.reading.stealth = 1
    assert [locks.lock_range(plain_ship(reach=2), stealthy, each) for each in (False, True)] == [
        48,
        28,
    ]
    aided = [(plain_ship(boost), plain_bogey(level)) for boost, level in ((1, 1), (3, 0), (0, 2))]
    assert [locks.lock_modifier(*pair, False) for pair in aided] == [-1, 4, -4]
    assert [locks.result(False, roll) for roll in range(1, 7)] == [0, 1, 1, 2, 2, 3]
    assert [locks.result(True, roll) for roll in range(1, 7)] == [0, 0, 1, 1, 1, 4]


def test_kept_orders_that_the_ship_can_no_longer_afford_are_skipped():
    table = two_targets("firecon")
    table.turn("Vega: always lock B2; always lock B3", dice={"Vega lock": [1, 1]})
    table.knock_out("Vega", "firecon")
    table.turn("Vega: repair none", dice={"Vega lock": [1]})
    assert told(table.blue, "skipped") == [skips("Vega", "lock B3", "no FireCon is left for it")]


def test_an_active_ship_with_no_other_orders_paints_the_nearest():
    table = two_targets("firecon").turn("Vega: forget; active", dice={"Vega lock": [4]})
    ((_, label, attempt),) = told(table.blue, "sensor")
    assert (label, attempt.active, attempt.class_name) == ("B2", True, "Lancer")


def test_an_active_ship_with_nothing_to_paint_tries_a_passive_lock_and_stays_hidden():
    table = facing_off(42).turn("Vega: forget; active", dice={"Vega lock": [4]})
    assert (known(table.blue), known(table.red)) == (LOCK, NONE)
    assert not contact(table.red).active


def test_a_paint_that_is_ordered_and_out_of_range_does_not_become_a_lock():
    table = facing_off(42).turn("Vega: forget; active; paint B2")
    assert told(table.blue) == [skips("Vega", "paint B2", 'it has no such target within 36"')]


def test_l14_both_sides_are_told_when_paint_falls():
    table, _ = painter_under_fire("paint B2", [4], [6, 6, 6])
    assert told(table.blue)[-1] == ("Vega", "B2", Happened("paint lapsed"))
    assert told(table.red)[-1] == ("Wolf", Happened("no longer painted", "B2"))


def test_each_duty_is_noted_on_the_ship_and_counted_for_the_lab():
    table = two_targets("firecon x4")
    table.turn("Vega: lock B2; paint B3; boost; ecm", dice={"Vega lock": [1, 1]})
    assert (table.blue.ship("Vega").notes, table.now().ship("Vega").notes) == (["ECM 1"], [])
    table.turn("Vega: lock B2; reach", dice={"Vega lock": [1]})
    counts = {"lock": 2, "paint": 1, "boost": 1, "ecm": 1, "reach": 1}
    assert table.battle.field.fleets[0].actions == counts


def test_new_craft_are_announced_and_a_spectator_sees_them_too():
    table = facing_off(90, "hangar, smr FP F FS, firecon", pace="step")
    table.turn("Vega: launch; salvo at 0, 20\nVega/1: goto 3, 4")
    table.turn().turn()
    assert told(table.now("Red")) == [
        ("F1", NewOnTable("Blue", "fighters"), (3, 4)),
        ("M1", NewOnTable("Blue", "salvo"), (0, 20)),
    ]
    seen = [
        (c.label, c.kind, c.reading.report().get("ecm"))
        for c in public_view(table.battle).picture.contacts
    ]
    assert seen == [("B1", "ship", 0), ("B2", "ship", 0), ("F1", "fighters", None),
                    ("M1", "salvo", None)]  # fmt: skip


def test_l6_an_attempt_that_reach_leaves_short_is_told_the_longer_range():
    table = facing_off(70).turn("Vega: reach; lock nearest")
    assert told(table.blue) == [skips("Vega", "lock nearest", 'it has no such target within 66"')]
