"""The two paces, orders that are kept from turn to turn, refusals and cautions."""

from math import nan

import pytest
from support.forecasts import cautions
from support.situation import Situation, blue, contact, red, skips, told

from bogey.formats.orders.reader import read_orders
from bogey.referee.checks import check
from bogey.referee.choices import budgets, verbs_for
from bogey.referee.view import public_view, truth
from bogey.rules.events import (
    Happened,
    Skipped,
)
from bogey.rules.movement import Table
from bogey.rules.orders import Clause, Condition, Move, Orders, UnitOrders
from bogey.rules.refusals import Illegal

ARMED = "beam-1, firecon"


def pair(sensors="open", vega=ARMED, distance=100, **scenario):
    return Situation(sensors, blue("Vega", vega), red("Wolf", at=(0, distance)), **scenario)


def test_orders_can_be_replaced_until_the_last_side_has_answered():
    table = pair()
    table.give("Blue", "Vega: +4")
    table.give("Blue", "Vega: +1")
    assert (table["Vega"].y, table.battle.waiting_for()) == (0, [1])
    table.give("Red")
    assert (table["Vega"].y, table.now().turn, table.now().decision.id) == (1, 2, 2)
    assert table.refusal("decision 1").startswith("these orders answer decision 1, but Blue's open")


def test_an_order_that_has_become_impossible_is_flown_straight():
    table = Situation("open", blue("Vega", speed=5), red("Wolf", at=(0, 90)))
    table.give("Blue", "Vega: +4; repair none")
    table.knock_out("Vega", "drive")
    table.give("Red")
    assert told(table.blue) == [("Vega", Skipped("move", "+4 takes 4 thrust; the ship has 2"))]
    assert table["Vega"].y == 5


@pytest.mark.parametrize(
    ("sensors", "asked"),
    [
        ("suites", ["orders", "sensors", "allocate", "fire"]),
        ("locks", ["orders", "sensors", "allocate", "fire"]),
        ("classic", ["orders", "sensors", "allocate", "fire"]),
        ("open", ["orders", "allocate", "fire"]),
    ],
)
def test_at_step_pace_every_side_is_asked_the_same_things_with_nothing_to_decide(sensors, asked):
    table, kinds = pair(sensors, distance=900, pace="step"), {"Blue": [], "Red": []}
    while table.now().turn == 1:
        side = table.sides[table.battle.waiting_for()[0]]
        kinds[side].append(table.now(side).decision.kind)
        table.give(side)
    assert kinds == {"Blue": asked, "Red": asked}


def firing_line():
    blues = blue("Vega", ARMED), blue("Rigel", ARMED, at=(1, 0))
    table = Situation("open", *blues, red("Wolf", ARMED, at=(0, 5)), pace="step")
    return table.turn().turn()


def test_in_a_round_one_ship_fires_and_the_side_is_asked_until_it_passes():
    table = firing_line()
    assert table.refusal("", "Red") == "Red has no decision open: another side is being asked"
    table.give("Blue", "Rigel: fire B2", {"Rigel fire": [4]})
    assert (table["Wolf"].hull, table.battle.waiting_for()) == (39, [1])
    table.give("Red", "pass")
    assert table.refusal("Rigel: fire B2") == "Rigel: it has already acted in this phase"
    table.give("Blue", "Vega: fire B2", {"Vega fire": [4]})
    assert (table.now().decision.kind, table["Vega"].hull) == ("fire", 40)
    table.give("Blue", "pass")
    assert (table.now().turn, table.dice.unrolled()) == (2, {})


def test_g6_a_ship_with_no_shot_does_not_use_up_the_round():
    table = firing_line()
    table.give("Blue", "Vega: fire B9")
    assert told(table.now()) == [skips("Vega", "fire B9", "B9 is not on the plot")]
    assert table.battle.waiting_for() == [0]


