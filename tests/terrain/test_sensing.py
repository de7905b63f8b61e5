"""What bodies and dust do to sensors and fire, under each system."""

import pytest
from support.forecasts import odds_shown
from support.situation import Situation, blue, contact, facts, green, labels, level, markers, red
from support.terrain import body, dust

from bogey.formats.events import event_text
from bogey.formats.orders.reader import read_orders
from bogey.referee.view import public_view

SYSTEMS = ["suites", "locks", "classic", "open"]
GUNS = "beam-2, firecon"
CERES = (body(0, 10, 3),)


def said(view):
    return "\n".join(event_text(event) for event in view.log if event.turn == view.turn)


def label_of(table, name="Wolf"):
    return table.battle.umpire.plots[0].contact_of(table[name]).label


def test_f6_under_suites_a_ship_senses_nothing_through_a_body_active_or_not():
    ships = blue("Vega", "suite-1, firecon"), red("Wolf", at=(0, 20))
    table = Situation("suites", *ships, terrain=CERES)
    table.turn("Vega: active; scan marker; dice none", "Wolf: active")
    assert (labels(table.blue), markers(table.blue), labels(table.red)) == ([], [], [])


def test_f6_a_contact_that_is_lost_behind_a_body_is_explained_from_its_last_course():
    ships = blue("Vega"), red("Wolf", at=(-9, 20), course=3, speed=9)
    table = Situation("suites", *ships, terrain=CERES).turn()
    assert "If it has flown straight on, Ceres is in the way." in said(table.blue)


def test_f6_a_scan_of_a_marker_takes_the_nearest_ship_to_which_it_has_a_line():
    ships = (
        blue("Vega"),
        blue("Rigel", at=(40, 0)),
        red("Wolf", at=(0, 50)),
        red("Fox", at=(-60, 0)),
    )
    table = Situation("suites", *ships, terrain=CERES).turn("Vega: active; scan marker")
    assert contact(table.blue).x == -60


@pytest.mark.parametrize(
    ("sensors", "order"),
    [
        *((sensors, "fire {}") for sensors in ("suites", "classic", "open")),
        ("suites", "active; scan {}; dice none"),
        ("suites", "active; expose {}"),
        ("classic", "active; scan {}"),
        ("locks", "lock {}"),
        ("locks", "paint nearest"),
        ("open", "salvo {}; hold"),
        ("open", "bolt {}; hold"),
    ],
)
def test_f6_f8_an_order_that_has_no_line_says_what_is_in_the_way(sensors, order):
    launcher = {"salvo": ", smr FP F FS", "bolt": ", pbl-1 FP F FS"}.get(order.split()[0], "")
    vega = blue("Vega", f"{GUNS}, suite-1{launcher}")
    table = Situation(
        sensors, vega, blue("Rigel", at=(20, 20)), red("Wolf", at=(0, 20)), terrain=CERES
    )
    table.turn(f"Vega: {order.format(label_of(table))}")
    assert facts(table.blue, "skipped")[0].why.endswith("Ceres is in the way")
    assert table["Wolf"].hull == 40


def test_f8_fire_needs_the_shooters_own_line_though_a_friend_has_painted():
    ships = blue("Vega", GUNS), blue("Rigel", at=(20, 20)), red("Wolf", at=(0, 20))
    table = Situation("locks", *ships, terrain=CERES)
    wolf = label_of(table)
    table.turn(f"Vega: fire {wolf}\nRigel: paint {wolf}", dice={"Rigel lock": [6]})
    assert f"{wolf} is not in its line of sight; Ceres is in the way" in said(table.blue)


def test_f8_a_ship_whose_only_target_in_range_is_hidden_says_so():
    ships = blue("Vega", GUNS), red("Wolf", at=(0, 20)), red("Fox", at=(60, 9))
    table = Situation("open", *ships, terrain=CERES).turn()
    assert "no enemy in range is in its line of sight; Ceres is in the way" in said(table.blue)


def test_fighters_attack_round_a_body():
    ships = blue("Vega", "hangar", at=(0, -16)), red("Wolf", at=(0, 12))
    table = Situation("open", *ships, terrain=(body(0, 10, 1),))
    table.turn("Vega: launch\nVega/1: attack nearest", dice={"Vega/1 fire": [4] * 6})
    assert (table["Vega/1"].y, table["Wolf"].hull) == (8, 34)


@pytest.mark.parametrize(
    ("sensors", "order", "dice"), [("locks", "paint", [1]), ("classic", "active; scan", [])]
)
def test_f6_an_active_ship_is_given_away_only_to_sides_with_a_clear_line(sensors, order, dice):
    wolf = red("Wolf", at=(0, -40 if sensors == "classic" else -20))
    ships = blue("Vega", called="Secret"), green("Ash", at=(0, 20)), wolf
    table = Situation(sensors, *ships, terrain=CERES)
    table.turn(f"Vega: {order} {label_of(table)}", dice={"Vega lock": dice})
    seen = [contact(view, table["Vega"].label) for view in (table.red, table.green)]
    assert [(each.class_name, each.active) for each in seen] == [("Secret", True), (None, True)]
    assert sensors != "locks" or [each.can_be_fired_on for each in seen] == [True, False]
    assert "Secret" not in said(table.green) + said(public_view(table.battle))
    assert contact(public_view(table.battle), table["Vega"].label).class_name is None


