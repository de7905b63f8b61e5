"""S1-S14: what a side learns, and from how far."""

import pytest
from support.ships import arcs, ship
from support.situation import (
    Situation,
    blue,
    contact,
    facts,
    green,
    labels,
    level,
    markers,
    red,
    skips,
    told,
)

from bogey.referee.rulebook import Rulebook
from bogey.rules.events import (
    Happened,
    Hit,
)
from bogey.rules.geometry import arc_names
from bogey.rules.orders import Clause
from bogey.sensors.events import Appearance, Marked, Sensing, Sighted
from bogey.sensors.suites.verbs import arcs_as_class

PASSIVE_TABLE = {
    0: [3, 2, 1, 0, 0, 0],
    1: [3, 2, 1, 0, 0, 0],
    2: [3, 3, 2, 1, 0, 0],
    3: [3, 3, 3, 2, 1, 0],
    4: [3, 3, 3, 3, 2, 1],
}
"""The post's table: the level at 24", 48" and so on to 144"."""


def suites(**rules):
    return Rulebook("suites", rules=rules).sensors


def facing_off(distance, vega="firecon", wolf="firecon", **scenario):
    return Situation("suites", blue("Vega", vega), red("Wolf", wolf, at=(0, distance)), **scenario)


def at_edges(edges, find):
    """The level at each edge and a tenth of an inch beyond it."""
    return [find(edge + beyond) for edge in edges for beyond in (0.0, 0.1)]


@pytest.mark.parametrize("suite", PASSIVE_TABLE)
def test_s11_leak_15_the_passive_table_at_each_edge_and_a_tenth_beyond(suite):
    parts, row = f"suite-{suite}" if suite else "", PASSIVE_TABLE[suite]
    found = at_edges(range(24, 145, 24), lambda inches: level(facing_off(inches, parts).blue))
    assert found == [each for pair in zip(row, [*row[1:], 0], strict=True) for each in pair]


def test_s11_the_prose_adds_a_band_a_class_for_each_level_up_to_the_class():
    prose = suites(passive_ranges="prose")
    reach = [
        [prose.passive_range(wanted, suite, False) for wanted in (3, 2, 1)] for suite in range(4)
    ]
    assert reach == [[24, 48, 72], [24, 48, 96], [24, 96, 120], [96, 120, 144]]
    assert level(facing_off(96, "suite-2", rules={"passive_ranges": "prose"}).blue) == 2


@pytest.mark.parametrize(("parts", "edges"), [("", [48, 96, 144]), ("suite-2", [96, 144, 192])])
def test_s12_leak_15_an_active_ship_is_seen_at_double_range(parts, edges):
    found = at_edges(edges, lambda r: level(facing_off(r, parts).turn(red="Wolf: active").blue))
    assert found == [3, 2, 2, 1, 1, 0]


@pytest.mark.parametrize(
    ("orders", "edges"), [("", [48, 72, 96]), ("Wolf: active", [96, 144, 192])]
)
def test_s13_the_class_0_active_table(orders, edges):
    def scanned(inches):
        return level(facing_off(inches).turn("Vega: active; scan nearest", orders).blue)

    assert at_edges(edges, scanned) == [3, 2, 2, 1, 1, 0]


def test_s13_going_active_without_a_scan_only_finds_bogeys():
    def unscanned(inches):
        return level(facing_off(inches).turn("Vega: active; scan none").blue)

    assert at_edges([24, 48, 96], unscanned) == [3, 2, 2, 1, 1, 0]


def test_s13_a_scan_may_give_one_level_more_instead():
    def scanned(inches):
        table = facing_off(inches, "suite-2, firecon", rules={"scan_table": "one-level"})
        return level(table.turn("Vega: active; dice none; scan nearest").blue)

    assert at_edges([72, 96], scanned) == [3, 2, 2, 0]


