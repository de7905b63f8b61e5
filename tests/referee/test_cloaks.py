"""Cloaking fields and devices."""

import pytest
from support.forecasts import cautions, odds_shown
from support.situation import Situation, blue, contact, facts, labels, markers, red, skips, told

from bogey.formats.events import event_text
from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import read_orders
from bogey.formats.reports.text import report_text
from bogey.referee.interventions import DamageShip, SetCondition
from bogey.referee.view import public_view
from bogey.rules.events import Happened

SYSTEMS = ["suites", "locks", "classic", "open"]
GUNS = "beam-2, firecon"


def duel(sensors, wolf="cloak", vega="firecon", y=20, speed=2, **scenario):
    ships = blue("Vega", vega), red("Wolf", wolf, at=(0, y), speed=speed)
    return Situation(sensors, *ships, **scenario)


def words(view):
    return " ".join(event_text(event) for event in view.log if event.turn == view.turn)


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize("sensors", SYSTEMS)
def test_f13_it_leaves_a_ghost_and_is_back_after_its_last_move(sensors, movement):
    table = duel(sensors, movement=movement)
    label = contact(table.blue).label
    table.turn(red="Wolf: cloak x3")
    assert f"{label} cloaks; it was last plotted at (0.0, 20.0)" in words(table.blue)
    assert "Wolf cloaks, until the end of its move on turn 3" in words(table.red)
    picture = table.turn().blue.picture
    assert (picture.contacts, picture.markers) == ([], [])
    assert [(ghost.contact.label, ghost.contact.y) for ghost in picture.ghosts] == [(label, 20)]
    assert "cloaked for 1 more move" in report_text(table.now("Red"))
    back = contact(table.turn().blue)
    assert (back.label, back.y) == ("C2" if sensors == "suites" else label, 14)
    assert table.blue.picture.ghosts == []


def test_f13_a_spectator_sees_the_ghost_alone():
    picture = public_view(duel("locks").turn(red="Wolf: cloak x2").battle).picture
    assert ([c.label for c in picture.contacts], picture.ghosts[0].contact.y) == (["B1"], 20)


def test_f13_it_adds_nothing_to_its_sides_picture():
    table = duel("suites").turn(red="Wolf: cloak x2; active")
    assert (labels(table.red), markers(table.red)) == ([], [])


def test_f13_it_cannot_fire_or_be_fired_on_until_it_is_back():
    table = duel("open", f"cloak, {GUNS}", GUNS)
    table.turn(red="Wolf: cloak x2; fire B1")
    assert told(table.red, "skipped") == [skips("Wolf", "fire B1", "it is cloaked")]
    table.turn(dice={"Vega fire": [4], "Wolf fire": [4]})


def test_f13_it_launches_and_recovers_nothing_and_its_fighters_do_not_lead_to_it():
    table = duel("open", "cloak, hangar x2, smr FP F FS, firecon", y=100, speed=10)
    table.turn(red="Wolf: launch Wolf/1; cloak x3\nWolf/1: goto at 9, 99")
    table.turn(red="Wolf: launch; salvo at 0, 80\nWolf/1: return")
    assert (table["Wolf/1"].x, table["Wolf/2"].state, table["Wolf"].lost()) == (9, "aboard", [])
    assert [fact.why for fact in facts(table.red, "skipped")].count("it is cloaked") == 2


@pytest.mark.parametrize("mission", ["screen Wolf", "return"])
def test_f13_its_fighters_do_not_follow_the_move_on_which_it_vanishes(mission):
    table = duel("open", "cloak, hangar", y=100, speed=10)
    table.turn(red="Wolf: launch\nWolf/1: screen Wolf")
    table.turn(red=f"Wolf: cloak x2\nWolf/1: {mission}")
    assert (table["Wolf"].y, table["Wolf/1"].y) == (80, 90)
    assert told(table.red, "skipped") == [skips("Wolf/1", mission, "there is no such target")]


def test_its_turns_are_fixed_in_advance_and_it_cannot_jump():
    table = duel("open")
    assert "cannot jump" in table.refusal("Wolf: cloak; jump", "Red")
    assert "1001 turns of cloak" in table.refusal("Wolf: cloak x1001", "Red")
    assert "it has no working cloak" in table.refusal("Vega: cloak x2")
    table.turn(red="Wolf: cloak x2")
    assert "cloaked already" in table.refusal("Wolf: cloak x2", "Red")
    assert "cannot jump" in table.refusal("Wolf: jump", "Red")


def test_the_page_says_what_will_come_of_it():
    view = duel("open", f"cloak, {GUNS}").now("Red")
    orders = read_orders("Wolf: cloak x2; fire B1", view)
    assert read_back(orders, view)[0] == "Wolf: cloak for 2 turns; fire at B1 (Vega)."
    assert cautions(view, orders) == ["As things stand, Wolf will skip 'fire B1': it is cloaked."]
    assert "after its move on turn 2" in odds_shown(view, orders)[0][2]


