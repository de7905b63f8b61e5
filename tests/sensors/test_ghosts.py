"""S6: which ghosts stay on the map."""

from support.situation import Situation, blue, labels, red


def ghosts(table):
    return [ghost.contact.label for ghost in table.now().picture.ghosts]


def lose_and_find(table, *found_at):
    """Every Red ship goes out of sight for a turn, and then each stands at one of these places."""
    fleet = table.battle.field.fleets[1].ships
    for ship in fleet:
        ship.y = 500.0
    table.turn()
    for ship, (x, y) in zip(fleet, found_at, strict=False):
        ship.x, ship.y = float(x), float(y)
    return table.turn()


def test_a_named_ghost_goes_once_that_name_is_seen_again():
    table = lose_and_find(Situation("suites", blue("Vega"), red("Wolf", at=(0, 20))), (10, 10))
    assert (labels(table.now()), ghosts(table)) == (["C2"], [])


def test_it_stays_while_the_ship_is_only_sized_and_goes_when_a_scan_names_it():
    table = lose_and_find(Situation("suites", blue("Vega"), red("Wolf", at=(0, 20))), (0, 40))
    assert (labels(table.now()), ghosts(table)) == (["C2"], ["C1"])
    assert ghosts(table.turn("Vega: active")) == []


def test_a_nameless_ghost_stays_since_the_side_cannot_know_that_it_is_the_same_ship():
    table = lose_and_find(Situation("suites", blue("Vega"), red("Wolf", at=(0, 40))), (0, 20))
    assert (labels(table.now()), ghosts(table)) == (["C2"], ["C1"])


def test_of_like_ghosts_within_an_inch_the_newest_stays():
    table = Situation("suites", blue("Vega"), red("Wolf", at=(0, 40)))
    for x in (1, 2.1):
        lose_and_find(table, (x, 40))
    assert ghosts(lose_and_find(table)) == ["C2", "C3"]


def test_unlike_ghosts_on_one_spot_both_stay():
    ships = red("Wolf", at=(0, 40)), red("Bear", at=(0, 40), mass=200)
    assert ghosts(lose_and_find(Situation("suites", blue("Vega"), *ships))) == ["C1", "C2"]


def test_a_ghost_expires_on_time_though_a_newer_one_was_left_first():
    """A ship that cloaks leaves its ghost before the sweep that loses last turn's contact."""
    ships = red("Wolf", "cloak", at=(0, 10)), red("Fox", at=(2, 47), course=12, speed=5)
    table = Situation("suites", blue("Vega"), *ships, rules={"ghost_turns": 1})
    assert ghosts(table.turn(red="Wolf: cloak x9")) == ["C1", "C2"]
    assert ghosts(table.turn()) == ["C1"]
