"""S13, S15, S19: scans and dice where two rules meet, and the log's account of them."""

import pytest
from support.situation import (
    Situation,
    blue,
    contact,
    green,
    labels,
    level,
    markers,
    red,
    skips,
    told,
)

from bogey.rules.events import (
    Happened,
)
from bogey.sensors.events import Appearance, Marked, Sensing, Sighted

ONE_LEVEL = {"scan_table": "one-level"}
SCAN = "Vega: active; dice none; scan nearest"


def facing_off(distance, vega="firecon", wolf="firecon", **rules):
    return Situation("suites", blue("Vega", vega), red("Wolf", wolf, at=(0, distance)), rules=rules)


@pytest.mark.parametrize(("distance", "found"), [(72, 3), (72.1, 2), (120, 2), (120.1, 1)])
def test_s12_s19_hide_lengthens_the_range_of_a_scan_too(distance, found):
    """An active ship is scanned in full to 96" and sized to 144"; one hit adds 24"."""
    table = facing_off(distance, wolf="suite-1")
    assert level(table.turn(SCAN, "Wolf: active; hide self", dice={"Wolf ew": [4]}).blue) == found


@pytest.mark.parametrize(("die", "found"), [(1, 3), (4, 2)])
def test_s18_a_blinded_ship_scans_less_far(die, found):
    """At 30" one hit makes the range 54", past the 48" at which a scan gives all."""
    table = facing_off(30, wolf="suite-2", ew_acts_on="both", active_multiplier=1)
    table.turn(SCAN, "Wolf: active; blind C1 x2", dice={"Wolf ew": [die]})
    assert level(table.blue) == found


@pytest.mark.parametrize(("arcs", "found"), [("FP F FS", 3), ("AS A AP", 2)])
def test_s13_a_one_level_scan_builds_on_the_suite_only_in_its_arcs(arcs, found):
    assert level(facing_off(70, f"suite-2 {arcs}, firecon", **ONE_LEVEL).turn(SCAN).blue) == found


def test_s12_s13_a_one_level_scan_of_an_active_ship_goes_twice_as_far_and_says_so():
    table = facing_off(140, "suite-2, firecon", **ONE_LEVEL).turn(SCAN, "Wolf: active; scan none")
    assert told(table.blue, "contact")[-1] == (
        (
            "C1",
            Sighted(
                Appearance("ship", active=True, name="Wolf", class_name="Lancer", mass=40),
                new=False,
                sensing=Sensing("Vega", suite=None, distance=140, shift=0, level=3, reach=144),
            ),
            (0, 140),
        )
    )


def test_s13_the_rings_of_a_one_level_scan_are_the_next_passive_ones():
    view = facing_off(200, "suite-2, firecon", **ONE_LEVEL).turn("Vega: active; dice none").blue
    vega = view.ship("Vega")
    rings = {ring.label: ring.radius for ring in view.book.sensors.rings(vega, vega.clauses)}
    assert (rings["scan: all"], rings["scan: size"]) == (72, 96)


def pack(vega="firecon x2", **rules):
    """Three ships at level 2, C1 the nearest."""
    enemies = [red(name, at=(0, y)) for name, y in (("Wolf", 30), ("Fox", 35), ("Lynx", 40))]
    return Situation("suites", blue("Vega", vega), *enemies, rules=rules)


def levels(view):
    return [each.reading.level for each in view.picture.contacts]


def test_s13_kept_scans_stop_at_the_firecons_that_still_work():
    table = pack("firecon x3")
    table.turn("Vega: always active; always scan C3; always scan C2; always scan C1")
    table.knock_out("Vega", "firecon")
    assert levels(table.turn(dice={"Vega repair": [1]}).blue) == [2, 3, 3]


def test_s13_a_scan_that_finds_no_target_is_not_spent():
    table = pack()
    table.turn("Vega: always active; always scan C9; always scan C3")
    table.knock_out("Vega", "firecon")
    assert levels(table.turn(dice={"Vega repair": [1]}).blue) == [2, 2, 3]


def test_s13_a_firecon_may_be_given_two_scans():
    assert levels(pack("firecon", scans_per_firecon=2).turn("Vega: active").blue) == [3, 3, 2]


