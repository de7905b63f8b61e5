import pytest
from support.tabletop import ROSTER, Tabletop, rostered

from bogey.formats.scenarios import load_scenario
from bogey.referee.table.step import Objection
from bogey.rules.refusals import Illegal
from bogey.rules.typed_dice import MoreDice


@pytest.fixture
def table():
    table = Tabletop()
    table("initiative", side="Blue", rolls="first")
    return table


def test_bogey_numbers_follow_neither_owner_nor_roster():
    orders = {tuple(ship.label for ship in Tabletop(seed=str(n)).game.ships()) for n in range(150)}
    assert len(orders) == 24


def test_tied_initiative_dice_are_rolled_again_and_the_winner_may_go_last():
    table = Tabletop()
    with pytest.raises(MoreDice, match="Blue rolls a die for initiative"):
        table("initiative", dice=[3, 3])
    assert table("initiative", dice=[3, 3, 2, 5]).lines == [
        "Initiative: Blue 3 then 2, Red 3 then 5. Red wins."
    ]
    table("initiative", rolls="last")
    assert table.game.board().up == "Blue"


def test_duties_carry_over_and_locks_do_not():
    table = Tabletop()
    table("duty", "Kite", duty="ecm", count=2)
    table("duty", "Vega", duty="boost", count=1)
    table("duty", "Vega", duty="reach", count=1)
    for _ in range(2):
        table("initiative", side="Blue", rolls="first")
        assert table.piece("Kite").locks == {"Blue": "none"}
        kite = table.game.contact_on(0, table.ship("Kite"))
        assert table.game.umpire.system.lock_range(table.ship("Vega"), kite, False) == 66
        entry = table("attempt", "Vega", "Kite", dice=[4])
        assert entry.lines[0].endswith("rolled 4, +1 boost, -2 ECM = 3: lock.")
        table("close locks")
        table("end turn")
    with pytest.raises(Illegal, match="no FireCon free"):
        table("duty", "Vega", duty="ecm", count=2)


def test_painting_says_which_miniatures_and_chits_to_put_down(table):
    vega, kite = table.label("Vega"), table.label("Kite")
    assert set(table("attempt", "Vega", "Kite", active=True, dice=[4]).chores) == {
        f"Replace bogey {vega} with its miniature: Cruiser class, mass 80.",
        f"Replace bogey {kite} with its miniature: Battleship class, mass 120.",
        f"Active chit on {vega}.",
        f"Painted chit on {kite}.",
    }
    table("close locks")
    assert set(table("end turn").chores) == {
        f"Take the active chit off {vega}.",
        f"Take the painted chit off {kite}.",
    }
    assert table.piece("Kite").kind == "miniature"


@pytest.mark.parametrize("hurt", ["destroyed", "firecon", "left"])
def test_paint_falls_with_its_painter(table, hurt):
    table("attempt", "Rigel", "Kite", active=True, dice=[6])
    table("close locks")
    chores = table("hurt", "Rigel", harm=hurt).chores
    assert f"off {table.label('Kite')}: paint falls to a passive lock." in chores[-1]
    assert table.piece("Kite").locks == {"Blue": "passive"}


@pytest.mark.parametrize("dice", [[7], [0], [3, 3]])
def test_a_die_of_seven_or_one_too_many_is_refused(table, dice):
    with pytest.raises(Illegal, match=r"cannot show|nothing left to roll"):
        table("attempt", "Vega", "Kite", dice=dice)


def test_a_rule_can_be_overruled_on_record(table):
    table("attempt", "Vega", "Kite", dice=[1])
    with pytest.raises(Objection, match="already"):
        table("attempt", "Vega", "Kite", dice=[3])
    with pytest.raises(Objection, match="ECM is fixed"):
        table("duty", "Kite", duty="ecm", count=1)
    assert table("attempt", "Vega", "Kite", dice=[3], overrule=True).rulings
    table("overrule", target="Kite", verdict="painted")
    assert table.piece("Kite").painted
    table("overrule", target="Kite", verdict="none")
    table("overrule", target="Kite", verdict="unknown")
    piece = table.piece("Kite")
    assert (piece.painted, piece.locks, piece.looks) == (False, {"Blue": "none"}, "")


def test_the_rest_roll_in_turn_and_leave_out_a_ship_that_is_far_off(table):
    table("duty", "Wren", duty="apart", count=1)
    lines = table("roll the rest", dice=[1, 1, 1]).lines
    assert lines[1].startswith(table.label("Kite"))
    assert table.label("Wren") not in " ".join(lines)
    assert table.game.board().up == ""


