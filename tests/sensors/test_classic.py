"""The published sensor rules, and the open table."""

import pytest
from support.situation import Situation, blue, contact, labels, red, skips, told

from bogey.referee.view import public_view
from bogey.rules.events import (
    Gone,
)
from bogey.rules.units import WRECKED
from bogey.sensors.events import (
    Revealed,
    ScanRoll,
)


def facing_off(distance, vega="firecon", wolf="firecon", **figures):
    return Situation("classic", blue("Vega", vega), red("Wolf", wolf, at=(0, distance), **figures))


@pytest.mark.parametrize(
    ("figures", "category"),
    [
        ({"mass": 44}, "escort"),
        ({"mass": 45}, "cruiser"),
        ({"mass": 90}, "cruiser"),
        ({"mass": 91}, "capital"),
        ({"mass": 91, "merchant": True}, "merchant"),
    ],
)
def test_a_bogey_shows_its_place_and_broad_class(figures, category):
    seen = contact(facing_off(200, speed=7, **figures).blue)
    assert (seen.y, seen.course, seen.speed, seen.reading.category) == (200, 6, 7, category)
    assert {seen.name, seen.class_name, seen.mass, seen.design} == {None}


def test_passive_sensors_reach_36_inches_both_ways_and_a_ship_stays_revealed():
    assert contact(facing_off(36.1).blue).class_name is None
    table = facing_off(36, course=12, speed=50)
    assert told(table.blue) == [("B2", Revealed("Lancer", "Vega", (36, 36)), (0, 36))]
    table.turn()
    assert contact(table.blue).class_name == contact(table.red).class_name == "Lancer"


@pytest.mark.parametrize(("distance", "revealed"), [(54, "Lancer"), (54.1, None)])
def test_a_scan_follows_movement_reaches_54_inches_and_reveals_the_scanner(distance, revealed):
    table = facing_off(distance + 10, speed=10).turn("Vega: active; scan B2")
    assert contact(table.blue).class_name == contact(table.red).class_name == revealed


@pytest.mark.parametrize(("distance", "revealed"), [(72, "Lancer"), (72.1, None)])
def test_an_advanced_firecon_scans_to_72_inches(distance, revealed):
    table = facing_off(distance, "advanced-firecon").turn("Vega: active; scan B2")
    assert contact(table.blue).class_name == revealed


def test_a_ship_that_has_lost_its_advanced_firecon_scans_as_any_other():
    table = facing_off(60, "advanced-firecon, firecon")
    vega = table.battle.field.fleets[0].by_name["Vega"]
    vega.set_status(vega.design.fitted("advanced-firecon")[0], WRECKED)
    assert contact(table.turn("Vega: active; scan B2").blue).class_name is None


def test_an_active_ship_reveals_one_bogey_for_each_firecon():
    enemies = [red(name, at=(0, y)) for name, y in (("Wolf", 40), ("Fox", 45), ("Lynx", 50))]
    table = Situation("classic", blue("Vega", "firecon x2"), *enemies)
    assert "3 scans; it has 2" in table.refusal("Vega: active; scan B2; scan B3; scan B4")
    seen = table.turn("Vega: active").blue.picture.contacts
    assert [each.class_name for each in seen] == ["Lancer", "Lancer", None]


def test_what_cannot_be_ordered():
    table = facing_off(50, merchant=True)
    assert table.refusal("Wolf: active", "Red") == "Wolf: only a warship can go active"
    assert "only an active ship can scan" in table.refusal("Vega: scan B2")
    assert table.refusal("Vega: ecm") == "Vega: it has no working ECM system"


def learnt(view):
    seen = contact(view, "B2")
    return seen.mass, seen.signs, seen.design is not None, seen.sheet is not None


BUILT = ("built for thrust 4", "built with screen 1")


