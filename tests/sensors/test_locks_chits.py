"""L4, L11, L14: what is marked on the map and on the ships, and when it is cleared."""

from support.situation import Situation, blue, contact, red

from bogey.referee.view import public_view
from bogey.sensors.events import NewOnTable


def painted():
    table = Situation("locks", blue("Vega", at=(0, 2)), red("Wolf", "firecon x2", at=(0, 30)))
    assert not table["Wolf"].identified
    return table.turn("Vega: paint B2", "Wolf: ecm", dice={"Vega lock": [5]})


def lines(view, kind):
    return [(each.unit, each.contact, each.path) for each in view.log if each.kind == kind]


def test_an_attempt_is_drawn_for_its_own_side_alone():
    table = painted()
    assert lines(table.blue, "sensor") == [("Vega", "B2", [(0, 2), (0, 30)])]
    assert lines(table.red, "sensor") == [("Wolf", "", [])]
    assert lines(table.red, "contact") == [("", "B1", [])]


def test_a_painted_ship_knows_that_it_has_been_found_out():
    assert painted()["Wolf"].identified


def test_l4_chits_and_ecm_are_gone_when_the_next_turn_opens():
    table = painted()
    for view in (table.now("Blue"), table.now("Red"), public_view(table.battle)):
        marks = {
            (each.active, each.reading.painted, each.reading.ecm) for each in view.picture.contacts
        }
        assert marks == {(False, False, 0)}


def test_l1_a_ship_that_arrives_is_announced_as_a_bogey():
    ships = blue("Vega"), red("Wolf", at=(0, 90)), red("Fox", at=(50, 50), arrives=1)
    table = Situation("locks", *ships).turn(dice={"Fox ftl": [3, 2]})
    fox = contact(table.blue, "B3")
    (line,) = [each for each in table.blue.log if each.kind == "contact"]
    assert (line.fact, line.contact) == (NewOnTable("Red", "ship"), "B3")
    assert line.path == [(fox.x, fox.y)]


def test_l7_each_paid_attempt_takes_one_more_firecon_from_the_guns():
    enemies = [red(name, at=(0, y)) for name, y in (("Wolf", 20), ("Fox", 25), ("Lynx", 30))]
    table = Situation("locks", blue("Vega", "firecon x4"), *enemies)
    table.turn("Vega: lock B2; lock B3; lock B4", dice={"Vega lock": [3, 3, 3]})
    assert table.blue.ship("Vega").tied == 2
    assert table.now().ship("Vega").tied == 0


def test_a_kept_paint_becomes_a_passive_attempt_for_a_turn_spent_passive():
    table = Situation("locks", blue("Vega"), red("Wolf", at=(0, 30)))
    table.turn("Vega: always paint B2", dice={"Vega lock": [4]})
    table.turn("Vega: passive", dice={"Vega lock": [4]})
    assert (contact(table.blue).reading.lock, contact(table.red).active) == ("passive", False)