def test_s13_scans_cover_all_arcs_do_not_stack_and_leave_the_firecon_free():
    table = Situation(
        "suites",
        blue("Vega", "beam-1, firecon x2"),
        red("Wolf", at=(0, -60)),
        red("Fox", at=(0, 5)),
    )
    table.turn("Vega: active; scan marker; scan marker; fire C1", dice={"Vega fire": [4]})
    assert (contact(table.blue, "C2").reading.level, table["Fox"].hull) == (2, 39)
    table.turn("Vega: active; scan C2; scan C2; hold")
    assert contact(table.blue, "C2").reading.level == 2


def test_s13_there_is_a_scan_for_each_working_firecon_and_none_for_a_passive_ship():
    table = facing_off(60, "firecon x2")
    assert "only an active ship can scan" in table.refusal("Vega: scan marker")
    assert "only an active ship" in table.refusal("Vega: scan marker; hold until contact")
    table.knock_out("Vega", "firecon")
    refusal = table.refusal("Vega: active; scan marker; scan marker")
    assert refusal == "Vega: these orders take 2 scans; it has 1"


def test_s1_a_ship_out_of_range_is_nothing_at_all():
    picture = facing_off(72.1).turn().blue.picture
    assert (picture.contacts, picture.markers, picture.ghosts) == ([], [], [])


def test_s2_leak_4_a_marker_counts_and_centres_on_the_ships_at_exactly_level_1():
    table = Situation(
        "suites",
        blue("Vega"),
        red("Near", at=(0, 30)),
        red("Wolf", at=(2, 60)),
        red("Fox", at=(4, 69.8)),
        red("Far", at=(90, 90)),
        green("Ash", at=(-57, -3.1)),
    ).turn()
    assert markers(table.blue) == [("Green", -54, -6, 1, 0), ("Red", 6, 66, 2, 0)]
    assert told(table.blue) == [
        (Marked("Green", ships=1, craft=0), (-54, -6)),
        (Marked("Red", ships=2, craft=0), (6, 66)),
    ]


def test_s3_size_gives_a_labelled_contact_and_no_more():
    wolf = red("Wolf", "screen", at=(0, 65), speed=5)
    seen = contact(Situation("suites", blue("Vega"), wolf).turn(red="Wolf: active").blue)
    assert (seen.label, seen.side, seen.reading.size, seen.active) == ("C1", "Red", 2, True)
    assert (seen.x, seen.y, seen.course, seen.speed) == (0, 60, 6, 5)
    assert {seen.name, seen.mass, seen.class_name, seen.design, seen.sheet} == {None}


def test_s3_facing_under_vector_movement_needs_level_3():
    facings = [contact(facing_off(r, movement="vector").blue).facing for r in (24, 30)]
    assert facings == [6, None]


@pytest.mark.parametrize("live", [True, False])
def test_s4_all_gives_name_design_and_sheet(live):
    table = facing_off(10, "beam-1, firecon", rules={"sheet_shows_damage": live})
    seen = contact(table.turn(dice={"Vega fire": [5]}).blue)
    assert (seen.name, seen.class_name, seen.mass, seen.design.hull) == ("Wolf", "Lancer", 40, 40)
    assert (seen.sheet and seen.sheet.hull) == (39 if live else None)


def test_s5_size_classes():
    masses = [1, 4, 5, 16, 17, 64, 65, 256, 257, 9000]
    assert [suites().size(mass) for mass in masses] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_s5_fighters_are_size_0_are_sensed_as_passive_and_have_a_count_of_their_own():
    table = facing_off(84, wolf="hangar heavy")
    table.turn(red="Wolf: active; launch\nWolf/1: goto 0, 0")
    assert (labels(table.blue), markers(table.blue)) == (["C1"], [("Red", 0, 60, 0, 1)])
    table.turn(red="Wolf/1: goto 0, 0")
    seen = contact(table.blue)
    assert (seen.label, seen.reading.size, seen.kind, seen.strength) == ("C2", 0, "craft", None)
    table.turn(red="Wolf/1: goto 0, 0")
    seen = contact(table.blue)
    assert (seen.kind, seen.strength, seen.class_name) == ("fighters", 6, "heavy")


