import pytest
from support.tabletop import ROSTER, Tabletop, rostered

from bogey.formats.orders.reader import read_orders
from bogey.referee.codec import copy
from bogey.referee.table.sequence import take
from bogey.referee.table.step import Objection
from bogey.referee.table.suite_steps import MoveShips
from bogey.referee.view import view_for
from bogey.referee.watcher import Watcher
from bogey.rules.refusals import Illegal
from bogey.rules.typed_dice import MoreDice
from bogey.store.table.game import TableGame


@pytest.fixture
def table():
    return Tabletop(rostered("suites"))


def order(table, side, text):
    battle = table.game
    orders = read_orders(text, view_for(battle, battle.side_named(side)))
    return table("orders", side=side, question=table.game.question(), orders=orders)


def test_only_what_is_detected_is_put_down_measured_from_the_nearest_edges(table):
    assert [chore.partition(";")[0] for chore in table.opening.chores] == [
        'Put down Red C1 (its miniature: Kite, Battleship class, mass 120) 50" from left, '
        '24" from bottom',
        'Put down Blue C1 (a bogey marker, size 2) 10" from left, 12" from bottom',
        'Put down Blue C2 (a bogey marker, size 3) 10" from left, 24" from bottom',
    ]


@pytest.mark.parametrize("arm", ["beam", "torpedo", "needle", "submunition"])
def test_a_shot_from_beyond_its_weapons_range_needs_a_ruling(table, arm):
    table("move")
    table("sweep")
    with pytest.raises(Objection, match="beyond the range"):
        table("fire", "Vega", "Kite", weapon=arm, count=1, inches=90.0)


def test_team_mates_orders_add_up_and_are_secret(table):
    assert not order(table, "Blue", "Vega: +2").is_public()
    order(table, "Blue", "Rigel: -6")
    table("move")
    assert (table.ship("Vega").x, table.ship("Rigel").x) == (18, 10)


def test_the_tape_overrules_a_range_until_the_next_move(table):
    assert table.piece("Rigel").looks == "size 2"
    entry = table("tape", "Kite", "Rigel", inches=24.0)
    assert entry.chores == [
        "Replace bogey Blue C1 with its miniature: Rigel, Frigate class, mass 24."
    ]
    table("move")
    assert table.game.field.taped == {}


def test_a_corrected_ship_is_swept_for_again(table):
    assert "ghost in place of Red C1" in table("correct", "Kite", left=119.0).chores[0]
    with pytest.raises(Illegal, match="off the table"):
        table("correct", "Kite", left=121.0)


def test_typed_ew_dice_shift_the_range_and_the_screen(table):
    order(table, "Blue", "Vega: active; protect self x2")
    table("initiative", side="Red")
    with pytest.raises(MoreDice, match="Blue's Vega rolls a die for EW"):
        take(copy(table.game), table.step("move", dice=[4]), repr, Watcher())
    table("move", dice=[4, 5])
    table("sweep")
    assert (table.piece("Vega").range_shift, table.piece("Vega").screen_shift) == (6, 1)
    (line,) = table("fire", "Kite", "Vega", weapon="beam", count=2, dice=[6, 5, 1]).lines
    assert line.endswith("2 damage.")


def test_an_unseen_ship_that_fires_is_put_down_and_stays_through_a_correction(table):
    table("move")
    table("sweep")
    assert table.piece("Wren") is None
    chores = table("fire", "Wren", "Vega", weapon="beam", count=1, dice=[1], overrule=True).chores
    assert any(chore.startswith("Put down Red C2 (a bogey marker, size 1)") for chore in chores)
    table("correct", "Vega", speed=5)
    assert table.piece("Wren").key == "Red C2"


def test_one_table_cannot_show_three_pictures():
    with pytest.raises(Illegal, match="two sides"):
        Tabletop(rostered("suites", ROSTER + "Green,Moth,Scout,10,1,0,,60,2,12,0,"))


def test_the_screen_says_whose_orders_are_in_but_not_who_scans(tmp_path):
    with TableGame.start(tmp_path / "game.bogey", rostered("suites"), "seed") as table:
        table.give_orders("Blue", "Vega: active")
        table.give_orders("Red", "Kite: +1\nWren: +1")
        assert table.battle().orders_are_in() == ["Ann", "Red"]
        table.take(MoveShips())
        table.give_orders("Blue", "Vega: scan C1")
        assert table.battle().orders_are_in() == []