def test_auto_leaves_the_rest_of_the_phase_to_standing_orders():
    table = firing_line()
    table.give("Blue", "auto", {"Vega fire": [4], "Rigel fire": [4]})
    assert table["Wolf"].hull == 39
    table.give("Red", "auto", {"Wolf fire": [1]})
    assert (table["Wolf"].hull, table.now().turn) == (38, 2)


def test_at_step_pace_a_side_sees_one_lock_roll_before_it_chooses_the_next():
    blues = blue("Vega"), blue("Rigel", at=(1, 0))
    table = Situation("locks", *blues, red("Wolf", at=(0, 30)), pace="step").turn()
    table.give("Blue", "Vega: lock B2", {"Vega lock": [3]})
    table.give("Red", "pass")
    assert (table.now().decision.kind, contact(table.now()).reading.lock) == ("sensors", "passive")
    table.give("Blue", "Rigel: paint B2; boost", {"Rigel lock": [3]})
    assert contact(table.now()).reading.lock == "painted"


def test_orders_hold_for_one_turn_unless_they_are_kept():
    table = pair(distance=5).turn("Vega: hold").turn(dice={"Vega fire": [1]})
    table.turn("Vega: always hold").turn()
    table.turn("Vega: fire B2", dice={"Vega fire": [1]}).turn()
    table.turn("Vega: forget", dice={"Vega fire": [4]})
    assert table["Wolf"].hull == 39


def test_a_condition_is_judged_when_its_clause_falls_due():
    wolf = red("Wolf", at=(0, 14), speed=4)
    table = Situation("open", blue("Vega", ARMED), wolf).turn("Vega: always hold until within 6")
    table.turn(dice={"Vega fire": [4]})
    assert (table["Wolf"].y, table["Wolf"].hull) == (6, 39)


@pytest.mark.parametrize(
    ("orders", "modes"),
    [
        ("active until contact", [True, False, False]),
        ("active when damaged", [False, False, True]),
        ("passive until identified", [False, False, True]),
    ],
)
def test_a_mode_can_wait_on_what_the_side_knows(orders, modes):
    wolf = red("Wolf", "beam-4 F, firecon", at=(0, 60), speed=6)
    table = Situation("suites", blue("Vega"), wolf)
    found = [table.turn(f"Vega: always {orders}", "Wolf: hold")["Vega"].active]
    found.append(table.turn(dice={"Wolf fire": [4]})["Vega"].active)
    assert [*found, table.turn(red="Wolf: hold")["Vega"].active] == modes


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ("Vega: P3+1", "Vega: P3+1 turns 3 points; thrust 4 allows 2"),
        ("Vega: hold; fire B2", "Vega: 'hold' and 'fire' cannot both be meant; take one out"),
        ("Vega: lock none; lock B2", "Vega: 'lock none' and 'lock' cannot both be meant"),
        ("Vega: passive; paint B2", "Vega: a passive ship cannot paint"),
        ("Vega: salvo B2", "Vega: it has no working salvo launcher"),
        ("Vega: cover self", "Vega: it has no working ADFC"),
        ("Vega: launch", "Vega: it has no group ready to launch"),
        ("Vega: attack B2", "Vega: 'attack' is an order for a fighter group"),
        ("Vega: defend nearest x2", "Vega: these orders take 2 PDS; it has 0"),
        (
            "Vega: fire B2 with firecon",
            "Vega: it has no 'firecon' to fire with; choose from beam-1",
        ),
        ("Vega: fire B2 at bridge", "Vega: a needle cannot aim at 'bridge'"),
        ("Vega: fire B2 at cargo", "Vega: a needle cannot aim at 'cargo'"),
        ("Vega: ecm x0", "Vega: 'ecm' cannot take x0"),
        ("pass", "'pass' ends a side's rounds of locks or fire"),
    ],
)
def test_an_order_that_cannot_be_legal_is_refused_with_the_reason(orders, why):
    assert pair("locks").refusal(orders).startswith(why)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (UnitOrders("Vaga"), "Blue has no unit 'Vaga'; did you mean 'Vega'"),
        (UnitOrders("Vega", clauses=[Clause("scan")]), "there is no order 'scan' in this game"),
        (UnitOrders("Vega", clauses=[Clause("fire")]), "'fire' needs a target"),
        (UnitOrders("Vega", clauses=[Clause("repair")]), "'repair' needs a system"),
        (UnitOrders("Vega", clauses=[Clause("hold")]), "must be made with topic='fire'"),
        (UnitOrders("Vega", clauses=[Clause("jump", count=2)]), "'jump' cannot take x2"),
        (UnitOrders("Vega", clauses=[Clause("jump", ("B2",))]), "'jump' takes no target"),
        (UnitOrders("Vega", clauses=[Clause("fire", place=(1, 1))]), "'fire' takes no point"),
        (UnitOrders("Vega", clauses=[Clause("salvo", place=(0, nan))]), "needs a point within"),
        (UnitOrders("Vega", clauses=[Clause("jump")] * 601), "at most 600 clauses"),
        (
            UnitOrders("Vega", clauses=[Clause("jump", condition=Condition("bored"))]),
            "there is no condition 'bored'",
        ),
    ],
)
def test_a_bots_orders_are_checked_like_a_players(line, why):
    with pytest.raises(Illegal, match=why):
        check(pair().now(), Orders([line]))