def test_s13_a_ship_given_one_scan_makes_no_other():
    table = pack().turn("Vega: active; scan C2")
    assert levels(table.blue) == [2, 3, 2]
    assert [(e.unit, e.contact) for e in table.blue.log if e.kind == "sensor"] == [("Vega", "C2")]


def test_s15_dice_on_friends_and_enemies_come_from_the_one_store():
    """Kept orders for four dice, on a suite that is then run as class 3."""
    table = facing_off(20, "suite-4 F")
    kept = "always hide self; always protect self; always expose C1; always reveal C1"
    table.turn(f"Vega: always active; {kept}", dice={"Vega ew": [1] * 4})
    table.turn("Vega: as class-3", dice={"Vega ew": [1] * 3})
    assert told(table.blue, "skipped") == [skips("Vega", "reveal C1", "it has 0 dice left")]


def test_s9_rolling_swaps_a_suites_arcs():
    ships = blue("Vega", "suite-3 FS"), red("Wolf", at=(-60, 20))
    assert level(Situation("suites", *ships).blue) == 1
    assert level(Situation("suites", *ships).turn("Vega: roll").blue) == 3


def test_s2_groups_and_ships_count_alike_towards_where_a_marker_stands():
    ships = blue("Vega"), red("Wolf", "hangar x2", at=(0, 60))
    orders = "Wolf: launch\nWolf/1: goto at 18, 60\nWolf/2: goto at 18, 60"
    view = Situation("suites", *ships).turn(red=orders).blue
    assert markers(view) == [("Red", 12, 60, 1, 2)]
    line = [each for each in view.log if each.kind == "contact"][-1]
    assert line.fact == Marked("Red", 1, 2)
    assert line.path == [(12, 60)]


def test_s6_a_ghost_is_dated_and_marked_as_it_was_last_plotted():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, 40), course=12, speed=6))
    view = table.turn().turn().blue
    assert [(ghost.turn, ghost.trackable) for ghost in view.picture.ghosts] == [(1, False)]
    assert [e.path for e in view.log if e.contact == "C1" and e.turn == 2] == [[(0, 46)]]


@pytest.mark.parametrize("orders", ["", "Wolf: active; scan none"])
def test_s7_a_ship_that_gave_itself_away_is_not_announced_twice(orders):
    ships = blue("Vega"), red("Wolf", "beam-6 F, suite-3 F, firecon", at=(0, 60), speed=10)
    table = Situation("suites", *ships, rules={"active_multiplier": 1})
    quiet = f"{orders}; dice none" if orders else ""
    table.turn(red=quiet, dice={"Wolf fire": [1, 1]})
    assert (labels(table.blue), contact(table.blue).kind) == (["C1"], "ship")
    table.turn(red=f"{quiet}\nWolf: hold")
    assert told(table.blue, "contact") == []


@pytest.mark.parametrize(("in_use", "found"), [(0, 2), (1, 2), (2, 3)])
def test_s10_a_suite_may_be_run_as_any_class_up_to_its_own(in_use, found):
    assert level(facing_off(40, "suite-2").turn(f"Vega: as class-{in_use}").blue) == found


def test_scans_may_be_written_for_when_a_passive_ship_goes_active():
    table = facing_off(40)
    assert level(table.turn("Vega: passive until within 30; scan C1").blue) == 2
    assert level(table.turn("Vega: passive until within 40; scan C1").blue) == 3


def test_s2_s7_a_ship_that_fires_leaves_the_marker_to_those_that_stay_quiet():
    wolf = red("Wolf", "beam-5 F, suite-3 F, firecon", at=(0, 60))
    table = Situation("suites", blue("Vega"), wolf, red("Fox", at=(12, 60)))
    assert markers(table.blue) == [("Red", 6, 60, 2, 0)]
    assert markers(table.turn(dice={"Wolf fire": [1]}).blue) == [("Red", 12, 60, 1, 0)]


def test_s14_the_nearer_of_two_markers_is_reckoned_from_the_ship_that_scans():
    enemies = red("Wolf", at=(120, 66)), green("Ash", at=(54, 120))
    table = Situation("suites", blue("Vega", at=(120, 120)), *enemies)
    assert told(table.turn("Vega: active; scan marker").blue, "sensor") == [
        ("Vega", Happened("scanned", "the Red marker"))
    ]
