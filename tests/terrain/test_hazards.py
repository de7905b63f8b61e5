"""What bodies, dust and debris do to a ship that moves, and what is said of it beforehand."""

import pytest
from support.forecasts import cautions
from support.situation import Situation, blue, facts, red
from support.terrain import body, debris, dust

from bogey.formats.events import event_text
from bogey.formats.orders.reader import read_orders
from bogey.referee.interventions import MoveShip
from bogey.referee.scenario import Force, Zone
from bogey.rules.movement import Table
from bogey.rules.refusals import Illegal
from bogey.rules.terrain.events import Evasion

ON = "Vega: +0"


def flying(speed, *terrain, parts="firecon", movement="cinematic", table=None, **figures):
    """Vega is at the origin unless it is told otherwise, and is heading up."""
    vega = blue("Vega", parts, speed=speed, **{"thrust": 4, **figures})
    ships = vega, red("Wolf", at=(70, 40))
    return Situation("open", *ships, terrain=terrain, movement=movement, table=table)


def warned(table, text):
    return cautions(table.now(), read_orders(text, table.now()))


def place(unit):
    return pytest.approx((unit.x, unit.y), abs=1e-6)


@pytest.mark.parametrize(("die", "state"), [(4, "destroyed"), (5, "flying")])
def test_thrust_4_at_speed_9_survives_a_body_on_5_or_more(die, state):
    table = flying(9, body(0, 5, 1)).turn(ON, dice={"Vega evade": [die]})
    assert table["Vega"].state == state
    assert Evasion("Ceres", 9, 5, die) in facts(table.blue, "move")
    assert place(table["Vega"]) == (0, 9 if die == 5 else 4.000001)


@pytest.mark.parametrize(("speed", "state"), [(5, "flying"), (11, "destroyed")])
def test_needing_1_is_safe_and_7_is_hopeless_with_no_roll(speed, state):
    assert flying(speed, body(0, 3, 1)).turn(ON)["Vega"].state == state


def test_evading_goes_by_the_new_speed_and_twice_an_advanced_drive():
    table = flying(12, body(0, 5, 1), advanced_drive=True)
    table.turn("Vega: +2", dice={"Vega evade": [6]})
    assert Evasion("Ceres", 14, 6, 6) in facts(table.blue, "move")


def test_each_body_is_rolled_for_once_though_both_legs_cross_it():
    table = flying(8, body(0, 4, 1), body(0, 7, 0.5, name="Vesta"))
    table.turn(ON, dice={"Vega evade": [4, 6]})
    assert [fact.body for fact in facts(table.blue, "move")[1:]] == ["Ceres", "Vesta"]


def test_a_survivor_that_ends_inside_is_put_on_the_nearest_edge():
    table = flying(5, body(0, 8, 4))
    assert warned(table, ON) == ["Vega would end inside Ceres, so it will be put on its edge."]
    assert place(table.turn(ON)["Vega"]) == (0, 4)


def test_under_vector_only_the_line_from_start_to_end_counts():
    table = flying(10, body(0, 10, 1), movement="vector").turn("Vega: TS3 MD3")
    assert place(table["Vega"]) == (3, 10)


def test_a_drifting_body_is_met_only_at_the_start_or_the_end():
    crossed = flying(11, body(-5, 5, 1, speed=5, course=3)).turn(ON)
    assert (crossed["Vega"].state, crossed.blue.space.features()[0].x) == ("flying", 0)
    for y in (0, 11):
        swept = flying(11, body(-5 if y else -3, y, 1, speed=5, course=3)).turn(ON)
        assert swept["Vega"].state == "destroyed"


def test_a_body_that_drifts_onto_a_ship_at_rest_pushes_it_aside():
    assert place(flying(0, body(-5, 0, 2, speed=4, course=3)).turn()["Vega"]) == (1, 0)


@pytest.mark.parametrize(("speed", "dice"), [(5, []), (11, [3]), (12, [3, 4])])
def test_debris_rolls_a_die_for_each_6_of_speed_straight_to_hull(speed, dice):
    table = flying(speed, debris(0, 4, 2), armour=5).turn(ON, dice={"Vega debris": dice})
    assert (table["Vega"].hull, table["Vega"].armour) == (40 - sum(dice), 5)


def test_debris_that_overruns_a_ship_counts_and_blocks_nothing():
    table = flying(6, debris(-5, 0, 1, speed=10, course=3)).turn(ON, dice={"Vega debris": [2]})
    assert table["Vega"].hull == 38
    assert table.blue.space.is_clear(0.0, 0.0, 9.0, 0.0)