@pytest.mark.parametrize(
    ("die", "found"),
    [
        (2, (None, (), False, False)),
        (3, (40, (), False, False)),
        (4, (40, BUILT, False, False)),
        (5, (40, (), True, False)),
        (6, (40, (), True, True)),
    ],
)
def test_enhanced_sensors_add_a_die_to_a_scan(die, found):
    table = facing_off(50, "firecon, enhanced-sensors", "screen")
    assert learnt(table.turn("Vega: active", dice={"Vega scan": [die]}).blue) == found


def test_superior_sensors_roll_6_and_ecm_rolls_1_so_everything_is_revealed():
    table = facing_off(50, "firecon, superior-sensors", "ecm")
    table.turn("Vega: active", "Wolf: ecm", dice={"Vega scan": [6], "Wolf ecm": [1]})
    assert learnt(table.blue) == (40, (), True, True)
    assert told(table.blue, "sensor") == [
        ("Vega", "B2", ScanRoll(die=6, bonus=2, own_ecm=0, jammed=False, depth=4, new=True))
    ]


def test_ecm_works_only_when_it_is_ordered_on():
    table = facing_off(50, "firecon, superior-sensors", "ecm")
    table.turn("Vega: active", "Wolf: ecm", dice={"Vega scan": [4], "Wolf ecm": [4]})
    assert learnt(table.blue)[0] is None
    assert learnt(table.turn("Vega: active", dice={"Vega scan": [1]}).blue)[0] == 40


@pytest.mark.parametrize(("gap", "jammed"), [(12, [3]), (12.1, [])])
def test_area_ecm_covers_friends_within_12_inches_and_hampers_their_own_scans(gap, jammed):
    ships = blue("Vega", "firecon, enhanced-sensors"), red("Wolf", at=(0, 40))
    table = Situation("classic", *ships, red("Fox", "area-ecm", at=(gap, 40)))
    table.turn("Vega: active; scan B2", "Fox: ecm", dice={"Vega scan": [5], "Wolf ecm": jammed})
    assert learnt(table.blue)[0] == (None if jammed else 40)
    table = Situation("classic", *ships, blue("Rigel", "area-ecm", at=(gap, 0)))
    table.turn("Vega: active\nRigel: ecm", dice={"Vega scan": [5, *jammed]})
    assert learnt(table.blue)[0] == (None if jammed else 40)


def test_a_decoy_shows_as_an_escort_and_vanishes_when_scanned():
    ships = blue("Vega"), red("Wisp", "", at=(0, 50), decoy=True), red("Wolf", at=(0, 90))
    table = Situation("classic", *ships)
    assert contact(table.blue, "B2").reading.category == "escort"
    table.turn("Vega: active")
    assert (labels(table.blue), told(table.blue)) == (
        ["B3"],
        [("B2", Gone("was a decoy, and vanishes"))],
    )
    assert labels(Situation("open", *ships).blue) == ["B2"]


@pytest.mark.parametrize("passes_for", ["cruiser", "capital"])
def test_a_weasel_shows_a_larger_class_until_it_is_scanned(passes_for):
    table = facing_off(50, wolf=f"weasel-{passes_for}", mass=20)
    assert contact(table.blue).reading.category == passes_for
    assert contact(public_view(table.battle), "B2").reading.category == passes_for
    assert contact(table.turn("Vega: active").blue).reading.category == "escort"


def test_sensors_never_stop_or_spoil_a_shot():
    table = facing_off(48, "beam-4 F, firecon").turn(dice={"Vega fire": [4]})
    assert (table["Wolf"].hull, contact(table.blue).class_name) == (39, None)


def test_an_open_table_hides_nothing_but_orders():
    table = Situation("open", blue("Vega"), red("Wolf", at=(0, 500)))
    table.give("Red", "Wolf: +3")
    seen = contact(table.now())
    assert (seen.name, seen.mass, seen.sheet.hull, seen.live, seen.speed) == (
        "Wolf",
        40,
        40,
        True,
        0,
    )