@pytest.mark.parametrize(("given", "lock"), [(False, "none"), (True, "passive")])
def test_under_locks_paint_falls_and_a_later_turn_finds_it_unlocked(given, lock):
    table = duel("locks", "cloak, firecon", rules={"uncloak_gives_lock": given})
    dice = {"Vega lock": [6], "Wolf lock": [6]}
    table.turn("Vega: paint B2", "Wolf: paint B1; cloak x2", dice=dice)
    assert contact(table.red).reading.lock == "passive"
    assert contact(table.turn().blue).reading.lock == lock
    assert contact(table.turn().blue).reading.lock == "none"


@pytest.mark.parametrize(("die", "lock"), [(2, "none"), (3, "passive"), (6, "passive")])
def test_l4_a_cloak_of_one_move_does_not_shake_off_the_turns_lock(die, lock):
    table = duel("locks", "cloak, firecon")
    table.turn("Vega: paint B2; hold", "Wolf: ecm; cloak x1", dice={"Vega lock": [die]})
    assert (contact(table.blue).reading.lock, contact(table.blue).reading.ecm) == (lock, 1)


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_f13_damage_to_the_system_ends_it_at_once(sensors):
    table = duel(sensors).turn(red="Wolf: cloak x9")
    table.dice.load({"Wolf threshold": [6, 1, 1]})
    DamageShip("Red", "Wolf", 10).apply(table.battle)
    assert (contact(table.now()).y, table["Wolf"].cloak) == (18, "")


def test_a_two_box_field_with_one_box_lost_works_as_a_device():
    table = duel("open", "cloak-field").turn(red="Wolf: cloak x3")
    table.knock_out("Wolf", "cloak-field.2")
    assert contact(table.turn(red="Wolf: repair none").blue).signs == ("cloaking device",)
    assert contact(table.turn(red="Wolf: repair none").blue).signs == ()


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_f14_a_device_starts_and_ends_after_movement_and_the_ship_stays_plotted(sensors):
    table = duel(sensors, "cloak-device").turn(red="Wolf: cloak x2")
    shown = [contact(table.blue).signs, contact(table.turn().blue).signs]
    assert ["cloaking device" in signs for signs in [*shown, contact(table.turn().blue).signs]] == [
        True, True, False,
    ]  # fmt: skip


def test_f14_fire_at_a_device_counts_double_range_and_2_off_each_die_with_no_screen():
    table = duel("open", f"cloak-device, screen x2, {GUNS}", "beam-3, firecon", y=12)
    table.turn(red="Wolf: cloak", dice={"Vega fire": [5, 6, 6, 5]})
    assert table["Wolf"].hull == 38
    assert 'range 10.0", 20.0" against its cloaking device; beam-3' in words(table.blue)


def test_f14_fighters_and_salvoes_cannot_attack_a_device():
    table = duel("open", "cloak-device", "hangar, smr FP F FS, firecon")
    table.turn("Vega: launch; salvo B2", "Wolf: cloak")
    assert Happened("salvo found nothing", "Vega's salvo from smr") in facts(table.blue)
    assert table["Wolf"].hull == 40


def test_f14_a_speed_above_24_voids_a_device():
    table = duel("open", "cloak-device", y=200, speed=24).turn(red="Wolf: cloak x5")
    assert Happened("cloak voided") in facts(table.turn(red="Wolf: +1").red, "move")
    view = table.now("Red")
    assert (
        "does not hold above speed 24" in odds_shown(view, read_orders("Wolf: cloak", view))[0][2]
    )
    assert "does not hold above speed 24" in words(table.turn(red="Wolf: cloak").red)


def test_f14_a_lost_device_drops_when_the_turn_is_over_and_one_can_be_renewed():
    table = duel("open", "cloak-device").turn(red="Wolf: cloak").turn(red="Wolf: cloak x4")
    table.knock_out("Wolf", "cloak-device")
    assert table["Wolf"].cloak == "device"
    table.turn(dice={"Wolf repair": [6]})
    assert (table["Wolf"].cloak, contact(table.blue).signs) == ("", ())


def test_standing_orders_waste_no_salvo_on_a_device():
    table = duel("open", "cloak-device", "smr FP F FS, firecon")
    table.turn("Vega: hold", "Wolf: cloak x2").turn()
    assert told(table.blue, "launch") == []


def test_a_cloaked_ship_is_told_why_it_makes_no_attempt():
    table = duel("locks").turn(red="Wolf: cloak x3").turn(red="Wolf: lock B1")
    assert skips("Wolf", "lock B1", "it is cloaked") in told(table.red)


def test_under_suites_it_is_told_that_its_cloak_stops_its_scans_and_dice():
    ships = blue("Vega", "cloak, suite-2 FP F FS, firecon"), blue("Pal", at=(0, 5))
    view = Situation("suites", *ships, red("Wolf", at=(0, 20))).now()
    said = cautions(
        view, read_orders("Vega: cloak x2; active; scan C1; expose C1; protect Pal", view)
    )
    assert [each.rpartition(": ")[2] for each in said] == ["it is cloaked."] * 3


def test_a_cloak_that_the_referee_crosses_off_ends_at_once():
    table = duel("open").turn(red="Wolf: cloak x3")
    SetCondition("Red", "Wolf", [("cloak", "lost")]).apply(table.battle)
    assert labels(table.now()) == ["B2"]
