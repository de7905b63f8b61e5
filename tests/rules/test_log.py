"""What a line of the log is about, and what the map draws for it."""

from support.situation import Situation, blue, facts, green, red


def lines(view, kind):
    return [(each.unit, each.contact, each.path) for each in view.log if each.kind == kind]


def test_a_shot_is_drawn_from_the_shooter_to_the_target_with_its_damage():
    ships = blue("Vega", "beam-1, firecon", at=(1, 2)), red("Wolf", at=(1, 7))
    table = Situation("open", *ships).turn(dice={"Vega fire": [6, 4]})
    assert lines(table.blue, "shot") == [("Vega", "B2", [(1, 2), (1, 7)])]
    assert [(each.kind, each.points) for each in table.blue.log if each.points] == [("shot", 3)]


def test_a_third_side_sees_a_loss_marked_where_the_ship_was():
    ships = blue("Vega", "beam-1, firecon"), red("Wolf", at=(0, 5), hull=1)
    table = Situation("open", *ships, green("Ash", at=(90, 0))).turn(dice={"Vega fire": [4]})
    assert lines(table.green, "destroyed") == [("", "B2", [(0, 5)])]


def test_the_log_holds_this_turn_and_the_last():
    table = Situation("open", blue("Vega"), red("Wolf", at=(0, 90))).turn().turn().turn()
    assert {each.turn for each in table.blue.log} == {2, 3}


def test_repairs_and_skipped_clauses_are_filed_under_their_ship():
    table = Situation("open", blue("Vega", "pds, beam-1, firecon"), red("Wolf", at=(0, 90)))
    table.knock_out("Vega", "pds")
    table.turn("Vega: fire B2, nearest", dice={"Vega repair": [1]})
    assert lines(table.blue, "repair") == lines(table.blue, "skipped") == [("Vega", "", [])]
    assert facts(table.blue, "skipped")[0].clause == "fire B2, nearest"


def test_a_third_side_is_told_of_a_loss_under_either_posts_sensors():
    ships = (
        blue("Vega", "beam-1, firecon"),
        red("Wolf", at=(0, 5), hull=1),
        green("Ash", at=(20, 0)),
    )
    suites = Situation("suites", *ships).turn("Vega: fire Wolf", dice={"Vega fire": [4]})
    locks = Situation("locks", *ships).turn(
        "Vega: paint B2", dice={"Vega lock": [4], "Vega fire": [4]}
    )
    assert lines(suites.green, "destroyed") == [("", "C2", [(0, 5)])]
    assert lines(locks.green, "destroyed") == [("", "B2", [(0, 5)])]
