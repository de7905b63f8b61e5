"""Two answers a turn: the moves, and then the fire."""

import pytest
from support.situation import Situation, blue, red, skips, told

from bogey.formats.orders.readback import read_back
from bogey.formats.orders.reader import read_orders
from bogey.formats.orders.sheet import order_sheet
from bogey.store.receipts import understand
from bogey.store.seats import Seat

ARMED = "beam-1, firecon"


def firing_line():
    blues = blue("Vega", ARMED), blue("Rigel", ARMED, at=(1, 0))
    return Situation("open", *blues, red("Wolf", ARMED, at=(0, 5), hull=1), pace="phase")


@pytest.mark.parametrize("sensors", ["suites", "locks", "classic", "open"])
def test_every_side_is_asked_twice_a_turn_even_with_nothing_in_range(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", at=(0, 900)), pace="phase")
    asked = []
    while table.now().turn < 3:
        assert table.battle.waiting_for() == [0, 1]
        asked.append((table.now().decision.kind, table.now().decision.by_turns))
        table.turn()
    assert asked == [("orders", False), ("fire", False)] * 2


def test_a_side_sees_the_moves_before_it_fires_and_cannot_move_again():
    table = firing_line().turn(red="Wolf: +2")
    assert [(c.x, round(c.y)) for c in table.now().picture.contacts] == [(pytest.approx(0), 3)]
    assert "now ships are firing" in table.refusal("Vega: +1")
    assert "'defend' is given while" in table.refusal("Vega: defend nearest")


def test_ships_fire_in_the_order_written_and_the_rest_by_standing_orders():
    for first in ("Vega", "Rigel"):
        table = firing_line().turn()
        table.turn(f"{first}: fire nearest", dice={f"{first} fire": [4]})
        assert table["Wolf"].hull == 0
    table = firing_line().turn()
    table.turn("Rigel: fire nearest", "Wolf: hold", dice={"Rigel fire": [1], "Vega fire": [4]})
    assert table["Wolf"].hull == 0


def test_fire_that_was_written_with_the_move_stands_unless_it_is_replaced():
    table = firing_line().turn("all: hold", "Wolf: hold")
    table.turn("Vega: fire nearest", dice={"Vega fire": [1]})
    assert table.now().turn == 2


def test_fire_can_be_changed_until_the_last_side_has_answered():
    table = firing_line().turn()
    table.give("Blue", "all: fire nearest")
    table.give("Blue", "Vega: fire B9\nRigel: hold")
    table.give("Red", "Wolf: hold")
    assert skips("Vega", "fire B9", "B9 is not on the plot") in told(table.blue)


def test_the_sheet_for_fire_lists_every_ship_and_reads_back():
    view = firing_line().turn("Rigel: hold").now()
    sheet = order_sheet(view)
    assert "give your ships their targets" in sheet
    assert "This turn: hold." in sheet
    assert [line.name for line in read_orders(sheet, view).units] == ["Rigel", "Vega"]
    assert read_back(read_orders("Vega: fire weakest", view), view) == [
        "Vega: fire at the weakest target.",
        "Rigel: hold fire, as ordered earlier.",
    ]


def test_the_receipt_for_fire_comes_from_a_rehearsal():
    view = (
        Situation("open", blue("Vega", ARMED), red("Wolf", at=(0, 50)), pace="phase").turn().now()
    )
    seat = Seat(1, "Blue", "", ("Vega",), "", False, "")
    label = view.picture.contacts[0].label
    receipt = understand(view, [seat], f"Vega: fire {label}", None, None, read_orders("", view))[1]
    assert f"{label} is not in range" in str(receipt)


def three_targets(sensors="open"):
    reds = [
        red("Near", at=(0, 3), mass=50, hull=20),
        red("Big", at=(1, 6), mass=90, hull=30),
        red("Weak", at=(-1, 8), mass=60, hull=10),
        red("Huge", at=(0, 40), mass=200, hull=5),
    ]
    return Situation(sensors, blue("Vega", ARMED), *reds)


@pytest.mark.parametrize(("word", "victim"), [("biggest", "Big"), ("weakest", "Weak")])
def test_biggest_and_weakest_are_chosen_among_legal_targets(word, victim):
    table = three_targets().turn(f"Vega: fire {word}", dice={"Vega fire": [4]})
    names = ("Near", "Big", "Weak", "Huge")
    assert [name for name in names if table[name].hull < table[name].design.hull] == [victim]


@pytest.mark.parametrize("word", ["biggest", "weakest"])
def test_bogeys_that_look_alike_are_told_apart_only_by_range(word):
    for near, far in ((50, 55), (55, 50)):
        reds = (
            red("Near", at=(0, 30), mass=near, hull=near),
            red("Far", at=(0, 34), mass=far, hull=far),
        )
        table = Situation("locks", blue("Vega"), *reds)
        table.turn(f"Vega: lock {word}", dice={"Vega lock": [6]})
        known = [c.y for c in table.blue.picture.contacts if c.class_name]
        assert known == [pytest.approx(30)]
