"""Bolts, heavy missiles, shrouds and mines at a table."""

import pytest
from support.situation import Situation, blue, red
from support.tabletop import TABLE, Tabletop, rostered

from bogey.draw.kit import ordnance_card
from bogey.formats.orders.reader import read_orders
from bogey.referee.scenario import Scenario
from bogey.referee.table.step import Objection
from bogey.referee.view import view_for
from bogey.rules.typed_dice import MoreDice


def firing(scenario=None, **options):
    table = Tabletop(scenario or rostered(), **options)
    table("initiative", side="Blue", rolls="first")
    table("close locks")
    return table


@pytest.mark.parametrize(
    ("weapon", "dice", "words"),
    [
        ("bolt", [6, 5, 2], "rolled 6, 5, 2. 7 damage."),
        ("normal", [3, 4], "rolled 3, 4. 7 damage, 3 of it past armour."),
        ("emp", [5], "rolled 5. Every system checks, and fails on 5+."),
        ("needle", [4, 1], "rolled 4, so the system named is wrecked, and rolled 1. 1 damage."),
        ("mine", [4, 5, 1, 1], "rolled 4, 5, 1, 1. 1 damage."),
        ("sweep", [3], "rolled 3, so it is removed."),
        ("sweep", [1, 5, 5, 1, 1], "rolled 1, so it goes off, and rolled 5, 5, 1, 1. 2 damage."),
    ],
)
def test_typed_dice_are_scored_against_a_screen_that_is_not_named(weapon, dice, words):
    [line] = firing()("blast", target="Vega", weapon=weapon, dice=dice, count=len(dice)).lines
    assert line.partition(": ")[2] == words


def test_a_missing_die_is_asked_for():
    with pytest.raises(MoreDice):
        firing()("blast", target="Vega", weapon="normal", dice=[3])


def test_a_shroud_shows_until_the_end_of_the_turn():
    table = firing()
    assert table("shroud", "Rigel").lines == [f"{table.label('Rigel')} shows shrouded."]
    assert (
        "2 damage" in table("blast", target="Rigel", weapon="bolt", dice=[6, 2], count=2).lines[0]
    )
    table("overrule", target="Kite", verdict="painted")
    with pytest.raises(Objection, match="under its shroud"):
        table("fire", "Rigel", "Kite", weapon="beam", count=1)
    table("end turn")
    assert "shrouded" not in table.piece("Rigel").signs


def test_where_hulls_are_kept_the_damage_is_crossed_off():
    ships = [blue("Vega"), red("Kite", at=(0, 9))]
    table = firing(Scenario("Club night", "locks", ships, table=TABLE), keeps_hulls=True)
    table("blast", target="Kite", weapon="needle", aim="firecon", dice=[4, 3])
    assert (table.ship("Kite").hull, table.ship("Kite").lost()) == (37, ["firecon"])
    with pytest.raises(Objection, match="no working vapour shroud"):
        table("shroud", "Kite")


def play(table, text):
    orders = read_orders(text, view_for(table.game, 0))
    table("orders", side="Blue", question=table.game.question(), orders=orders)
    moved = table("move")
    table("sweep")
    return moved


def test_under_suites_bogey_flies_missiles_and_keeps_mines():
    vega = blue("Vega", "missile, minelayer-1", at=(10, 10), course=3)
    ships = [vega, red("Kite", at=(40, 10), course=9, speed=10)]
    table = Tabletop(Scenario("Club night", "suites", ships, table=TABLE))
    assert not [chore for chore in play(table, "Vega: mine").chores if "mine" in chore]
    table("end turn")
    chores = " ".join(play(table, "Vega: missile at 14, 10").chores)
    assert "(missile)" in chores
    assert "Put down Blue mine at 10, 10 (1 mine)" in chores
    [key] = [key for key, piece in table.game.pieces().items() if piece.looks == "missile"]
    assert table("spend missile", missile=key).chores == [f"Take {key} off the table."]
    table("end turn")
    moved = play(table, "")
    assert [line for line in moved.secrets if "Kite sets off a mine" in line]
    assert table.ship("Kite").hull == 40


def test_only_a_side_that_carries_them_gets_their_card_and_chits():
    table = Situation("locks", blue("Vega", "minelayer-3, shroud"), red("Kite", at=(0, 9)))
    assert [title for title, _ in ordnance_card.rules(table.now())] == ["Vapour shroud", "Mines"]
    assert len(ordnance_card.chits(table.now())) == 4
    assert ordnance_card.rules(table.now("Red")) == []
    view = table.turn("Vega: mine").now("Red")
    assert ordnance_card.on_the_table(view) == ["A mine of Blue's: (0.0, 0.0)."]
