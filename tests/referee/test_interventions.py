"""What a human referee may do."""

import pytest
from support.situation import Situation, blue, contact, labels, red, told

from bogey.referee import codec
from bogey.referee.interventions import AddShip, DamageShip, MoveShip, RemoveShip, Tell
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.sensors.events import Marked


def after(*interventions):
    ships = blue("Vega"), red("Wolf", at=(0, 150), armour=1)
    table = Situation("suites", *ships, table=Table(200.0, 200.0))
    for intervention in interventions:
        codec.copy(intervention).apply(table.battle)
    return table


def test_a_ship_that_is_moved_or_added_is_sensed_at_once_and_only_its_owner_is_told():
    table = after(MoveShip("red", "Wolf", 0.0, 40.0, 3, 7), AddShip(red("Fox", at=(150, 150))))
    seen = contact(table.now())
    assert (seen.y, seen.course, seen.speed, told(table.now(), "referee")) == (40, 3, 7, [])
    assert told(table.now("Red"), "referee")[1] == (
        "The referee gives Red Fox, Lancer class, at (150, 150)."
    )
    assert table.turn(red="Fox: +2")["Fox"].y == 148


def test_damage_meets_armour_first_and_the_enemy_hears_nothing():
    table = after(DamageShip("Red", "Wolf", 3))
    assert (table["Wolf"].armour, table["Wolf"].hull, told(table.now())) == (0, 38, [])


def test_a_ship_that_is_removed_counts_as_having_left():
    table = after(MoveShip("Red", "Wolf", 0.0, 9.0), RemoveShip("Red", "Wolf"))
    assert (table["Wolf"].state, labels(table.now())) == ("left", [])


def test_a_message_goes_to_one_side_or_to_all():
    table = after(Tell("Red", "Psst."), Tell("", "Lunch."))
    assert told(table.now()) == ["The referee says: Lunch."]
    assert told(table.now("Red")) == [
        "The referee tells Red alone: Psst.",
        "The referee says: Lunch.",
    ]


@pytest.mark.parametrize(
    ("intervention", "why"),
    [
        (MoveShip("Rad", "Wolf", 1.0, 1.0), "there is no side 'Rad'; did you mean 'Red'"),
        (MoveShip("Red", "Wulf", 1.0, 1.0), "Red has no ship 'Wulf' in play; did you mean 'Wolf'"),
        (MoveShip("Red", "Wolf", 200.1, 1.0), "is off the table"),
        (MoveShip("Red", "Wolf", float("nan"), 1.0), "is off the table"),
        (MoveShip("Red", "Wolf", 1.0, 1.0, 13), "a course runs from 1 to 12"),
        (MoveShip("Red", "Wolf", 1.0, 1.0, 1, -1), "a speed from 0"),
        (DamageShip("Red", "Wolf", 0), "damage is 1 point or more"),
        (AddShip(red("WOLF")), "Red already has a unit called 'WOLF'"),
        (AddShip(red("Wolf/1")), "Wolf/1 is kept for what Wolf launches"),
        (AddShip(red("all")), "'all' cannot be a ship's name"),
    ],
)
def test_an_impossible_intervention_changes_nothing(intervention, why):
    table = after()
    before = codec.encode(table.now("Red"))
    with pytest.raises(Illegal, match=why):
        intervention.apply(table.battle)
    assert codec.encode(table.now("Red")) == before


@pytest.mark.parametrize(
    ("y", "news"), [(190.0, []), (70.0, [(Marked("Red", ships=2, craft=0), (0, 66))])]
)
def test_the_enemy_hears_of_its_marker_again_only_if_a_ruling_has_changed_it(y, news):
    table = after(AddShip(red("Fox", at=(0, 60))), MoveShip("Red", "Wolf", 0.0, y))
    assert told(table.now()) == [(Marked("Red", ships=1, craft=0), (0, 60)), *news]
