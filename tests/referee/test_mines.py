"""Mines: laying them, setting them off, sweeping them, and who knows of them (F15)."""

import pytest
from support.situation import Situation, blue, facts, green, red
from support.terrain import body

from bogey.bots.roster import bot_named
from bogey.referee.view import public_view
from bogey.rules.events import Happened, Skipped
from bogey.rules.mines import MOST_MINES
from bogey.rules.movement import Table

MINE = "Vega's mine 1 mine"
EVERY_SYSTEM = pytest.mark.parametrize("sensors", ["open", "classic", "locks", "suites"])


def mined(*others, sensors="open", at=(0, 0), **scenario):
    """A mine has been laid `at` a point, on turn 1. Its layer has flown off to the left."""
    vega = blue("Vega", "minelayer-1", at=at, course=9, speed=50)
    return Situation(sensors, vega, *others, **scenario).turn(f"Vega: mine at {at[0]}, {at[1]}")


def laid(table):
    return [(round(mine.x, 1), round(mine.y, 1)) for mine in table.now().mines]


def plotted(view):
    return [(mine.side, round(mine.x, 1), round(mine.y, 1)) for mine in view.picture.mines]


def test_a_layer_lays_one_a_turn_on_its_path_until_it_has_none():
    table = Situation("open", blue("Vega", "minelayer-2", speed=10), red("Wolf", at=(90, 0)))
    assert "take 2 loaded minelayers; it has 1" in table.refusal("Vega: mine; mine")
    table.turn("Vega: mine at 5, 4").turn("Vega: S2; mine at 50, 50")
    assert laid(table) == [(0, 4), (6.8, 16.8)]
    assert "no working minelayer with a mine left" in table.refusal("Vega: mine")


@pytest.mark.parametrize(("y", "mines"), [(2, [(0, 2)]), (15, [])])
def test_a_layer_that_crashes_lays_nothing_further_on(y, mines):
    ships = blue("Vega", "minelayer-1", speed=20), blue("Rigel", at=(9, 0)), red("Wolf", at=(90, 0))
    table = Situation("open", *ships, terrain=(body(0, 8, 2),)).turn(f"Vega: +0; mine at 0, {y}")
    assert (table["Vega"].hull, laid(table)) == (0, mines)
    assert [event.fact for event in table.now().log].count(Happened("mine laid")) == len(mines)


@pytest.mark.parametrize(("cloak", "mines"), [("cloak", []), ("cloak-device", [(0, 6)])])
def test_no_mine_is_laid_on_the_move_with_which_a_cloaking_field_goes_up(cloak, mines):
    vega = blue("Vega", f"minelayer-1, {cloak}", speed=6)
    table = Situation("open", vega, red("Wolf", at=(90, 0)))
    assert laid(table.turn("Vega: cloak x2; mine at 0, 6")) == mines


def test_an_order_may_name_the_layer_and_no_place():
    table = Situation("open", blue("Vega", "minelayer-1, minelayer-2"), red("Wolf", at=(90, 0)))
    assert "'x2' does not belong in this clause" in table.refusal("Vega: mine x2")
    assert list(table.turn("Vega: mine with minelayer-2")["Vega"].salvoes_fired) == ["minelayer-2"]


@EVERY_SYSTEM
def test_a_ship_that_a_mine_destroys_leaves_no_ghost_for_the_mines_owner(sensors):
    wolf, fox = red("Wolf", at=(0, 30), speed=20, hull=1), red("Fox", at=(0, 200))
    table = mined(blue("Rigel", at=(9, 10)), wolf, fox, sensors=sensors)
    assert any(contact.y == pytest.approx(10) for contact in table.now().picture.contacts)
    table.turn(dice={MINE: [4, 1, 1, 1]})
    assert (table["Wolf"].hull, table.now().picture.ghosts) == (0, [])


def test_a_lost_layer_loses_its_mines():
    table = Situation("open", blue("Vega", "minelayer-2"), red("Wolf", at=(0, 9)))
    table.knock_out("Vega", "minelayer")
    assert laid(table.turn().turn()) == []


@EVERY_SYSTEM
@pytest.mark.parametrize(("x", "dice"), [(3, [4, 5, 6, 1, 4]), (3.1, [])])
def test_it_fires_four_beam_dice_at_a_ship_that_passes_within_three_inches(sensors, x, dice):
    table = mined(red("Wolf", "screen", at=(x, 30), speed=20), sensors=sensors)
    table.turn(dice={MINE: dice})
    assert table["Wolf"].hull == (36 if dice else 40)
    assert (table["Wolf"].y, laid(table)) == (pytest.approx(-10), [] if dice else [(0, 0)])


def test_it_is_live_only_from_the_next_turn_and_spares_friends():
    table = mined(red("Wolf", at=(0, 2)), blue("Rigel", at=(0, 1)))
    assert table["Wolf"].hull == 40
    table.turn(dice={MINE: [4, 4, 4, 4]})
    assert (table["Wolf"].hull, table["Rigel"].hull) == (36, 40)