def test_s5_fighters_sense_nothing():
    table = facing_off(80, "hangar")
    for orders in ("Vega: launch\n", "", ""):
        table.turn(f"{orders}Vega/1: goto 0, 80")
    assert (table["Vega/1"].y, level(table.blue)) == (72, 0)


def test_s5_fighters_take_no_ew_dice():
    table = facing_off(40, "suite-1", "hangar")
    table.turn(red="Wolf: launch\nWolf/1: goto 0, 20")
    table.turn("Vega: active; expose C2", "Wolf/1: goto 0, 20")
    assert told(table.blue) == [
        skips("Vega", "expose C2", "there is no such target that it can act on")
    ]


def test_s5_a_salvo_that_attacks_is_always_plotted():
    table = facing_off(20, wolf="smr FP F FS, firecon", rules={"band_width": 0.1})
    table.turn(red="Wolf: salvo at 0, 2", dice={"Wolf's salvo from smr fire": [1, 3]})
    assert told(table.blue) == [
        ("C1", Sighted(Appearance("craft", active=False), new=True, attacked=True), (0, 2)),
        (
            "Vega",
            "C1",
            Hit(
                "attack", armour=0, hull=3, left=37, whole=40, attacker="C1", weapons=("missiles",)
            ),
        ),
    ]


def test_s6_set_up_ends_with_an_all_passive_sweep():
    assert told(facing_off(40).blue) == [
        (
            "C1",
            Sighted(
                Appearance("ship", active=False, size=2),
                new=True,
                sensing=Sensing("Vega", suite=0, distance=40, shift=0, level=2, reach=48),
            ),
            (0, 40),
        )
    ]


def test_s6_a_design_once_seen_stays_known_with_a_dated_sheet():
    wolf = red("Wolf", at=(0, 4), course=12, speed=20)
    table = Situation("suites", blue("Vega"), wolf).turn()
    table["Wolf"].hull -= 3
    table["Wolf"].changes += 1
    seen = contact(table.turn().blue)
    assert (seen.label, seen.reading.level, seen.class_name, seen.live) == (
        "C1",
        2,
        "Lancer",
        False,
    )
    assert (seen.sheet.turn, seen.sheet.hull) == (1, 40)


def test_s6_leak_3_a_lost_contact_leaves_a_ghost_and_comes_back_under_a_new_label():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, 20), course=12, speed=40))
    (ghost,) = table.turn().blue.picture.ghosts
    assert (ghost.contact.label, ghost.contact.y, ghost.turn) == ("C1", 20, 0)
    assert not ghost.contact.can_be_fired_on
    assert ("C1", Happened("contact lost"), (0, 20)) in told(table.blue)
    table["Wolf"].speed = 0
    seen = contact(table.turn("Vega: active").blue)
    assert (seen.label, seen.design, len(table.blue.picture.ghosts)) == ("C2", None, 1)


def test_s6_a_ship_can_be_tracked_by_scans_alone():
    table = facing_off(60).turn("Vega: active; scan marker")
    for _ in range(2):
        table.turn("Vega: active; scan C1")
        assert (labels(table.blue), table.blue.picture.ghosts) == (["C1"], [])
    assert labels(table.turn().blue) == []
    table.turn("Vega: active; scan C1")
    assert told(table.blue, "skipped") == [
        skips("Vega", "scan C1", "there is no such target that it can act on")
    ]


def test_s6_a_ghost_is_dropped_in_the_end():
    wolf = red("Wolf", at=(0, 40), course=12, speed=40)
    table = Situation("suites", blue("Vega"), wolf, rules={"ghost_turns": 2})
    assert [len(table.turn().now().picture.ghosts) for _ in range(3)] == [1, 1, 0]


def test_s7_a_ship_can_be_fired_on_only_at_level_2_or_better():
    table = facing_off(48.1, "beam-5 F, firecon").turn("Vega: fire nearest")
    assert told(table.blue, "skipped") == [skips("Vega", "fire nearest", "no enemy is plotted")]
    table.turn("Vega: active; fire nearest", dice={"Vega fire": [4]})
    assert table["Wolf"].hull == 39


