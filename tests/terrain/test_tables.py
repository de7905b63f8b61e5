"""Terrain at a real table: by the game master's word under locks, and by Bogey's under suites."""

import pytest
from support.tabletop import KITE, VEGA, Tabletop, rostered
from support.terrain import body, debris, dust

from bogey.referee.table.step import Objection
from bogey.web.table.pad import pad_for


def locks_table(**scenario):
    table = Tabletop(rostered().replace(**scenario))
    table("initiative", side="Blue", rolls="first")
    return table


def firing(*terrain):
    """Vega ends its move at (16, 24), and Kite at (46, 24). Rigel sees round the middle."""
    table = Tabletop(rostered("suites").replace(terrain=terrain))
    table("move")
    table("sweep")
    return table


def pad(table):
    return pad_for(table.game, table.game.board(), VEGA, KITE, False)


def test_f6_a_blocked_line_allows_no_attempt_either_way_until_the_ships_move():
    table = locks_table()
    assert "is blocked" in table("blocked", "Vega", "Kite").lines[0]
    assert (pad(table).blocked, pad(table).faces) == (True, [])
    for ship, target in (("Vega", "Kite"), ("Kite", "Vega")):
        with pytest.raises(Objection, match="is blocked"):
            table("attempt", ship, target, dice=[4])
    pair = f"{table.label('Vega')} on {table.label('Kite')},"
    assert not any(line.startswith(pair) for line in table("roll the rest").lines)
    table("close locks")
    assert not pad(table).blocked


def test_f8_a_blocked_line_allows_no_fire_and_a_second_tap_clears_it():
    table = locks_table()
    table("attempt", "Vega", "Kite", dice=[4])
    table("close locks")
    table("blocked", "Kite", "Vega")
    with pytest.raises(Objection, match="is blocked"):
        table("fire", "Vega", "Kite", weapon="beam", count=1, dice=[5])
    table("blocked", "Vega", "Kite", clear=True)
    assert "damage" in table("fire", "Vega", "Kite", weapon="beam", count=1, dice=[5]).lines[0]


def test_f7_a_ship_in_dust_is_at_minus_one_and_has_a_screen_until_it_is_said_to_be_out():
    table = locks_table()
    table("dust", "Rigel")
    assert table.piece("Rigel").in_dust
    assert (
        "-1 dust = 4: painted" in table("attempt", "Kite", "Rigel", active=True, dice=[5]).lines[0]
    )
    table("close locks")
    assert "0 damage" in table("fire", "Kite", "Rigel", weapon="beam", count=1, dice=[4]).lines[0]
    table("end turn")
    assert table.piece("Rigel").in_dust
    table("dust", "Rigel", inside=False)
    assert not table.piece("Rigel").in_dust


def test_terrain_is_put_down_and_drifts_by_the_chores():
    table = locks_table(terrain=(body(30, 10, 4, speed=2, course=3),))
    put = 'Put down terrain 1, Ceres (a body of radius 4") 30" from left, 10" from bottom.'
    assert put in table.opening.chores
    closed = table("close locks")
    assert closed.chores == ['Move terrain 1, Ceres to 32" from left, 10" from bottom.']
    assert closed.revealed == []


def test_f8_under_suites_bogey_knows_the_line_and_names_no_body_for_an_unseen_ship():
    table = firing(body(30, 24, 2))
    assert pad(table).facts == ["Cannot fire: it has no clear line"]
    with pytest.raises(Objection, match="no clear line"):
        table("fire", "Vega", "Kite", weapon="beam", count=1, dice=[5])


@pytest.mark.parametrize("die", [3, 4])
def test_f7_under_suites_the_roll_for_dust_comes_first(die):
    table = firing(dust(16, 24, 2))
    assert pad(table).dust_needs == 4
    with pytest.raises(Objection, match="yet to roll for the dust"):
        table("fire", "Vega", "Kite", weapon="beam", count=1, dice=[5])
    assert table("dust roll", "Vega", "Kite", dice=[die]).lines == [], "Vega is not on the table"
    assert pad(table).dust_needs == 0
    assert table.game.terrain_fault(table.ship("Vega"), table.ship("Kite")).endswith("no shot") == (
        die == 3
    )


def test_f7_a_roll_for_dust_is_read_out_if_the_ship_is_on_the_table():
    table = firing(dust(46, 24, 2))
    table("tape", "Vega", "Kite", inches=10.0)
    (line,) = table("dust roll", "Vega", "Kite", dice=[3]).lines
    assert line.endswith("through dust: rolled 3, needing 4+: no shot.")


def test_f10_damage_to_a_sheet_on_paper_is_told_to_its_owner_and_left_to_them():
    table = Tabletop(rostered("suites").replace(terrain=(debris(13, 24, 1),)))
    table.ship("Vega").thrust = 0
    moved = table("move")
    assert any("[Blue] Vega meets Scree" in secret for secret in moved.secrets)
    assert "Scree" not in " ".join(moved.lines)
    assert table.ship("Vega").hull == table.ship("Vega").design.hull