@pytest.mark.parametrize("step", [("MD", -50), ("PS", -1), ("WARP", 50)])
def test_a_bot_cannot_make_up_a_vector_order(step):
    with pytest.raises(Illegal, match=f"{step[0]}{step[1]} is no vector order"):
        check(pair(movement="vector").now(), Orders([UnitOrders("Vega", Move(steps=(step,)))]))


def test_an_order_that_is_given_once_cannot_be_given_in_two_ways():
    table = pair("suites", "suite-2, hangar")
    assert "cannot both be meant" in table.refusal("Vega: as class-1; as class-2")
    assert "cannot both be meant" in table.refusal("Vega/1: goto 1, 1; goto 2, 2")


def test_kept_orders_that_a_damaged_ship_cannot_pay_for_do_not_bar_new_ones():
    table = pair("suites", "suite-2, firecon", distance=60, pace="step")
    table.knock_out("Vega", "suite")
    table["Vega"].standing = [Clause("protect", ("self",), 2, topic="dice")]
    table.turn("Vega: active")
    assert table.refusal("Vega: expose marker").endswith("take 3 EW dice; it has 0")
    assert ("Vega", Happened("scanned", "the Red marker")) in told(
        table.turn("Vega: scan marker").now()
    )


def test_what_belongs_to_the_orders_step_is_refused_later():
    table = firing_line()
    assert table.refusal("Vega: +1").endswith("and now ships are firing")
    assert table.refusal("last") == "'last' is chosen with the turn's movement orders"
    assert table.refusal("Vega: repair none").endswith("cannot be given while ships are firing")


def test_a_ship_out_of_play_takes_no_orders():
    blues = blue("Vega", hull=1), blue("Rigel", at=(50, 0), arrives=5)
    table = Situation("open", *blues, red("Wolf", ARMED, at=(0, 5))).turn(dice={"Wolf fire": [4]})
    assert table.refusal("Vega: +1") == "Vega: it is out of play (destroyed); take its line out"
    assert table.refusal("Rigel: hold") == "Rigel: it does not arrive until turn 5"


def test_a_unit_is_offered_only_the_verbs_that_it_can_use_now():
    table = pair("classic", "beam-1, firecon, hangar interceptor", pace="step")

    def offered(name):
        return " ".join(verb.name for verb in verbs_for(table.now(), table[name]))

    assert offered("Vega").endswith("fire hold defend launch repair jump")
    assert offered("Vega/1") == "goto intercept screen return"
    assert [offered("Vega") for _ in range(3) if table.turn()] == ["scan", "defend", "fire hold"]