@pytest.mark.parametrize(
    ("clouds", "y", "expected"),
    [
        ([], 24, 3),
        ([12], 24, 3),
        ([0], 24, 2),
        ([24], 24, 2),
        ([24], 24.1, 1),
        ([0, 24], 24, 1),
        ([0, 24], 24.1, 0),
    ],
)
def test_f7_under_suites_dust_adds_24_inches_for_each_ship_in_it(clouds, y, expected):
    terrain = tuple(dust(0, at, 2) for at in clouds)
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, y)), terrain=terrain)
    assert level(table.now()) == level(table.turn().blue) == expected


def test_f7_dust_counts_against_a_scan_and_is_shown_in_the_arithmetic():
    ships = blue("Vega"), red("Wolf", at=(0, 30))
    table = Situation("suites", *ships, terrain=(dust(0, 30, 2),)).turn("Vega: active")
    assert level(table.blue) == 2
    assert 'It is 30.0" (+24" by dust) from Vega, whose scan gives size to 72"' in said(table.blue)


@pytest.mark.parametrize(
    ("ecm", "words"),
    [("", "rolled 3, -1 dust = 2: nothing"), ("Wolf: ecm x2", "-2 ECM, -1 dust, held to -2 = 1")],
)
def test_f7_under_locks_dust_is_minus_one_inside_the_cap(ecm, words):
    ships = blue("Vega"), red("Wolf", "firecon x2", at=(0, 20))
    table = Situation("locks", *ships, terrain=(dust(0, 10, 11),))
    assert words in said(table.turn("Vega: lock B2", ecm, dice={"Vega lock": [3]}).blue)


def test_f7_under_locks_there_is_no_roll_to_fire_but_there_is_the_screen():
    ships = blue("Vega", GUNS), red("Wolf", at=(0, 10))
    table = Situation("locks", *ships, terrain=(dust(0, 10, 2),))
    table.turn("Vega: paint B2", dice={"Vega lock": [5], "Vega fire": [4, 5]})
    assert table["Wolf"].hull == 39


@pytest.mark.parametrize("sensors", ["suites", "classic", "open"])
@pytest.mark.parametrize("cloud", [0, 10])
@pytest.mark.parametrize(("die", "fire", "hull"), [(3, [], 40), (4, [4, 5, 4, 5], 38)])
def test_f7_fire_needs_one_roll_of_4_and_meets_a_screen(sensors, cloud, die, fire, hull):
    ships = blue("Vega", "beam-2 x2, firecon x2"), red("Wolf", at=(0, 10))
    table = Situation(sensors, *ships, terrain=(dust(0, cloud, 2),))
    table.turn(dice={"Vega dust": [die], "Vega fire": fire})
    assert table["Wolf"].hull == hull
    assert ("+1 screen for dust" if fire else "rolled 3, needing 4+: no shot") in said(table.blue)
    assert fire or "is missed" not in said(table.red)


def test_f7_fighters_skip_the_roll_but_meet_the_screen():
    ships = blue("Vega", "hangar"), red("Wolf", at=(0, 12))
    table = Situation("open", *ships, terrain=(dust(0, 12, 1),))
    table.turn("Vega: launch", dice={"Vega/1 fire": [4, 4, 4, 5, 5, 5]})
    assert table["Wolf"].hull == 37


def test_f7_the_odds_of_fire_count_the_roll_and_the_screen():
    ships = blue("Vega", "beam-2 x5, firecon"), red("Wolf", at=(0, 10))
    view = Situation("open", *ships, terrain=(dust(0, 10, 2),)).now()
    ((_, _, words),) = odds_shown(view, read_orders("Vega: fire B2", view))
    assert words == f'about {10 * 19 / 30 / 2:.1f} damage at 10.0"; in dust, so 50% to get no shot'


def test_f7_every_number_is_a_rules_key():
    rules = {"dust_sensor_range": 0, "dust_fire_roll": 1, "dust_screen": 0}
    ships = blue("Vega", GUNS), red("Wolf", at=(0, 10))
    table = Situation("suites", *ships, terrain=(dust(0, 10, 2),), rules=rules)
    table.turn(dice={"Vega fire": [4, 4]})
    assert (level(table.blue), table["Wolf"].hull) == (3, 38)


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_f10_only_the_owner_is_told_of_a_crash(sensors):
    ships = blue("Vega"), red("Wolf", at=(0, 20), speed=12, thrust=4), red("Fox", at=(9, 0))
    table = Situation(sensors, *ships, terrain=CERES).turn(red="Wolf: +0")
    assert "Wolf meets Ceres at speed 12: no roll can save it, so it crashes." in said(table.red)
    assert "crashes" not in said(table.blue)
    assert ("is destroyed" in said(table.blue)) == (sensors != "suites")
    wrecks = [event.path for event in table.blue.log if event.kind == "destroyed"]
    assert wrecks == [[(table["Wolf"].x, table["Wolf"].y)]] * (sensors != "suites")
