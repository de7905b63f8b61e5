"""S15-S24: EW dice, and the phase in which they are rolled."""

from fractions import Fraction
from itertools import product

import pytest
from support.dice import ScriptedCup
from support.situation import (
    Situation,
    blue,
    contact,
    facts,
    green,
    labels,
    level,
    red,
    skips,
    told,
)

from bogey.rules.events import (
    Attack,
    Gunfire,
    Rolled,
)
from bogey.rules.scoring import throw
from bogey.sensors.events import Appearance, EwDice, Sensing, Sighted
from bogey.sensors.suites.rules import EW_DIE

HITS = {0: [3], 1: [4], 2: [6, 1], 3: [6, 5], 4: [6, 6, 2], 7: [6, 6, 6, 4]}
"""One die, with its re-rolls, that scores so many hits."""

BOTH = {"ew_acts_on": "both"}


def facing_off(distance, vega="suite-1", wolf="suite-1", **scenario):
    return Situation("suites", blue("Vega", vega), red("Wolf", wolf, at=(0, distance)), **scenario)


def shifts(view, label=None):
    return contact(view, label).reading.range_shift, contact(view, label).reading.screen_shift


def test_s15_a_ship_has_as_many_dice_as_its_class_and_only_when_active():
    table = facing_off(20, "suite-2")
    assert "only an active ship can protect" in table.refusal("Vega: protect self")
    refusal = table.refusal("Vega: active; protect self x2; expose C1")
    assert refusal == "Vega: these orders take 3 EW dice; it has 2"


def test_s15_unused_dice_are_lost():
    table = facing_off(20, "suite-2").turn("Vega: active; dice none")
    assert "3 EW dice; it has 2" in table.refusal("Vega: active; hide self x3")


def test_s15_a_ship_given_no_dice_protects_itself_with_them():
    table = facing_off(20, "suite-2 AS A AP").turn("Vega: active", dice={"Vega ew": [4, 5]})
    (dice,) = facts(table.blue, "sensor")
    assert (dice.verb, dice.target, dice.rolled) == ("protect", "itself", Rolled([4, 5], 2))
    assert table.blue.ship("Vega").notes == ['protect: firing range +6", +1 screen']


def test_s15_dice_go_only_on_ships_in_the_suites_arcs():
    table = Situation(
        "suites",
        blue("Vega", "suite-3 F"),
        blue("Rigel", at=(0, -5)),
        blue("Spica", at=(0, 9)),
        red("Wolf", at=(20, 0)),
    )
    table.turn("Vega: active; protect Rigel; expose C1; hide nearest", dice={"Vega ew": [1]})
    assert [dice.target for dice in facts(table.blue, "sensor")] == ["Spica"]
    assert told(table.blue, "skipped") == [
        skips("Vega", "protect Rigel", "no such friend is in the suite's arcs"),
        skips("Vega", "expose C1", "there is no such target that it can act on"),
    ]


def test_s15_dice_need_an_enemy_at_level_1_or_better():
    table = facing_off(96.1, "suite-1").turn("Vega: active; reveal marker")
    assert told(table.blue) == [
        skips("Vega", "reveal marker", "there is no such target that it can act on")
    ]


@pytest.mark.parametrize(
    ("distance", "rolled"), [(24, 3), (24.1, 2), (48, 2), (48.1, 1), (72, 1), (72.1, 0)]
)
def test_s16_an_allocation_loses_a_die_for_each_24_inches_after_the_first(distance, rolled):
    table = facing_off(distance, "suite-3 F")
    table.turn("Vega: active; expose C1 x3", dice={"Vega ew": [4] * rolled})
    assert shifts(table.blue) == [(0, 0), (-6, 0), (-6, -1), (-6, -1)][rolled]


def test_s16_g5_leak_15_two_dice_at_30_inches_roll_one():
    table = facing_off(30, "suite-2").turn("Vega: active; expose C1 x2", dice={"Vega ew": [5]})
    (dice,) = facts(table.blue, "sensor")
    assert (dice.given, dice.lost, dice.distance, dice.rolled) == (2, 1, 30, Rolled([5], 1))


def test_s16_the_loss_is_for_each_allocation_and_friends_pay_it_too():
    ships = blue("Vega", "suite-2"), blue("Rigel", at=(30, 0)), red("Wolf", at=(0, 200))
    table = Situation("suites", *ships).turn("Vega: active; hide Rigel; hide Rigel")
    lost = [(dice.given, dice.lost, dice.rolled.dice, dice.pooled) for dice in facts(table.blue)]
    assert lost == [(1, 1, [], True)] * 2


