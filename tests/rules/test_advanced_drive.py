import pytest
from support.ships import part, ship, take_path

from bogey.rules.cinematic import Cinematic, legal_moves
from bogey.rules.movement import Table
from bogey.rules.orders import Move
from bogey.rules.units import LOST
from bogey.rules.vector import Vector

MODES = [Cinematic(), Vector(True), Vector(False)]


def kravak(**figures):
    return ship(advanced_drive=True, **figures)


def test_it_may_spend_all_its_thrust_on_turning():
    vega, fault = kravak(speed=8), Cinematic().fault
    assert (fault(vega, Move(4)), fault(vega, Move(-3, 1))) == ("", "")
    assert fault(vega, Move(5)) == "S5 turns 5 points; thrust 4 allows 4"
    assert fault(vega, Move(4, 1)) == "S4+1 takes 5 thrust; the ship has 4"
    assert len(legal_moves(vega)) == 41
    vega.set_status(part(vega, "drive"), LOST)
    assert (fault(vega, Move(2)), fault(vega, Move(3))[-8:]) == ("", "allows 2")


@pytest.mark.parametrize("one_pool", [True, False])
def test_it_pushes_any_way_from_one_pool(one_pool):
    vega, vector = kravak(), Vector(one_pool)
    slide = Move(steps=(("PS", 3), ("PR", 1)))
    assert vector.fault(vega, slide) == "" != vector.fault(ship(), slide)
    path = vector.path(vega, slide)
    assert (path.x, path.y, path.facing) == (3, -1, 12)
    assert "takes 5 thrust" in vector.fault(vega, Move(steps=(("TS", 2), ("PS", 4))))


def test_it_brakes_without_turning_its_bow_from_the_enemy():
    assert str(Vector(True).towards(kravak(speed=9), 12.0, 5, 12.0)) == "PR4"


@pytest.mark.parametrize("movement", MODES)
@pytest.mark.parametrize("thrust", [1, 2, 5, 8, 14])
def test_whatever_it_is_steered_to_is_legal_and_keeps_it_on_the_table(movement, thrust):
    vega, table = kravak(thrust=thrust, at=(36, 24)), Table(72.0, 48.0)
    for turn in range(60):
        wanted = movement.towards(vega, float(turn // 6 * 5 % 12 + 1), 9, float(turn * 7 % 12 + 1))
        move = movement.keep_on(table, vega, wanted)
        assert movement.fault(vega, wanted) == movement.fault(vega, move) == ""
        take_path(vega, movement.path(vega, move))
        assert table.holds(vega.x, vega.y)
