import pytest
from support.ships import ship, take_path

from bogey.rules.movement import Table
from bogey.rules.orders import Move
from bogey.rules.vector import Vector

FB1, FB2 = Vector(one_pool=False), Vector(one_pool=True)


def move(text):
    words = text.split()
    steps = tuple((word[:2], int(word[2:])) for word in words if word != "roll")
    return Move(steps=steps, roll="roll" in words)


@pytest.mark.parametrize(
    ("speed", "order", "end", "new_speed", "degrees", "facing"),
    [
        (10, "TP3 MD6", (-6, 10), 12, 329.04, 9),
        (10, "MD6 TP3", (0, 16), 16, 360, 9),
        (6, "PS2", (2, 6), 6, 18.43, 12),
        (6, "PP1", (-1, 6), 6, 350.54, 12),
        (6, "PR1", (0, 5), 5, 360, 12),
        (6, "TS3 PS1", (0, 5), 5, 360, 3),
        (2, "TS6 MD5", (0, -3), 3, 180, 6),
        (4, "TS6 MD4", (0, 0), 0, 360, 6),
        (0, "TS2", (0, 0), 0, 360, 2),
    ],
)
def test_a_ship_drifts_and_then_thrusts_in_the_order_written(
    speed, order, end, new_speed, degrees, facing
):
    path = FB1.path(ship(thrust=6, speed=speed), move(order))
    assert (path.corner_x, path.corner_y) == (0, speed)
    assert (path.x, path.y) == pytest.approx(end)
    assert (path.speed, path.facing) == (new_speed, facing)
    assert path.course * 30 == pytest.approx(degrees, abs=0.005)


@pytest.mark.parametrize(
    ("rules", "thrust", "order", "fault"),
    [
        (FB1, 6, "TP3 MD6", ""),
        (FB2, 6, "TP3 MD6", "TP3 MD6 takes 7 thrust; the ship has 6"),
        (FB2, 7, "TP3 MD6", ""),
        (FB1, 4, "PS2", ""),
        (FB2, 4, "PS2", 'PS2 pushes too far; thrusters give 1" each way'),
        (FB2, 4, "PS1 PS1", 'PS1 PS1 pushes too far; thrusters give 1" each way'),
        (FB2, 4, "PS1 PP1 PR1 roll", ""),
        (FB2, 3, "PS1 PP1 PR1 roll", "PS1 PP1 PR1 roll takes 4 thrust; the ship has 3"),
        (FB2, 4, "TS5 MD2 TP5", ""),
        (FB2, 4, "TP13 MD2", "TP13 turns right round; turn 6 points at most"),
        (FB1, 4, "MD5", "MD5 takes 5 thrust; the ship has 4"),
        (FB1, 5, "TS1 PS2", "TS1 PS2 takes 3 thruster points; the ship has 2"),
        (FB1, 1, "TS6 MD1", ""),
        (FB1, 1, "TS6 roll", "TS6 roll takes 2 thruster points; the ship has 1"),
        (FB1, 0, "TS1", "TS1 takes 1 thruster points; the ship has 0"),
        (
            FB1,
            8,
            "TS1 TP1",
            "TS1 TP1 is too many steps; a ship rotates once and pushes once a turn",
        ),
        (
            FB1,
            8,
            "PS1 PR1",
            "PS1 PR1 is too many steps; a ship rotates once and pushes once a turn",
        ),
    ],
)
def test_fb2_has_one_pool_of_thrust_and_fb1_has_thrusters_apart(rules, thrust, order, fault):
    assert rules.fault(ship(thrust=thrust), move(order)) == fault


@pytest.mark.parametrize("order", [Move(1), Move(0, 2)])
def test_a_cinematic_order_is_refused(order):
    assert FB2.fault(ship(), order).endswith("this game is vector, so write as in TP3 MD4")


def test_only_the_main_drive_counts_as_a_burn():
    assert FB2.burns(move("MD1"))
    assert not FB2.burns(move("TP2 PS1"))


@pytest.mark.parametrize(
    ("rules", "thrust", "course", "speed", "face", "order"),
    [
        (FB2, 4, 12.0, 8, 12.0, "MD4"),
        (FB2, 4, 12.0, 5, 2.0, "TS2"),
        (FB2, 4, 12.0, 0, 11.0, "TS6 MD2 TS5"),
        (FB2, 2, 12.0, 0, 12.0, "TS6 MD1"),
        (FB1, 4, 12.0, 0, 12.0, "TS6 MD4"),
        (FB1, 4, 12.0, 6, 9.0, "MD2 TP3"),
        (FB2, 0, 3.0, 9, 3.0, "+0"),
    ],
)
def test_steering_burns_towards_the_wanted_vector_and_then_faces_about(
    rules, thrust, course, speed, face, order
):
    assert str(rules.towards(ship(thrust=thrust, speed=4), course, speed, face)) == order


@pytest.mark.parametrize("course", range(1, 13))
def test_steering_is_the_same_on_every_course(course):
    vega = ship(thrust=6, course=course, speed=4)
    abeam = course % 12 + 3.0
    assert str(FB2.towards(vega, float(course), 7, float(course))) == "MD3"
    assert str(FB2.towards(vega, abeam, 7, abeam + 1)) == "TS4 MD5"


@pytest.mark.parametrize("rules", [FB1, FB2])
@pytest.mark.parametrize("thrust", [2, 4, 6])
def test_a_ship_left_to_itself_stays_on_the_table(rules, thrust):
    table = Table(72.0, 48.0)
    for course in range(1, 13):
        vega = ship(thrust=thrust, at=(36, 24), course=course, speed=2 + thrust)
        assert rules.keep_on(table, vega, Move()).is_coasting()
        for _ in range(25):
            order = rules.keep_on(table, vega, Move())
            assert not rules.fault(vega, order)
            take_path(vega, rules.path(vega, order))
            assert table.holds(vega.x, vega.y)


def test_the_new_course_is_reckoned_from_where_the_ship_starts():
    path = FB1.path(ship(thrust=6, speed=10, at=(30, 20)), move("TP3 MD6"))
    assert (path.x, path.y, path.course * 30) == pytest.approx((24, 30, 329.04), abs=0.005)


def test_a_ship_that_comes_to_rest_keeps_its_last_course():
    assert FB1.path(ship(course=4, speed=4), move("TS6 MD4")).course == 4


def test_twelve_points_is_no_rotation():
    assert FB2.fault(ship(), move("TS11")) == ""
    assert FB2.fault(ship(), move("TS12")) == "TS12 turns right round; turn 6 points at most"