@pytest.mark.parametrize("first", ["Fox", "Wolf", "Yew"])
def test_only_the_first_ship_to_arrive_is_attacked(first):
    def coming(side, name, x):
        return side(name, at=(x, 26 if name == first else 30), course=6, speed=20)

    table = mined(coming(red, "Wolf", 1), coming(red, "Fox", -1), coming(green, "Yew", 0))
    table.turn(dice={MINE: [4, 4, 4, 4]})
    assert [name for name in ("Fox", "Wolf", "Yew") if table[name].hull < 40] == [first]


def test_a_wreck_stays_where_it_met_the_mine_even_on_its_way_off_the_table():
    wolf = red("Wolf", at=(70, 30), speed=20, hull=4, thrust=0)
    table = mined(wolf, red("Fox", at=(9, 40)), at=(70, 4), table=Table(72.0, 48.0))
    table.turn("Vega: +0", dice={MINE: [4, 4, 4, 4]})
    assert (table["Wolf"].state, round(table["Wolf"].y, 1)) == ("destroyed", 7)
    assert table.battle.last_attacker[table["Wolf"].roller] == 0


def test_fighters_and_cloaked_ships_do_not_set_it_off():
    table = mined(red("Wolf", "cloak", at=(0, 30), speed=20), red("Ark", "hangar", at=(20, 60)))
    assert laid(table.turn(red="Wolf: cloak x2\nArk/1: goto at 0, 0")) == [(0, 0)]


@pytest.mark.parametrize(("die", "hull", "stays"), [(1, 36, False), (2, 40, True), (3, 40, False)])
def test_a_sweeper_rolls_for_each_mine_that_it_passes(die, hull, stays):
    table = mined(red("Wolf", "minesweeper", at=(0, 50), speed=40), sensors="locks")
    table.turn(dice={"Wolf sweep": [die], MINE: [4] * (40 - hull)})
    assert (table["Wolf"].hull, bool(laid(table)), bool(plotted(table.red))) == (hull, stays, stays)


def test_a_sweeper_can_be_switched_off():
    table = mined(red("Wolf", "minesweeper", at=(0, 30), speed=20))
    assert table.turn(red="Wolf: sweep none", dice={MINE: [4, 4, 4, 4]})["Wolf"].hull == 36


@pytest.mark.parametrize("sensors", ["classic", "locks", "suites"])
@pytest.mark.parametrize(
    ("y", "orders", "seen"),
    [(12, "", True), (12.1, "", False), (24, "active", True), (24.1, "active", False)],
)
def test_f15_a_mine_is_plotted_within_twelve_inches_or_twice_that_if_active(
    sensors, y, orders, seen
):
    vega = blue("Vega", "minelayer-1", course=9, speed=200)
    table = Situation(sensors, vega, red("Wolf", at=(0, y)))
    table.turn("Vega: mine at 0, 0", f"Wolf: {orders}")
    assert plotted(table.red) == [("Blue", 0, 0)] * seen
    assert public_view(table.battle).picture.mines == ()


def test_f15_under_open_every_mine_is_in_plain_sight():
    table = mined(red("Wolf", at=(0, 500)))
    assert plotted(table.red) == plotted(public_view(table.battle)) == [("Blue", 0, 0)]


def test_f15_a_mine_is_remembered_until_it_is_seen_to_be_gone():
    wolf, yew = (
        red("Wolf", at=(5, -5), course=3, speed=6),
        green("Yew", at=(0, 65), course=6, speed=30),
    )
    table = mined(
        wolf, yew, red("Fox", at=(0, -50), course=12, speed=13), sensors="locks", at=(1, 0)
    )
    assert plotted(table.red) == [("Blue", 1, 0)]
    table.turn("", "", green="Yew: +1", dice={MINE: []}).turn(dice={MINE: [1, 1, 1, 1]})
    assert Happened("mine gone", "Blue") in facts(table.red)
    assert plotted(table.red) == []


def test_standing_orders_lay_in_an_enemys_way_and_keep_the_rest():
    vega = blue("Vega", "minelayer-3", at=(-10, 0), course=3, speed=12)
    table = Situation("open", vega, red("Wolf", at=(0, 40), speed=10))
    assert laid(table.turn()) == laid(table.turn("Vega: +4; hold")) == [(0, 0)]
    assert laid(Situation("open", vega, red("Wolf", at=(0, 40), course=12, speed=9)).turn()) == []


def test_a_side_has_a_limit_of_mines():
    table = Situation("open", blue("Vega", "minelayer-2 x2"), red("Wolf", at=(0, 90)))
    fleet = table.turn("Vega: mine").battle.field.fleets[0]
    fleet.mines *= MOST_MINES - 1
    table.turn("Vega: mine; mine")
    assert len(fleet.mines) == MOST_MINES
    assert [fact for fact in facts(table.blue) if isinstance(fact, Skipped)]


@pytest.mark.parametrize("bot", ["default", "strong"])
def test_a_bot_steers_round_a_mine_that_it_has_plotted(bot):
    table = Situation("open", blue("Vega", "minelayer-1", course=6, speed=40),
                      red("Wolf", "beam-1, firecon", at=(0, 14), speed=6))  # fmt: skip
    table.turn("Vega: mine at 0, 0")
    [line] = bot_named(bot).plot(table.now("Red")).units
    assert table.turn(red=f"Wolf: {line.move}")["Wolf"].hull == 40