@pytest.mark.parametrize(
    ("speed", "parts", "dice", "armour"),
    [
        (12, "firecon", [], 5),
        (13, "firecon", [6], 3),
        (13, "screen x2", [4], 4),
        (13, "advanced-screen", [4], 5),
    ],
)
def test_dust_above_speed_12_is_one_beam_die_a_turn_with_no_reroll(speed, parts, dice, armour):
    table = flying(speed, dust(0, 3, 2), dust(0, 9, 2), parts=parts, armour=5)
    table.turn(ON, dice={"Vega dust damage": dice})
    assert (table["Vega"].hull, table["Vega"].armour) == (40, armour)


def test_damage_comes_in_path_order_each_with_its_own_threshold():
    table = flying(6, debris(0, 5, 0.5, name="Second"), debris(0, 2, 0.5), parts="pds", hull=20)
    table.turn(ON, dice={"Vega debris": [5, 5], "Vega threshold": [1] * 6})
    told = [event_text(event) for event in table.blue.log if event.unit == "Vega"]
    assert told[1] == "Vega meets Scree at speed 6: rolled 5: 5 damage, straight to hull."
    assert [check.fails_on for check in facts(table.blue, "threshold")] == [6, 5]


def test_f9_a_written_move_is_flown_after_a_caution_that_gives_the_odds():
    table = flying(9, body(0, 5, 1), debris(0, 2, 1))
    assert warned(table, ON) == [
        "Vega meets Scree at speed 9: 1 die straight to hull, 3.5 on average.",
        "Vega meets Ceres at speed 9, and needs 5+ to evade a collision: 67% to be destroyed.",
    ]
    assert "100% to be destroyed" in warned(table, "Vega: +4")[1]


def test_f9_there_is_a_caution_if_standing_orders_cannot_help():
    assert "100% to be destroyed" in warned(flying(20, body(0, 12, 9)), "")[0]
    assert warned(flying(9, body(0, 8, 1)), "") == []


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize(
    ("speed", "thrust", "radius"), [(4, 4, 10), (8, 4, 4), (12, 4, 8), (8, 2, 5), (20, 6, 6)]
)
@pytest.mark.parametrize("aside", [0, 1.5])
def test_f9_standing_orders_steer_round_a_body(movement, speed, thrust, radius, aside):
    table = flying(speed, body(aside, 45, radius), thrust=thrust, movement=movement)
    for _ in range(11):
        assert not any(isinstance(fact, Evasion) for fact in facts(table.turn().blue, "move"))
    assert table["Vega"].speed > 0
    assert abs(table["Vega"].x) > radius / 2 or table["Vega"].y > 45


def test_f9_standing_orders_keep_to_the_table_too_and_say_why_they_turn():
    table = flying(8, body(4, 24, 5), at=(3, 2), table=Table(72.0, 48.0))
    told = [event_text(event) for _ in range(8) for event in table.turn().blue.log]
    assert table["Vega"].state == "flying"
    assert any("to keep safe from Ceres" in line for line in told)
    assert not any("meets" in line for line in told)


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize(("hazard", "most"), [(dust, 12), (debris, 5)])
def test_f9_standing_orders_slow_for_dust_and_debris(hazard, most, movement):
    table = flying(14, hazard(0, 45, 10), movement=movement)
    for _ in range(6):
        table.turn()
    assert (table["Vega"].x, table["Vega"].hull) == (pytest.approx(0), 40)
    assert table["Vega"].y > 35
    assert 0 < table["Vega"].speed <= most


def test_fighters_are_spared_by_debris_and_do_not_stop_inside_a_body():
    table = flying(0, debris(0, 5, 3), body(0, 15, 3), parts="hangar")
    table.turn("Vega: launch\nVega/1: goto at 0, 16")
    assert (place(table["Vega/1"]), table["Vega/1"].strength) == ((0, 18), 6)


def test_no_ship_is_placed_inside_a_body():
    ships = blue("Vega", at=(5, 5)), red("Wolf", at=(70, 40))
    zoned = [Force("Blue", zone=Zone(0.0, 0.0, 20.0, 20.0))]
    table = Situation("open", *ships, terrain=(body(6, 5, 3),), forces=zoned)
    assert place(table["Vega"]) == (3, 5)
    assert "(7, 5) is inside Ceres" in table.refusal("Vega: place at 7, 5")
    table.give("Blue")
    with pytest.raises(Illegal, match="inside Ceres"):
        MoveShip("Blue", "Vega", 7.0, 5.0).apply(table.battle)


def test_a_body_that_drifts_over_the_whole_table_puts_no_ship_off_it():
    giant = body(-500, 20, 200, course=3, speed=530)
    table = flying(0, giant, table=Table(72, 48), at=(10, 10))
    told = warned(table, ON)
    table.turn(ON, "Wolf: +0")
    assert [(table[name].x, table[name].y) for name in ("Vega", "Wolf")] == [(10, 10), (70, 40)]
    assert not any("edge" in words for words in [*told, *map(event_text, table.blue.log)])
