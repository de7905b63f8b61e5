"""Decoys and weasels under the two posts' systems."""

import pytest
from support.forecasts import odds_shown
from support.situation import Situation, blue, contact, facts, green, labels, markers, red, told
from support.tabletop import ROSTER, Tabletop, rostered

from bogey.formats.orders.reader import read_orders
from bogey.referee.table.step import Objection
from bogey.rules.events import Gone

VANISHES = Gone("was a decoy, and vanishes")


def wisp(y, parts="", **figures):
    return red("Wisp", parts, at=(0, y), decoy=True, mass=100, **figures)


def against(sensors, *enemies, vega="firecon", **scenario):
    return Situation(sensors, blue("Vega", vega), *enemies, red("Far", at=(900, 0)), **scenario)


def test_f11_under_suites_a_decoy_is_counted_then_sized_then_removed():
    table = against("suites", wisp(70, speed=23))
    assert markers(table.blue) == [("Red", 0, 72, 1, 0)]
    assert contact(table.turn().blue).reading.size == 3
    assert (labels(table.turn().blue), table["Wisp"].flying) == ([], False)
    assert ("C1", VANISHES) in told(table.blue)


def test_f11_a_scan_removes_it_for_every_side():
    table = against("suites", wisp(40), green("Ash", at=(30, 40))).turn("Vega: active; scan C1")
    assert VANISHES in facts(table.blue)
    assert VANISHES in facts(table.green)


def test_f11_it_may_go_active_but_senses_nothing_and_has_no_scans_or_dice():
    table = against("suites", wisp(60, "suite-3, firecon"))
    assert "a decoy has no scans or dice" in table.refusal("Wisp: active; scan marker", "Red")
    table.turn(red="Wisp: active")
    assert (contact(table.blue).active, labels(table.red), markers(table.red)) == (True, [], [])


def test_f11_under_locks_it_shows_a_firecon_and_its_mass_until_its_class_is_learnt():
    table = against("locks", wisp(30, "screen"))
    assert contact(table.blue, "B2").signs == ("FireCons active",)
    assert contact(table.turn("Vega: lock B2", dice={"Vega lock": [5]}).blue, "B2").mass == 100
    table.turn("Vega: lock B2", dice={"Vega lock": [6]})
    assert (labels(table.blue), facts(table.blue)[-1]) == (["B3"], VANISHES)


def test_f11_paint_removes_it_and_it_makes_no_attempt():
    table = against("locks", wisp(30))
    assert "a decoy senses nothing" in table.refusal("Wisp: lock B1", "Red")
    table.turn("Vega: paint B2", "Wisp: forget", dice={"Vega lock": [4]})
    assert table["Wisp"].state == "destroyed"


def test_the_odds_on_a_decoy_are_those_on_a_ship():
    def odds(ship):
        view = against("locks", ship, vega="beam-3, firecon").now()
        return [each[2] for each in odds_shown(view, read_orders("Vega: lock B2; fire B2", view))]

    assert odds(wisp(30)) == odds(red("Wolf", at=(0, 30)))


def test_f11_any_damage_removes_it_and_it_scores_nothing():
    table = against("suites", wisp(30), vega="beam-3, firecon", turns=1)
    table.turn(dice={"Vega fire": [4]})
    assert (table["Wisp"].state, table.battle.outcome.scores[0].destroyed) == ("destroyed", 0)


def test_f11_under_classic_it_keeps_a_ships_hull_and_systems():
    table = against("classic", wisp(40, "beam-4, firecon"), vega="beam-4, firecon")
    table.turn(dice={"Vega fire": [4], "Wisp fire": [4]})
    assert (table["Vega"].hull, table["Wisp"].hull) == (39, table["Wisp"].design.hull - 1)


def test_f11_its_systems_do_nothing():
    table = against("suites", wisp(30, "beam-3, firecon, hangar"), red("Wolf", at=(40, 0))).turn()
    assert (table["Vega"].hull, table.red.groups) == (40, [])


@pytest.mark.parametrize(("guise", "size", "mass"), [("cruiser", 2, 60), ("capital", 3, 120)])
def test_f12_a_weasel_passes_for_larger_until_its_class_is_known(guise, size, mass):
    def weasel(y):
        return red("Stoat", f"weasel-{guise}", at=(0, y), mass=12)

    assert contact(against("suites", weasel(40)).blue).reading.size == size
    assert contact(against("suites", weasel(20)).blue).reading.size == 1
    table = against("locks", weasel(40))
    assert contact(table.turn("Vega: lock B2", dice={"Vega lock": [5]}).blue, "B2").mass == mass
    assert contact(table.turn("Vega: lock B2", dice={"Vega lock": [6]}).blue, "B2").mass == 12


def test_f12_what_it_shows_is_a_ruling_and_needs_a_working_emitter():
    stoat = red("Stoat", "weasel-capital", at=(0, 40), mass=12)
    table = against("suites", stoat, rules={"weasel_sizes": [2, 4]})
    assert contact(table.blue).reading.size == 4
    table.knock_out("Stoat", "weasel-capital")
    assert contact(table.turn(red="Stoat: repair none").blue).reading.size == 1


def at_a_table():
    table = Tabletop(rostered(roster=ROSTER + "Red,Wisp,Decoy,90,0,0,,60,24,9,4,\n"))
    table("initiative", side="Blue", rolls="first")
    return table


def test_at_a_table_a_decoy_stands_as_a_bogey_until_a_roll_finds_it_out():
    table = at_a_table()
    assert (table.piece("Wisp").signs, table.piece("Wisp").to_roll) == (("FireCons active",), True)
    with pytest.raises(Objection):
        table("attempt", "Wisp", "Vega")
    result = table("attempt", "Vega", "Wisp", dice=[6])
    assert result.lines[0].endswith("It was a decoy.")
    assert result.chores == [f"Take {table.label('Wisp')} off the table."]


def test_at_a_table_any_damage_or_a_ruling_on_its_class_removes_it():
    hurt, known, fired_on = at_a_table(), at_a_table(), at_a_table()
    hurt("hurt", "Wisp", harm="hull")
    known("overrule", target="Wisp", verdict="class")
    fired_on("overrule", target="Wisp", verdict="passive")
    fired_on("close locks")
    fired_on("fire", "Vega", "Wisp", weapon="beam", count=1, dice=[5])
    assert [table.piece("Wisp") for table in (hurt, known, fired_on)] == [None] * 3


def test_a_decoy_that_vanishes_cites_its_rule():
    assert (VANISHES.rule(), Gone("is destroyed").rule()) == ("F11", "")