def test_s16_dice_on_a_marker_are_lost_at_the_true_range_and_only_the_hits_are_told():
    table = facing_off(60, "suite-3 F", rules={"band_width": 10})
    table.turn("Vega: active; reveal marker x3", dice={"Vega ew unseen": [4]})
    assert told(table.blue, "sensor") == [
        ("Vega", EwDice("reveal", "the Red marker", Rolled([], 1)))
    ]


@pytest.mark.parametrize(
    ("dice", "chances"), [(1, ["1/2", "1/3", "5/36", "1/36"]), (2, ["1/4", "1/3", "11/36", "1/9"])]
)
def test_s17_the_exact_chances_of_each_column(dice, chances):
    """Four rolls settle the column: two sixes are already four hits."""
    columns = [0, 0, 0, 0]
    for faces in product(range(1, 7), repeat=4):
        hits = throw(ScriptedCup([*faces, 1, 1]), dice, EW_DIE).total()
        columns[sum(hits >= step for step in (1, 2, 4))] += Fraction(1, 6**4)
    assert columns == [Fraction(chance) for chance in chances]


@pytest.mark.parametrize(("hits", "inches"), [(0, 0), (1, 24), (2, 48), (3, 48), (4, 96), (7, 96)])
def test_s19_hide_lengthens_the_sensor_range(hits, inches):
    def found(distance):
        table = facing_off(distance).turn(
            red="Wolf: active; hide self", dice={"Wolf ew": HITS[hits]}
        )
        return level(table.blue)

    assert [found(144 - inches), found(144.1 - inches)] == [1, 0]


@pytest.mark.parametrize(("hits", "inches"), [(1, 24), (2, 48), (4, 96)])
def test_s19_reveal_shortens_it(hits, inches):
    def found(distance):
        table = facing_off(distance, rules={"dice_band": 500, "active_bogey_range": 500})
        seen = "Vega ew" if table.blue.picture.contacts else "Vega ew unseen"
        return level(table.turn("Vega: active; reveal nearest", dice={seen: HITS[hits]}).blue)

    assert [found(24 + inches), found(24.1 + inches)] == [3, 2]


@pytest.mark.parametrize(
    ("hits", "inches", "screens"), [(0, 0, 0), (1, 6, 0), (2, 6, 1), (3, 6, 1), (4, 12, 1)]
)
def test_s20_s22_protect_and_expose_are_shown_on_the_contact(hits, inches, screens):
    table = facing_off(20).turn(red="Wolf: active", dice={"Wolf ew": HITS[hits]})
    assert shifts(table.blue) == (inches, screens)
    table.turn("Vega: active; expose C1", dice={"Vega ew": HITS[hits]})
    assert shifts(table.blue) == (-inches, -screens)


def test_s18_s20_protect_acts_on_fire_at_the_ship_and_not_on_its_own():
    table = facing_off(8, "beam-2, firecon", "suite-1, beam-2, firecon")
    dice = {"Wolf ew": HITS[2], "Vega fire": [4], "Wolf fire": [4, 4]}
    table.turn(red="Wolf: active", dice=dice)
    assert (table["Wolf"].hull, table["Vega"].hull) == (40, 38)
    assert told(table.blue, "shot") == [
        (
            "Vega",
            "C1",
            Attack(
                "C1",
                Gunfire([("beam-2", Rolled([4], 0))], distance=8, effective=14),
                destroyed=False,
            ),
        )
    ]


def test_s20_expose_brings_a_ship_into_range_and_cuts_its_screen():
    table = facing_off(18, "suite-1, beam-1, firecon", "screen")
    table.turn("Vega: active; expose C1", dice={"Vega ew": HITS[2], "Vega fire": [4]})
    assert table["Wolf"].hull == 39


@pytest.mark.parametrize(
    ("mass", "wanted", "hits", "shown"),
    [(300, 0, 0, 4), (300, 0, 1, 3), (300, 0, 3, 2), (300, 0, 4, 1), (300, 3, 4, 3), (10, 4, 2, 3)],
)
def test_s21_s23_a_disguise_moves_the_size_towards_the_one_wanted(mass, wanted, hits, shown):
    table = Situation("suites", blue("Vega"), red("Wolf", "suite-1", at=(0, 60), mass=mass))
    table.turn(red=f"Wolf: active; disguise size-{wanted}", dice={"Wolf ew": HITS[hits]})
    assert contact(table.blue).reading.size == shown


def test_s23_a_disguise_changes_level_2_only():
    table = facing_off(48).turn(red="Wolf: active; disguise size-0", dice={"Wolf ew": HITS[2]})
    assert (contact(table.blue).reading.size, contact(table.blue).mass) == (2, 40)
    assert table.red.ship("Wolf").notes == ["shows as size 0"]


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("disguise size-5", "there is no size 5; give one from 0 to 4"),
        ("always disguise size-9", "there is no size 9"),
        ("disguise size-1; disguise size-3", "a ship can pass for only one size at a time"),
        ("disguise Rigel size-1", "disguise needs a whole number"),
    ],
)
def test_s21_a_disguise_is_of_one_real_size_and_for_the_ship_itself(orders, why):
    assert why in facing_off(60, "suite-2").refusal(f"Vega: active; {orders}")


