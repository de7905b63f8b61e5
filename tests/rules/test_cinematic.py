import tomllib
from pathlib import Path

import pytest
from support.ships import ship, take_path

from bogey.rules.cinematic import Cinematic, legal_moves
from bogey.rules.movement import Table
from bogey.rules.orders import Move

CINEMATIC = Cinematic()
PLOTS = tomllib.loads(Path(__file__).with_name("legal_plots.toml").read_text())


def long_form(from_speed, to_speed):
    """`P2+4`, with the speeds that it states."""
    move = Move(-2, 4)
    move.from_speed, move.to_speed = from_speed, to_speed
    return move


@pytest.mark.parametrize(
    ("course", "speed", "move", "corner", "end", "new_course", "new_speed"),
    [
        (3, 10, Move(-3), (4.330, 2.5), (4.330, 7.5), 12, 10),
        (7, 6, Move(1, 5), (-2.5, -4.330), (-7.696, -7.330), 8, 11),
        (12, 8, Move(-2, 4), (-3, 5.196), (-8.196, 8.196), 10, 12),
        (12, 4, Move(3), (1, 1.732), (3, 1.732), 3, 4),
        (1, 5, Move(-1, -2), (0.5, 0.866), (0.5, 2.866), 12, 3),
        (9, 7, Move(), (-3, 0), (-7, 0), 9, 7),
    ],
)
def test_half_the_turn_comes_first_and_the_rest_halfway(
    course, speed, move, corner, end, new_course, new_speed
):
    path = CINEMATIC.path(ship(thrust=6, course=course, speed=speed), move)
    assert (path.corner_x, path.corner_y) == pytest.approx(corner, abs=5e-4)
    assert (path.x, path.y) == pytest.approx(end, abs=5e-4)
    assert (path.course, path.facing, path.speed) == (new_course, new_course, new_speed)


@pytest.mark.parametrize(
    ("thrust", "speed", "move", "fault"),
    [
        (5, 8, Move(-2, 3), ""),
        (5, 8, Move(-3), "P3 turns 3 points; thrust 5 allows 2"),
        (5, 8, Move(-2, 4), "P2+4 takes 6 thrust; the ship has 5"),
        (4, 8, Move(1, -2, roll=True), ""),
        (4, 8, Move(2, roll=True), "S2 roll turns 2 points and rolls; thrust 4 allows 2"),
        (4, 8, Move(1, 3, roll=True), "S1+3 roll takes 5 thrust; the ship has 4"),
        (1, 8, Move(1), ""),
        (0, 8, Move(1), "S1 turns 1 point; thrust 0 allows 0"),
        (4, 2, Move(0, -3), "-3 slows by 3, but the speed is only 2"),
        (1, 0, Move(6), ""),
        (1, 0, Move(12), "S12 turns right round; turn 6 points at most"),
        (0, 0, Move(6), "S6 turns 6 points; thrust 0 allows 0"),
        (4, 0, Move(3, 1), "S3+1 turns 3 points; thrust 4 allows 2"),
        (4, 1, Move(3, -1), "S3-1 turns 3 points; thrust 4 allows 2"),
        (6, 8, long_form(8, 12), ""),
        (6, 7, long_form(8, None), "the order starts from speed 8, but the speed is 7"),
        (6, 8, long_form(None, 11), "P2+4 ends at speed 12, not 11"),
        (
            6,
            8,
            Move(steps=(("MD", 2),)),
            "MD2 is a vector order; this game is cinematic, so write as in P2+4",
        ),
    ],
)
def test_an_order_is_held_to_the_ships_thrust(thrust, speed, move, fault):
    assert CINEMATIC.fault(ship(thrust=thrust, speed=speed), move) == fault


@pytest.mark.parametrize("thrust", range(9))
@pytest.mark.parametrize(
    ("row", "speed", "roll"),
    [("under_way", 20, False), ("rolling", 20, True), ("at_rest", 0, False)],
)
def test_the_plots_offered_are_the_legal_ones(thrust, row, speed, roll):
    vega = ship(thrust=thrust, speed=speed)
    offered = sorted(str(move) for move in legal_moves(vega, roll))
    tried = [Move(turn, accel, roll=roll) for turn in range(-5, 7) for accel in range(-9, 10)]
    assert offered == sorted(str(move) for move in tried if not CINEMATIC.fault(vega, move))
    assert len(offered) == PLOTS[row][thrust]


def test_a_pivot_at_rest_is_not_charged_past_the_ships_thrust():
    assert [CINEMATIC.thrust_used(ship(thrust=2), Move(turn)) for turn in (-1, 6)] == [1, 2]


@pytest.mark.parametrize(
    ("speed", "course", "wanted_speed", "order"),
    [(6, 1.0, 7, "S1+1"), (6, 8.0, 0, "P2-2"), (6, 11.6, 20, "+4"), (0, 5.0, 4, "S5"),
     (0, 2.0, 4, "S2+2")],
)  # fmt: skip
def test_steering_turns_first_and_spends_the_rest_on_speed(speed, course, wanted_speed, order):
    assert str(CINEMATIC.towards(ship(speed=speed), course, wanted_speed, course)) == order


@pytest.mark.parametrize("thrust", [1, 2, 4, 6])
def test_a_ship_left_to_itself_stays_on_the_table(thrust):
    table = Table(72.0, 48.0)
    for course in range(1, 13):
        vega = ship(thrust=thrust, at=(36, 24), course=course, speed=3 + 2 * thrust)
        for _ in range(20):
            move = CINEMATIC.keep_on(table, vega, Move())
            assert not CINEMATIC.fault(vega, move)
            take_path(vega, CINEMATIC.path(vega, move))
            assert table.holds(vega.x, vega.y)


@pytest.mark.parametrize(
    ("at", "course", "speed", "thrust", "order"),
    [
        ((36, 24), 3, 6, 4, "+0"),
        ((66, 24), 3, 6, 0, "+0"),
        ((30, 47), 2, 6, 4, "S2"),
        ((30, 47), 10, 6, 4, "P2"),
        ((70, 24), 3, 6, 4, "-4"),
    ],
)
def test_it_turns_only_when_it_must_and_brakes_only_if_turning_will_not_do(
    at, course, speed, thrust, order
):
    vega = ship(thrust=thrust, at=at, course=course, speed=speed)
    assert str(CINEMATIC.keep_on(Table(72.0, 48.0), vega, Move())) == order


@pytest.mark.parametrize(("thrust", "order"), [(1, "S5"), (0, "+0")])
def test_steering_pivots_a_ship_at_rest_if_it_has_any_thrust(thrust, order):
    assert str(CINEMATIC.towards(ship(thrust=thrust), 5.0, 4, 5.0)) == order
