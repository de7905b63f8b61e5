"""The two seams that every sensor system honours: lines of sight, and concealed units."""

import pytest
from support.examples import flares_installed
from support.forecasts import odds_shown
from support.situation import Situation, blue, contact, facts, green, labels, markers, red, told

from bogey.formats.orders.reader import read_orders
from bogey.referee import codec
from bogey.referee.view import public_view
from bogey.rules.dice import Dice
from bogey.rules.space import BLOCKED, Space

SYSTEMS = ["suites", "locks", "classic", "open"]
PUBLIC = SYSTEMS[1:]
GUNS = "beam-2, firecon"


class Wall(Space):
    """Stands along y = 10, from x = -5 to 5."""

    def sight(self, x, y, to_x, to_y):
        if (y < 10) != (to_y < 10) and abs(x + (to_x - x) * (10 - y) / (to_y - y)) < 5:
            return BLOCKED
        return super().sight(x, y, to_x, to_y)

    def is_clear(self, *line):
        return self.sight(*line) != BLOCKED


def walled(sensors, *ships, **scenario):
    table = Situation(sensors, *ships, **scenario)
    wall, umpire = Wall(), table.battle.umpire
    table.battle.field.space = wall
    for plot in umpire.plots:
        plot.picture.space = wall
    umpire.look()
    return table


def label_of(table, name):
    return table.battle.umpire.plots[0].contact_of(table[name]).label


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_fire_needs_the_shooters_own_line_whoever_holds_the_contact(sensors):
    ships = blue("Vega", GUNS), blue("Rigel", GUNS, at=(20, 20), course=9), red("Wolf", at=(0, 20))
    table = walled(sensors, *ships)
    wolf, locks = label_of(table, "Wolf"), sensors == "locks"
    orders = f"Vega: fire {wolf}\nRigel: fire {wolf}" + f"; paint {wolf}" * locks
    table.turn(orders, dice={"Rigel fire": [4], **({"Rigel lock": [6]} if locks else {})})
    assert table["Wolf"].hull == 39
    assert f"{wolf} is not in its line of sight" == facts(table.blue, "skipped")[0].why


def test_the_page_says_beforehand_that_there_is_no_line():
    view = walled("open", blue("Vega", GUNS), red("Wolf", at=(0, 20))).now()
    ((_, _, words),) = odds_shown(view, read_orders("Vega: fire B2", view))
    assert words == 'will be skipped: at 20.0", B2 is not in its line of sight'


@pytest.mark.parametrize("scan_table", ["class-0", "one-level"])
def test_under_suites_a_ship_senses_nothing_through_a_wall_active_or_not(scan_table):
    ships = blue("Vega", "suite-1, firecon"), red("Wolf", at=(0, 20))
    table = walled("suites", *ships, rules={"scan_table": scan_table})
    table.turn("Vega: active; scan marker; dice none", "Wolf: active")
    assert (labels(table.blue), markers(table.blue), labels(table.red)) == ([], [], [])


def test_under_suites_dice_need_a_line_to_friend_or_enemy():
    ships = blue("Vega", "suite-2, firecon"), blue("Rigel", at=(0, 15)), red("Wolf", at=(0, 20))
    table = walled("suites", *ships)
    table.turn(f"Vega: active; protect Rigel; expose {label_of(table, 'Wolf')}")
    assert len(told(table.blue, "skipped")) == 2


def test_under_locks_the_bogey_stays_and_no_attempt_is_rolled():
    table = walled("locks", blue("Vega"), red("Wolf", at=(0, 20))).turn("Vega: paint B2")
    assert (contact(table.blue).reading.lock, contact(table.red).active) == ("none", False)


@pytest.mark.parametrize(("x", "lock"), [(0, "none"), (6, "passive")])
def test_under_locks_fighters_need_a_line_of_their_own(x, lock):
    table = walled("locks", blue("Vega", "hangar", at=(x, 0)), red("Wolf", at=(x, 12)))
    table.turn(f"Vega: launch\nVega/1: goto at {x}, 8")
    assert contact(table.blue).reading.lock == lock


def test_under_classic_neither_nearness_nor_a_scan_reveals_a_ship_behind_a_wall():
    table = walled("classic", blue("Vega"), red("Wolf", at=(0, 40), speed=10))
    assert contact(table.turn("Vega: active").blue).class_name is None


def conceal(table, name):
    table.battle.umpire.conceal(table[name])
    return table


def disclose(table, name, *side):
    table.battle.umpire.disclose(table[name], *side)
    table.battle.umpire.look()
    return table