@pytest.mark.parametrize(("stacking", "expected"), [("pool", (-12, -1)), ("best", (-6, -1))])
def test_s22_a_sides_hits_are_pooled_or_the_best_is_taken(stacking, expected):
    ships = blue("Vega", "suite-1"), blue("Rigel", "suite-1", at=(1, 0)), red("Wolf", at=(0, 9))
    table = Situation("suites", *ships, rules={"stacking": stacking})
    table.turn("all: active; expose C1", dice={"Vega ew": HITS[3], "Rigel ew": HITS[1]})
    assert shifts(table.blue) == expected


def test_s22_opposed_results_are_read_apart_and_then_added():
    dice = {"Vega ew": HITS[3], "Wolf ew": HITS[4]}
    table = facing_off(20).turn("Vega: active; expose C1", "Wolf: active", dice=dice)
    assert shifts(table.blue) == (6, 0)


def test_s22_reveal_and_expose_help_only_the_side_that_rolled_them():
    ships = blue("Vega", "suite-4 F"), red("Wolf", at=(0, 20)), green("Ash", at=(0, 60))
    table = Situation("suites", *ships)
    table.turn("Vega: active; expose C1; reveal C1", dice={"Vega ew": HITS[4] + HITS[4]})
    (wolf,) = [seen for seen in table.green.picture.contacts if seen.side == "Red"]
    assert (wolf.reading.level, wolf.reading.range_shift, wolf.reading.screen_shift) == (2, 0, 0)


def test_s22_screens_end_between_0_and_2_and_ranges_stop_at_0():
    table = facing_off(2, "suite-1, beam-1, firecon", "suite-1")
    table.turn("Vega: active; expose C1", dice={"Vega ew": HITS[4], "Vega fire": [4]})
    assert facts(table.blue, "shot")[0].dice == Gunfire([("beam-1", Rolled([4], 1))], 2, 0)
    table = facing_off(2, "beam-1, firecon", "suite-1, screen x2")
    table.turn(red="Wolf: active", dice={"Wolf ew": HITS[2], "Vega fire": [5]})
    assert table["Wolf"].hull == 39


def test_s22_fighters_meet_the_screen_shift_and_not_the_range_shift():
    table = facing_off(20, "hangar")
    dice = {"Wolf ew": HITS[4], "Vega/1 fire": [4, 4, 4, 4, 4, 5]}
    table.turn("Vega: launch\nVega/1: attack C1", "Wolf: active", dice=dice)
    assert table["Wolf"].hull == 39


def test_s18_the_second_reading_is_a_switch():
    assert "switched off" in facing_off(20).refusal("Vega: active; jam C1")


def test_s18_jam_and_aim_shift_a_ships_own_fire():
    table = facing_off(10, "suite-1", "beam-2, firecon", rules=BOTH)
    table.turn("Vega: active; jam C1", dice={"Vega ew": HITS[2], "Wolf fire": [4]})
    assert (table["Vega"].hull, table.red.ship("Wolf").notes) == (39, ['jammed: firing range +6"'])
    table = facing_off(24, "suite-1, beam-1, firecon", rules=BOTH)
    table.turn("Vega: active; aim self", dice={"Vega ew": HITS[4], "Vega fire": [4]})
    assert table["Wolf"].hull == 39


def test_s18_blind_and_listen_shift_a_ships_own_sensing():
    table = facing_off(24, rules=BOTH).turn("Vega: active; blind C1", dice={"Vega ew": HITS[2]})
    assert level(table.red) == 2
    table = facing_off(72, rules=BOTH).turn("Vega: active; listen self", dice={"Vega ew": HITS[2]})
    assert level(table.blue) == 3


def test_s24_the_phase_follows_movement():
    table = Situation("suites", blue("Vega", "suite-1"), red("Wolf", at=(0, 30), speed=6))
    table.turn("Vega: active; expose C1", dice={"Vega ew": [4]})
    assert (level(table.blue), shifts(table.blue)) == (3, (-6, 0))


def test_s24_nobody_allocates_knowing_a_result_and_a_disguise_is_up_before_the_enemy_looks():
    table = facing_off(60, "suite-4 F", "suite-2", pace="step")
    table.turn(
        "Vega: active; as class-1; protect self",
        "Wolf: active; disguise size-1; protect self",
        dice={"Vega ew": HITS[4], "Wolf ew": HITS[1] + HITS[4]},
    )
    view = table.now()
    assert (view.decision.kind, contact(view).reading.size, shifts(view)) == ("sensors", 2, (0, 0))
    assert told(view, "sensor") == view.ship("Vega").notes == []
    table.turn()
    assert (len(told(table.now(), "sensor")), shifts(table.now())) == (1, (12, 1))