def test_s7_a_hidden_ship_that_fires_is_plotted_at_once_and_can_be_answered():
    table = facing_off(10, "beam-1, firecon", "suite-1, beam-1, firecon")
    hidden = {"Wolf ew": [6, 6, 1], "Wolf fire": [4]}
    table.turn(red="Wolf: active; hide self", dice={**hidden, "Vega fire": [5]})
    assert (contact(table.blue).reading.level, markers(table.blue), table["Wolf"].hull) == (
        2,
        [],
        39,
    )


def test_s7_g4_without_firing_reveals_the_victim_hears_of_an_unplotted_ship():
    rules = {"firing_reveals": False}
    table = facing_off(10, "beam-1, firecon", "suite-1, beam-1, firecon", rules=rules)
    table.turn(red="Wolf: active; hide self", dice={"Wolf ew": [6, 6, 1], "Wolf fire": [4]})
    (hit,) = [event for event in table.blue.log if event.kind == "hit"]
    assert hit.fact == Hit("attack", 0, 1, 39, 40, "an unplotted ship", ("beams",))
    assert (hit.contact, hit.path, labels(table.blue)) == ("", [(0, 0)], [])


@pytest.mark.parametrize(
    ("mount", "place", "found"),
    [
        ("suite-3 F", (0, 60), 3),
        ("suite-3 F", (60, 0), 1),
        ("suite-3 A", (0, -60), 3),
        ("suite-3 FS", (60, 0), 3),
        ("suite-3 AS", (60, 0), 3),
        ("suite-3 FS", (60, -0.1), 1),
    ],
)
def test_s9_a_suite_works_in_its_arcs_aft_included_and_a_line_is_in_both(mount, place, found):
    assert level(Situation("suites", blue("Vega", mount), red("Wolf", at=place)).blue) == found


def test_s9_a_lost_suite_leaves_class_0_and_can_be_repaired():
    table = facing_off(60, "suite-3 F")
    table.knock_out("Vega", "suite")
    assert level(table.turn(dice={"Vega repair": [5]}).blue) == 1
    assert level(table.turn().blue) == 3


@pytest.mark.parametrize(
    ("own", "in_use", "covered"),
    [
        ("AP FP F FS AS", 2, "AP FP F FS AS"),
        ("F", 3, "F"),
        ("F", 2, "FP F FS"),
        ("AS", 2, "FS AS A"),
        ("F FS", 2, "FP F FS"),
        ("FP F", 2, "FP F FS"),
        ("FS AS", 2, "F FS AS"),
        ("AS A", 2, "FS AS A"),
        ("A AP", 2, "A AP FP"),
        ("AP FP", 2, "AP FP F"),
        ("F", 1, "F FS AS A AP FP"),
    ],
)
def test_s10_a_lower_class_covers_the_wider_of_the_two_sets_of_arcs(own, in_use, covered):
    assert " ".join(arc_names(arcs_as_class(arcs(own), in_use))) == covered


def test_s10_dice_and_ranges_are_those_of_the_class_in_use_for_that_turn():
    table = Situation("suites", blue("Vega", "suite-3 F"), red("Wolf", at=(60, 1)))
    assert (
        table.refusal("Vega: as class-4") == "Vega: its suite is class 3, and cannot run as class 4"
    )
    assert "3 EW dice; it has 2" in table.refusal("Vega: active; as class-2; hide self x3")
    assert [level(table.turn(orders).blue) for orders in ("Vega: as class-2", "")] == [2, 1]


def test_s14_each_scan_of_a_marker_takes_the_nearest_ship_not_yet_scanned():
    enemies = [red(name, at=(0, y)) for name, y in (("Wolf", 66), ("Fox", 54), ("Lynx", 60))]
    table = Situation("suites", blue("Vega"), blue("Rigel", at=(0, -1)), *enemies)
    table.turn("all: active; scan marker")
    assert [seen.y for seen in table.blue.picture.contacts] == [54, 60]
    assert markers(table.blue) == [("Red", 0, 66, 1, 0)]


