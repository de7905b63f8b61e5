"""L5: an active attempt needs a working FireCon to hold the paint."""

from support.situation import Situation, blue, contact, facts, red

from bogey.bots.roster import bot_named


def crippled(parts="firecon"):
    table = Situation("locks", blue("Vega", parts), red("Wolf", at=(0, 20)))
    table.knock_out("Vega", "firecon")
    return table


def test_a_ship_with_no_firecon_is_refused_the_order_to_paint():
    assert "no working FireCon to hold the paint" in crippled().refusal("Vega: paint B2")


def test_its_free_attempt_stays_passive_when_it_is_ordered_active():
    table = crippled()
    table["Vega"].standing = []
    table.turn("Vega: active", dice={"Vega lock": [4], "Vega repair": [1]})
    assert (contact(table.blue).reading.lock, contact(table.red).active) == ("passive", False)


def test_a_standing_order_to_paint_falls_back_on_a_lock_and_says_why():
    table = Situation("locks", blue("Vega"), red("Wolf", at=(0, 20)))
    table.turn("Vega: always paint nearest", dice={"Vega lock": [6]})
    table.knock_out("Vega", "firecon")
    table.turn(dice={"Vega lock": [6], "Vega repair": [1]})
    assert contact(table.blue).reading.lock == "passive"
    assert "no working FireCon to hold the paint" in facts(table.blue, "skipped")[0].why


def test_the_firecon_of_enhanced_sensors_can_hold_paint():
    table = crippled("firecon, enhanced-sensors")
    table.turn("Vega: paint B2", dice={"Vega lock": [4], "Vega repair": [1]})
    assert contact(table.blue).reading.lock == "painted"


def test_no_bot_orders_it():
    for name in ("default", "active", "escort"):
        (line,) = bot_named(name).decide(crippled().now()).units
        assert "paint" not in [clause.verb for clause in line.clauses]