@pytest.mark.parametrize("sensors", [*SYSTEMS, "flares"])
def test_a_concealed_ship_leaves_a_ghost_and_cannot_be_found_or_fired_on(sensors):
    ships = blue("Vega", GUNS), red("Wolf", at=(0, 10), speed=2), red("Fox", at=(0, 900))
    with flares_installed():
        table = Situation(sensors, *ships)
    label = label_of(table, "Wolf")
    picture = conceal(table, "Wolf").turn().turn().blue.picture
    assert (picture.contact(label), picture.markers) == (None, [])
    assert [(g.contact.label, g.contact.y, g.turn) for g in picture.ghosts] == [(label, 10, 1)]
    assert public_view(table.battle).picture.contact(label) is None


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_nothing_that_a_concealed_ship_does_reaches_its_enemy(sensors):
    def seen(orders):
        table = Situation(sensors, blue("Vega"), red("Wolf", GUNS, at=(0, 10), speed=2))
        return codec.encode(conceal(table, "Wolf").turn(red=orders).turn().blue)

    assert seen("") == seen("Wolf: P1+2; fire nearest" + "; active" * (sensors != "open"))


@pytest.mark.parametrize("sensors", SYSTEMS[:-1])
def test_a_concealed_ship_adds_nothing_to_its_own_sides_picture(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", at=(0, 60), speed=50))
    table["Vega"].standing = []
    conceal(table, "Vega").turn()
    assert [each.class_name for each in table.turn("Vega: active").blue.picture.contacts] == (
        [] if sensors == "suites" else [None]
    )


@pytest.mark.parametrize("sensors", PUBLIC)
def test_where_labels_are_public_it_comes_back_under_its_own_with_all_that_was_known(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", at=(0, 20), speed=2))
    if sensors == "locks":
        table.turn("Vega: paint B2", dice={"Vega lock": [6]})
    conceal(table, "Wolf").turn()
    picture = disclose(table, "Wolf").now().picture
    (back,) = picture.contacts
    assert (back.label, back.y, back.class_name) == ("B2", table["Wolf"].y, "Lancer")
    assert (back.can_be_fired_on, picture.ghosts) == (sensors != "locks", [])


def test_under_suites_it_comes_back_under_a_new_label():
    table = conceal(Situation("suites", blue("Vega"), red("Wolf", at=(0, 40))), "Wolf").turn()
    picture = disclose(table, "Wolf").now().picture
    assert (labels(table.now()), [g.contact.label for g in picture.ghosts]) == (["C2"], ["C1"])


def test_concealment_breaks_the_paint_on_a_ship():
    table = Situation("locks", blue("Vega"), red("Wolf", at=(0, 20)))
    umpire = table.battle.umpire
    table.dice.load({"Vega lock": [6]})
    umpire.attempt(table["Vega"], "B2", True)
    reading = contact(disclose(conceal(table, "Wolf"), "Wolf").now()).reading
    assert (reading.lock, reading.painted, table["Wolf"].sensor_state.painted) == ("none", 0, 0)


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_a_unit_can_be_disclosed_to_one_side_alone(sensors):
    table = Situation(sensors, blue("Vega"), green("Ash", at=(9, 9)), red("Wolf", at=(0, 20)))
    disclose(conceal(table, "Wolf"), "Wolf", 0).turn()
    sides = [{each.side for each in view.picture.contacts} for view in (table.blue, table.green)]
    assert sides == [{"Green", "Red"}, {"Blue"}]


@pytest.mark.parametrize("sensors", PUBLIC)
def test_a_unit_that_enters_concealed_takes_no_label_until_it_is_seen(sensors):
    table = Situation(sensors, blue("Vega"), red("Wolf", "hangar x2", at=(0, 90)))
    first, second = table["Wolf/1"], table["Wolf/2"]
    for group in (first, second):
        group.become("flying")
        table.battle.umpire.enter(group)
    first.x -= 1
    conceal(table, "Wolf/1").battle.umpire.look()
    assert (first.label, second.label) == ("", "F1")
    assert labels(disclose(table, "Wolf/1").now()) == ["B2", "F1", "F2"]


@pytest.mark.parametrize("sensors", SYSTEMS)
def test_concealment_survives_a_save(sensors):
    table = conceal(Situation(sensors, blue("Vega"), red("Wolf", at=(0, 20))), "Wolf")
    table.battle.field.dice = Dice("saved")
    table.battle = codec.copy(table.battle)
    table.battle.umpire.look()
    assert labels(table.now()) == []
    assert len(labels(disclose(table, "Wolf").now())) == 1