@pytest.mark.parametrize(
    ("lock", "arm", "dice", "told"),
    [
        ("painted", "beam", [4, 5, 6, 4], "3 damage, 1 of it past armour."),
        ("passive", "beam", [4, 5, 6, 4], "2 damage, 1 of it past armour."),
        ("painted", "submunition", [4, 5, 6, 1], "4 damage."),
        ("passive", "torpedo", [3, 4, 1, 5], "5 damage, 2 of it past armour."),
    ],
)
def test_dice_are_scored_against_the_hidden_screen(table, lock, arm, dice, told):
    table("overrule", target="Kite", verdict=lock)
    table("close locks")
    (line,) = table("fire", "Vega", "Kite", weapon=arm, count=3, dice=dice, inches=12.0).lines
    assert line.endswith(told)
    assert "screen" not in line


def test_torpedoes_all_roll_to_hit_before_any_rolls_for_damage(table):
    table("overrule", target="Kite", verdict="painted")
    table("close locks")
    volley = {"weapon": "torpedo", "count": 2, "inches": 12.0}
    (line,) = table("fire", "Vega", "Kite", **volley, dice=[5, 2, 6]).lines
    assert "rolled 5, 2, needing 3: hit for 6. 6 damage" in line


def test_fighters_give_the_lock_that_fire_needs(table):
    table("close locks")
    with pytest.raises(Objection, match="not locked"):
        table("fire", "Vega", "Wren", weapon="beam", count=1, dice=[5])
    table("fighters", target="Wren")
    assert "1 damage" in table("fire", "Vega", "Wren", weapon="beam", count=1, dice=[5]).lines[0]


def test_damage_is_public_only_as_far_as_it_shows(table):
    kite = table.label("Kite")
    assert not table("hurt", "Kite", harm="screen").is_public()
    assert not table("hurt", "Kite", harm="firecon").is_public()
    assert table("hurt", "Kite", harm="screens").lines == [f"{kite} no longer shows screens up."]
    assert table("hurt", "Kite", harm="hull").lines == [f"{kite} shows streaming atmosphere."]
    assert table("hurt", "Kite", harm="drive").lines == [f"{kite} shows venting plasma."]
    assert table("repair", "Kite", part="drive").lines == [
        f"{kite} no longer shows venting plasma."
    ]


def test_bogey_can_keep_the_hulls_of_full_designs():
    table = Tabletop(load_scenario("convention-locks"), keeps_hulls=True)
    table("initiative", side="Red", rolls="first")
    table("attempt", "Goshawk", "Adhara", active=True, dice=[5])
    table("close locks")
    table("fire", "Goshawk", "Adhara", weapon="beam", count=2, dice=[4, 5], overrule=True)
    assert table.ship("Adhara").hull == table.ship("Adhara").design.hull - 2


@pytest.mark.parametrize(("aim", "lost"), [("firecon", "firecon"), ("", "drive")])
def test_a_needle_takes_the_system_that_it_aims_at(aim, lost):
    table = Tabletop(load_scenario("convention-locks"), keeps_hulls=True)
    table("initiative", side="Red", rolls="first")
    table("attempt", "Goshawk", "Adhara", active=True, dice=[5])
    table("close locks")
    shot = {"weapon": "needle", "aim": aim, "count": 1, "dice": [6]}
    with pytest.raises(Objection, match="no needle beams"):
        table("fire", "Goshawk", "Adhara", **shot)
    entry = table("fire", "Goshawk", "Adhara", **shot, overrule=True)
    assert f"aimed at {lost}, rolled 6" in entry.lines[0]
    assert [label.split(".")[0] for label in table.ship("Adhara").lost()] == [lost]
    with pytest.raises(Illegal, match="cannot aim at 'bridge'"):
        table("fire", "Goshawk", "Adhara", weapon="needle", aim="bridge", count=1)


def test_each_of_three_sides_has_its_own_lock():
    table = Tabletop(rostered(roster=ROSTER + "Green,Moth,Scout,10,1,0,,60,2,12,0,"))
    table("initiative", side="Green", rolls="first")
    table("attempt", "Moth", "Kite", dice=[3])
    assert table.piece("Kite").locks == {"Blue": "none", "Green": "passive"}


def test_a_ship_with_no_firecon_paints_only_if_the_game_master_allows_it():
    table = Tabletop(rostered(roster=ROSTER.replace("Frigate,24,1", "Frigate,24,0")))
    table("initiative", side="Blue", rolls="first")
    with pytest.raises(Objection, match="no working FireCon to hold the paint"):
        table("attempt", "Rigel", "Kite", active=True, dice=[6])
    assert not table.piece("Rigel").active