def test_a_scan_is_told_to_both_sides_and_its_mark_lasts_one_turn():
    table = facing_off(50, "firecon, enhanced-sensors, ecm", "ecm")
    table.turn("Vega: active; ecm", "Wolf: ecm", dice={"Vega scan": [6, 1], "Wolf ecm": [2]})
    assert told(table.blue) == [
        ("B2", Revealed("Lancer", "Vega"), (0, 50)),
        ("Vega", "B2", ScanRoll(die=6, bonus=0, own_ecm=1, jammed=True, depth=1, new=True)),
    ]
    assert told(table.red) == [("B1", Revealed("Lancer", ""), (0, 0))]
    assert (contact(table.red).active, contact(table.now("Red")).active) == (True, False)
    assert contact(public_view(table.battle), "B1").class_name == "Lancer"
    assert contact(table.turn().red).active is False


def test_a_friends_own_ecm_covers_nobody_else_and_no_ship_is_scanned_twice():
    enemies = red("Wolf", at=(0, 40)), red("Fox", "ecm", at=(1, 40))
    table = Situation("classic", blue("Vega", "firecon x2, enhanced-sensors"), *enemies)
    table.turn("Vega: active; scan B2; scan B2", "Fox: ecm", dice={"Vega scan": [3]})
    assert (learnt(table.blue)[0], len(told(table.blue, "skipped"))) == (40, 1)


@pytest.mark.parametrize(
    ("movement", "distance", "facing"),
    [("cinematic", 50, 6), ("vector", 50, None), ("vector", 30, 6)],
)
def test_under_vector_movement_a_bogeys_facing_is_secret(movement, distance, facing):
    table = Situation("classic", blue("Vega"), red("Wolf", at=(0, distance)), movement=movement)
    assert contact(table.blue).facing == facing


def test_the_rings_are_the_passive_range_and_the_scans():
    view = facing_off(50).now()
    rings = view.book.sensors.rings(view.ship("Vega"), [])
    assert [(ring.label, ring.radius) for ring in rings] == [("passive", 36), ("scan", 54)]


def test_a_scan_out_of_range_is_skipped_with_the_reason():
    assert told(facing_off(60).turn("Vega: active; scan B2").blue) == [
        skips("Vega", "scan B2", "it has no such target in range, or no scan")
    ]


def test_kept_scans_stop_at_the_firecons_that_still_work():
    enemies = red("Wolf", at=(0, 60), speed=5), red("Fox", at=(0, 62), speed=5)
    table = Situation("classic", blue("Vega", "firecon x2"), *enemies)
    table.turn("Vega: always active; always scan B2; always scan B3")
    table.knock_out("Vega", "firecon")
    seen = table.turn(dice={"Vega repair": [1]}).blue.picture.contacts
    assert [each.class_name for each in seen] == ["Lancer", None]


def test_a_scan_is_counted_marked_on_the_map_and_dates_the_sheet_that_it_gets():
    table = facing_off(50, "superior-sensors, firecon")
    table.turn("Vega: active", dice={"Vega scan": [4]})
    lines = [(e.kind, e.unit, e.contact, e.path) for e in table.blue.log if e.contact]
    assert lines == [("contact", "", "B2", [(0, 50)]), ("sensor", "Vega", "B2", [])]
    assert contact(table.blue).sheet.turn == 1
    assert table.battle.field.fleets[0].actions["scan"] == 1


def test_a_scan_that_ecm_has_swamped_gives_nothing_more():
    table = facing_off(50, "enhanced-sensors, firecon", "ecm")
    table.turn("Vega: active", "Wolf: ecm", dice={"Vega scan": [3], "Wolf ecm": [6]})
    assert told(table.blue, "sensor") == [
        ("Vega", "B2", ScanRoll(die=3, bonus=0, own_ecm=0, jammed=True, depth=0))
    ]
