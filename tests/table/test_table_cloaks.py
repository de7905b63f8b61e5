"""Cloaks, holofields and stealth at a table."""

import pytest
from support.serving import serving
from support.situation import blue, red
from support.tabletop import TABLE, ServedTable, Tabletop

from bogey.formats.orders.reader import read_orders
from bogey.referee.scenario import Scenario
from bogey.referee.table.step import Objection
from bogey.referee.view import view_for
from bogey.store.library import Library

GUNS = "beam-2, firecon"


def table_with(wolf, sensors="locks"):
    ships = [blue("Vega", GUNS, at=(9, 9)), red("Wolf", f"{wolf}, {GUNS}", at=(9, 19))]
    return Tabletop(Scenario("Club night", sensors, ships, table=TABLE))


def to_the_fire_phase(table):
    table("initiative", side="Blue", rolls="first")
    return table("close locks")


def painted(table):
    table("overrule", target="Wolf", verdict="painted")
    return table


def test_a_field_takes_the_bogey_off_as_ships_move_and_brings_it_back():
    table = table_with("cloak")
    label = table.label("Wolf")
    assert not table("cloak", "Wolf", turns=2).is_public()
    assert to_the_fire_phase(table).chores == [
        f"Contact is lost: leave a ghost in place of {label}."
    ]
    table("overrule", target="Vega", verdict="painted")
    with pytest.raises(Objection, match="it is cloaked"):
        table("fire", "Wolf", "Vega", weapon="beam", count=1)
    table("end turn")
    assert f"Put {label} on the table, as bogeys." in to_the_fire_phase(table).chores
    assert table.piece("Wolf").locks == {"Blue": "none"}


def test_an_order_to_cloak_can_be_taken_back_given_late_and_ended():
    table = table_with("cloak")
    table("cloak", "Wolf", turns=2)
    table("cloak", "Wolf", turns=0)
    assert to_the_fire_phase(table).chores == []
    table("cloak", "Wolf", turns=3)
    assert table.piece("Wolf") is None
    table("cloak", "Wolf", turns=0)
    assert table.piece("Wolf") is not None


def test_dice_at_a_device_are_scored_at_its_penalty():
    table = table_with("cloak-device")
    table("cloak", "Wolf", turns=1)
    assert f"{table.label('Wolf')} shows cloaking device." in to_the_fire_phase(table).lines
    result = painted(table)("fire", "Vega", "Wolf", weapon="beam", count=2, dice=[5, 6, 5])
    assert result.lines[0].endswith("at -2: rolled 5, 6 (re-rolls 5). 1 damage.")


@pytest.mark.parametrize(("inches", "damage"), [(None, 1), (6.0, 2)])
def test_a_holofield_counts_unless_the_tape_says_6_or_less(inches, damage):
    table = table_with("holofield")
    to_the_fire_phase(table)
    volley = {"weapon": "beam", "count": 2, "dice": [4, 5], "inches": inches}
    assert f" {damage} damage" in painted(table)("fire", "Vega", "Wolf", **volley).lines[0]


def test_the_board_counts_a_devices_penalty():
    table = table_with("cloak-device")
    table("cloak", "Wolf", turns=1)
    to_the_fire_phase(table)
    assert table.piece("Wolf").cloak_penalty == 2


def test_a_stealth_hull_and_a_cloak_are_lost_by_a_tap():
    table = table_with("stealth x2, cloak")
    table("cloak", "Wolf", turns=3)
    to_the_fire_phase(table)
    table("hurt", "Wolf", harm="stealth.1")
    table("hurt", "Wolf", harm="cloak")
    assert table.piece("Wolf").stealth == 1


def test_a_stealth_field_is_switched_by_a_tap():
    table = table_with("stealth-field")
    assert table.piece("Wolf").stealth == 1
    table("stealth", "Wolf", on=False)
    assert table.piece("Wolf").stealth == 0


def test_under_suites_a_cloak_is_written_with_the_orders():
    table = table_with("cloak", "suites")
    orders = read_orders("Wolf: cloak x2", view_for(table.game, 1))
    table("orders", side="Red", question=table.game.question(), orders=orders)
    assert table("move").chores == [
        "Contact is lost: leave a ghost in place of Red C1 and Blue C1."
    ]


def test_the_game_master_has_the_controls_for_a_ship_that_is_fitted(tmp_path):
    ships = [blue("Vega", GUNS, at=(9, 9)), red("Wolf", "cloak, stealth-field", at=(9, 19))]
    saved = Library(tmp_path).save_scenario(Scenario("Club night", "locks", ships, table=TABLE))
    with serving(tmp_path) as server:
        table = ServedTable(server, saved=saved)
        assert "Turns to cloak for" not in table.secrets("Blue\tVega")
        assert "Switch its stealth field off" in table.secrets("Red\tWolf")
        table.step("cloak", ship="Red\tWolf", turns=3)
        assert "It will cloak for 3 turns" in table.secrets("Red\tWolf")
        assert "Stealth-field lost" in table.secrets("Red\tWolf")
        table.step("initiative", side="Blue", rolls="first")
        assert "cloaked on turn 1" in str(table.step("close locks")["screen"])
        assert "Cloaked for 2 more moves" in table.secrets()
        assert "End its cloak now" in table.secrets("Red\tWolf")
        assert "cloaked on turn 1" not in str(table.undo()["screen"])


@pytest.mark.parametrize(("weapon", "dice"), [("beam", "4"), ("torpedo", "no dice")])
def test_a_shot_meets_a_holofield_that_does_not_show(weapon, dice):
    guns = "beam-3 F, torpedo F, firecon"
    ships = [blue("Vega", guns, at=(9, 9)), red("Wolf", "holofield", at=(9, 38))]
    table = Tabletop(Scenario("Club night", "suites", ships, table=TABLE))
    table("move")
    assert view_for(table.game, 0).picture.contacts[0].masking is None
    table.game.phase = "fire"
    result = table("fire", "Vega", "Wolf", weapon=weapon, count=1, dice=[4] * (weapon == "beam"))
    assert result.lines[0].endswith(f"against its holofield: rolled {dice}. 0 damage.")