def test_budgets_show_what_is_used_of_what_there_is():
    table = pair("locks", "firecon x3, pds x2, enhanced-sensors")
    (line,) = read_orders("Vega: lock B2; paint B3; boost; ecm; fire B2", table.now()).units
    spent = {b.name: (b.used, b.total) for b in budgets(table.now(), table["Vega"], line.clauses)}
    assert (spent["FireCons"], spent["attempts"], spent["PDS"]) == ((3, 3), (2, 3), (0, 2))


@pytest.mark.parametrize(
    ("sensors", "orders", "warnings"),
    [
        ("locks", "Vega: +2; lock B2", []),
        ("locks", "Vega: +3", ["Vega will leave the table by the top edge."]),
        ("locks", "Vega: ecm", ["Vega will have no FireCon left to fire with."]),
        ("locks", "Vega: ecm; hold\nlast", []),
        ("locks", "Vega: lock B1", ["Vega: B1 is your own Vega, so 'lock' will not use it."]),
        ("suites", "last", ["'last' changes nothing here: it orders the rolls for locks."]),
        (
            "suites",
            "Vega: fire C7, nearest",
            ["Vega: C7 is not on the plot; 'fire' will use it if it is by then."],
        ),
    ],
)
def test_legal_orders_that_may_not_be_meant_bring_a_caution(sensors, orders, warnings):
    ships = blue("Vega", ARMED, at=(9, 46)), red("Wolf", at=(40, 9))
    view = Situation(sensors, *ships, table=Table(72.0, 48.0)).now()
    assert cautions(view, read_orders(orders, view)) == warnings


def test_the_referee_sees_everything_and_a_spectator_under_suites_nothing():
    table = pair("suites", distance=5).turn(dice={"Vega fire": [4]})
    everything, spectator = truth(table.battle), public_view(table.battle)
    assert [ship.name for ship in everything.ships] == ["Vega", "Wolf"]
    assert {"shot", "hit"} <= {event.kind for event in everything.log}
    assert (spectator.ships, spectator.picture.contacts) == ([], [])
    assert [event.kind for event in spectator.log] == ["initiative"]


def test_a_condition_is_judged_once_however_many_rounds_the_phase_takes():
    table = firing_line()
    table.give("Blue", "Rigel: fire B2\nVega: fire B2 until damaged", {"Rigel fire": [1]})
    table.give("Red", "Wolf: fire B1", {"Wolf fire": [4], "Vega fire": [4]})
    assert (table["Vega"].hull, table["Wolf"].hull) == (39, 39)


@pytest.mark.parametrize(("orders", "warned"), [("", False), ("launch", True), ("jump", True)])
def test_a_ship_that_must_hold_its_course_is_warned_of_the_edge(orders, warned):
    ships = blue("Vega", "hangar", at=(9, 45), speed=4), red("Wolf", at=(40, 9))
    table = Situation("open", *ships, table=Table(72.0, 48.0))
    warnings = cautions(table.now(), read_orders(f"Vega: {orders}", table.now()))
    assert warnings == ["Vega will leave the table by the top edge."] * warned
    assert table.turn(f"Vega: {orders}\nVega/1: goto 9, 45")["Vega"].flying != warned


@pytest.mark.parametrize(
    ("carrier", "warned"), [("", True), ("launch 2", True), ("launch 1", False), ("launch", False)]
)
def test_a_mission_for_a_group_that_is_not_launched_brings_a_caution(carrier, warned):
    view = pair(vega="hangar x2").now()
    warnings = cautions(view, read_orders(f"Vega: {carrier}\nVega/1: goto 9, 9", view))
    assert warnings == ["Vega/1 is aboard, and Vega has no order to launch it."] * warned


def test_a_player_is_cautioned_only_of_their_own_ships():
    ships = blue("Vega", at=(9, 48)), blue("Rigel", at=(20, 48)), red("Wolf", at=(40, 9))
    view = Situation("open", *ships, table=Table(72.0, 48.0)).now()
    warnings = cautions(view, read_orders("all: +1", view), {"Rigel"})
    assert warnings == ["Rigel will leave the table by the top edge."]