def test_s14_a_marker_can_be_named_by_its_side():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, 70)), green("Ash", at=(-55, 0)))
    assert contact(table.turn("Vega: active; scan marker Red").blue).side == "Red"


def test_an_active_ship_given_no_scans_scans_what_it_has_not_identified():
    enemies = [red(name, at=(0, y)) for name, y in (("Wolf", 10), ("Fox", 40), ("Lynx", 60))]
    table = Situation("suites", blue("Vega", "firecon x3"), *enemies).turn("Vega: active")
    assert told(table.blue, "sensor") == [
        ("Vega", "C2", Happened("scanned", "C2")),
        ("Vega", Happened("scanned", "the Red marker")),
    ]
    assert [seen.reading.level for seen in table.blue.picture.contacts] == [3, 3, 2]
    assert table.battle.field.fleets[0].actions == {"active": 1, "scan": 2}


def test_g2_the_best_result_of_any_ship_counts_for_its_side_and_for_no_other():
    table = Situation(
        "suites",
        blue("Vega", at=(0, -50)),
        blue("Rigel"),
        red("Wolf", at=(0, 20)),
        green("Ash", at=(0, 130)),
    )
    assert (level(table.blue), level(table.green)) == (3, 0)


def test_g3_contacts_are_numbered_as_first_plotted_then_by_x_and_y():
    places = {"Able": (5, 30), "Baker": (-5, 40), "Charlie": (5, 20), "Dog": (-9, 55)}
    enemies = [red(name, at=at, speed=10) for name, at in places.items()]
    seen = Situation("suites", blue("Vega"), *enemies).turn().blue.picture.contacts
    assert [(each.label, each.x, each.y) for each in seen] == [
        ("C1", -5, 30), ("C2", 5, 10), ("C3", 5, 20), ("C4", -9, 45),
    ]  # fmt: skip


def test_g5_a_result_comes_with_its_arithmetic():
    table = facing_off(90).turn("Vega: active", "Wolf: active")
    assert told(table.blue, "contact")[-1] == (
        (
            "C1",
            Sighted(
                Appearance("ship", active=True, name="Wolf", class_name="Lancer", mass=40),
                new=False,
                sensing=Sensing("Vega", suite=None, distance=90, shift=0, level=3, reach=96),
            ),
            (0, 90),
        )
    )


def test_leak_15_the_rings_that_are_drawn_are_the_ranges_that_are_ruled():
    sensors = Rulebook("suites").sensors
    rings = sensors.rings(ship("suite-2 FP F FS"), [Clause("active", topic="mode")])
    fore, aft = arcs("FP F FS"), arcs("AS A AP")
    assert [(ring.label, ring.radius, ring.arcs, ring.exposure) for ring in rings] == [
        ("all", 48, fore, False), ("all", 24, aft, False),
        ("size", 72, fore, False), ("size", 48, aft, False),
        ("bogey", 96, fore, False), ("bogey", 72, aft, False),
        ("scan: all", 48, 63, False), ("scan: size", 72, 63, False),
        ("identified if active", 48, 63, True), ("sized if active", 96, 63, True),
        ("detected if active", 144, 63, True),
    ]  # fmt: skip


def test_leak_15_swapping_sides_mirrors_the_result():
    for inches in (24, 24.1, 48, 48.1, 72, 72.1):
        table = facing_off(inches)
        assert level(table.blue) == level(table.red)


