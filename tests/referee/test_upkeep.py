"""Step 10: damage control and core systems."""

import pytest
from support.situation import Situation, blue, facts, labels, red, skips, told

from bogey.rules.events import (
    CoreCheck,
    Countdown,
    Happened,
    Repair,
    Skipped,
)


def damaged(parts, *lost, mass=80):
    table = Situation("open", blue("Vega", parts, mass=mass), red("Wolf", at=(0, 90)))
    table.knock_out("Vega", *lost)
    return table


@pytest.mark.parametrize(("parties", "needs"), [(1, 6), (2, 5), (3, 4)])
def test_one_party_needs_6_two_need_5_and_three_need_4(parties, needs):
    table, orders = damaged("pds", "pds"), f"Vega: repair pds x{parties}"
    assert table.turn(orders, dice={"Vega repair": [needs - 1]})["Vega"].lost() == ["pds"]
    assert facts(table.blue) == [Repair("pds", parties, needs - 1, needs)]
    assert table.turn(orders, dice={"Vega repair": [needs]})["Vega"].lost() == []


def test_no_more_than_three_parties_work_on_one_system():
    refusal = damaged("pds", "pds").refusal("Vega: repair pds x4")
    assert refusal == "Vega: at most 3 parties can work on one system"


def test_an_order_beyond_the_parties_that_are_left_is_cut_short():
    table = damaged("pds x2", "pds.1", "pds.2")
    table.give("Blue", "Vega: repair pds x3; repair pds")
    table["Vega"].hull = 20
    table.turn(dice={"Vega repair": [5]})
    assert told(table.blue) == [
        ("Vega", Repair("pds.1", parties=2, die=5, needs=5)),
        skips("Vega", "repair", "no party is free"),
    ]


def test_standing_orders_mend_the_last_firecon_then_the_drive_screens_and_the_biggest_guns():
    lost = "ftl", "pds", "beam-1", "beam-3", "screen", "drive", "firecon"
    table = damaged("pds, beam-1, beam-3 F, screen, firecon", *lost, mass=380)
    table["Vega"].design.crew[:] = [40] * 19
    table.turn(dice={"Vega repair": [1, 4, 1, 1, 1, 1, 1]})
    repairs = facts(table.blue)
    assert [repair.system for repair in repairs] == list(reversed(lost))
    assert (repairs[1], repairs[-1].parties) == (Repair("drive", 3, die=4, needs=4, thrust=4), 1)


def test_a_magazine_or_rack_is_beyond_repair():
    table = damaged("magazine-4, smr FP F FS", "magazine", "smr").turn()
    assert table["Vega"].lost() == ["magazine-4", "smr"]


def core_hit(bridge=1, life_support=1, power_core=1, then=(), orders="repair none", **dice):
    """Vega, under way at speed 2, loses three rows at once. Her core systems fail on 3+."""
    vega = blue("Vega", "beam-1, firecon", hull=4, speed=2, ftl=False, mass=60)
    ships = vega, red("Wolf", "beam-3 F, firecon", at=(0, 10))
    table = Situation("open", *ships, rules={"core_systems": True})
    dice = {f"Vega {purpose}": faces for purpose, faces in dice.items()}
    dice["Vega threshold"] = [1, 1, 1, bridge, life_support, power_core, *then]
    return table.turn(f"Vega: hold; {orders}", dice={**dice, "Wolf fire": [4, 4, 4]})


def test_a_ship_with_no_bridge_holds_course_and_speed_and_does_not_fire():
    table = core_hit(bridge=3, then=[2])
    assert ("Vega", Countdown("bridge", turns=2)) in told(table.blue)
    assert table.refusal("Vega: S1") == "Vega: it is out of control, and holds its course and speed"
    table.turn("Vega: repair none", "Wolf: hold")
    assert told(table.blue) == [
        ("Vega", Skipped("fire", "it is out of control")),
        ("Vega", Happened("back in control")),
    ]
    table.turn("Vega: S1", "Wolf: hold", dice={"Vega fire": [1]})


def test_a_repair_restores_a_bridge_that_was_out_for_good():
    table = core_hit(bridge=3, then=[6])
    assert ("Vega", Countdown("bridge", turns=None)) in told(table.blue)
    assert table.turn(red="Wolf: hold", dice={"Vega repair": [6]})["Vega"].in_command()


def test_without_life_support_a_ship_becomes_a_hulk():
    table = core_hit(life_support=3, then=[2])
    assert table["Vega"].flying
    table.turn("Vega: hold; repair none", "Wolf: hold")
    assert (table["Vega"].state, labels(table.red)) == ("drifting", [])
    assert table.now().outcome.winner == "Red"


def test_repaired_life_support_stops_the_count():
    table = core_hit(life_support=3, then=[1], orders="", repair=[6])
    assert (table["Vega"].flying, table["Vega"].air_left) == (True, 0)


@pytest.mark.parametrize(("die", "state"), [(4, "flying"), (5, "destroyed")])
def test_a_damaged_power_core_explodes_on_5_or_6_after_repairs(die, state):
    assert core_hit(power_core=3, orders="", repair=[1], core=[die])["Vega"].state == state
    assert core_hit(power_core=3, orders="", repair=[6])["Vega"].flying


def test_a_core_can_be_dumped():
    assert core_hit(power_core=3, orders="repair none; dump")["Vega"].state == "drifting"


def test_an_abandoned_ships_core_needs_one_less_each_turn():
    ships = blue("Vega"), blue("Rigel", at=(9, 0)), red("Wolf", at=(0, 90))
    table = Situation("open", *ships, rules={"core_systems": True})
    table.knock_out("Vega", "power-core")
    table.turn("Vega: abandon; repair none", dice={"Vega core": [4]}).turn(dice={"Vega core": [3]})
    assert told(table.blue) == [("Vega", CoreCheck(die=3, fails_on=4))]
    assert table.turn(dice={"Vega core": [3]})["Vega"].state == "destroyed"


def test_core_orders_need_the_switch():
    assert "core systems are not in play" in damaged("pds").refusal("Vega: dump")
