"""Leaving and arriving by FTL."""

import pytest
from support.forecasts import cautions
from support.situation import Situation, blue, contact, labels, red, skips, told

from bogey.formats.orders.reader import read_orders
from bogey.referee.ftl import NOT_ARRIVED
from bogey.rules.events import (
    Gone,
    Skipped,
)
from bogey.rules.movement import Table

KEEPER = blue("Rigel", at=(-200, 0))
"""Stays behind, so that the game goes on."""


def leaving(wolf_at=(0, 100), vega="firecon"):
    """Vega will jump from (0, 15) on the second turn."""
    ships = blue("Vega", vega, speed=10, armour=5), red("Wolf", at=wolf_at, armour=5)
    return Situation("open", *ships, KEEPER).turn("Vega: jump")


def test_an_exit_takes_two_turns_and_the_enemy_sees_the_warm_up():
    table = leaving((0, 21.1), "beam-1, firecon")
    assert contact(table.red, "B2").signs == ("FTL warming up",)
    assert told(table.blue) == [("Vega", Skipped("fire", "its FTL drive is warming up"))]
    assert table.refusal("Vega: +1") == "Vega: a ship that is jumping uses no thrust"
    table.turn()
    assert (table["Vega"].state, table["Vega"].y, told(table.red)) == (
        "left",
        15,
        [("B2", Gone("jumps out"))],
    )


@pytest.mark.parametrize(
    ("orders", "why"),
    [("S1; jump", "uses no thrust"), ("jump; fire nearest", "a ship that is jumping cannot fire")],
)
def test_a_jumping_ship_neither_thrusts_nor_fires(orders, why):
    assert why in Situation("open", blue("Vega"), red("Wolf")).refusal(f"Vega: {orders}")


def test_losing_the_drive_ends_the_jump():
    table = leaving()
    table.knock_out("Vega", "ftl")
    table.turn("Vega: repair none")
    assert (table["Vega"].y, table["Vega"].jumping, table["Vega"].flying) == (20, 0, True)
    assert table.refusal("Vega: jump") == "Vega: it has no working FTL drive"


@pytest.mark.parametrize(
    ("dice", "state", "y", "hulls"),
    [
        ({"Vega ftl": [1]}, "flying", 20, (40, 40)),
        ({"Vega ftl": [2, 3]}, "left", 15, (37, 40)),
        ({"Vega ftl": [4, 6]}, "left", 15, (34, 40)),
        ({"Vega ftl": [5], "Wolf ftl": [3, 4]}, "destroyed", 15, (0, 33)),
    ],
)
def test_jumping_within_six_inches_of_a_ship_is_dangerous_and_armour_is_no_help(
    dice, state, y, hulls
):
    table = leaving((0, 21)).turn(dice=dice)
    assert (table["Vega"].state, table["Vega"].y) == (state, y)
    assert (table["Vega"].hull, table["Wolf"].hull) == hulls


def arriving(wolf="firecon", wolf_at=(0, 100), **scenario):
    vega = blue("Vega", at=(20, 20), speed=8, arrives=2)
    return Situation("open", vega, red("Wolf", wolf, at=wolf_at), **scenario).turn()


def test_an_arrival_is_unannounced_and_the_scatter_is_its_whole_move():
    table = arriving()
    assert (labels(table.red), table.now().over) == ([], False)
    assert table.refusal("Vega: +1") == "Vega: arriving is its whole move this turn"
    table.turn(dice={"Vega ftl": [9, 6]})
    assert (contact(table.red).x, contact(table.red).y, contact(table.red).speed) == (14, 20, 8)
    assert table.turn()["Vega"].y == 28


@pytest.mark.parametrize(
    "clause",
    ["jump", "launch", "salvo nearest", "bolt nearest", "missile nearest", "mine", "shroud", "ecm"],
)
def test_an_order_that_an_arrival_comes_too_late_for_is_not_dropped_in_silence(clause):
    parts = "firecon, hangar, smr FP F FS, pbl-1 FP F FS, missile, minelayer-3, shroud, ecm"
    table = Situation("locks", blue("Vega", parts, arrives=1), red("Wolf", at=(0, 100)))
    view, text = table.now(), f"Vega: {clause}"
    assert cautions(view, read_orders(text, view)) == [f"Vega will skip '{clause}': {NOT_ARRIVED}."]
    table.turn(text, dice={"Vega ftl": [9, 6]})
    assert told(table.blue, "skipped") == [skips("Vega", clause, NOT_ARRIVED)]


def test_a_wild_scatter_is_a_switch_and_stops_at_the_tables_edge():
    wild = {"rules": {"ftl_wild_scatter": True}}
    assert arriving(**wild).turn(dice={"Vega ftl": [9, 6, 5]})["Vega"].x == -10
    table = arriving(table=Table(100.0, 100.0), **wild).turn(dice={"Vega ftl": [9, 6, 5]})
    assert table["Vega"].x == 0


@pytest.mark.parametrize(("dice", "damage"), [([5], 5), ([6, 1], 6)])
def test_arriving_near_a_ship_hurts_both_and_kills_fighters_there(dice, damage):
    table = arriving("hangar", (27, 20))
    rolls = {"Vega ftl": [3, 1, *dice], "Wolf ftl": [2, 6]}
    table.turn(red="Wolf: launch", dice=rolls)
    assert (table["Vega"].hull, table["Wolf"].hull) == (40 - damage, 32)
    assert table["Wolf/1"].state == "destroyed"