def test_every_number_of_detection_is_a_switch():
    changed = suites(
        band_width=10,
        passive_bands=[2, 3, 5],
        active_multiplier=3,
        active_bogey_range=80,
        scan_all_range=35,
        scan_size_range=55,
        size_classes=[1, 2, 3, 50],
    )
    assert [changed.passive_range(each, 2, True) for each in (3, 2, 1)] == [90, 120, 180]
    assert at_edges([35, 55, 80], lambda r: changed.scan_level(r, 0, False)) == [3, 2, 2, 1, 1, 0]
    assert changed.size(50) == 3
    assert markers(facing_off(55, rules={"marker_grid": 10}).blue) == [("Red", 0, 60, 1, 0)]
    assert markers(facing_off(-55, rules={"marker_grid": 10}).blue) == [("Red", 0, -50, 1, 0)]


def test_s14_the_nearest_marker_and_its_nearest_ship_are_reckoned_from_the_ship_that_acts():
    places = {"Wolf": (440, 300), "Fox": (555, 300), "Lynx": (500, 238)}
    enemies = [red(name, at=at) for name, at in places.items()]
    table = Situation("suites", blue("Vega", at=(500, 300)), green("Ash", at=(500, 352)), *enemies)
    seen = contact(table.turn("Vega: active; scan marker").blue)
    assert (seen.side, seen.x) == ("Red", 555)


def test_s6_standing_scans_keep_hold_of_each_fading_ship_before_they_try_the_marker():
    enemies = [red(name, at=(0, y), course=12, speed=9) for name, y in (("Wolf", 47), ("Fox", 48))]
    table = Situation("suites", blue("Vega", "firecon x2"), *enemies, red("Lynx", at=(0, -50)))
    assert facts(table.turn("Vega: active").blue, "sensor") == [
        Happened("scanned", "C1"),
        Happened("scanned", "C2"),
    ]
    assert labels(table.blue) == ["C1", "C2"]


def test_s6_each_ghost_has_its_own_span():
    enemies = (
        red("Wolf", at=(0, 48), course=12, speed=5),
        red("Fox", at=(2, 42), course=12, speed=5),
    )
    table = Situation("suites", blue("Vega"), *enemies, rules={"ghost_turns": 2})
    assert [len(table.turn().now().picture.ghosts) for _ in range(4)] == [1, 2, 1, 0]


def test_s4_a_live_sheet_is_dated_this_turn_and_follows_repairs():
    table = facing_off(10)
    table.knock_out("Wolf", "firecon")
    assert contact(table.turn(dice={"Wolf repair": [1]}).blue).sheet.status[0] == 1
    assert contact(table.turn(dice={"Wolf repair": [1]}).blue).sheet.turn == 2
    assert contact(table.turn(dice={"Wolf repair": [6]}).blue).sheet.status[0] == 0


def test_g5_small_craft_are_told_as_what_is_known_of_them():
    table = facing_off(84, wolf="hangar fast")
    orders = "Wolf: launch\nWolf/1: goto 0, 60", "Wolf/1: goto 0, 40", "Wolf/1: goto 0, 20"
    marked, faint, known = [facts(table.turn(red=text).blue)[0] for text in orders]
    assert marked == Marked("Red", ships=0, craft=1)
    assert (faint.new, faint.looks) == (True, Appearance("craft", active=False))
    assert (known.new, known.looks.class_name, known.looks.strength) == (False, "fast", 6)


def test_s5_small_craft_are_sensed_to_the_same_edges_as_ships():
    def found(inches):
        table = facing_off(inches + 20, wolf="hangar").turn(
            red=f"Wolf: launch\nWolf/1: goto 0, {inches}"
        )
        return contact(table.blue, "C2").reading.level

    assert at_edges([24], found) == [3, 2]


def test_g1_a_tape_overrules_the_computed_range_both_ways():
    table = facing_off(30)
    table.battle.field.tape(table["Vega"], table["Wolf"], 24.0)
    table.battle.umpire.look()
    assert level(table.now("Blue")) == level(table.now("Red")) == 3


def test_of_two_contacts_equally_near_the_first_plotted_is_the_nearest():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(-30, 0)), red("Fox", at=(30, 0)))
    assert told(table.turn("Vega: active; scan nearest").blue, "sensor") == [
        ("Vega", "C1", Happened("scanned", "C1"))
    ]