def test_s24_at_step_pace_the_dice_that_are_left_go_on_enemies_after_the_first_sweep():
    table = facing_off(20, "suite-2", pace="step")
    table.turn("Vega: active; protect self", dice={"Vega ew": [1]})
    assert "3 EW dice; it has 2" in table.refusal("Vega: expose C1 x2")
    assert "is given while orders are being written" in table.refusal("Vega: hide self")
    table.turn("Vega: expose C1", dice={"Vega ew": [4]})
    assert shifts(table.now()) == (-6, 0)


def test_s15_s24_dice_that_standing_orders_have_rolled_cannot_be_spent_again():
    table = facing_off(20, "suite-2", pace="step").turn("Vega: active", dice={"Vega ew": [1, 1]})
    assert "3 EW dice; it has 2" in table.refusal("Vega: expose C1")


def test_s24_effects_outlast_their_source_and_lapse_at_the_next_ew_phase():
    table = Situation(
        "suites",
        blue("Vega", "beam-1, firecon"),
        red("Fox", "suite-1", at=(0, 5), hull=1),
        red("Wolf", at=(0, 20)),
    )
    table.turn(red="Fox: active; protect Wolf", dice={"Fox ew": HITS[2], "Vega fire": [4]})
    assert (labels(table.now()), shifts(table.now())) == (["C2"], (6, 1))
    assert shifts(table.turn().blue) == (0, 0)


def test_every_number_of_the_dice_is_a_switch():
    rules = {"hit_steps": [2, 3, 7], "fire_shifts": [1, 2, 3], "screen_shifts": [1, 1, 2]}
    table = facing_off(20, rules=rules)
    found = [shifts(table.turn(red="Wolf: active", dice={"Wolf ew": HITS[n]}).blue) for n in HITS]
    assert found == [(0, 0), (0, 0), (1, 1), (2, 1), (2, 1), (3, 2)]


@pytest.mark.parametrize(
    ("orders", "hits", "target", "inches", "classes"),
    [
        ("disguise size-0", 0, "itself", 0, 0),
        ("disguise size-0", 1, "itself", 0, 1),
        ("hide self", 1, "itself", 24, 0),
        ("reveal C1", 1, "C1", -24, 0),
        ("jam C1", 1, "C1", 6, 0),
    ],
)
def test_g5_each_effect_is_told(orders, hits, target, inches, classes):
    table = facing_off(20, rules=BOTH).turn(f"Vega: active; {orders}", dice={"Vega ew": HITS[hits]})
    (dice,) = facts(table.blue, "sensor")
    assert (dice.verb, dice.target, dice.rolled.points) == (orders.split()[0], target, hits)
    assert (dice.effect.inches, dice.effect.classes) == (inches, classes)
    assert table.battle.field.fleets[0].actions == {"active": 1, orders.split()[0]: 1}


@pytest.mark.parametrize("orders", ["reveal C1", "listen self"])
def test_g5_a_contact_that_dice_have_brought_nearer_says_so(orders):
    table = facing_off(40, rules={**BOTH, "dice_band": 48})
    table.turn(f"Vega: active; {orders}", dice={"Vega ew": [4]})
    assert told(table.blue, "contact") == [
        (
            "C1",
            Sighted(
                Appearance("ship", active=False, name="Wolf", class_name="Lancer", mass=40),
                new=False,
                sensing=Sensing("Vega", suite=1, distance=40, shift=-24, level=3, reach=24),
            ),
            (0, 40),
        )
    ]


def test_kept_orders_that_the_ship_can_no_longer_afford_are_skipped():
    table = facing_off(20, "suite-1, firecon")
    kept = "Vega: always active; always hide self; always scan C1"
    table.turn(kept, dice={"Vega ew": [1]}).knock_out("Vega", "suite", "firecon")
    assert told(table.turn("Vega: repair none").blue) == [
        skips("Vega", "hide self", "it has 0 dice left"),
        skips("Vega", "scan C1", "it has no scan left"),
    ]


def test_dice_on_the_nearest_pass_over_an_enemy_on_which_they_could_gain_nothing():
    enemies = red("Wolf", at=(0, 10)), red("Fox", at=(0, 30))
    table = Situation("suites", blue("Vega", "suite-1"), *enemies, rules={"dice_band": 30})
    table.turn("Vega: active; reveal nearest", dice={"Vega ew": [4]})
    assert contact(table.blue, "C2").reading.level == 3
    table = facing_off(24.1).turn("Vega: active; expose nearest")
    assert told(table.blue, "sensor") == []
